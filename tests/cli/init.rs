//! `townstead init`.

use serde_json::Value;

use crate::support::{Sandbox, rules};

#[test]
fn each_starter_has_no_finding_and_every_line_of_it_is_heard() {
    for (starter, conversations) in [("lines", "6000"), ("voice", "1000"), ("topic", "200")] {
        let sandbox = Sandbox::new();
        assert_eq!(sandbox.run(&["init", "My Pack!", "--starter", starter]).code, 0);
        assert!(sandbox.path("My Pack!/data/my_pack/dialogue_line").is_dir());
        let report = sandbox.json(&["check", "--config", "My Pack!/townstead.toml"]);
        assert!(rules(&report).is_empty(), "{starter}: {:#}", report["diagnostics"]);
        let report = sandbox.json(&["simulate", "My Pack!", "--conversations", conversations]);
        assert_eq!(report["coverage"], 1.0, "{starter}: {:#}", report["parts"]);
    }
}

#[test]
fn nothing_is_overwritten_and_a_pack_gets_no_sample_lines_unasked() {
    let sandbox = Sandbox::new();
    sandbox.write("townstead.toml", "# mine").write("data/old/dialogue_line/greeting.json", "mine");
    let ran = sandbox.run(&["init"]);
    assert!(ran.code == 0 && ran.stdout.contains("kept  townstead.toml"), "{ran:?}");
    assert!(sandbox.path(".github/workflows/dialogue.yml").is_file());
    assert!(!sandbox.path("data/old/dialogue_line/weather_remark.json").exists());
    sandbox.run(&["init", "--starter", "lines"]);
    assert!(sandbox.path("data/old/dialogue_line/weather_remark.json").exists());
    assert_eq!(
        ["townstead.toml", "data/old/dialogue_line/greeting.json"].map(|it| sandbox.read(it)),
        ["# mine", "mine"]
    );
}

#[test]
fn the_namespace_is_never_the_mods_or_a_way_out_of_the_folder() {
    let sandbox = Sandbox::new();
    for namespace in ["townstead", "..", "a/b", "Mine", ""] {
        assert_eq!(sandbox.run(&["init", "--namespace", namespace]).code, 2, "{namespace}");
    }
    for folder in ["Townstead", "Диалоги"] {
        sandbox.run(&["init", folder]);
        assert!(sandbox.path(folder).join("data/mypack").is_dir(), "{folder}");
    }
}

#[test]
fn the_editor_finds_each_schema_and_reads_each_finding() {
    use predicates::Predicate;
    let sandbox = Sandbox::new();
    sandbox.run(&["init", "--namespace", "mine"]);
    let json = |path: &str| serde_json::from_str::<Value>(&sandbox.read(path)).unwrap();
    let lines = &json(".vscode/settings.json")["json.schemas"][0];
    assert_eq!(lines["fileMatch"][0], "**/data/*/dialogue_line/**/*.json");
    assert_eq!(json(lines["url"].as_str().unwrap())["title"], "dialogue_line");
    let task = &json(".vscode/tasks.json")["tasks"][0];
    let arguments = task["args"].as_array().unwrap().iter().filter_map(Value::as_str).filter(|it| *it != "--watch");
    let ran = sandbox.write("data/mine/dialogue_line/bad.json", "{,").run(&arguments.collect::<Vec<_>>());
    let pattern = predicates::str::is_match(task["problemMatcher"]["pattern"]["regexp"].as_str().unwrap()).unwrap();
    assert_eq!(ran.stdout.lines().filter(|line| pattern.eval(line)).count(), 1, "{ran:?}");
}
