//! The slots of a frame, one a line.
#![no_main]

use serde_json::json;
use townstead_fuzz::{check_and_talk, hamlet_with};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let slots: Vec<_> = text.lines().collect();
    let frames = ["greet", "react"].map(|makes| json!({ "move": makes, "slots": slots }));
    let file = json!({ "schema": "townstead:dialogue_frame/v1", "frames": frames });
    check_and_talk(&hamlet_with("data/fuzz/dialogue_frame/fuzz.json", &file), 6);
});
