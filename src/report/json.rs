//! The envelope of all machine output.

use serde::Serialize;
use serde_json::Value;

const FORMAT: u32 = 1;

/// One object with `"format": 1`, and the keys of every object sorted.
pub fn document(body: &impl Serialize) -> String {
    // Our wire types hold only text keys and plain values, so neither this nor printing can fail.
    let mut body = serde_json::to_value(body).unwrap_or_default();
    body["format"] = FORMAT.into();
    printed(body) + "\n"
}

/// The same with one more field, a list that may be long. Each item is a piece of its own, made only when asked for.
pub fn pieces_with_list(
    mut body: Value,
    key: &'static str,
    items: impl Iterator<Item = Value>,
) -> impl Iterator<Item = String> {
    body[key] = Value::Array(Vec::new());
    let (mut head, opening) = (document(&body), format!("\n  \"{key}\": ["));
    let tail = head.split_off(head.find(&opening).map_or(0, |at| at + opening.len()));
    let mut items = items.peekable();
    let last_break = if items.peek().is_some() { "\n  " } else { "" };
    let items = items.enumerate().flat_map(|(place, item)| {
        [if place == 0 { "\n    " } else { ",\n    " }.to_owned(), printed(item).replace('\n', "\n    ")]
    });
    [head].into_iter().chain(items).chain([[last_break, &tail].concat()])
}

fn printed(mut value: Value) -> String {
    value.sort_all_objects();
    serde_json::to_string_pretty(&value).unwrap_or_default()
}
