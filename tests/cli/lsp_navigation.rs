//! Definition, references, symbols, rename and quick fixes in an editor.

use std::path::PathBuf;

use gen_lsp_types::Uri;
use serde_json::{Value, json};

use crate::lsp_client::{Editor, edited, text_in};
use crate::support::{MCMETA, Sandbox, line_file};

const LINES: &str = "pack/data/mypack/dialogue_line/hello.json";
const GERMAN: &str = "pack/data/mypack/lang/de_de.json";
const TOPIC: &str = "pack/data/mypack/conversation/sky.json";
const VOICE: &str = "pack/data/mypack/dialogue_voice/plain.json";
const KEY: &str = "dialogue.mypack.plain.greeting.hail";

fn project() -> Sandbox {
    let sandbox = Sandbox::new();
    let lines = r#"{
  "schema": "townstead:dialogue_line/v1", "pool": "greeting", "voice": "mypack:plain",
  "lines": { "glad": "😀 Good day.", "hail": "Hail!" },
  "groups": [{ "stages": "child", "lines": { "hiya": { "text": "Hiya!" } } }]
}"#;
    let topic = r#"{"schema": "townstead:conversation/v1", "subjects": ["townstead:weather"], "turns": {
  "open": {"speaker": "initiator", "move": "townstead:open_subject", "replies": ["nod"]},
  "nod": {"speaker": "responder", "move": "townstead:agree"}}}"#;
    sandbox.write(LINES, lines.replace('\n', "\r\n")).write(TOPIC, topic);
    sandbox.write(GERMAN, format!("\u{feff}{{\"{KEY}\": \"Grüß dich!\"}}\r\n"));
    sandbox.write(VOICE, r#"{"schema": "townstead:dialogue_voice/v1", "cultures": ["mypack:folk"]}"#);
    sandbox.write("pack/data/mypack/culture/folk.json", "{}");
    let allowance = format!("[[allow]]\nrule = \"never-fits\"\npart = \"{KEY}\"\n");
    sandbox.write("townstead.toml", format!("packs = [\"pack\"]\n{allowance}"));
    sandbox
}

fn path_of(uri: &Value) -> PathBuf {
    serde_json::from_value::<Uri>(uri.clone()).unwrap().to_file_path().unwrap()
}

fn read(uri: &Value) -> String {
    std::fs::read_to_string(path_of(uri)).unwrap().trim_start_matches('\u{feff}').to_owned()
}

/// Each location as its file's name and its text on the disk.
fn shown(locations: &Value) -> Vec<String> {
    let each = locations.as_array().unwrap().iter().map(|it| {
        format!("{} {}", path_of(&it["uri"]).file_name().unwrap().display(), text_in(&read(&it["uri"]), &it["range"]))
    });
    each.collect()
}

fn definition(editor: &mut Editor, path: &str, around: &str) -> Value {
    editor.ask("textDocument/definition", editor.at(path, around))
}

fn references(editor: &mut Editor, path: &str, around: &str) -> Vec<String> {
    let mut params = editor.at(path, around);
    params["context"] = json!({"includeDeclaration": false});
    shown(&editor.ask("textDocument/references", params))
}

fn rename(editor: &mut Editor, path: &str, around: &str, new: &str) -> Result<Value, String> {
    let mut params = editor.at(path, around);
    params["newName"] = new.into();
    let answer = editor.try_ask("textDocument/rename", params);
    answer.map(|mut it| it["documentChanges"].take()).map_err(|it| it["message"].as_str().unwrap().to_owned())
}

fn actions(editor: &mut Editor, path: &str, around: &str, only: Value) -> Vec<Value> {
    let at = editor.at(path, around);
    let (range, context) =
        (json!({"start": at["position"], "end": at["position"]}), json!({"diagnostics": [], "only": only}));
    let params = json!({"textDocument": at["textDocument"], "range": range, "context": context});
    editor.ask("textDocument/codeAction", params).as_array().cloned().unwrap_or_default()
}

fn titles(actions: &[Value]) -> Vec<&str> {
    actions.iter().map(|it| it["title"].as_str().unwrap()).collect()
}

fn after(editor: &Editor, path: &str, action: &Value) -> String {
    edited(editor.text(path), &action["edit"]["documentChanges"][0]["edits"])
}

#[test]
fn a_name_leads_to_its_definition_its_uses_and_its_symbol() {
    let sandbox = project();
    let editor = &mut Editor::start(&sandbox.path(""));
    [LINES, TOPIC, VOICE].into_iter().for_each(|path| editor.open(path));
    editor.open_with(GERMAN, &sandbox.read(GERMAN)[3..]);
    assert_eq!(shown(&definition(editor, LINES, "mypack:pl|ain")), ["plain.json {"]);
    assert_eq!(shown(&definition(editor, GERMAN, "greeting.ha|il")), [r#"hello.json "hail""#]);
    assert_eq!(shown(&definition(editor, TOPIC, r#"["n|od"]"#)), [r#"sky.json "nod""#]);
    assert_eq!(definition(editor, LINES, "Good| day"), json!([]));
    assert_eq!(references(editor, LINES, "\"ha|il"), [format!("de_de.json \"{KEY}\"")]);
    assert_eq!(references(editor, VOICE, "sch|ema"), [r#"hello.json "mypack:plain""#]);
    let of_pool = references(editor, LINES, "gree|ting");
    assert!(of_pool[0] == r#"hello.json "greeting""# && of_pool.contains(&r#"core.json "greeting""#.into()));

    let in_file = json!({"textDocument": {"uri": editor.uri(LINES)}});
    let outline = editor.ask("textDocument/documentSymbol", in_file.clone());
    assert_eq!([0, 1, 2].map(|at| &outline[at]["name"]), ["glad", "hail", "stages: child"]);
    assert_eq!(text_in(editor.text(LINES), &outline[1]["range"]), r#""hail": "Hail!""#);
    assert_eq!(outline[2]["children"][0]["detail"], "Hiya!");
    let turns = editor.ask("textDocument/documentSymbol", json!({"textDocument": {"uri": editor.uri(TOPIC)}}));
    assert_eq!([&turns[1]["name"], &turns[1]["detail"]], ["nod", "townstead:agree"]);
    let found = editor.ask("workspace/symbol", json!({"query": "Hail"}));
    assert_eq!([&found[0]["name"], &found[0]["containerName"]], [KEY, "line"]);
    let found = editor.ask("workspace/symbol", json!({"query": "open_subject"}));
    assert_eq!(found[0]["containerName"], "move of the base");
    assert_eq!(editor.ask("workspace/symbol", json!({"query": "e"})).as_array().unwrap().len(), 200);

    editor.settle();
    editor.replace(LINES, "\"lines\"", "\"sta\r\n\"lines\"");
    assert_eq!(shown(&definition(editor, LINES, "mypack:pl|ain")), ["plain.json {"]);
    let moved = definition(editor, GERMAN, "greeting.ha|il");
    assert_eq!(text_in(editor.text(LINES), &moved[0]["range"]), "\"hail\"");
    let outline = editor.ask("textDocument/documentSymbol", in_file);
    assert_eq!(text_in(editor.text(LINES), &outline[1]["selectionRange"]), "\"hail\"");
}

#[test]
fn files_of_the_base_and_of_a_zip_open_as_read_only_copies() {
    let (sandbox, pool) = (project(), line_file("mypack:zipped", r#""one": "One.""#));
    let names = ["data/z/dialogue_line/a.json", "data/z/dialogue_line/con.json", "data/z/dialogue_line/C:x.json"];
    sandbox.zip("z.zip", names.map(|name| (name, &*pool)).into_iter().chain([("pack.mcmeta", MCMETA)]));
    sandbox.write("townstead.toml", r#"packs = ["pack", "z.zip"]"#);
    let frames = "pack/data/mypack/dialogue_frame/a.json";
    sandbox.write_only(frames, r#"{"schema": "townstead:dialogue_frame/v1", "frames": [{"move": "greet", "slots": [{"pool": "mypack:zipped"}]}]}"#);
    let editor = &mut Editor::start(&sandbox.path(""));
    [TOPIC, frames].into_iter().for_each(|path| editor.open(path));
    let (findings, status) = (editor.findings(), editor.settle());
    let zipped = definition(editor, frames, "zip|ped");
    assert_eq!(shown(&zipped)[0], r#"a.json "mypack:zipped""#);
    let mut params = editor.at(frames, "zip|ped");
    params["context"] = json!({"includeDeclaration": true});
    let all = shown(&editor.ask("textDocument/references", params));
    assert!(all.len() == 4 && !all.iter().any(|it| it.starts_with("con.") || it.starts_with("C:")), "{all:?}");
    let copy = path_of(&definition(editor, TOPIC, "townstead:ag|ree")[0]["uri"]);
    assert!(copy.metadata().unwrap().permissions().readonly() && !copy.starts_with(sandbox.path("")));
    assert!(copy.ends_with("data/townstead/conversation_move/core.json"));

    let copy = copy.to_str().unwrap();
    editor.open(copy);
    assert_eq!((editor.findings(), editor.settle()), (findings.clone(), status));
    assert!(references(editor, copy, "\"ag|ree\"").contains(&r#"sky.json "townstead:agree""#.into()));
    assert!(editor.ask("textDocument/hover", editor.at(copy, "\"mo|ves\"")).is_object());
    assert!(rename(editor, copy, "\"ag|ree\"", "nod").unwrap_err().contains("The mod itself uses"));
    editor.replace(copy, "{", "{{");
    assert_eq!(editor.findings(), findings);
    assert!(editor.heard.iter().any(|it| it["params"]["message"].as_str().is_some_and(|it| it.contains("a copy"))));
    assert!(rename(editor, frames, "zip|ped", "other").unwrap_err().contains("does not change zips"));
}

#[test]
fn a_rename_makes_the_edits_of_the_command_on_unsaved_text() {
    let sandbox = project();
    let editor = &mut Editor::start(&sandbox.path(""));
    [LINES, TOPIC].into_iter().for_each(|path| editor.open(path));
    editor.replace(LINES, "{", "{\r\n");
    let prepared = editor.ask("textDocument/prepareRename", editor.at(LINES, "\"ha|il"));
    assert_eq!((text_in(editor.text(LINES), &prepared["range"]), &prepared["placeholder"]), ("hail", &json!("hail")));
    let prepared = editor.ask("textDocument/prepareRename", editor.at(TOPIC, "sch|ema"));
    assert_eq!(prepared["placeholder"], "mypack:sky");
    for (around, new, why) in [
        ("gree|ting", "hello", "The mod itself uses the pool"),
        ("\"ha|il", "glad", "already has"),
        ("\"ha|il", "Not valid", "cannot be the name"),
        ("Good| day", "x", "There is no name here"),
    ] {
        let refusal = rename(editor, LINES, around, new).unwrap_err();
        assert!(refusal.contains(why), "{refusal}");
    }
    let changes = rename(editor, LINES, "mypack:pl|ain", "simple").unwrap();
    let (moved, changed) = changes.as_array().unwrap().split_last().unwrap();
    assert!(moved["oldUri"] == editor.uri(VOICE) && moved["newUri"] == editor.uri(&VOICE.replace("plain", "simple")));
    let mut expected = Vec::new();
    for change in changed {
        let (uri, is_open) = (&change["textDocument"]["uri"], change["textDocument"]["uri"] == editor.uri(LINES));
        let text = if is_open { editor.text(LINES).to_owned() } else { read(uri) };
        assert_eq!(change["textDocument"]["version"], if is_open { json!(2) } else { Value::Null });
        assert_eq!(text_in(&text, &change["edits"][0]["range"]), "plain");
        expected.push((uri, edited(&text, &change["edits"])));
    }
    sandbox.write(LINES, editor.text(LINES));
    assert_eq!(sandbox.run(&["rename", "mypack:plain", "simple"]).code, 0);
    assert_eq!(expected.len(), 3, "the lines, their translation and the configuration");
    expected.into_iter().for_each(|(uri, text)| assert_eq!(read(uri), text));
}

#[test]
fn an_editor_gets_only_what_it_can_use() {
    let sandbox = project();
    let root = Uri::from_file_path(sandbox.path("")).unwrap();
    let editor = &mut Editor::start_with(&sandbox.path(""), json!({"rootUri": root, "capabilities": {}}));
    editor.open(LINES);
    editor.open(GERMAN);
    let outline = editor.ask("textDocument/documentSymbol", json!({"textDocument": {"uri": editor.uri(LINES)}}));
    assert_eq!([&outline[3]["name"], &outline[3]["containerName"]], ["hiya", "stages: child"]);
    assert!(rename(editor, LINES, "mypack:pl|ain", "simple").unwrap_err().contains("townstead rename mypack:plain"));
    let mut params = editor.at(GERMAN, "greeting.ha|il");
    params["newName"] = KEY.replace("hail", "salute").into();
    let changes = editor.ask("textDocument/rename", params)["changes"].take();
    for path in [LINES, GERMAN] {
        assert_eq!(edited(editor.text(path), &changes[editor.uri(path)]), editor.text(path).replace("hail", "salute"));
    }
}

#[test]
fn quick_fixes_come_from_fixes_and_suggestions() {
    let (sandbox, misnamed) = (project(), "pack/data/mypack/lang/fr.json");
    sandbox.write(misnamed, r#"{"townstead.mob_name.minecraft.witch": "Sorcière"}"#);
    let editor = &mut Editor::start(&sandbox.path(""));
    let lines = r#""a": "😀 {Other}!", "b": {"text": "Hi, {othr}."}, "c": {"text": "Hm.", "personalities": "Odd"},
        "d": {"text": "Oh.", "personality_weights": {"odd": 2, "Odd": 3}}"#;
    editor.open_with(LINES, &line_file("greeting", lines));
    let text = editor.text(LINES).to_owned();
    let found = actions(editor, LINES, "{Oth|er}", Value::Null);
    assert_eq!(titles(&found), ["Change to {other}", "Fix all in this file"]);
    assert!(found[0]["isPreferred"] == true && found[0]["diagnostics"][0]["code"] == "stray-braces");
    assert_eq!(after(editor, LINES, &found[0]), text.replace("{Other}", "{other}"));
    let all = text.replace("{Other}", "{other}").replace(r#": "Odd""#, r#": "odd""#);
    assert_eq!(after(editor, LINES, &found[1]), all);
    let on_save = actions(editor, LINES, "|{", json!(["source.fixAll"]));
    assert!(on_save[0]["kind"] == "source.fixAll.townstead" && after(editor, LINES, &on_save[0]) == all);
    let guess = actions(editor, LINES, "{ot|hr}", json!(["quickfix"]));
    assert!(titles(&guess) == ["Change to \"other\""] && guess[0]["isPreferred"] == false);
    assert_eq!(after(editor, LINES, &guess[0]), text.replace("{othr}", "{other}"));
    assert!(actions(editor, LINES, "\"O|dd\": 3", Value::Null).is_empty(), "it would write a key twice");
    assert!(actions(editor, LINES, "gree|ting", Value::Null).is_empty());

    editor.open(misnamed);
    let found = actions(editor, misnamed, "|{", Value::Null);
    assert_eq!(found[0]["edit"]["documentChanges"][0]["newUri"], editor.uri(&misnamed.replace("fr.", "fr_fr.")));
    editor.open("townstead.toml");
    let config = editor.text("townstead.toml").to_owned();
    for (right, wrong) in [("never-fits", "never-fit"), ("packs", "pakcs")] {
        editor.replace("townstead.toml", right, wrong);
        let found = actions(editor, "townstead.toml", &format!("|{wrong}"), Value::Null);
        assert_eq!(after(editor, "townstead.toml", &found[0]), config);
        editor.replace("townstead.toml", wrong, right);
    }
}
