//! The envelope of all machine output.

use serde::Serialize;

const FORMAT: u32 = 1;

/// One object with `"format": 1`, and the keys of every object sorted.
pub fn document(body: &impl Serialize) -> String {
    // Our wire types hold only text keys and plain values, so neither step can fail.
    let mut value = serde_json::to_value(body).unwrap_or_default();
    value["format"] = FORMAT.into();
    value.sort_all_objects();
    serde_json::to_string_pretty(&value).unwrap_or_default() + "\n"
}
