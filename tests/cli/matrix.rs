//! One job that covers several bases and sets of mods.

use serde_json::{Value, json};

use crate::support::{Sandbox, line_file};

const CONFIG: &str = "[matrix]\nmods = [[], ['vampirism'], []]\n";

/// One mistake for everybody, and one for those who have the mod.
fn project(config: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let gated = json!({ "pool": "greeting", "mods": ["vampirism"], "lines": { "bat": "Hi, {bat}." } });
    sandbox.write_files(&json!({ "dialogue_line/night": gated })).write("townstead.toml", config);
    sandbox.write("data/mypack/dialogue_line/day.json", line_file("greeting", r#""hail": "Hail, {nobody}!""#));
    sandbox
}

fn holds_in(report: &Value) -> Value {
    report["diagnostics"].as_array().unwrap().iter().map(|it| it["holds_in"].clone()).collect()
}

#[test]
fn each_finding_is_given_once_with_where_it_holds() {
    let sandbox = project(CONFIG);
    let expected = json!([["--mods none", "--mods vampirism"], ["--mods vampirism"]]);
    assert_eq!(holds_in(&sandbox.json(&["check"])), expected);
    for format in ["concise", "github", "sarif", "human"] {
        let ran = sandbox.run(&["check", "--format", format]);
        let text = Vec::from_iter(ran.stdout.split_whitespace().filter(|&it| it != "│")).join(" ");
        assert!(ran.code == 1 && text.matches("This holds only").count() == 1, "{ran:?}");
    }
}

#[test]
fn a_flag_replaces_one_list() {
    let sandbox = project(&format!("{CONFIG}bases = ['builtin', 'none']"));
    let report = sandbox.json(&["check", "--mods", "none"]);
    let runs = report["matrix"].as_array().unwrap().iter().map(|it| json!([it["name"], it["base"], it["mods"]]));
    assert_eq!(Value::from_iter(runs), json!([["--base builtin", "builtin", []], ["--base none", "none", []]]));
}

#[test]
fn one_baseline_and_one_allowance_serve_every_combination() {
    let sandbox = project(&format!("baseline = 'known.toml'\n{CONFIG}"));
    assert_eq!(sandbox.run(&["check", "--write-baseline"]).code, 0);
    assert!(!sandbox.read("known.toml").contains("count"));
    let ran = sandbox.run(&["check"]);
    assert!(ran.code == 0 && ran.stderr.contains("hides 2 known") && !ran.stderr.contains("gone"), "{ran:?}");
    sandbox.write("townstead.toml", format!("{CONFIG}[[allow]]\nrule = 'unknown-placeholder'\npath = 'night.json'"));
    assert_eq!(holds_in(&sandbox.json(&["check"])), json!([["--mods none", "--mods vampirism"]]));
}

#[test]
fn diff_fails_if_one_combination_does_and_says_which() {
    let sandbox = Sandbox::new();
    for (side, text) in [("old", "Hi."), ("new", "Hi, {bat}.")] {
        let gated = json!({ "schema": "townstead:dialogue_line/v1", "pool": "greeting", "mods": ["vampirism"], "lines": { "bat": text } });
        sandbox.write(&format!("{side}/data/mypack/dialogue_line/night.json"), gated.to_string());
    }
    sandbox.write("townstead.toml", format!("{CONFIG}bases = ['builtin']"));
    let arguments = ["diff", "old", "new", "--conversations", "200"];
    let report = sandbox.json(&arguments);
    let subjects = report["notices"].as_array().unwrap().iter().map(|it| it["subject"].clone());
    assert_eq!(Value::from_iter(subjects), json!(["--base builtin --mods vampirism", "--base builtin --mods none"]));
    assert_eq!(report["regressions"]["errors"], 1);
    assert_eq!(sandbox.run(&[&arguments[..], &["--mods", "none"]].concat()).code, 0);
}
