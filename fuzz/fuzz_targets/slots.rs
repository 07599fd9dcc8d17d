//! The slots of a frame, one a line: text, or a JSON object.
#![no_main]

use serde_json::{Value, json};
use townstead::catalog::Catalog;
use townstead::format::Documents;
use townstead_fuzz::document;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let slots: Vec<Value> = text.lines().map(|line| serde_json::from_str(line).unwrap_or(line.into())).collect();
    let Some(frames) = document(json!({ "frames": [{ "move": "greet", "slots": slots }] })) else { return };
    let catalog = Catalog::new(Documents { frames: vec![frames], ..Documents::default() }, Default::default());
    let spellings: Vec<_> =
        catalog.frames.iter().flat_map(|frame| &frame.slots).map(|slot| slot.spelling(&catalog)).collect();
    assert_eq!(spellings.len(), slots.len());
    for (written, spelling) in slots.iter().zip(spellings) {
        assert!(!["@answer", "@response"].iter().any(|it| written == it) || *written == spelling);
    }
});
