//! Three lines: `requires` entries, context facts (both split at commas), and a `mods` gate as JSON.
#![no_main]

use serde_json::{Value, json};
use townstead::catalog::Catalog;
use townstead::format::{Documents, ModGate};
use townstead_fuzz::document;

libfuzzer_sys::fuzz_target!(|text: &str| {
    // A lone NUL is the name that stands for no value.
    let text = text.replace('\0', "");
    let mut lines = text.lines();
    let [requires, context] = [(); 2].map(|()| lines.next().unwrap_or("").split_terminator(',').collect::<Vec<_>>());
    let file = json!({ "pool": "greeting", "requires": requires, "context": context, "lines": { "a": "Hail." } });
    let documents = Documents { lines: vec![document(file).expect("any text fits")], ..Documents::default() };
    let catalog = Catalog::new(documents, Default::default());
    let (_, part) = catalog.spoken_parts().next().expect("the line loads");
    assert_eq!(part.traits.requires.len(), requires.len());
    for (parsed, written) in part.traits.requires.iter().zip(requires) {
        assert_eq!((catalog.name(parsed.text), parsed.negated), (written, written.starts_with('!')));
    }
    if let Some(mods) = lines.next() {
        let gate = serde_json::from_str::<Value>(mods).unwrap_or_else(|_| json!({ "minecraft": mods }));
        assert_eq!(ModGate::parse(&gate).is_some(), ModGate::parse(&json!({ "not": gate })).is_some());
    }
});
