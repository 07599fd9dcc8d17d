//! The game's verdict on single files.

use serde_json::{Value, json};

use crate::support::{Sandbox, line_file, rules};

const LINES: &str = "data/mypack/dialogue_line/hello.json";

/// With no base, the counts are the pack's own.
fn check_alone(sandbox: &Sandbox, more: &[&str]) -> Value {
    sandbox.json(&[&["check", "--base", "none"], more].concat())
}

fn errors(report: &Value) -> Vec<(&str, u64)> {
    let errors = report["diagnostics"].as_array().unwrap().iter().filter(|it| it["severity"] == "error");
    errors.map(|it| (it["rule"].as_str().unwrap(), it["line"].as_u64().unwrap())).collect()
}

#[test]
fn all_of_a_files_errors_are_told_at_once() {
    let text = "{\"schema\": \"townstead:dialogue_line/v1\",\n\"colour\": 1,\n\"weight\": \"2\",\n\"lines\": {\n\"Bad Id\": \"Hi!\",\n\"blank\": \" \"}}";
    let report = check_alone(Sandbox::new().write(LINES, text), &[]);
    let expected =
        [("missing-field", 1), ("unknown-field", 2), ("invalid-value", 3), ("invalid-value", 5), ("invalid-value", 6)];
    assert_eq!((errors(&report), &report["loaded"]["parts"]), (expected.to_vec(), &json!(0)));
}

#[test]
fn only_topics_must_be_standard_json() {
    let sandbox = Sandbox::new();
    sandbox.write(LINES, "// Hi\n{schema: 'townstead:dialogue_line/v1', pool: 'greeting', lines: {a: 'It\\'s\tyou!'}}");
    sandbox.write("data/mypack/conversation/talk.json", "\n\n{/* Hi */}");
    let report = check_alone(&sandbox, &[]);
    assert_eq!((errors(&report), &report["loaded"]["parts"]), (vec![("invalid-json", 3)], &json!(1)));
}

#[test]
fn a_text_with_no_closing_quote_is_shown_on_its_own_line() {
    let report =
        Sandbox::new().write(LINES, line_file("greeting", "\r\n\"a\": \"Hail!”,\r\n\"b\": \"Ho!\"")).json(&["check"]);
    assert_eq!(errors(&report), [("invalid-json", 2)]);
    assert!(report["diagnostics"][0]["message"].as_str().unwrap().contains("no closing quote"), "{report}");
}

#[test]
fn mod_gates_in_every_form() {
    let (holds, shut, malformed) = ((1, 0), (0, 0), (0, 1));
    for (gate, expected) in [
        (json!("here"), holds),
        (json!("absent"), shut),
        (json!(["here", "minecraft"]), holds),
        (json!(["here", "absent"]), shut),
        (json!({ "all": ["here", { "not": "absent" }] }), holds),
        (json!({ "any": ["absent", "here"] }), holds),
        (json!({ "any": ["absent"] }), shut),
        (json!({ "mod": "here", "not": "here" }), shut),
        (json!({ "mod": "here", "version": "[1.0,)" }), holds),
        (json!({ "namespace": "absent" }), shut),
        (json!({ "minecraft": "[1.21,1.22)" }), holds),
        (json!({ "minecraft": "(,1.20]" }), shut),
        (json!({ "block": "here:keg", "property": "lit" }), holds),
        (json!({ "block": "absent:keg" }), shut),
        (json!({ "mod": ["here"], "version": "[1.0,)" }), malformed),
        (json!({ "any": "here" }), malformed),
        (json!({ "mods": "here" }), malformed),
        (json!(7), malformed),
    ] {
        let file =
            json!({ "schema": "townstead:dialogue_line/v1", "mods": gate, "pool": "p", "lines": { "a": "Hi!" } });
        let report = check_alone(Sandbox::new().write(LINES, file.to_string()), &["--mods", "here"]);
        assert_eq!((report["loaded"]["parts"].as_u64().unwrap(), errors(&report).len()), expected, "{gate}");
    }
}

#[test]
fn a_gated_file_is_checked_unless_its_mod_is_said_to_be_absent() {
    let sandbox = Sandbox::new();
    sandbox.write(LINES, line_file("greeting", r#""a": null"#).replacen('{', r#"{"mods": "brewery", "#, 1));
    assert_eq!([sandbox.run(&["check"]).code, sandbox.run(&["check", "--mods", "none"]).code], [1, 0]);
}

#[test]
fn a_bad_value_in_a_pool_file_is_one_error_and_costs_only_its_heirs() {
    let sandbox = Sandbox::new();
    sandbox.write("data/mypack/dialogue_pool/p.json", r#"{"schema": "townstead:dialogue_pool/v1", "stance": "good"}"#);
    sandbox.write(LINES, line_file("mypack:p", r#""a": "Hi!", "b": {"text": "Ho!", "stance": "+"}"#));
    sandbox
        .write("data/mypack/dialogue_line/own.json", line_file("mypack:p", r#""c": {"text": "Ha!", "stance": "-"}"#));
    let report = check_alone(&sandbox, &[]);
    assert_eq!((errors(&report), &report["loaded"]["parts"]), (vec![("invalid-value", 1)], &json!(1)));
    assert_eq!(report["diagnostics"][0]["file"], "data/mypack/dialogue_pool/p.json");
}

#[test]
fn a_bad_entry_of_a_map_costs_only_itself() {
    let moves =
        r#"{"schema": "townstead:conversation_move/v1", "note": 1, "moves": {"good": {}, "bad": {"role": "x"}}}"#;
    let report = check_alone(Sandbox::new().write("data/mypack/conversation_move/mine.json", moves), &[]);
    assert_eq!((errors(&report), &report["loaded"]["moves"]), (vec![("invalid-value", 1)], &json!(1)));
}

#[test]
fn a_file_in_utf16_is_told_its_encoding_with_or_without_a_mark() {
    for mark in ["\u{feff}", ""] {
        let text = mark.to_owned() + &line_file("greeting", r#""a": "Hail!""#);
        let bytes: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(rules(&Sandbox::new().write(LINES, bytes).json(&["check"])), ["unreadable-file"]);
    }
}
