//! The language server's findings, its projects, and how it takes bad input.

use gen_lsp_types::Uri;
use serde_json::{Value, json};

use crate::lsp_client::{Editor, text_in};
use crate::support::{Sandbox, line_file};

const HELLO: &str = "data/mypack/dialogue_line/hello.json";
const FRAME: &str = "data/mypack/dialogue_frame/wave.json";
const MOVE: &str = "data/mypack/conversation_move/wave.json";

/// `path rule` for each finding that is shown once all is checked.
fn shown(editor: &mut Editor) -> Vec<String> {
    let all = editor.findings().into_iter();
    all.flat_map(|(path, found)| found.into_iter().map(move |it| format!("{path} {}", it["code"].as_str().unwrap())))
        .collect()
}

fn wait_until_shown(editor: &mut Editor, wanted: &[String]) {
    while shown(editor) != wanted {
        editor.wait_for(|message| message["method"] == "townstead/status");
    }
}

fn hello(text: &str) -> String {
    line_file("greeting", &format!(r#""hi": "{text}""#))
}

fn messages(editor: &Editor, method: &str) -> Vec<String> {
    let sent = editor.heard.iter().filter(|message| message["method"] == method);
    sent.map(|message| message["params"]["message"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn findings_follow_unsaved_text_at_utf16_positions_with_any_line_end() {
    let sandbox = Sandbox::new();
    sandbox.write(HELLO, hello("Hello there."));
    let mut editor = Editor::start(&sandbox.path(""));
    for (mark, end) in [("", "\n"), ("", "\r\n"), ("", "\r"), ("\u{feff}", "\r\n"), ("\u{feff}", " ")] {
        editor.open_with(
            HELLO,
            &format!("{mark}{}", hello("Héllo 🐑🐑, {other}.").replace("\", ", &format!("\",{end}"))),
        );
        assert_eq!(shown(&mut editor), [""; 0]);
        editor.replace(HELLO, "other", "othre");
        let found = &editor.findings()[HELLO][0];
        assert_eq!(
            (&found["code"], text_in(editor.text(HELLO), &found["range"])),
            (&json!("unknown-placeholder"), "{othre}")
        );
        assert!(found["message"].as_str().unwrap().contains("{other}"), "{found}");
        editor.close(HELLO);
    }
    assert_eq!(shown(&mut editor), [""; 0]);
    assert_eq!(sandbox.read(HELLO), hello("Hello there."));
}

#[test]
fn an_edit_reaches_other_files_but_a_half_typed_file_does_not() {
    let sandbox = Sandbox::new();
    sandbox.write_files(&json!({
        "conversation_move/wave": {"moves": {"beckon": {}}},
        "dialogue_frame/wave": {"frames": [{"move": "mypack:beckon", "slots": ["greeting"]}]},
    }));
    let mut editor = Editor::start(&sandbox.path(""));
    editor.open(MOVE);
    let (whole, before) = (editor.text(MOVE).to_owned(), shown(&mut editor));
    assert!(!before.contains(&format!("{FRAME} unknown-move")), "{before:?}");
    editor.replace(MOVE, "beckon", "nod");
    assert!(shown(&mut editor).contains(&format!("{FRAME} unknown-move")));
    editor.replace(MOVE, "nod", "beckon");
    assert_eq!(shown(&mut editor), before);
    for half_typed in ["", &whole[..12], r#"{"mo": 1}"#] {
        editor.edit(MOVE, 0..editor.text(MOVE).len(), half_typed);
        let (own, others): (Vec<_>, Vec<_>) = shown(&mut editor).into_iter().partition(|it| it.starts_with(MOVE));
        assert!(!own.is_empty() && others.iter().all(|it| before.contains(it)), "{half_typed}: {own:?} {others:?}");
    }
}

#[test]
fn a_files_own_findings_come_first_and_the_others_move_with_the_text() {
    let sandbox = Sandbox::new();
    sandbox.write(HELLO, line_file("greeting", r#""a": "Good day.", "b": "Hello, {othre}.""#));
    let mut editor = Editor::start(&sandbox.path(""));
    editor.open(HELLO);
    editor.settle();
    let version = editor.replace(HELLO, r#""Good day.""#, r#""Good day." 🐑"#);
    let first = editor.wait_for(|message| message["params"]["version"] == version);
    let [own, kept] = &first["params"]["diagnostics"].as_array().unwrap()[..] else { panic!("{first}") };
    assert_eq!(own["code"], "invalid-json");
    assert_eq!(text_in(editor.text(HELLO), &kept["range"]), "{othre}");
}

#[test]
fn changes_on_the_disk_are_followed() {
    let (sandbox, other) = (Sandbox::new(), "data/mypack/dialogue_line/other.json");
    sandbox.write(HELLO, hello("Hello there."));
    let mut editor = Editor::start(&sandbox.path(""));
    assert_eq!(shown(&mut editor), [""; 0]);
    sandbox.write(other, "{");
    wait_until_shown(&mut editor, &[format!("{other} invalid-json")]);
    sandbox.write("townstead.toml", "[rules]\ninvalid-jsno = \"off\"\n");
    wait_until_shown(&mut editor, &["townstead.toml configuration".to_owned()]);
    assert_eq!(text_in(&sandbox.read("townstead.toml"), &editor.shown()["townstead.toml"][0]["range"]), "invalid-jsno");
    assert!(messages(&editor, "window/showMessage")[0].starts_with("townstead.toml has a mistake."));
    editor.open(HELLO);
    // One save can be several changes, each of which ends a request.
    let mut refusals =
        std::iter::repeat_with(|| editor.try_ask("textDocument/prepareRename", editor.at(HELLO, "h|i")).unwrap_err());
    let refusal = refusals.find(|refusal| refusal["code"] != -32801).unwrap();
    assert!(refusal["message"].as_str().unwrap().starts_with("townstead.toml has a mistake."), "{refusal}");
    sandbox.write("townstead.toml", "base = \"gone.jar\"\n");
    editor.wait_for(|message| message["params"]["error"].as_str().is_some_and(|it| it.contains("gone.jar")));
    assert_eq!(text_in(&sandbox.read("townstead.toml"), &editor.findings()["townstead.toml"][0]["range"]), "gone.jar");
    std::fs::remove_file(sandbox.path("townstead.toml")).unwrap();
    wait_until_shown(&mut editor, &[format!("{other} invalid-json")]);
    std::fs::remove_dir_all(sandbox.path("data")).unwrap();
    wait_until_shown(&mut editor, &[]);
    editor.replace(HELLO, "there", "{othre}");
    wait_until_shown(&mut editor, &[format!("{HELLO} unknown-placeholder")]);
}

#[test]
fn the_watchers_notice_of_a_save_starts_no_second_check() {
    // It is in no pack, so our own watch says nothing of it.
    let (sandbox, notes) = (Sandbox::new(), "notes.json");
    sandbox.write(HELLO, hello("Hello there.")).write(notes, "{}");
    let mut editor = Editor::start(&sandbox.path(""));
    editor.open(notes);
    editor.notify("textDocument/didSave", json!({"textDocument": {"uri": editor.uri(notes)}}));
    editor.settle();
    for (on_disk, is_checked_again) in [("{}", false), ("[]", true)] {
        sandbox.write(notes, on_disk);
        let before = editor.heard.len();
        editor.notify("workspace/didChangeWatchedFiles", json!({"changes": [{"uri": editor.uri(notes), "type": 2}]}));
        editor.settle();
        assert_eq!(editor.heard[before..].iter().any(|it| it["params"]["checking"] == true), is_checked_again);
    }
}

#[test]
fn an_open_pack_is_checked_while_the_configuration_names_one_that_is_gone() {
    let (sandbox, lines) = (Sandbox::new(), format!("mine/{HELLO}"));
    sandbox.write(&lines, hello("Hello, {othre}.")).write("townstead.toml", "packs = ['mien']");
    let mut editor = Editor::start(&sandbox.path(""));
    editor.open(&lines);
    assert_eq!(shown(&mut editor), [format!("{lines} unknown-placeholder"), "townstead.toml configuration".into()]);
}

#[test]
fn an_open_file_finds_its_project() {
    let sandbox = Sandbox::new();
    let [listed, unlisted, lone] = ["work/one", "work/two", "far away/é"].map(|pack| format!("{pack}/{HELLO}"));
    for path in [&listed, &unlisted, &lone] {
        sandbox.write(path, hello("Hello, {othre}."));
    }
    sandbox.write("work/townstead.toml", "packs = [\"one\"]\n[rules]\nunknown-placeholder = \"note\"\n");
    sandbox.write("notes.json", "{");
    for root in [Value::Null, json!(Uri::from_file_path(sandbox.path("")).unwrap())] {
        let mut editor = Editor::start_with(&sandbox.path(""), json!({"rootUri": root, "capabilities": {}}));
        for path in [&*listed, &unlisted, &lone, "notes.json"] {
            editor.open(path);
        }
        let severities =
            Vec::from_iter(editor.findings().into_iter().map(|(path, it)| (path, it[0]["severity"].clone())));
        let lone = format!("far%20away/%C3%A9/{HELLO}");
        assert_eq!(severities, [(lone, json!(1)), (listed.clone(), json!(3)), (unlisted.clone(), json!(3))]);
        editor.close(&unlisted);
        assert_eq!(editor.findings().len(), 2);
        assert_eq!(messages(&editor, "window/showMessage"), [""; 0]);
    }
}

#[test]
fn the_baseline_the_matrix_and_archives_count_as_in_check() {
    let sandbox = Sandbox::new();
    sandbox.write(&format!("mine/{HELLO}"), hello("Hello, {othre}."));
    sandbox.write("townstead.toml", "packs = [\"mine\"]\nbaseline = \"known.toml\"\n");
    assert_eq!(sandbox.run(&["check", "--write-baseline"]).code, 0);
    sandbox.zip("more.zip", [("pack.mcmeta", crate::support::MCMETA), ("data/more/dialogue_line/a.json", "{")]);
    let config = "packs = [\"mine\", \"more.zip\"]\nbaseline = \"known.toml\"\n[matrix]\nmods = [[], [\"create\"]]\n";
    sandbox.write("townstead.toml", config);
    let mut editor = Editor::start(&sandbox.path(""));
    assert_eq!(shown(&mut editor), ["more.zip invalid-json"]);
    assert!(
        editor.shown()["more.zip"][0]["message"]
            .as_str()
            .unwrap()
            .starts_with("more.zip/data/more/dialogue_line/a.json:1:")
    );
}

#[test]
fn opening_a_file_does_not_hide_its_wrong_encoding() {
    let (sandbox, text) = (Sandbox::new(), hello("Hello there."));
    sandbox
        .write(HELLO, Vec::from_iter("\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes)));
    let mut editor = Editor::start(&sandbox.path(""));
    let closed = shown(&mut editor);
    editor.open_with(HELLO, &text);
    assert!(!closed.is_empty());
    assert_eq!(shown(&mut editor), closed);
}

#[test]
fn a_bad_message_gets_an_error_and_the_server_goes_on() {
    let sandbox = Sandbox::new();
    sandbox.write(HELLO, hello("Hello there."));
    let mut editor = Editor::spawn(&sandbox.path(""));
    let code = |result: Result<Value, Value>| result.unwrap_err()["code"].as_i64().unwrap();
    assert_eq!(code(editor.try_ask("shutdown", Value::Null)), -32002);
    assert_eq!(code(editor.try_ask("initialize", json!(3))), -32602);
    editor.ask("initialize", json!({"processId": null, "rootUri": editor.uri(""), "capabilities": {}}));
    let framed: [&[u8]; 5] = [
        b"Content-Length: 3\r\n\r\n{x}",
        b"Content-Length: 2\r\n\r\n\xff\xfe",
        b"Content-Length: 99999999999999999\r\n\r\n",
        b"Content-Type: text\r\n\r\n{}",
        b"Content-Length: 2\r\n\r\n[] and more",
    ];
    for bytes in framed {
        editor.send_bytes(bytes);
        assert_eq!(editor.wait_for(|message| message.get("error").is_some())["error"]["code"], -32700);
    }
    assert_eq!(code(editor.try_ask("no/such", json!({}))), -32601);
    editor.notify("textDocument/didOpen", json!({"textDocument": 1}));
    editor.notify("textDocument/didClose", json!({"textDocument": {"uri": "untitled:new"}}));
    editor.open(HELLO);
    // Positions past the end stand for the end.
    let far = json!({"line": 4_000_000_000_u32, "character": 4_000_000_000_u32});
    let changes = json!([{"range": {"start": {"line": 0, "character": 4_000_000_000_u32}, "end": far}, "text": "}"}]);
    editor.notify(
        "textDocument/didChange",
        json!({"textDocument": {"uri": editor.uri(HELLO), "version": 2}, "contentChanges": changes}),
    );
    assert_eq!(editor.findings().len(), 1);
    assert!(messages(&editor, "window/logMessage")[0].starts_with("textDocument/didOpen"));
    assert_eq!(editor.ask("shutdown", Value::Null), Value::Null);
    assert_eq!(code(editor.try_ask("no/such", json!({}))), -32600);
    editor.notify("exit", Value::Null);
    assert_eq!(editor.server.wait().unwrap().code(), Some(0));

    let mut editor = Editor::start(&sandbox.path(""));
    drop(editor.server.stdin.take());
    assert_eq!(editor.server.wait().unwrap().code(), Some(1));
}
