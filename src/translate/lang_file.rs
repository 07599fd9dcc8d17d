//! Setting keys in a lang file's text, leaving every other byte as it is.

use jsonc_parser::ast::{Object, ObjectProp};
use jsonc_parser::common::Ranged;
use jsonc_parser::{CollectOptions, ParseOptions, parse_to_ast};
use rustc_hash::FxHashMap;
use serde_json::Value;

use crate::source::Edit;

/// The text with these keys set, unless it is no JSON object. New keys go last, or into their place in a sorted file.
pub(super) fn with_keys(text: &str, keys: &[(&str, &str)]) -> Option<String> {
    let root = parse_to_ast(text, &CollectOptions::default(), &ParseOptions::default()).ok()?.value?;
    let object = root.as_object()?;
    // Of a repeated key, the last counts.
    let present: FxHashMap<_, _> = object.properties.iter().map(|it| (it.name.as_str(), &it.value)).collect();
    let (mut edits, mut new) = (Vec::new(), Vec::new());
    for &(key, translation) in keys {
        match present.get(key) {
            Some(value) => {
                edits.push(Edit { span: value.start()..value.end(), text: Value::from(translation).to_string() })
            }
            None => new.push((key, translation)),
        }
    }
    edits.extend(insertions(text, object, new));
    edits.sort_by_key(|edit| edit.span.start);
    Some(Edit::apply(text, &edits))
}

fn insertions(text: &str, object: &Object, mut new: Vec<(&str, &str)>) -> Vec<Edit> {
    let (properties, style) = (&object.properties, Style::of(text, object));
    let is_sorted = properties.len() > 2 && properties.is_sorted_by_key(|it| it.name.as_str());
    if is_sorted {
        new.sort_unstable();
    }
    let insert = |at: usize, text| Edit { span: at..at, text };
    let (mut edits, mut last_ones) = (Vec::new(), Vec::new());
    for (key, translation) in new {
        let written = format!("{}{}{}", Value::from(key), style.colon, Value::from(translation));
        let place = if is_sorted { properties.partition_point(|it| it.name.as_str() < key) } else { properties.len() };
        let gap_start = place.checked_sub(1).map_or(object.start(), |before| properties[before].end());
        // A comment stays with the key under it.
        match properties.get(place).filter(|next| !text[gap_start..next.start()].contains('/')) {
            Some(next) => edits.push(insert(next.start(), format!("{written},{}", style.lead))),
            None => last_ones.push(format!("{}{written}", style.lead)),
        }
    }
    if !last_ones.is_empty() {
        let closing_brace = object.end() - 1;
        let end = text[..closing_brace].trim_end().len();
        edits.extend(properties.last().map(|last| insert(last.end(), ",".to_owned())));
        let needs_line_end = properties.is_empty() && !text[end..closing_brace].contains('\n');
        edits.push(insert(end, last_ones.join(",") + if needs_line_end { style.line_end } else { "" }));
    }
    edits
}

/// How the file lays its keys out.
struct Style<'t> {
    line_end: &'static str,
    /// What stands before a key.
    lead: String,
    /// What stands between a key and its text.
    colon: &'t str,
}

impl<'t> Style<'t> {
    fn of(text: &'t str, object: &Object) -> Self {
        let (line_end, last) = (if text.contains("\r\n") { "\r\n" } else { "\n" }, object.properties.last());
        let lead = |last: &ObjectProp| {
            let before = &text[..last.start()];
            let space = &before[before.trim_end().len()..];
            match space.rsplit_once('\n') {
                Some((_, indent)) => Some(format!("{line_end}{indent}")),
                None => (!text[last.end()..object.end()].contains("//")).then(|| space.to_owned()),
            }
        };
        let colon = last.map(|last| &text[last.name.end()..last.value.start()]);
        Self {
            line_end,
            lead: last.and_then(lead).unwrap_or_else(|| format!("{line_end}  ")),
            colon: colon.filter(|colon| [":", " : "].contains(colon)).unwrap_or(": "),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::with_keys;

    #[test]
    fn a_new_key_follows_the_layout() {
        for (before, after) in [
            ("{}\n", "{\n  \"k\": \"x\"\n}\n"),
            ("{\r\n}", "{\r\n  \"k\": \"x\"\r\n}"),
            ("{ // none yet\n}", "{ // none yet\n  \"k\": \"x\"\n}"),
            (r#"{"a":"1"}"#, r#"{"a":"1","k":"x"}"#),
            ("{\"a\": \"1\" // one\n}", "{\"a\": \"1\", // one\n  \"k\": \"x\"\n}"),
            ("{\n\ta: '1' // one\n\n}", "{\n\ta: '1', // one\n\t\"k\": \"x\"\n\n}"),
            (r#"{ "a": "", "b": "", "z": "" }"#, r#"{ "a": "", "b": "", "k": "x", "z": "" }"#),
            (r#"{ "a": "", "b": "", /* z */ "z": "" }"#, r#"{ "a": "", "b": "", /* z */ "z": "", "k": "x" }"#),
            (r#"{"k": "1", "k": "2"}"#, r#"{"k": "1", "k": "x"}"#),
        ] {
            assert_eq!(with_keys(before, &[("k", "x")]).unwrap(), after);
        }
    }
}
