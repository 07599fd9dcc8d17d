//! Reading one scene, asking why a line is not in it, and replaying it after an edit.

use serde_json::{Value, json};

use crate::support::Sandbox;

fn with_lines(pool: &str, lines: Value) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write_files(&json!({ "dialogue_line/a": { "pool": pool, "weight": 100, "lines": lines } }));
    sandbox
}

fn words(command: &str) -> Vec<&str> {
    command.split(' ').collect()
}

#[test]
fn flags_give_the_scene_and_its_command_replays_it() {
    let sandbox =
        with_lines("arrival", json!({ "starving": { "text": "I could eat a boot.", "context": "need:hungry" } }));
    let command = words("sample --speaker senior,hungry --listener child --weather rain --time night --venue tavern");
    let report = sandbox.json(&command);
    for it in report["dialogues"].as_array().unwrap() {
        let scene =
            json!([it["speakers"][0]["stage"], it["speakers"][1]["stage"], it["weather"], it["time"], it["venue"]]);
        assert_eq!(scene, json!(["senior", "child", "rain", "night", "townstead:tavern"]));
        assert_eq!(it["lines"][0]["speaker"], it["speakers"][0]["name"]);
    }
    let printed = sandbox.run(&command).stdout.replace('"', "");
    let again = printed.lines().find_map(|line| line.split_once("Read it again: townstead ")).unwrap().1;
    let again = sandbox.json(&words(again));
    assert_eq!((&again["replay"], &again["dialogues"][0]), (&json!("same"), &report["dialogues"][0]));
}

#[test]
fn traits_lie_on_top_of_listed_villagers() {
    let sandbox = with_lines("greeting", json!({ "hi": "Hi." }));
    sandbox.write("s.toml", r#"villager = [{ name = "Ada" }, { name = "Bo" }, { name = "Cy", stage = "child" }]"#);
    let report = sandbox.json(&words("sample --scenario s.toml --speaker cy,senior --count 1"));
    let speaker = &report["dialogues"][0]["speakers"][0];
    assert_eq!(json!([speaker["name"], speaker["stage"]]), json!(["Cy", "senior"]));
}

#[test]
fn a_wrong_word_is_refused() {
    let sandbox = with_lines("greeting", json!({ "hi": "Hi." }));
    for (flags, help) in [
        ("sample --speaker senoir", "Did you mean \"senior\"?"),
        ("sample --listener child,adult", "Nobody is both"),
        ("sample --weather rian", "Did you mean \"rain\"?"),
        ("sample --venue tavren", "tavern"),
    ] {
        let ran = sandbox.run(&words(flags));
        assert!(ran.code == 2 && ran.stderr.contains(help), "{ran:?}");
    }
}

#[test]
fn why_names_the_field_its_value_and_its_place() {
    // With no line of ours that fits the scene, `sample` would search long for one.
    let lines = json!({ "hi": "Hi.", "late": { "text": "Up late?", "context": ["weather:clear", "time:night"] } });
    let report = with_lines("greeting", lines).json(&words("sample --why late --time day --weather clear --count 1"));
    let conditions = report["why"]["dialogues"][0]["conditions"].as_array().unwrap();
    assert_eq!(
        Vec::from_iter(conditions.iter().map(|it| json!([it["field"], it["value"]]))),
        [json!(["context", "time:night"])]
    );
    assert!(conditions[0]["place"].as_str().unwrap().contains("dialogue_line/a.json:1:"));
}

#[test]
fn a_seed_survives_a_longer_text_and_tells_of_another_dialogue() {
    let sandbox = with_lines("greeting", json!({ "light": "Kep a light." }));
    let old = &sandbox.json(&words("sample --part light --count 1"))["dialogues"][0];
    let seed = old["seed"].as_str().unwrap();
    let replay = |lines: Value, seed: &str| with_lines("greeting", lines).json(&["sample", "--replay", seed]);
    let fixed = replay(json!({ "light": "Keep a light." }), seed);
    assert_eq!(fixed["dialogues"][0].to_string(), old.to_string().replace("Kep", "Keep"));
    assert_eq!(fixed["replay"], "same");
    assert_eq!(replay(json!({ "dark": "Mind the dark." }), seed)["replay"], "different");
    assert_eq!(replay(json!({ "light": "Kep a light." }), seed.rsplit_once('-').unwrap().0)["replay"], "unchecked");
}

#[test]
fn explain_keeps_to_the_scenario_and_shows_what_a_line_follows() {
    let sandbox = with_lines("farewell_reply", json!({ "dry": { "text": "Stay dry.", "context": "weather:rain" } }));
    let under = |weather: &str| {
        sandbox.write("s.toml", format!("moment.weather = \"{weather}\""));
        sandbox.json(&words("explain dry --scenario s.toml --conversations 100"))
    };
    let (clear, snow) = (under("clear"), under("snow"));
    assert_eq!(json!([clear["status"], clear["ruled_out_by"][0]["value"]]), json!(["dead", "weather:rain"]));
    assert_eq!(snow["witness"]["dialogue"]["weather"], "snow");
    assert!(snow["follows"].to_string().contains(".pre_close."));
}

#[test]
fn a_line_that_fits_in_a_frame_that_fails_is_not_said_to_need_more_weight() {
    let sandbox = with_lines("greeting", json!({ "hi": "Hi." }));
    // On arriving, a greeting stands only in a frame whose next slot greets too.
    sandbox.write("s.toml", "moment.venue = \"townstead:tavern\"");
    let shown = sandbox.run(&words("explain hi --scenario s.toml --conversations 100")).stdout;
    assert!(shown.contains("the move arrive needed a line from arrival") && !shown.contains("competes"), "{shown}");
    let report = sandbox.json(&words("sample --why hi --scenario s.toml --count 20"));
    let answers = report["why"]["dialogues"].as_array().unwrap();
    assert!(answers.iter().all(|it| it["outcome"] != "not-chosen"));
    assert!(answers.iter().any(|it| it["outcome"] == "line-failed" && it["failed_step"]["move"] == "townstead:arrive"));
}

#[test]
fn explain_takes_other_ids() {
    let sandbox = with_lines("greeting", json!({ "hi": "Hi." }));
    for (id, kind, group) in [("weather", "topic", "turn"), ("greet", "move", "frame"), ("news", "pair", "opens")] {
        let report = sandbox.json(&["explain", id, "--kind", kind, "--conversations", "100"]);
        assert_eq!(json!([report["kind"], report["groups"][0]["kind"]]), json!([kind, group]));
        assert!(report["heard_in"].as_u64() > Some(0));
    }
}

#[test]
fn no_drawn_child_flirts() {
    let line = json!({ "text": "Hello, you.", "personalities": "flirty", "stages": ["child", "teen"] });
    let report = with_lines("greeting", json!({ "you": line })).json(&words("simulate --conversations 1000"));
    assert_eq!(report["parts"]["dialogue.townstead.common.greeting.you"]["said"], 0);
}

#[test]
fn an_example_marries_two_adults() {
    let line = json!({ "text": "{who} has married {other2}.", "subjects": "event", "variant": "marriage",
        "persp": { "who": "they" }, "introduces": true });
    let report = with_lines("claim", json!({ "wed": line })).json(&words("explain wed --conversations 1"));
    let scenario: toml::Value = toml::from_str(report["witness"]["scenario"].as_str().unwrap()).unwrap();
    let couple = ["partner", "spouse"].map(|role| &scenario["story"][0]["roles"][role]);
    assert_ne!(couple[0], couple[1]);
    let mut wed = scenario["villager"].as_array().unwrap().iter().filter(|it| couple.contains(&&it["name"]));
    assert!(wed.all(|it| it["stage"].as_str() == Some("adult")));
}
