//! Three lines: `requires` entries, context facts (both split at commas), and a `mods` gate as JSON.
#![no_main]

use serde_json::{Value, json};
use townstead::format::ModGate;
use townstead::project::{Base, Project, Settings};
use townstead::source::Pack;

libfuzzer_sys::fuzz_target!(|text: &str| {
    // A lone NUL is the name that stands for no value.
    let text = text.replace('\0', "");
    let mut lines = text.lines();
    let [requires, context] = [(); 2].map(|()| lines.next().unwrap_or("").split_terminator(',').collect::<Vec<_>>());
    let file = json!({
        "schema": "townstead:dialogue_line/v1", "pool": "greeting", "requires": requires, "context": context,
        "lines": { "a": "Hail." },
    });
    let pack = Pack::from_files("pack", [("data/fuzz/dialogue_line/a.json".to_owned(), file.to_string().into())]);
    let catalog = Project::of(&Settings { base: Base::None, ..Settings::default() }, vec![pack]).unwrap().catalog;
    for (_, part) in catalog.spoken_parts() {
        let parsed = Vec::from_iter(part.traits.requires.iter().map(|it| (catalog.name(it.text), it.negated)));
        assert_eq!(parsed, Vec::from_iter(requires.iter().map(|&written| (written, written.starts_with('!')))));
    }
    if let Some(mods) = lines.next() {
        let gate = serde_json::from_str::<Value>(mods).unwrap_or_else(|_| json!({ "minecraft": mods }));
        assert_eq!(ModGate::parse(&gate).is_some(), ModGate::parse(&json!({ "not": gate })).is_some());
    }
});
