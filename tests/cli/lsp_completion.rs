//! Completion and hover, in files that are being typed.

use serde_json::{Value, json};

use crate::lsp_client::{Editor, edited, position, text_in};
use crate::support::{Sandbox, line_file};

const LINES: &str = "data/mypack/dialogue_line/new.json";
const TOPIC: &str = "data/mypack/conversation/new.json";
const FRAMES: &str = "data/mypack/dialogue_frame/new.json";
const VOICE: &str = "data/mypack/dialogue_voice/new.json";
const SUBJECT: &str = "data/mypack/conversation_subject/new.json";
const GERMAN: &str = "data/mypack/lang/de_de.json";

fn pack() -> Sandbox {
    let pack = Sandbox::new();
    pack.write("data/mypack/dialogue_line/fright.json", line_file("mob_claim", r#""met": "I met {a_mob} for $5.""#));
    pack.write("data/mypack/dialogue_line/hello.json", line_file("greeting", r#""hail": "[Hail](command:x), `you`!""#));
    pack.write(
        "data/mypack/dialogue_voice/ferry.json",
        r#"{"schema": "townstead:dialogue_voice/v1", "cultures": "mypack:folk"}"#,
    );
    pack
}

/// An editor that takes neither snippets nor Markdown.
fn plain_editor(pack: &Sandbox) -> Editor {
    let root = gen_lsp_types::Uri::from_file_path(pack.path("")).unwrap();
    let mut editor = Editor::start_with(&pack.path(""), json!({"rootUri": root, "capabilities": {}}));
    editor.open("data/mypack/dialogue_line/hello.json");
    editor.settle();
    editor
}

/// Asks about a text that has `‸` at the cursor. Gives the text without that, and the answer.
fn ask(editor: &mut Editor, method: &str, path: &str, marked: &str, trigger: Option<&str>) -> (String, Value) {
    let text = marked.replace('‸', "");
    editor.open_with(path, &text);
    let at = position(&text, marked.find('‸').unwrap());
    let context = json!({"triggerKind": if trigger.is_some() { 2 } else { 1 }, "triggerCharacter": trigger});
    let params = json!({"textDocument": {"uri": editor.uri(path)}, "position": at, "context": context});
    let answer = editor.ask(&format!("textDocument/{method}"), params);
    editor.close(path);
    (text, answer)
}

/// Each label, with the text after accepting its item.
fn complete(editor: &mut Editor, path: &str, marked: &str) -> Vec<(String, String)> {
    let (text, list) = ask(editor, "completion", path, marked, None);
    let items = list["items"].as_array().into_iter().flatten().map(|item| {
        assert!(item["documentation"]["value"].as_str().unwrap().len() > 5, "{item} has no help");
        let more = item["additionalTextEdits"].as_array().into_iter().flatten();
        let edits = [&item["textEdit"]].into_iter().chain(more).cloned().collect();
        (item["label"].as_str().unwrap().to_owned(), edited(&text, &edits))
    });
    items.collect()
}

fn in_pool(pool: &str, line: &str) -> String {
    format!(r#"{{"schema": "townstead:dialogue_line/v1", "pool": "{pool}", "lines": {{"the_id": {line}}}}}"#)
}

fn with_field(pool: &str, field: &str) -> String {
    in_pool(pool, &format!(r#"{{"text": "Well.", {field}}}"#))
}

#[test]
fn offers_only_what_works_at_the_place() {
    let pack = pack();
    let mut editor = plain_editor(&pack);
    let mut check = |path, marked: &str, offered: &str, left_out: &str| {
        let labels = Vec::from_iter(complete(&mut editor, path, marked).into_iter().map(|it| it.0));
        let has = |label: &str| labels.iter().any(|it| it == label);
        assert!(offered.split_whitespace().all(has) && !left_out.split_whitespace().any(has), "{marked}: {labels:?}");
        assert_eq!(offered.is_empty(), labels.is_empty(), "{marked}: {labels:?}");
    };
    check(
        LINES,
        &in_pool("mob_claim", r#""A {‸""#),
        "{a_mob} {who} {who.gender} {other}",
        "{where} {biome} {mob.gender}",
    );
    check(LINES, &in_pool("weather_remark", r#""A {‸""#), "{self} {home_demonym}", "{who} {home_demonym.gender}");
    check(LINES, &in_pool("greeting", r#""A {other.gender:f=x|‸}""#), "m n *", "f");
    check(LINES, &in_pool("greeting", r#""Some pro‸se""#), "", "");
    check(LINES, &with_field("mob_claim", r#""‸""#), "weight persp when", "text pool");
    check(LINES, &with_field("mob_claim", r#""persp": {‸}"#), "who", "mob");
    check(LINES, &with_field("mob_claim", r#""persp": {"who": ‸}"#), "me you they", "");
    check(LINES, &with_field("weather_remark", r#""variant": ["rain", "‸"]"#), "snow", "rain hungry");
    check(LINES, &with_field("greeting", r#""state": {"mood": ["!‸"]}"#), "!tense !warm", "tense !cafe");
    check(
        LINES,
        &with_field("greeting", r#""when": {"type": "pheno:not", "condition": {‸, "type": "pheno:mood"}}"#),
        "min is inverted",
        "type condition",
    );
    check(LINES, &with_field("greeting", r#""when": {"type": "pheno:mood", "is": ["‸"]}"#), "sad", "");
    check(LINES, &with_field("greeting", r#""marked": ‸"#), "true false", "");
    check(LINES, &with_field("greeting", "/* \"‸ */"), "", "");
    check(LINES, r#"{"groups": [{"groups": [{"lines": {"state": {"stages": "‸"#, "child", "");
    check(LINES, r#"{"pool": "‸"#, "greeting answer", "townstead:greeting");
    check(LINES, r#"{"pool": "townstead:‸"#, "townstead:greeting", "greeting");
    check(TOPIC, r#"{"turns": {"a": {"move": "‸"#, "townstead:agree", "agree");
    check(TOPIC, r#"{"turns": {"a": {"replies": ["‸"]}, "b": {}}}"#, "b", "a");
    check(SUBJECT, r#"{"source": {"type": "townstead:chronicle_account", ‸"#, "events max_age_days", "speaker");
    check("data/mypack/conversation_move/new.json", "{‸}", "schema moves role", "");
    check(
        GERMAN,
        r#"{"dialogue.townstead.common.greeting.hail": "Heil!", "‸"}"#,
        "dialogue.townstead.common.mob_claim.met",
        "dialogue.townstead.common.greeting.hail",
    );
    check(
        GERMAN,
        r#"{"dialogue.townstead.common.mob_claim.met": "{‸"}"#,
        "{a_mob} {mob} {other} {who.gender}",
        "{who} {self_demonym}",
    );
    check(GERMAN, "{‸}", "townstead.frame.2", "");
    check(LINES, &with_field("greeting", r#""form": "claim‸""#), "claim", "");
    // The line before lacks its closing brace.
    check(LINES, "{\n  \"lines\": {\n    \"a\": { \"text\": \"A.\",\n    \"b\": { \"‸\" }\n  }\n}", "text weight", "");
}

#[test]
fn accepting_an_item_fixes_the_punctuation_around_it() {
    let pack = pack();
    let mut editor = plain_editor(&pack);
    for (path, marked, label, expected) in [
        (LINES, "{\"pool\": \"gre‸\r\n\"lines\": {}}", "greeting", "{\"pool\": \"greeting\",\r\n\"lines\": {}}"),
        (LINES, r#"{"pool": "gr‸eet", "lines": {}}"#, "greeting", r#"{"pool": "greeting", "lines": {}}"#),
        (LINES, r#"{"pool": "gr‸, "lines": {}}"#, "greeting", r#"{"pool": "greeting", "lines": {}}"#),
        (LINES, r#"{"pool" ‸}"#, "greeting", r#"{"pool" : "greeting"}"#),
        (LINES, r#"{pool: 'gr‸'} // it's "odd""#, "greeting", r#"{pool: 'greeting'} // it's "odd""#),
        (LINES, r#"{"voice": mypack:f‸}"#, "mypack:ferry", r#"{"voice": "mypack:ferry"}"#),
        (
            LINES,
            "{\"weight\": 2 // 🐑\n  \"ma‸\"\n  \"lines\": {}}",
            "marked",
            "{\"weight\": 2, // 🐑\n  \"marked\": true,\n  \"lines\": {}}",
        ),
        (LINES, r#"{"sim‸": true}"#, "simple", r#"{"simple": true}"#),
        (LINES, r#"{"requires": ["!time:n‸]}"#, "!time:night", r#"{"requires": ["!time:night"]}"#),
        (LINES, r#"{"lines": {"a": "🐑 \"é\" {ot‸}!"}}"#, "{other}", r#"{"lines": {"a": "🐑 \"é\" {other}!"}}"#),
        (
            LINES,
            r#"{"lines": {"a": "{se‸.gender:*=x}"}}"#,
            "{other.gender}",
            r#"{"lines": {"a": "{other.gender:*=x}"}}"#,
        ),
        (LINES, r#"{"lines": {"a": "Hi {‸welcome."}}"#, "{other}", r#"{"lines": {"a": "Hi {other}welcome."}}"#),
        (LINES, "{\"lines\": {\"a\": \"Hi {‸\n}}", "{other}", "{\"lines\": {\"a\": \"Hi {other}\"\n}}"),
        (
            FRAMES,
            r#"{"frames": [{"slots": ["gr‸ match"]}]}"#,
            "greeting",
            r#"{"frames": [{"slots": ["greeting match"]}]}"#,
        ),
        (
            FRAMES,
            r#"{"frames": [{"slots": ["greeting o‸"]}]}"#,
            "oppose",
            r#"{"frames": [{"slots": ["greeting oppose"]}]}"#,
        ),
        (
            GERMAN,
            r#"{"met‸"}"#,
            "dialogue.townstead.common.mob_claim.met",
            r#"{"dialogue.townstead.common.mob_claim.met": "I met {a_mob} for $5."}"#,
        ),
    ] {
        let items = complete(&mut editor, path, marked);
        assert_eq!(items.iter().find(|it| it.0 == label).map(|it| &*it.1), Some(expected), "{marked}");
    }
}

#[test]
fn the_lint_accepts_all_that_is_offered() {
    let pack = pack();
    let mut editor = plain_editor(&pack);
    let fields = "act asks answers opens responds stance form thread subjects variant registers valence provenance stages \
                  personalities requires context relationship";
    let mut places =
        Vec::from_iter(fields.split(' ').map(|it| (LINES, with_field("mob_claim", &format!(r#""{it}": "‸""#)))));
    places.retain(|it| !it.1.contains("variant"));
    let pheno = "profession/profession bond_count/kind persona/persona biome/biome biome/biome_tag \
                 near_decoration/decoration can_build/building life_stage/stage";
    let pheno = pheno.split(' ').filter_map(|it| it.split_once('/'));
    let pheno = pheno.map(|(kind, field)| format!(r#""when": {{"type": "pheno:{kind}", "{field}": "‸"}}"#));
    let others = [
        r#""when": {"type": "pheno:personality", "personality": ["‸"]}"#,
        r#""persp": {"‸": "they"}"#,
        r#""asks": "townstead:more", "about": "‸""#,
        r#""personality_weights": {‸}"#,
        r#""relationship_weights": {‸}"#,
        r#""state": {"form": "‸"}"#,
        r#""state": {"expects": "‸"}"#,
        r#""state": {"after": "!‸"}"#,
    ];
    places.extend(pheno.chain(others.map(str::to_owned)).map(|field| (LINES, with_field("mob_claim", &field))));
    places.push((LINES, with_field("weather_remark", r#""variant": "‸""#)));
    places.extend(["mob_claim", "greeting", "biome_remark"].map(|pool| (LINES, in_pool(pool, r#""So {‸, then.""#))));
    places.push((LINES, with_field("‸", r#""answers": "townstead:more""#)));
    let topic = |fields: &str, turn: &str| {
        let turns = format!(r#""turns": {{"a": {{"speaker": "initiator", {turn}}}}}"#);
        (TOPIC, format!(r#"{{"schema": "townstead:conversation/v1", {fields} {turns}}}"#))
    };
    places.extend([
        topic("", r#""move": "‸""#),
        topic(r#""subjects": "‸","#, r#""move": "townstead:say""#),
        topic(r#""associated": "‸","#, r#""move": "townstead:say""#),
        topic("", r#""move": "townstead:say", "gesture": {"expression": "‸"}"#),
    ]);
    let with_header = |path: &'static str, fields: &str| {
        (path, format!(r#"{{"schema": "townstead:{}/v1", {fields}}}"#, path.split('/').nth(2).unwrap()))
    };
    places.extend([
        with_header(VOICE, r#""extends": "‸""#),
        with_header(VOICE, r#""flavor": {‸}"#),
        with_header(FRAMES, r#""frames": [{"move": "say", "slots": ["‸"]}]"#),
        with_header(SUBJECT, r#""source": {"type": "chronicle_account", "events": {‸}}"#),
    ]);
    let mut accepted = Vec::new();
    for (path, marked) in &places {
        let items = complete(&mut editor, path, marked);
        assert!(!items.is_empty(), "{marked}");
        let step = items.len().div_ceil(if marked.contains("So {") { 30 } else { 12 });
        accepted.extend(items.into_iter().step_by(step).map(|it| (*path, it.1)));
    }
    drop(editor);
    for (number, (path, text)) in accepted.iter().enumerate() {
        serde_json::from_str::<Value>(text).unwrap_or_else(|why| panic!("{why}: {text}"));
        pack.write(&path.replace("new", &format!("n{number}")), text.replace("the_id", &format!("n{number}")));
    }
    let report = pack.json(&["check"]);
    let is_about_a_name = |rule: &str| {
        ["unknown-", "invalid-", "unfilled-", "broken-selector", "stray-", "unused-pool"]
            .iter()
            .any(|it| rule.starts_with(it))
    };
    let wrong =
        report["diagnostics"].as_array().unwrap().iter().filter(|it| is_about_a_name(it["rule"].as_str().unwrap()));
    assert_eq!(Vec::from_iter(wrong.map(|it| format!("{} {}", it["rule"], it["message"]))), [""; 0]);
}

#[test]
fn snippets_start_a_file_of_each_family() {
    let pack = pack();
    let mut editor = plain_editor(&pack);
    let mut files = Vec::new();
    for family in townstead::format::Family::IN_DATA {
        let path = format!("data/mypack/{}/new.json", family.folder());
        let [(_, text)] = &complete(&mut editor, &path, "‸")[..] else { panic!("{path}") };
        serde_json::from_str::<Value>(text).unwrap_or_else(|why| panic!("{why}: {text}"));
        files.push((path, text.clone()));
    }
    let more = complete(&mut editor, LINES, &files[0].1.replace("here.\"", "here.\"\n    ‸"));
    assert_eq!(Vec::from_iter(more.iter().map(|it| &it.0)), ["new line", "new line with fields"]);
    assert_eq!(serde_json::from_str::<Value>(&more[0].1).unwrap()["lines"]["mypack_new_2"], "Write your line here.");
    drop(editor);
    // A frame still needs its pool, and a pair its replies.
    files
        .iter()
        .filter(|it| it.0 != FRAMES && !it.0.contains("_pair"))
        .for_each(|(path, text)| _ = pack.write(path, text));
    let report = pack.json(&["check"]);
    let errors = report["diagnostics"].as_array().unwrap().iter().filter(|it| it["severity"] == "error");
    assert_eq!(Vec::from_iter(errors.map(|it| it["message"].to_string())), [""; 0]);
}

#[test]
fn an_able_editor_gets_stops_and_markdown_and_short_lists() {
    let pack = pack();
    let many = Vec::from_iter((0..400).map(|number| format!(r#""n{number}": "Number {number}.""#)));
    pack.write("data/mypack/dialogue_line/many.json", line_file("farewell", &many.join(",")));
    let mut editor = Editor::start(&pack.path(""));
    let (_, all) = ask(&mut editor, "completion", GERMAN, r#"{"‸"}"#, Some("\""));
    assert_eq!((&all["isIncomplete"], all["items"].as_array().unwrap().len()), (&json!(true), 300));
    let (_, few) = ask(&mut editor, "completion", GERMAN, r#"{"claim.met‸"}"#, None);
    let [item] = &few["items"].as_array().unwrap()[..] else { panic!("{few}") };
    assert_eq!(item["detail"], "I met {a_mob} for $5.");
    assert_eq!(
        item["textEdit"]["newText"],
        r#"dialogue.townstead.common.mob_claim.met": "${1:I met {a_mob\} for \$5.}""#
    );
    let (_, last) = ask(&mut editor, "hover", GERMAN, r#"{‸"dialogue.townstead.common.farewell.n399": ""}"#, None);
    assert!(last["contents"]["value"].as_str().unwrap().contains("Number 399."), "{last}");
    for (marked, trigger) in [
        (r#"{"lines": {‸}}"#, "{"),
        (r#"{"pool":‸}"#, ":"),
        (r#"{"pool": "greeting"‸}"#, "\""),
        (r#"{"lines": {"a": "‸"}}"#, "\""),
    ] {
        assert_eq!(ask(&mut editor, "completion", LINES, marked, Some(trigger)).1["items"], json!([]), "{marked}");
    }

    for (path, marked, target, words) in [
        (LINES, r#"{"wei‸ght": 2"#, r#""weight""#, "How often the game picks"),
        (LINES, r#"{"pool": "townstead:gr‸eeting" "lines"#, r#""townstead:greeting""#, "A pool with"),
        (LINES, "{\r\n/* 🐑 */ \"requires\": [\"!ti‸me:day", "\"!time:day", "forbids this: It is daytime."),
        (LINES, r#"{"act": "as‸sess"}"#, r#""assess""#, "opinion"),
        (LINES, r#"{"state": {"pen‸ding": "#, r#""pending""#, "waits for an answer"),
        (LINES, r#"{"when": {"type": "pheno:hun‸ger"}}"#, r#""pheno:hunger""#, "starving"),
        (LINES, r#"{"when": {"m‸in": 3, "type": "pheno:hunger"}}"#, r#""min""#, "starving"),
        (LINES, r#"{"pool": "mob_claim", "lines": {"a": "🐑 ‸{a_mob}."#, "{a_mob}", "a zombie"),
        (LINES, r#"{"lines": {"a": "{other.gender:f=h‸er|*=them}."}}"#, "{other.gender:f=her|*=them}", "gender"),
        (
            GERMAN,
            r#"{"dialogue.townstead.common.greeting.ha‸il": ""}"#,
            r#""dialogue.townstead.common.greeting.hail""#,
            "``` [Hail](command:x), `you`! ```",
        ),
    ] {
        let (text, hover) = ask(&mut editor, "hover", path, marked, None);
        assert!(hover["contents"]["value"].as_str().is_some_and(|it| it.contains(words)), "{marked}: {hover}");
        assert_eq!(text_in(&text, &hover["range"]), target);
    }
    for marked in [r#"{"non‸sense": 1}"#, r#"{"weight": 1 ‸ }"#, "// wei‸ght"] {
        assert_eq!(ask(&mut editor, "hover", LINES, marked, None).1, Value::Null, "{marked}");
    }
}
