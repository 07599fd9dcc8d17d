//! A baseline lets old findings pass, and only those.

use crate::support::{Sandbox, line_file, rules};

const LINES: &str = "pack/data/mypack/dialogue_line/hello.json";
const FRAMES: &str = "pack/data/mypack/dialogue_frame/mine.json";
const OLD_LINES: &str = r#""a": "Hail, {who}!", "b": "Ho, {who}!""#;

/// The first format, as it must be read for ever.
const STORED: &str = r#"# Findings that `townstead check` lets pass. `townstead check --write-baseline` writes this file.
format = 1
findings = [
  { rule = "unknown-field", file = "data/mypack/dialogue_frame/mine.json", at = "/frames/*/wieght=wieght", count = 2 },
  { rule = "unknown-placeholder", part = "dialogue.townstead.common.greeting.a" },
  { rule = "unknown-placeholder", part = "dialogue.townstead.common.greeting.b" },
]
"#;

fn frames(fields: &[&str]) -> String {
    let frames: Vec<_> =
        fields.iter().map(|it| format!(r#"{{"move": "farewell", "slots": ["farewell"], "{it}": 1}}"#)).collect();
    format!(r#"{{"schema": "townstead:dialogue_frame/v1", "frames": [{}]}}"#, frames.join(",\n"))
}

fn old_pack() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write(LINES, line_file("greeting", OLD_LINES)).write(FRAMES, frames(&["wieght", "wieght"]));
    sandbox.write("townstead.toml", "packs = ['pack']\nbaseline = 'known.toml'").write("known.toml", STORED);
    sandbox
}

#[test]
fn it_is_written_sorted_and_in_the_stored_format() {
    let sandbox = old_pack();
    assert_eq!(sandbox.run(&["check", "--baseline", "none"]).code, 1);
    let shuffled: Vec<_> = [1, 2, 5, 4, 3, 6].iter().filter_map(|&at| STORED.lines().nth(at)).collect();
    assert_eq!(sandbox.write("known.toml", shuffled.join("\n")).run(&["check", "--write-baseline"]).code, 0);
    assert_eq!(sandbox.read("known.toml"), STORED);
}

#[test]
fn a_file_that_the_game_rejects_is_named_and_not_added() {
    let sandbox = old_pack();
    let ran = sandbox.run(&["check", "--write-baseline", "--baseline", "new.toml"]);
    assert!(ran.code == 1 && ran.stdout.contains("mine.json") && ran.stderr.contains("Left out 2 errors"), "{ran:?}");
    assert_eq!(rules(&sandbox.json(&["check", "--baseline", "new.toml"])), ["unknown-field"; 2]);
}

fn with_bad_json(sandbox: &Sandbox) -> &Sandbox {
    let entry = "findings = [{ rule = 'invalid-json', file = 'data/mypack/dialogue_line/hello.json' },";
    sandbox.write("known.toml", STORED.replace("findings = [", entry))
}

#[test]
fn it_does_not_hide_an_empty_file_behind_which_other_findings_wait() {
    assert_eq!(rules(&with_bad_json(&old_pack()).write(LINES, "").json(&["check"])), ["invalid-json"]);
}

#[test]
fn it_outlasts_moved_lines_other_line_ends_and_another_folder() {
    let sandbox = old_pack();
    let moved =
        line_file("greeting", "\r\n\"new\": \"Hi!\",\r\n\"b\": \"Ho there, {who}!\",\r\n\"a\": \"Hail, {who}!\"");
    sandbox.write(LINES, format!("\u{feff}{moved}")).write(FRAMES, frames(&["weight", "wieght", "wieght"]));
    sandbox.write("known.toml", STORED.replace('\n', "\r\n"));
    let ran = sandbox.run(&["check"]);
    assert!(ran.code == 0 && ran.stderr.contains("hides 3 known findings") && !ran.stderr.contains("gone"), "{ran:?}");
    sandbox.command(&["check"]).current_dir(sandbox.path("pack/data")).assert().success();
    assert_eq!(sandbox.run(&["check", sandbox.path("pack").to_str().unwrap()]).code, 0);
}

#[test]
fn a_group_that_gains_a_part_is_new_and_one_that_loses_a_part_is_not() {
    let sandbox = old_pack();
    sandbox.write(LINES, line_file("greeting", &format!(r#"{OLD_LINES}, "c": "Hi, {{who}}!""#)));
    assert_eq!(rules(&sandbox.json(&["check"])), ["unknown-placeholder"]);
    let ran = sandbox.write(LINES, line_file("greeting", r#""a": "Hail!", "b": "Ho, {who}!""#)).run(&["check"]);
    assert!(ran.code == 0 && ran.stderr.contains("are gone"), "{ran:?}");
}

#[test]
fn one_more_of_a_known_finding_is_new_and_so_is_another_in_its_place() {
    let sandbox = old_pack();
    assert_eq!(sandbox.write(FRAMES, frames(&["wieght"; 3])).run(&["check"]).code, 1);
    assert_eq!(rules(&sandbox.write(FRAMES, frames(&["wieght", "wait"])).json(&["check"])), ["unknown-field"]);
}

#[test]
fn it_is_never_written_over_another_file_or_from_part_of_a_pack() {
    let sandbox = old_pack();
    let config = sandbox.read("townstead.toml");
    assert_eq!(sandbox.run(&["check", "--write-baseline", "--baseline", "townstead.toml"]).code, 2);
    assert_eq!(sandbox.run(&["check", "--write-baseline", LINES]).code, 2);
    assert_eq!((sandbox.read("townstead.toml"), sandbox.read("known.toml").as_str()), (config, STORED));
}

#[test]
fn one_that_is_missing_or_newer_is_refused_but_a_retired_rule_is_not() {
    let sandbox = old_pack();
    assert_eq!(sandbox.run(&["check", "--baseline", "missing.toml"]).code, 2);
    let ran = sandbox.write("known.toml", "novel = true\nformat = 2").run(&["check"]);
    assert!(ran.code == 2 && ran.stderr.contains("a newer townstead"), "{ran:?}");
    sandbox.write("known.toml", STORED.replace("findings = [", "findings = [{ rule = 'retired' },"));
    assert_eq!(sandbox.run(&["check"]).code, 0);
}

#[test]
fn none_in_the_configuration_is_no_baseline_for_any_command() {
    let sandbox = old_pack();
    sandbox.write("townstead.toml", "packs = ['pack']\nbaseline = 'none'");
    assert_eq!(sandbox.run(&["pack"]).code, 1);
    sandbox.command(&["check"]).current_dir(sandbox.path("pack")).assert().code(1);
}

#[test]
fn writing_it_again_keeps_the_users_comments() {
    let mine = STORED
        .replace("format", "# Ours.\nformat")
        .replace("count = 2 },\n", "count = 2 }, # Ada's \"#1\"\n  # Soon.\n")
        .replace(".b\" },", ".b\" }, # Later.");
    let sandbox = old_pack();
    assert_eq!(sandbox.write("known.toml", mine.replace('\n', "\r\n")).run(&["check", "--write-baseline"]).code, 0);
    assert_eq!(sandbox.read("known.toml"), mine);
    sandbox.write(LINES, line_file("greeting", r#""a": "Hail, {who}!""#)).run(&["check", "--write-baseline"]);
    assert!(sandbox.read("known.toml").ends_with(".a\" },\n]\n# Later.\n"));
}

#[test]
fn a_finding_stays_old_when_its_file_is_split_or_renamed_but_a_copy_is_new() {
    let (sandbox, other) = (old_pack(), "pack/data/mypack/dialogue_frame/other.json");
    let assert_all_known = || {
        let ran = sandbox.run(&["check"]);
        assert!(ran.stdout.contains("No findings") && !ran.stderr.contains("gone"), "{ran:?}");
    };
    sandbox.write(other, frames(&["wieght"]));
    assert!(rules(&sandbox.json(&["check"])).contains(&"unknown-field"));
    sandbox.write(FRAMES, frames(&["wieght"]));
    assert_all_known();
    std::fs::rename(sandbox.path(FRAMES), sandbox.path("pack/data/mypack/dialogue_frame/third.json")).unwrap();
    assert_all_known();
}

#[test]
fn a_fixed_file_makes_no_room_for_the_same_mistake_in_another() {
    let (sandbox, other) = (old_pack(), "pack/data/mypack/dialogue_line/other.json");
    with_bad_json(&sandbox).write(LINES, "{,}");
    std::fs::rename(sandbox.path(LINES), sandbox.path(other)).unwrap();
    assert_eq!(sandbox.run(&["check"]).code, 0);
    sandbox.write(LINES, line_file("greeting", r#""a": "Hello.""#));
    assert_eq!(sandbox.run(&["check"]).code, 1);
}
