//! What the language server says of one line: its hint, its hover, its dialogues and its pairs.

use serde_json::{Value, json};

use crate::lsp_client::{Editor, offset, text_in};
use crate::support::{Sandbox, repository};

const FILE: &str = "data/mine/dialogue_line/greeting.json";
const HELLO: &str = "dialogue.townstead.common.greeting.my_hello";
const LINES: &str = r#"{
  "schema": "townstead:dialogue_line/v1",
  "pool": "townstead:greeting",
  "weight": 50,
  "lines": {
    "my_hello": "Höllo 🐑 [there](http://example.com).",
    "my_wet": {"text": "Wet today.", "stages": "senior", "requires": "time:night"},
    "my_never": {"text": "Never.", "requires": ["time:day", "time:night"]}
  }
}
"#;

fn start(can_refresh: bool) -> (Sandbox, Editor) {
    let sandbox = Sandbox::new();
    sandbox.write(FILE, LINES.replace('\n', "\r\n"));
    sandbox.write_only("data/mine/lang/de_de.json", json!({HELLO: "Guten Tag."}).to_string());
    let capabilities = json!({
        "workspace": {"inlayHint": {"refreshSupport": can_refresh}},
        "textDocument": {"hover": {"contentFormat": [if can_refresh { "markdown" } else { "plaintext" }]}},
    });
    let initialize = json!({"capabilities": capabilities, "initializationOptions": {"conversations": 300}});
    let mut editor = Editor::start_with(&sandbox.path(""), initialize);
    editor.open(FILE);
    editor.settle();
    (sandbox, editor)
}

fn ask_at(editor: &mut Editor, method: &str, around: &str, more: Value) -> Value {
    let mut params = editor.at(FILE, around);
    params.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    editor.ask(method, params)
}

/// The id of each line that has a hint at the end of its row, with the hint.
fn hints(editor: &mut Editor) -> Vec<(String, Value)> {
    let range = json!({"start": {"line": 0, "character": 0}, "end": {"line": 99, "character": 0}});
    let found =
        editor.ask("textDocument/inlayHint", json!({"textDocument": {"uri": editor.uri(FILE)}, "range": range}));
    let with_id = |hint: &Value| {
        let (before, after) = editor.text(FILE).split_at(offset(editor.text(FILE), &hint["position"]));
        assert!(after.starts_with("\r\n"), "{hint}");
        (before.lines().last().unwrap().split('"').nth(1).unwrap().to_owned(), hint.clone())
    };
    found.as_array().unwrap().iter().map(with_id).collect()
}

fn labels(editor: &mut Editor) -> Vec<String> {
    hints(editor).iter().map(|(id, hint)| format!("{id}: {}", hint["label"].as_str().unwrap())).collect()
}

fn parts(preview: &Value) -> Vec<&Value> {
    let lines = preview["dialogues"].as_array().unwrap().iter().flat_map(|it| it["lines"].as_array().unwrap());
    lines.flat_map(|line| line["parts"].as_array().unwrap()).collect()
}

#[test]
fn hints_follow_edits_and_hover_explains() {
    let (_sandbox, mut editor) = start(true);
    assert_eq!(labels(&mut editor), ["my_never: never said"]);
    // One refresh comes before the count, and one after it.
    (0..2).for_each(|_| _ = editor.wait_for(|it| it["method"] == "workspace/inlayHint/refresh"));
    let counted = labels(&mut editor);
    assert!(counted.len() == 3 && counted[0].starts_with("my_hello: once in about "), "{counted:?}");

    let hover = |editor: &mut Editor, around| ask_at(editor, "textDocument/hover", around, json!({}));
    let wet = hover(&mut editor, "Wet to|day");
    assert_eq!(text_in(editor.text(FILE), &wet["range"]), "\"Wet today.\"");
    for wanted in ["Only a villager whose stage is senior", "` \"weight\": 50", "comes from the file", "in 300 conv"] {
        assert!(wet["contents"]["value"].as_str().unwrap().contains(wanted), "{wanted} is not in {wet}");
    }
    let never = hover(&mut editor, "my_n|ever")["contents"]["value"].as_str().unwrap().to_owned();
    assert!(never.contains("This line can never be said.") && never.contains("` \"time:day\" `"), "{never}");

    editor.replace(FILE, "\"weight\": 50,", "\"weight\": 50,\r\n  \"sta\r\n");
    assert_eq!(labels(&mut editor), counted);
    assert!(hover(&mut editor, "my_h|ello").to_string().contains("Any villager can say it"));
    editor.replace(FILE, "50,\r\n  \"sta", "50, \"requires\": [\"time:day\", \"time:night\"],");
    assert_eq!(labels(&mut editor), ["my_hello: never said", "my_wet: never said", "my_never: never said"]);
}

#[test]
fn an_editor_that_cannot_refresh_waits_for_the_figures_of_explain() {
    let (sandbox, mut editor) = start(false);
    let said = &sandbox.json(&["explain", "my_hello", "--conversations", "300"])["frequency"]["said"];
    let tooltip = hints(&mut editor)[0].1["tooltip"].to_string();
    assert!(tooltip.contains(&format!("said {said} times in 300 conversations")), "{said}: {tooltip}");
    assert!(editor.heard.iter().all(|it| it["method"] != "workspace/inlayHint/refresh"));
    let hover = ask_at(&mut editor, "textDocument/hover", "my_h|ello", json!({}));
    assert_eq!(hover["contents"]["kind"], "plaintext");
}

#[test]
fn the_preview_keeps_its_dialogues_while_the_wording_changes() {
    let (_sandbox, mut editor) = start(true);
    let preview = |editor: &mut Editor, around, more| ask_at(editor, "townstead/preview", around, more);
    let keys = |preview: &Value| Vec::from_iter(parts(preview).into_iter().map(|part| part["key"].clone()));
    let current = |preview: &Value| parts(preview).into_iter().find(|part| part["current"] == true).unwrap().clone();
    let first = preview(&mut editor, "my_h|ello", json!({}));
    assert_eq!((first["dialogues"].as_array().unwrap().len(), &first["line"]["key"]), (3, &json!(HELLO)));
    assert_eq!(text_in(editor.text(FILE), &current(&first)["location"]["range"]), "\"my_hello\"");
    assert_ne!(keys(&preview(&mut editor, "my_h|ello", json!({"seed": 2}))), keys(&first));

    editor.replace(FILE, "Höllo 🐑 [there](http://example.com).", "Hi.");
    let reworded = preview(&mut editor, "| \"my_hello", json!({}));
    assert_eq!((keys(&reworded), &current(&reworded)["text"]), (keys(&first), &json!("Hi.")));

    let choices = json!({"choices": {"locale": "de_de", "weather": "rain", "time": ""}});
    let german = preview(&mut editor, "my_h|ello", choices);
    assert_eq!(current(&german)["text"], "Guten Tag.");
    assert!(german["dialogues"][0]["setting"].as_str().unwrap().ends_with("in rain"));
    assert!(german["choices"][0]["options"].as_array().unwrap().iter().any(|it| it["value"] == "senior"));
    assert_eq!(
        (&german["choices"][5]["value"], &german["choices"][5]["options"][0]["value"]),
        (&json!("de_de"), &json!(""))
    );

    let unknown = preview(&mut editor, "my_h|ello", json!({"choices": {"speaker": "senoir"}}));
    assert!(unknown["notes"][0].as_str().unwrap().contains("senior"), "{}", unknown["notes"]);
    assert_eq!(preview(&mut editor, "my_n|ever", json!({}))["notes"][0], "This line can never be said.");
    assert_eq!(preview(&mut editor, "sch|ema", json!({}))["line"], Value::Null);
    assert_eq!(keys(&preview(&mut editor, "sch|ema", json!({"key": HELLO}))), keys(&first));

    editor.replace(FILE, "\"lines\": {", "\"lines\": {\r\n\"half");
    let half_typed = preview(&mut editor, "my_h|ello", json!({}));
    assert_eq!(keys(&half_typed), keys(&first));
    assert!(half_typed["notes"][0].as_str().unwrap().contains("has a mistake"));
}

#[test]
fn a_line_of_a_set_piece_has_a_hint_a_hover_and_dialogues() {
    let (sandbox, mut editor) = start(false);
    let topic = "data/mine/conversation/joke.json";
    let base = std::fs::read_to_string(repository("base/data/townstead_social/conversation/change.json")).unwrap();
    let mut written: Value = serde_json::from_str(&base).unwrap();
    let first_turn = written["turns"].as_object_mut().unwrap().values_mut().next().unwrap();
    first_turn["lines"] = json!(["mine.knock"]);
    sandbox.write(topic, serde_json::to_string_pretty(&written).unwrap());
    sandbox.write("data/mine/lang/en_us.json", r#"{"mine.knock": "[Knock](command:knock)."}"#);
    editor.open(topic);
    editor.notify("workspace/didChangeWatchedFiles", json!({"changes": []}));
    // The watch may tell of the same files once more.
    let mut ask = |method| loop {
        let mut params = editor.at(topic, "mine.kn|ock");
        params["range"] = json!({"start": params["position"], "end": params["position"]});
        match editor.try_ask(method, params) {
            Err(error) if error["code"] == -32801 => {}
            answer => break answer.unwrap(),
        }
    };
    let hints = ask("textDocument/inlayHint");
    assert!(hints.as_array().unwrap().len() == 1 && hints[0]["label"].to_string().contains("conversations"), "{hints}");
    assert!(ask("textDocument/hover").to_string().contains("It is a line of a set piece"));
    let preview = ask("townstead/preview");
    assert!(parts(&preview).iter().any(|it| it["current"] == true && it["text"] == "[Knock](command:knock)."));
}

#[test]
fn the_preview_says_what_a_scene_rules_out() {
    let (_sandbox, mut editor) = start(true);
    let by_day = ask_at(&mut editor, "townstead/preview", "my_w|et", json!({"choices": {"time": "day"}}));
    assert_eq!(by_day["dialogues"], json!([]));
    assert!(by_day["notes"].to_string().contains("time:night"), "{}", by_day["notes"]);
}

#[test]
fn a_judgement_is_stored_beside_those_of_other_programs() {
    let (sandbox, mut editor) = start(true);
    let reply = "dialogue.townstead.common.farewell.my_hello";
    editor.replace(FILE, "townstead:greeting", "townstead:farewell");
    let found = ask_at(&mut editor, "townstead/pairs", "my_h|ello", json!({}));
    let pair = found["pairs"][0].clone();
    assert_eq!((&pair["reply"]["key"], &pair["status"]), (&json!(reply), &json!("new")), "{found}");
    let judge = |editor: &mut Editor, reply: &str, status: &str| {
        let document = json!({"uri": editor.uri(FILE)});
        let params = json!({"textDocument": document, "reply": reply, "cue": pair["cue"]["key"], "status": status});
        editor.try_ask("townstead/judge", params)
    };
    let is_reported = |editor: &mut Editor| json!(editor.findings()).to_string().contains("rejected-pair");
    sandbox.write_only("townstead-proofread.txt", "format 1\n# From elsewhere\n");
    assert_eq!(judge(&mut editor, reply, "rejected").unwrap()["status"], "rejected");
    let stored = sandbox.read("townstead-proofread.txt");
    assert!(stored.contains("# From elsewhere") && stored.contains(&format!("reject {reply} after ")), "{stored}");
    assert!(is_reported(&mut editor));
    assert_eq!(judge(&mut editor, reply, "accepted").unwrap()["status"], "accepted");
    assert_eq!(judge(&mut editor, reply, "new").unwrap()["status"], "new");
    assert!(!sandbox.read("townstead-proofread.txt").contains(reply) && !is_reported(&mut editor));
    assert!(judge(&mut editor, "no.such.line", "accepted").unwrap_err().to_string().contains("Nothing was saved"));
}
