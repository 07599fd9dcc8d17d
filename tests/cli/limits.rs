//! Input past a limit is refused in words, and the rest is still checked.

use serde_json::json;
use townstead::source::limits::{FILE_BYTES, FILE_VALUES, KEY_BYTES, LIST_TEXTS, NESTING, PACK_BYTES, PACK_VALUES};

use crate::support::{Sandbox, line_file, rules};

const PATH: &str = "data/mypack/dialogue_line/big.json";

fn with_a_good_file() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("data/mypack/dialogue_line/good.json", line_file("greeting", r#""hail": "Hail!""#));
    sandbox
}

#[test]
fn a_file_past_a_limit_is_named_and_the_others_are_checked() {
    for (text, words) in [
        (" ".repeat(FILE_BYTES as usize + 1), "over 16 MiB"),
        (format!("[\"\t\",{}0]", "0,".repeat(FILE_VALUES)), "250000 values"),
        ("[".repeat(100_000), "nests more than"),
        ("[".repeat(NESTING + 2) + &"]".repeat(NESTING + 2), "nests more than"),
        (line_file("greeting", &format!(r#""{}": "Hi!""#, "a".repeat(KEY_BYTES + 1))), "a key is over"),
        (json!({ "requires": vec!["time:day"; LIST_TEXTS + 1] }).to_string(), "a list has over"),
    ] {
        let ran = with_a_good_file().write(PATH, text).run(&["check", "--format", "concise"]);
        assert!(ran.code == 2 && ran.stdout.contains(words) && ran.stdout.contains("Checked 1 line"), "{ran:?}");
    }
}

#[test]
fn nothing_excuses_a_file_that_was_not_read() {
    let sandbox = with_a_good_file();
    sandbox.write(PATH, "[".repeat(1000)).write("townstead.toml", "[rules]\nunreadable-file = \"off\"");
    sandbox
        .write("known.toml", format!("format = 1\nfindings = [{{ rule = \"unreadable-file\", file = \"{PATH}\" }}]"));
    for command in [
        "check --baseline known.toml",
        "check data/mypack/dialogue_line/good.json",
        "check --diff",
        "check --write-baseline",
        "simulate",
        "sample",
        "explain hail",
        "village",
        "diff . .",
        "translate status",
    ] {
        let ran = sandbox.run(&command.split(' ').collect::<Vec<_>>());
        assert!(
            ran.code == 2 && [&ran.stdout, &ran.stderr].iter().any(|it| it.contains("big.json")),
            "{command}: {ran:?}"
        );
    }
}

#[test]
fn a_list_that_no_line_inherits_can_be_long() {
    let culture = json!({ "naming": { "given": vec!["Edda"; 20 * LIST_TEXTS] } });
    let report = with_a_good_file().write("data/mypack/culture/long.json", culture.to_string()).json(&["check"]);
    assert_eq!(rules(&report), [""; 0]);
}

#[test]
fn commas_inside_a_text_are_no_values() {
    let text = format!(r#"{{"some.key": "{}"}}"#, ",".repeat(FILE_VALUES + 1));
    assert_eq!(with_a_good_file().write("data/mypack/lang/en_us.json", text).run(&["check"]).code, 0);
}

#[test]
fn a_pack_past_a_limit_is_refused() {
    let (sandbox, zeros) = (Sandbox::new(), format!("[{}0]", "0,".repeat(FILE_VALUES - 1)));
    let name = |number: usize| format!("data/mypack/dialogue_line/f{number}.json");
    sandbox.zip("values.zip", (0..=PACK_VALUES / FILE_VALUES).map(|number| (name(number), &zeros)));
    for path in (0..=(PACK_BYTES / FILE_BYTES) as usize).map(|number| format!("bytes/{}", name(number))) {
        std::fs::File::create(sandbox.write(&path, "").path(&path)).unwrap().set_len(FILE_BYTES).unwrap();
    }
    for (pack, words) in [("values.zip", "JSON values"), ("bytes", "MiB of dialogue files")] {
        let ran = sandbox.run(&["check", pack]);
        assert!(ran.code == 2 && ran.stderr.contains(words), "{ran:?}");
    }
}

#[test]
fn a_flood_of_warnings_is_cut_short_and_hides_no_error() {
    let text = line_file("greeting", &(r#""a": "Hail!", "#.repeat(2000) + r#""b": null"#));
    let report = Sandbox::new().write(PATH, text).json(&["check"]);
    assert_eq!((rules(&report)[0], rules(&report).len()), ("invalid-value", 501));
}

#[test]
fn after_a_flood_each_file_is_told_one_fault() {
    let (sandbox, text) = (Sandbox::new(), line_file("greeting", &[r#""a": "Hail!""#; 501].join(",\n")));
    sandbox.zip("flood.zip", (0..110).map(|number| (format!("data/mypack/dialogue_line/f{number}.json"), &text)));
    let ran = sandbox.run(&["check", "flood.zip", "--format", "concise"]);
    assert_eq!(ran.stdout.matches("[repeated-key]").count(), 101 * 500 + 9);
}

#[test]
fn a_topic_with_more_paths_than_could_be_walked_loads() {
    let layer = |depth: usize| (0..if depth == 0 { 1 } else { 4 }).map(move |at| format!("t{depth}_{at}"));
    let turns = (0..8).flat_map(|depth| {
        let replies: Vec<_> = layer(depth + 1).cycle().take(if depth < 7 { 100 } else { 0 }).collect();
        let speaker = ["initiator", "responder"][depth % 2];
        layer(depth)
            .map(move |name| (name, json!({ "speaker": speaker, "move": "townstead:greet", "replies": replies })))
    });
    let topic = json!({ "schema": "townstead:conversation/v1", "turns": turns.collect::<serde_json::Value>() });
    let sandbox = with_a_good_file();
    let before = sandbox.json(&["check"])["loaded"]["topics"].as_u64().unwrap();
    sandbox.write("data/mypack/conversation/maze.json", topic.to_string());
    assert_eq!(sandbox.json(&["check"])["loaded"]["topics"], before + 1);
    assert_eq!(sandbox.run(&["simulate", "--conversations", "200"]).code, 0);
}

#[test]
fn a_closed_pipe_changes_neither_the_status_nor_the_silence() {
    let (sandbox, (reader, writer)) = (with_a_good_file(), std::io::pipe().unwrap());
    drop(reader);
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_townstead"));
    let output = command.arg("check").current_dir(sandbox.write(PATH, "{").path(".")).stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(1), 0));
}
