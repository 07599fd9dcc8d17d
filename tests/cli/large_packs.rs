//! What the loader and the prover share or put off for speed changes no result.

use serde_json::{Value, json};

use crate::support::{Sandbox, line_file, rules};

/// More files than the loader reads in one batch.
fn many_files() -> Sandbox {
    let sandbox = Sandbox::new();
    let files = (0..300).map(|index| {
        let lines = json!({ format!("hello_{index}"): format!("Hello, number {index}.") });
        (format!("dialogue_line/a{index}"), json!({ "pool": "greeting", "lines": lines }))
    });
    sandbox.write_files(&Value::Object(files.collect()));
    sandbox
}

#[test]
fn a_late_file_has_its_gate_and_its_faults() {
    let sandbox = many_files();
    let gated = line_file("greeting", r#""slip": "Hi, {who}.""#).replacen('{', r#"{ "m\u006fds": "cider", "#, 1);
    sandbox.write("data/mypack/dialogue_line/y.json", gated).write("data/mypack/dialogue_line/z.json", "{");
    assert_eq!(rules(&sandbox.json(&["check", "--mods", "none"])), ["invalid-json"]);
}

#[test]
fn lines_with_the_same_fields_keep_what_their_own_groups_give_them() {
    let group = |id: &str, subject| json!({ "subjects": subject, "lines": { id: { "text": id, "stance": "+" } } });
    let groups = [group("fits", "weather"), group("strays", "joke")];
    let files = json!({ "dialogue_line/a": { "pool": "weather_remark", "groups": groups } });
    let report = Sandbox::new().write_files(&files).json(&["check"]);
    let dead = Vec::from_iter(report["dead"].as_object().unwrap().keys());
    assert_eq!(dead, ["dialogue.townstead.common.weather_remark.strays"]);
}
