//! The lines of set pieces get all that parts get.

use serde_json::{Value, json};

use crate::support::{Sandbox, line_file, rules};

const OPEN: &str = "mypack.toast.open";
const REPLY: &str = "mypack.toast.reply";

fn turn(speaker: &str, key: &str) -> Value {
    json!({ "speaker": speaker, "move": "townstead:say", "lines": [key] })
}

/// A topic of two turns, with more fields for the topic and for its reply.
fn toast(of_topic: Value, of_reply: Value) -> Sandbox {
    let with = |mut value: Value, more: Value| {
        value.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        value
    };
    let open = with(turn("initiator", OPEN), json!({ "replies": ["reply"] }));
    let turns = json!({ "turns": { "open": open, "reply": with(turn("responder", REPLY), of_reply) } });
    let sandbox = Sandbox::new();
    sandbox.write_files(&json!({ "conversation/toast": with(turns, of_topic) }));
    texts(&sandbox, "data/mypack/lang/en_us.json", "To the harvest!", "And to the next one.");
    sandbox
}

fn plain_toast() -> Sandbox {
    toast(json!({}), json!({}))
}

fn texts(sandbox: &Sandbox, path: &str, open: &str, reply: &str) {
    sandbox.write(path, format!("{:#}", json!({ OPEN: open, REPLY: reply })));
}

fn dead(report: &Value) -> Vec<(&str, &str)> {
    let dead = report["dead_set_pieces"].as_object().unwrap();
    dead.iter().map(|(key, why)| (key.as_str(), why["reason"].as_str().unwrap())).collect()
}

fn says(dialogue: &Value, key: &str) -> bool {
    dialogue["lines"].as_array().unwrap().iter().any(|line| line["set_piece"] == key)
}

#[test]
fn whatever_looks_as_if_it_were_filled_in_is_one_finding() {
    for path in ["data/mypack/lang/en_us.json", "data/mypack/lang/de_de.json", "assets/mypack/lang/en_us.json"] {
        for typed in ["{other}", "{Other}", "{other.gender:f=sister}", "%1$s", "%s", "｛self｝"] {
            let sandbox = plain_toast();
            if path.starts_with("assets") {
                std::fs::remove_file(sandbox.path("data/mypack/lang/en_us.json")).unwrap();
            }
            texts(&sandbox, path, &format!("To {typed} and {{self}}!"), "I agree 100%");
            let report = sandbox.json(&["check"]);
            assert_eq!(rules(&report), ["placeholder-in-set-piece"], "{typed} in {path}");
            let finding = &report["diagnostics"][0];
            assert!(finding["message"].as_str().unwrap().contains(typed), "{finding}");
            assert!(finding["file"].as_str().unwrap().ends_with(path) && finding["line"] == 2, "{finding}");
        }
    }
}

#[test]
fn a_finding_in_a_set_piece_can_be_allowed_by_its_key() {
    let sandbox = plain_toast();
    texts(&sandbox, "data/mypack/lang/en_us.json", "To {other}!", "Yes.");
    sandbox.write("townstead.toml", format!("[[allow]]\nrule = 'placeholder-in-set-piece'\npart = '{OPEN}'"));
    assert_eq!(rules(&sandbox.json(&["check", "."])), [""; 0]);
}

#[test]
fn blank_and_repeated_texts_are_found() {
    let sandbox = plain_toast();
    texts(&sandbox, "data/mypack/lang/de_de.json", "Prost!", " ");
    assert_eq!(rules(&sandbox.json(&["check"])), ["blank-translation"]);
    let sandbox = toast(json!({}), json!({ "lines": [OPEN, REPLY, REPLY] }));
    assert_eq!(rules(&sandbox.json(&["check"])), [""; 0]);
    texts(&sandbox, "data/mypack/lang/en_us.json", "Cheers!", "Cheers!");
    assert_eq!(rules(&sandbox.json(&["check"])), ["repeated-text"]);
}

#[test]
fn each_cause_of_dead_lines_is_one_finding_that_points_at_them() {
    let both = |reason| vec![(OPEN, reason), (REPLY, reason)];
    let fails = json!({ "turns": {
        "open": { "speaker": "initiator", "move": "townstead:tell_joke", "replies": ["reply"] },
        "reply": { "speaker": "responder", "move": "townstead:say", "lines": [OPEN, REPLY] },
    }, "subjects": ["townstead:weather"] });
    let cases = [
        (json!({ "requires": ["time:day", "time:night"] }), json!({}), "impossible-condition", both("topic")),
        (json!({ "subjects": ["townstead:project"] }), json!({}), "dead-topic", both("topic")),
        (json!({}), json!({ "relationship": "freind" }), "unknown-relationship", vec![(REPLY, "gate")]),
        (json!({ "requires": "time:day" }), json!({ "context": "time:night" }), "dead-turn", vec![(REPLY, "gate")]),
        (fails, json!({}), "dead-turn", both("earlier-turn")),
    ];
    for (of_topic, of_reply, rule, expected) in cases {
        let sandbox = toast(of_topic, of_reply);
        let report = sandbox.json(&["check"]);
        assert_eq!((rules(&report), dead(&report)), (vec![rule], expected.clone()));
        assert_eq!(report["dead"], json!({}));
        let human = sandbox.run(&["check"]).stdout;
        assert!(human.contains("that can never be said)") && human.contains("Checked 2 lines."), "{human}");
        let run = sandbox.json(&["simulate", "--conversations", "300"]);
        assert_eq!(run["set_pieces"]["counts"]["dead"], expected.len());
        assert_eq!(run["set_pieces"]["dead"][0]["rule"], rule);
        let explained = sandbox.json(&["explain", REPLY, "--conversations", "100"]);
        assert_eq!(explained["status"], "dead");
        assert_eq!(explained["dead"]["detail"], report["dead_set_pieces"][REPLY]["detail"]);
    }
}

#[test]
fn sample_says_why_it_cannot_show_a_dead_line() {
    let sandbox = toast(json!({}), json!({ "context": ["time:day", "time:night"] }));
    let ran = sandbox.run(&["sample", "--base", "none", "--part", REPLY]);
    assert!(ran.stderr.contains("can never be said. The topic mypack:toast never gets to its turn"), "{ran:?}");
}

#[test]
fn a_line_lives_if_any_turn_or_any_player_has_it() {
    let sandbox = toast(json!({ "requires": ["time:day", "time:night"] }), json!({}));
    sandbox.write_files(&json!({ "conversation/other": { "turns": { "open": turn("initiator", REPLY) } } }));
    assert_eq!(dead(&sandbox.json(&["check"])), [(OPEN, "topic")]);
    for requires in ["mod:orchards", "!mod:orchards"] {
        assert_eq!(dead(&toast(json!({ "requires": requires }), json!({})).json(&["check"])), []);
    }
    let sandbox = toast(json!({ "requires": "mod:orchards" }), json!({}));
    assert_eq!(dead(&sandbox.json(&["check", "--mods", "none"])).len(), 2);
}

#[test]
fn a_scenario_can_rule_a_line_out() {
    let sandbox = toast(json!({ "requires": "time:night" }), json!({}));
    sandbox.write("day.toml", "[moment]\ntime = 'day'");
    let run = sandbox.json(&["simulate", "--conversations", "300", "--scenario", "day.toml"]);
    assert_eq!(run["set_pieces"]["lines"][OPEN]["status"], "dead");
    assert_eq!(run["set_pieces"]["dead"][0]["cause"], Value::Null);
}

#[test]
fn the_repeat_rate_and_its_gate_count_set_pieces() {
    let sandbox = toast(json!({ "weight": 100 }), json!({}));
    let arguments = ["simulate", "--base", "none", "--conversations", "200", "--max-repeats", "50%"];
    let run = sandbox.json(&arguments);
    let (line, said) = (&run["set_pieces"]["lines"][OPEN], run["topics"]["mypack:toast"].as_u64().unwrap());
    assert_eq!((&line["status"], &line["said"]), (&json!("said"), &json!(said)));
    assert_eq!(run["repetition"]["of_set_pieces"]["said"], run["totals"]["set_piece_lines"]);
    assert_eq!(line["repeats"], said - run["villages"].as_u64().unwrap());
    assert_eq!(run["repeat_rate"], run["repetition"]["topics"][0]["repeat_rate"]);
    assert_eq!((&run["parts"], &run["gates"][0]["passed"]), (&json!({}), &json!(false)));
}

#[test]
fn an_unheard_topic_is_named_in_every_format_and_has_an_example() {
    let sandbox =
        toast(json!({ "requires": "time:night", "context": "weather:rain" }), json!({ "relationship": "friend" }));
    sandbox.write("data/mypack/dialogue_line/bye.json", line_file("farewell", r#""light": "Keep a light.""#));
    let simulate = |more: &[&str]| sandbox.run(&[&["simulate", "--conversations", "3"], more].concat()).stdout;
    let named = "In the topic mypack:toast, villagers said 0 of 2 set piece lines";
    assert!(simulate(&["--html", "page.html"]).contains(named) && sandbox.read("page.html").contains(named));
    assert!(simulate(&["--format", "markdown"]).replace("<!---->", "").contains(named));
    let run: Value = serde_json::from_str(&simulate(&["--format", "json"])).unwrap();
    assert_eq!((&run["counts"]["all"], &run["set_pieces"]["counts"]["possible"]), (&json!(1), &json!(2)));

    let witness = &sandbox.json(&["explain", REPLY, "--conversations", "3"])["witness"];
    sandbox.write("found.toml", witness["scenario"].as_str().unwrap());
    let replayed = sandbox.json(&["sample", "--scenario", "found.toml", "--replay", witness["seed"].as_str().unwrap()]);
    assert!(says(&replayed["dialogues"][0], REPLY));
}

#[test]
fn the_page_lists_the_lines_and_links_them_in_a_browser() {
    let sandbox = toast(json!({ "weight": 100 }), json!({}));
    sandbox.run(&["simulate", "--conversations", "200", "--html", "page.html"]);
    let Some(document) = sandbox.open_in_browser("page.html") else { return };
    let (before, rows) = document.split_once("<tbody id=\"rows\">").unwrap();
    assert!(rows.contains(&format!("data-part=\"{REPLY}\">And to the next one.</a></td><td>topic mypack:toast</td>")));
    assert!(before.contains(&format!("data-part=\"{OPEN}\" class=\"own\">To the harvest!</a>")));
    assert!(before.contains("data-pool=\"topic mypack:toast\"") && before.contains("value=\"topic mypack:toast\""));
    assert!(before.contains("<strong>100.0%</strong> of your set piece lines were said"));
}

#[test]
fn a_line_is_found_by_its_key_its_words_or_its_place() {
    let sandbox = plain_toast();
    for what in [REPLY, "toast.reply", "to the next one", "en_us.json:3"] {
        let report = sandbox.json(&["explain", what, "--conversations", "500"]);
        assert_eq!((&report["part"], &report["status"]), (&json!(REPLY), &json!("reachable")), "{what}");
        assert_eq!(report["before"][0]["part"], OPEN);
    }
    assert!(says(&sandbox.json(&["sample", "--part", REPLY])["dialogues"][0], REPLY));
    assert!(sandbox.run(&["sample", "--trace"]).stdout.contains(OPEN));
}

#[test]
fn the_seed_of_an_example_replays_outside_its_scenario() {
    let sandbox = toast(json!({ "requires": "time:night" }), json!({}));
    sandbox.write("day.toml", "[moment]\ntime = 'day'");
    let found = &sandbox.json(&["sample", "--base", "none", "--part", REPLY, "--scenario", "day.toml"])["dialogues"][0];
    assert!(says(found, REPLY));
    let again = sandbox.json(&["sample", "--base", "none", "--replay", found["seed"].as_str().unwrap()]);
    assert_eq!(&again["dialogues"][0], found);
}

#[test]
fn diff_says_why_a_line_was_lost_and_when_it_is_revived() {
    let (alive, closed) = (plain_toast(), toast(json!({}), json!({ "context": ["time:day", "time:night"] })));
    let [alive_path, closed_path] = [&alive, &closed].map(|it| it.path("").display().to_string());
    let diff = |old: &str, new: &str| alive.run(&["diff", old, new, "--conversations", "200"]).stdout;
    let lost = diff(&alive_path, &closed_path);
    assert!(lost.contains("And to the next one.") && lost.contains("never gets to its turn"), "{lost}");
    assert!(diff(&closed_path, &alive_path).contains("And to the next one."));
}
