//! Three lines: `requires` entries, context facts (both split at commas), and a `mods` gate as JSON.
#![no_main]

use serde_json::{Value, json};
use townstead_fuzz::{check_and_talk, hamlet_with};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut lines = text.lines();
    let [requires, context] = [(); 2].map(|()| lines.next().unwrap_or("").split_terminator(',').collect::<Vec<_>>());
    let mut file = json!({
        "schema": "townstead:dialogue_line/v1",
        "pool": "townstead:greeting",
        "lines": {
            "placed": { "text": "Here we are.", "requires": requires },
            "gated": { "text": "So it goes.", "context": context },
        },
    });
    if let Some(mods) = lines.next() {
        file["mods"] = serde_json::from_str::<Value>(mods).unwrap_or_else(|_| json!({ "minecraft": mods }));
    }
    check_and_talk(&hamlet_with("data/fuzz/dialogue_line/fuzz.json", &file), 6);
});
