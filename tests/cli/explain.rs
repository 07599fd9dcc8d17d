//! `explain`, and the examples that it gives.

use serde_json::Value;

use crate::support::{Sandbox, line_file};

const PATH: &str = "pack/data/mypack/dialogue_line/lines.json";
const QUICK: [&str; 3] = ["pack", "--conversations", "400"];

fn explain(sandbox: &Sandbox, what: &str) -> Value {
    sandbox.json(&[&["explain", what], &QUICK[..]].concat())
}

fn says(report: &Value, key: &str) -> bool {
    report["dialogues"][0]["lines"]
        .as_array()
        .unwrap()
        .iter()
        .any(|line| line["parts"].as_array().unwrap().contains(&key.into()))
}

#[test]
fn a_part_is_found_by_key_id_words_or_place() {
    let sandbox = Sandbox::new();
    sandbox.write(
        PATH,
        line_file("greeting", "\n\"hail\": \"Hail, turnip farmer!\",\n\"howdy\": \"Howdy, turnip thief!\"\n"),
    );
    for what in
        ["dialogue.townstead.common.greeting.hail", "hail", "Turnip farmer", "lines.json:2", &format!("{PATH}:2:5")]
    {
        assert_eq!(explain(&sandbox, what)["part"], "dialogue.townstead.common.greeting.hail", "{what}");
    }
    let (several, none) = (sandbox.run(&["explain", "turnip", "pack"]), sandbox.run(&["explain", "howdey", "pack"]));
    assert!(several.code == 2 && several.stderr.contains("fits 2 lines"), "{several:?}");
    assert!(none.code == 2 && none.stderr.contains("Did you mean howdy?"), "{none:?}");
}

#[test]
fn a_dead_part_has_its_cause_and_the_home_of_each_field() {
    let sandbox = Sandbox::new();
    sandbox.write(PATH, line_file("weather_remark", r#""suits": {"text": "Rain suits {biome}.", "weight": 2}"#));
    let account = explain(&sandbox, "suits");
    assert_eq!(
        (&account["status"], &account["dead"]["reason"], &account["witness"]),
        (&"dead".into(), &"placeholders".into(), &Value::Null)
    );
    let home = |field: &str| {
        account["fields"].as_array().unwrap().iter().find(|it| it["field"] == field).unwrap()["from"].clone()
    };
    assert_eq!([home("weight"), home("subjects")], ["line", "pool"]);
    assert_eq!(account["skipped_because"][0][1], account["frequency"]["looked_at"]);
}

#[test]
fn a_very_particular_part_has_a_witness_that_replays() {
    let (sandbox, key) = (Sandbox::new(), "dialogue.townstead.common.need_advice.rare");
    let line = r#""rare": {"text": "Into the igloo, {other}.", "variant": "hot", "stages": "senior", "personalities": "odd",
        "relationship": "rival", "context": ["profession:mypack:iceman", "weather:rain"], "requires": ["here.building:igloo", "time:night"]}"#;
    sandbox.write(PATH, line_file("need_advice", line));
    let witness = &explain(&sandbox, key)["witness"];
    sandbox.write("witness.toml", witness["scenario"].as_str().unwrap());
    assert!(says(
        &sandbox.json(&["sample", "pack", "--scenario", "witness.toml", "--replay", witness["seed"].as_str().unwrap()]),
        key
    ));
    let part = &sandbox.json(&[&["simulate"], &QUICK[..]].concat())["parts"][key];
    assert_eq!((&part["status"], &part["has_example"]), (&"unseen".into(), &true.into()));

    let staged = sandbox.json(&["sample", "pack", "--part", "rare"]);
    assert!(says(&staged, key));
    let again = sandbox.json(&["sample", "pack", "--replay", staged["dialogues"][0]["seed"].as_str().unwrap()]);
    assert_eq!((&again["dialogues"], &again["replay"]), (&staged["dialogues"], &"same".into()));
}

#[test]
fn parts_that_chance_would_never_pick_have_examples() {
    let (sandbox, key) = (Sandbox::new(), "dialogue.townstead.common.farewell.faint_7");
    let faint = (0..200).map(|number| format!(r#""faint_{number}": {{"text": "Bye {number}.", "weight": 0.0001}}"#));
    let loud = (0..200).map(|number| format!(r#""loud_{number}": {{"text": "Farewell {number}.", "weight": 100}}"#));
    sandbox.write(PATH, line_file("farewell", &Vec::from_iter(faint.chain(loud)).join(",")));
    let counts = &sandbox.json(&["simulate", "pack", "--conversations", "20"])["counts"];
    assert_eq!((&counts["all"], &counts["no_example"]), (&400.into(), &0.into()));

    let witness = &explain(&sandbox, key)["witness"];
    sandbox.write("witness.toml", witness["scenario"].as_str().unwrap());
    let seed = witness["seed"].as_str().unwrap();
    let replayed = sandbox.json(&["sample", "pack", "--scenario", "witness.toml", "--replay", seed]);
    assert!(says(&replayed, key) && replayed["replay"] == "same", "{seed}");
}

#[test]
fn the_search_favours_no_part_that_the_dice_could_not_pick() {
    let sandbox = Sandbox::new();
    let frames = r#"{"schema": "townstead:dialogue_frame/v1", "frames": [{"move": "greet", "slots": ["mypack:one", "mypack:two"]}]}"#;
    sandbox.write("pack/data/mypack/dialogue_frame/both.json", frames);
    for (pool, trade) in [("one", "farmer"), ("two", "mason")] {
        let line = format!(r#""{trade}": {{"text": "I am a {trade}.", "context": "profession:minecraft:{trade}"}}"#);
        sandbox
            .write(&format!("pack/data/mypack/dialogue_line/{pool}.json"), line_file(&format!("mypack:{pool}"), &line));
    }
    let counts = &sandbox.json(&["simulate", "pack", "--conversations", "20"])["counts"];
    assert_eq!([&counts["said"], &counts["possible"], &counts["no_example"]], [0, 0, 2]);
}

#[test]
fn a_pool_tells_what_is_there_and_its_line_file_works() {
    let sandbox = Sandbox::new();
    sandbox.write(PATH, line_file("greeting", r#""hail": "Hail!""#));
    let mob = explain(&sandbox, "mob_coda");
    assert_eq!(mob["subjects"][0]["slots"]["who"], serde_json::json!(["me", "they"]));
    assert_eq!(mob["frames"][0]["slots"], serde_json::json!(["news_opener", "mob_claim", "mob_coda"]));
    for pool in ["weather_aside", "claim", "answer", "judge"] {
        sandbox.write("new/data/mypack/dialogue_line/new.json", explain(&sandbox, pool)["template"].as_str().unwrap());
        assert_eq!(sandbox.json(&["check", "new"])["dead"], serde_json::json!({}), "{pool}");
    }
}

#[test]
fn a_question_is_listed_with_each_answer_that_can_follow() {
    let sandbox = Sandbox::new();
    sandbox.write(
        PATH,
        line_file("greet_follow", r#""ask": {"text": "Flock well?", "asks": "mypack:flock", "weight": 50}"#),
    );
    let answers = r#""fat": {"text": "Fat.", "answers": "mypack:flock"}, "odd": {"text": "Blue.", "answers": "mypack:flock", "stages": "baby", "personalities": "odd"}"#;
    sandbox.write("pack/data/mypack/dialogue_line/answers.json", line_file("answer", answers));
    let answers = &explain(&sandbox, "ask")["neighbours"][0]["answers"];
    assert_eq!([&answers[0]["text"], &answers[1]["text"]], ["Fat.", "Blue."]);
    assert!(answers[0]["count"].as_u64() > answers[1]["count"].as_u64());
}

#[test]
fn a_rule_needs_no_pack() {
    assert!(Sandbox::new().run(&["explain", "unknown-placeholder"]).stdout.contains("Rain suits {biome}."));
}

#[test]
fn a_pool_that_nothing_uses_invites_no_more_lines() {
    let sandbox = Sandbox::new();
    sandbox.write("data/mine/dialogue_line/a.json", crate::support::line_file("agreement", r#""a": "Aye.""#));
    let told = sandbox.run(&["explain", "agreement", "--conversations", "200"]).stdout;
    assert!(told.contains("No frame uses this pool") && !told.contains("To add lines"), "{told}");
}
