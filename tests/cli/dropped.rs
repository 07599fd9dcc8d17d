//! The library's side of the page that packs are dropped on. `packaging/test-page` tests the page itself.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex};

use serde_json::{Value, json};
use townstead::page::Session;

const MCMETA: &str = r#"{ "pack": { "pack_format": 48, "description": "" } }"#;
const LINES: &str = r#"{ "schema": "townstead:dialogue_line/v1", "pool": "greeting", "lines": { "hi": "Hello." } }"#;

#[test]
fn only_wanted_files_within_the_limit_are_read() {
    let files = json!([
        ["pack/pack.mcmeta", MCMETA.len()],
        ["pack/data/mine/dialogue_line/greeting.json", LINES.len()],
        ["pack/data/mine/dialogue_line/huge.json", 1_u64 << 40],
        ["pack/assets/mine/sounds/hello.ogg", 1000],
        ["pack/notes.txt", 1000],
    ]);
    let read = Arc::new(Mutex::new(BTreeSet::new()));
    let noted = read.clone();
    let mut session = Session::new(Arc::new(move |file, offset, length| {
        noted.lock().unwrap().insert(file);
        Some([MCMETA, LINES].get(file)?.as_bytes()[offset as usize..][..length].to_vec())
    }));
    let mut ask =
        |request: Value| serde_json::from_str::<Value>(&session.answer(&request.to_string(), &|_, _| ())).unwrap();

    let checked = ask(json!({ "kind": "check", "files": files }));
    assert_eq!(checked["answer"]["findings"][0]["file"], "pack/data/mine/dialogue_line/huge.json", "{checked}");
    let refusal = ask(json!({ "kind": "report" }))["refusal"]["message"].to_string();
    assert!(refusal.contains("huge.json was not read"), "{refusal}");
    assert_eq!(*read.lock().unwrap(), BTreeSet::from([0, 1]));
}
