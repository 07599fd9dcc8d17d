//! `townstead.toml`.

use crate::support::{Sandbox, line_file, rules};

const LINES: &str = "pack/data/mypack/dialogue_line/hello.json";

fn project(lines: &str, config: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write(LINES, line_file("greeting", lines)).write("townstead.toml", format!("packs = ['pack']\n{config}"));
    sandbox
}

#[test]
fn rule_levels_and_denied_warnings_decide_the_status() {
    let deny = ["check", "--deny", "warnings"];
    for (config, arguments, code) in [
        ("", &deny[..1], 0),
        ("", &deny, 1),
        ("gates.deny_warnings = true", &deny[..1], 1),
        ("rules.repeated-key = 'error'", &deny[..1], 1),
        ("rules.repeated-key = 'note'", &deny, 0),
        ("rules.repeated-key = 'off'", &deny, 0),
    ] {
        let ran = project(r#""a": "Hail!", "a": "Ho!""#, config).run(arguments);
        assert_eq!((ran.code, ran.stdout.contains("repeated-key")), (code, !config.contains("off")), "{config}");
    }
}

#[test]
fn an_allowance_must_cover_every_part_of_a_finding() {
    for (allowance, expected) in [
        (r"path = 'dialogue_line\hello.json'", &[][..]),
        ("path = 'pack/data'", &[]),
        ("part = 'dialogue.townstead.common.greeting.*'", &[]),
        ("part = 'dialogue.townstead.common.greeting.a'", &["unknown-placeholder"]),
        ("path = 'llo.json'", &["unknown-placeholder", "unused-allowance"]),
    ] {
        let config = format!("[[allow]]\nrule = 'unknown-placeholder'\n{allowance}");
        let report = project(r#""a": "Hail, {who}!", "b": "Ho, {who}!""#, &config).json(&["check"]);
        assert_eq!(rules(&report), expected, "{allowance}");
    }
}

#[test]
fn the_vocabulary_admits_names_from_elsewhere() {
    let lines = r#""a": {"text": "Hail!", "personalities": "stoic"}"#;
    let strictly = |config| project(lines, config).run(&["check", "--deny", "warnings"]).code;
    assert_eq!([strictly(""), strictly("vocabulary.personalities = ['stoic']")], [1, 0]);
}

#[test]
fn it_is_found_from_below_and_read_as_windows_saves_it() {
    let sandbox = project(r#""a": "Hail!""#, "");
    sandbox.write("townstead.toml", "\u{feff}format = 1\r\npacks = ['.\\pack']\r\n").write("notes/todo.txt", "");
    sandbox.command(&["check"]).current_dir(sandbox.path("notes")).assert().success();
}

#[test]
fn a_mistake_in_it_is_named() {
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    for (config, words) in [
        ("pack = ['pack']".into(), "Did you mean \"packs\"?"),
        ("rules.repeated-keys = 'off'".into(), "Did you mean \"repeated-key\"?"),
        ("[[allow]]\nrule = 'repeated-key'".into(), "needs a path or a part"),
        ("gates.min_coverage = 90".into(), "from 0 to 1"),
        ("novel = 1\nformat = 2".into(), "a newer townstead"),
        (r#"base = "C:\mods\townstead.jar""#.into(), "single quotes"),
        (r#"base = "C:\Users\me\mod.jar""#.into(), "special meaning between double quotes"),
        (r#"base = "mods\townstead.jar""#.into(), "special meaning between double quotes"),
        ("base = \"builtin".into(), "closing quote is missing"),
        ("base = builtin".into(), "Put a text in quotes"),
        ("[gates]\n[gates]".into(), "written twice"),
        ("packs = ['a' 'b']".into(), "comma or a quote is missing"),
        ("packs = ['a'".into(), "closing bracket"),
        ("base: 'a'".into(), "no = after"),
        ("[gates.pools.my:hello]".into(), "needs quotes"),
        ("packs = 'a'".into(), "A list belongs here"),
        ("gates.deny_warnings = 'true'".into(), "Only true or false"),
        ("gates.max_dead = '1'".into(), "not a number"),
        ("format\u{a0}= 1".into(), "no-break space"),
        ("packs = [“pack”]".into(), "straight"),
        (b"# Gr\xfc\xdfe".to_vec(), "not saved as UTF-8"),
        (utf16("\u{feff}format = 1"), "not saved as UTF-8"),
        (utf16("format = 1"), "not saved as UTF-8"),
    ] {
        let ran = project(r#""a": "Hail!""#, "").write("townstead.toml", config).run(&["check"]);
        assert!(ran.code == 2 && ran.stderr.contains(words), "{words}: {ran:?}");
    }
}

#[test]
fn a_mistake_after_two_byte_order_marks_is_shown() {
    let ran = Sandbox::new().write("townstead.toml", "\u{feff}\u{feff}a é é").run(&["check"]);
    assert!(ran.code == 2 && ran.stderr.contains("townstead.toml"), "{ran:?}");
}
