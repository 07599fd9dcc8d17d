//! The envelope of all machine output.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Value, json};

const FORMAT: u32 = 1;

/// One object with `"format": 1`, and the keys of every object sorted.
pub fn document(body: &impl Serialize) -> String {
    // Our wire types hold only text keys and plain values, so neither this nor printing can fail.
    let mut body = serde_json::to_value(body).unwrap_or_default();
    body["format"] = FORMAT.into();
    printed(body) + "\n"
}

/// The value of a field that may be long. Each piece of its text is made only when asked for.
pub struct Long<'l> {
    brackets: [char; 2],
    items: Box<dyn Iterator<Item = String> + 'l>,
}

impl<'l> Long<'l> {
    pub fn list(items: impl Iterator<Item = Value> + 'l) -> Self {
        Self { brackets: ['[', ']'], items: Box::new(items.map(printed)) }
    }

    pub fn map(entries: &'l BTreeMap<String, impl Serialize>) -> Self {
        let entries = entries.iter().map(|(key, value)| format!("{}: {}", json!(key), printed(json!(value))));
        Self { brackets: ['{', '}'], items: Box::new(entries) }
    }

    fn pieces(self) -> impl Iterator<Item = String> + 'l {
        let ([open, close], mut items) = (self.brackets, self.items.peekable());
        let end = if items.peek().is_some() { format!("\n  {close}") } else { close.into() };
        let items = items.enumerate().flat_map(|(place, item)| {
            [if place == 0 { "\n    " } else { ",\n    " }.to_owned(), item.replace('\n', "\n    ")]
        });
        [open.into()].into_iter().chain(items).chain([end])
    }
}

/// A [`document`] with some more fields, which must be given in the order of their keys.
pub fn pieces<'l, const N: usize>(
    mut body: Value,
    long: [(&'static str, Long<'l>); N],
) -> impl Iterator<Item = String> + 'l {
    long.iter().for_each(|(key, _)| body[key] = Value::Null);
    let mut rest = document(&body);
    let fields = long.map(|(key, value)| {
        let opening = format!("\n  \"{key}\": ");
        let (before, after) = rest.split_once(&format!("{opening}null")).unwrap_or_default();
        let before = [before, &opening].concat();
        rest = after.to_owned();
        [before].into_iter().chain(value.pieces())
    });
    fields.into_iter().flatten().chain([rest])
}

fn printed(mut value: Value) -> String {
    value.sort_all_objects();
    serde_json::to_string_pretty(&value).unwrap_or_default()
}
