//! Limits on one topic, pool, voice or language, in `simulate` and in `diff`.

use serde_json::{Value, json};

use crate::support::Sandbox;

const SHORT: [&str; 2] = ["--conversations", "300"];

/// A topic whose one line is translated, and a pool and a voice that each have these lines, under the folder `side`.
fn write_pack(sandbox: &Sandbox, side: &str, lines: &[&str], weight: f64) {
    let lines = Value::from_iter(lines.iter().map(|id| (*id, format!("The {id} are fine."))));
    let turns = json!({ "open": { "speaker": "initiator", "move": "townstead:say", "lines": ["mine.hello"] } });
    let files = [
        ("dialogue_line/stock", json!({ "pool": "farewell", "voice": "mine:hill", "lines": lines })),
        ("dialogue_line/own", json!({ "pool": "mine:stock", "lines": lines })),
        ("dialogue_frame/own", json!({ "frames": [{ "move": "greet", "slots": ["mine:stock"] }] })),
        ("dialogue_voice/hill", json!({ "cultures": ["mine:hill"] })),
        ("conversation/sheep", json!({ "weight": weight, "turns": turns })),
    ];
    for (name, mut file) in files {
        file["schema"] = format!("townstead:{}/v1", name.split_once('/').unwrap().0).into();
        sandbox.write(&format!("{side}/data/mine/{name}.json"), file.to_string());
    }
    sandbox.write(&format!("{side}/data/mine/lang/en_us.json"), r#"{"mine.hello": "Sheep!"}"#);
    sandbox.write(&format!("{side}/data/mine/lang/de_de.json"), r#"{"mine.hello": "Schafe!"}"#);
}

fn project(gates: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    write_pack(&sandbox, "old", &["ewes", "rams", "lambs"], 1.0);
    sandbox.write("townstead.toml", gates);
    sandbox
}

/// The subjects of the damage, and those of the notices.
fn review(sandbox: &Sandbox, conversations: &str) -> [Vec<String>; 2] {
    let report = sandbox.json(&["diff", "old", "new", "--conversations", conversations]);
    ["damage", "notices"]
        .map(|list| report[list].as_array().unwrap().iter().map(|it| it["subject"].as_str().unwrap().into()).collect())
}

#[test]
fn simulate_judges_each_limit_and_says_by_how_much_it_is_missed() {
    let sandbox = project(
        "[gates]\ntopics.sheep = { min_share = 0.99, max_share = 1 }\n\
         pools.'mine:stock' = { min_lines = 5, max_repeats = 0.01, max_failures = 0 }\n\
         voices.'mine:hill' = { min_marked = 0.5, min_coverage = 0.3 }\nlanguages.de-DE.min_translated = 0.5",
    );
    let arguments = [&["simulate", "old"], &SHORT[..]].concat();
    let report = sandbox.json(&arguments);
    let gates = report["gates"].as_array().unwrap();
    let passed = gates.iter().filter(|it| it["passed"] == true).map(|it| it["name"].as_str().unwrap());
    assert_eq!(
        (gates.len(), Vec::from_iter(passed)),
        (8, vec!["max_share", "max_failures", "min_coverage"]),
        "{gates:?}"
    );
    let topics: u64 = report["topics"].as_object().unwrap().values().map(|it| it.as_u64().unwrap()).sum();
    assert_eq!(gates[0]["value"], report["topics"]["mine:sheep"].as_f64().unwrap() / topics as f64);
    assert_eq!(gates[7]["value"], 1.0 / 7.0);
    let ran = sandbox.run(&arguments);
    assert_eq!((ran.code, &report["errors"]), (1, &json!(0)));
    assert!(
        ran.stdout.contains("mine:stock has 3 lines that can be said. That is 2 under its min_lines of 5."),
        "{ran:?}"
    );
}

#[test]
fn a_limit_that_means_nothing_is_refused() {
    for (gates, words) in [
        ("topics.'mine:shep'.min_share = 0.1", "Did you mean \"mine:sheep\"?"),
        ("languages.de_dr.min_translated = 0.1", "Did you mean \"de_de\"?"),
        ("pools.greeting.min_line = 1", "Did you mean \"min_lines\"?"),
        ("pools.greeting.min_lines = 0.5", "whole number"),
        ("pools.greeting.max_repeats = 20", "from 0 to 1"),
        ("topics.sheep = { min_share = 0.5, max_share = 0.1 }", "could never pass"),
    ] {
        let ran = project(&format!("[gates]\n{gates}")).run(&["simulate", "old"]);
        assert!(ran.code == 2 && ran.stderr.contains(words), "{gates}: {ran:?}");
    }
}

#[test]
fn a_limit_on_something_that_needs_another_mod_waits_for_it() {
    let sandbox = project("[gates.pools.'mine:bats']\nmin_lines = 5");
    let bats = json!({ "schema": "townstead:dialogue_line/v1", "pool": "mine:bats", "mods": ["vampirism"], "lines": { "a": "Bats." } });
    sandbox.write("old/data/mine/dialogue_line/bats.json", bats.to_string());
    assert_eq!(sandbox.json(&[&["simulate", "old", "--mods", "none"], &SHORT[..]].concat())["gates"], json!([]));
}

#[test]
fn diff_fails_a_limit_that_gets_worse_but_not_one_that_was_broken_already() {
    let sandbox = project("[gates]\npools.'mine:stock'.min_lines = 3\nlanguages.de_de.min_translated = 0.9");
    write_pack(&sandbox, "new", &["ewes", "rams"], 1.0);
    assert_eq!(review(&sandbox, SHORT[1]), [["min_lines of mine:stock"], ["min_translated of de_de"]]);
}

#[test]
fn diff_tells_a_topic_that_outgrows_its_limit_from_chance() {
    let sandbox = project("[gates]\ntopics.sheep.max_share = 0.001\npools.'mine:stock'.max_repeats = 0.01");
    write_pack(&sandbox, "new", &["ewes", "rams", "lambs"], 20.0);
    assert_eq!(review(&sandbox, "6000"), [["max_share of sheep"], ["max_repeats of mine:stock"]]);
}

#[test]
fn limits_follow_a_rename() {
    let config = |topic| format!("\u{feff}[gates.topics.\"mine:{topic}\"]\r\nmin_share = 0\r\nmax_share = 1\r\n");
    for written in [config("sheep"), config("sheep").replace("\"mine:sheep\"", "sheep")] {
        let sandbox = project(&written);
        let ran = sandbox.run(&["rename", "mine:sheep", "mine:flock", "old"]);
        assert_eq!(sandbox.read("townstead.toml"), config("flock"), "{ran:?}");
    }
}
