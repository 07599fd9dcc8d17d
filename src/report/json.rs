//! The envelope of all machine output.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};
use serde_json::Value;

const FORMAT: u32 = 1;

/// One object with `"format": 1`, and the keys of every object sorted.
pub fn document(body: &impl Serialize) -> String {
    // Our wire types hold only text keys and plain values, so neither this nor printing can fail.
    printed(&envelope(serde_json::to_value(body).unwrap_or_default()))
}

/// The same with one more field, a list that may be long. Each item is made only when it is printed.
pub fn document_with_list(body: Value, key: &str, items: impl Iterator<Item = Value> + Clone) -> String {
    let body = envelope(body);
    let fields = body.as_object().into_iter().flatten().map(|(key, value)| (key.as_str(), Field::Value(value)));
    printed(&BTreeMap::from_iter(fields.chain([(key, Field::List(items))])))
}

enum Field<'v, Items> {
    Value(&'v Value),
    List(Items),
}

impl<Items: Iterator<Item = Value> + Clone> Serialize for Field<'_, Items> {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Value(value) => value.serialize(output),
            Self::List(items) => output.collect_seq(items.clone().map(sorted)),
        }
    }
}

fn envelope(mut body: Value) -> Value {
    body["format"] = FORMAT.into();
    sorted(body)
}

fn sorted(mut value: Value) -> Value {
    value.sort_all_objects();
    value
}

fn printed(document: &impl Serialize) -> String {
    serde_json::to_string_pretty(document).unwrap_or_default() + "\n"
}
