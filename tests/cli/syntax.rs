//! Slips of syntax are named, at their line.

use crate::support::{Sandbox, line_file, rules};

const PATH: &str = "data/mypack/dialogue_line/hello.json";

fn file(lines: &str) -> String {
    line_file("greeting", &format!("\n{lines}\n"))
}

#[test]
fn each_common_slip_is_one_error_that_names_it() {
    let sound = file(r#""a": "Hail!""#);
    for (text, line, words) in [
        (file(r#""a": "We call her "Nettle" here.""#), 2, "quote inside"),
        (file(r#""a": ""Hail," he said.", "b": "Ho!""#), 2, "quote inside"),
        (file(r#""a": "He said "hail!"""#), 2, "quote inside"),
        (file(r#""a": "He said "...".""#), 2, "quote inside"),
        (file(r#""a": "他说"你好"。""#), 2, "quote inside"),
        (file(r#""a": "It is 5" long.""#), 2, "quote inside"),
        (file("'a': 'It's late.'"), 2, "quote inside"),
        (file(r#""a": "Hail!" "b": "Ho!""#), 2, "comma is missing"),
        (file(r#""a": "Hail!",, "b": "Ho!""#), 2, "comma too many"),
        (file(r#""a" "Hail!""#), 2, "no colon"),
        (file("\"a\": \"Hail!\"，\n\"b\": \"Ho!\""), 2, "， is a full-width"),
        (file(r#""a": "Hail!"，"b": "Ho!""#), 2, "， is a full-width"),
        (file(r#""a"："Hail!""#), 2, "： is a full-width"),
        (file(r#""a": ｛"text": "Hail!"｝"#), 2, "｛ is a full-width"),
        (file("<<<<<<< HEAD\n\"a\": \"Hail!\"\n=======\n\"a\": \"Ho!\"\n>>>>>>> main"), 2, "conflict markers"),
        (format!("Here it is:\n```json\n{sound}\n```"), 2, "Markdown"),
        (sound[1..sound.len() - 1].to_owned(), 1, "outer braces"),
        (sound[..sound.len() - 1].to_owned(), 1, "never closed"),
        (format!("{sound}\n}}"), 4, "more text after"),
        (file("# A comment\n\"a\": \"Hail!\","), 3, "comma after the last"),
    ] {
        let report = Sandbox::new().write(PATH, &text).json(&["check"]);
        let finding = &report["diagnostics"][0];
        assert_eq!((rules(&report), &finding["line"]), (vec!["invalid-json"], &line.into()), "{text}");
        assert!(finding["message"].as_str().unwrap().contains(words), "{text}: {finding}");
    }
}

#[test]
fn fix_narrows_commas_and_colons_outside_the_text_only() {
    let sandbox = Sandbox::new();
    sandbox.write(PATH, file("\"a\"： \"你好，朋友。\"，\n\"b\": \"Ho!\"，")).run(&["check", "--fix"]);
    assert_eq!(sandbox.read(PATH), file("\"a\": \"你好，朋友。\",\n\"b\": \"Ho!\""));
}

#[test]
fn what_only_the_mods_reader_takes_is_loaded() {
    let sandbox = Sandbox::new();
    let ran = sandbox.write(PATH, file("# It's mine\n\"a\" = \"No. #1 = you!\"")).run(&["check"]);
    assert!(ran.stdout.contains("No findings. Checked 1 line"), "{ran:?}");
    let ran = sandbox.write(PATH, file("\"a\": \"Hail,\nfriend!\"")).run(&["check"]);
    assert!(ran.stdout.contains("1 warning. Checked 1 line"), "{ran:?}");
    let culture = Sandbox::new().write("data/mypack/culture/fen.json", "{ // Mine\n}").json(&["check"]);
    assert_eq!(rules(&culture), ["invalid-json"]);
}
