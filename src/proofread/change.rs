//! Adding fields to lines, so that the rest of each file stays as it was.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde_json::{Map, Value};

use crate::catalog::{Part, PartId, Written};
use crate::project::Project;
use crate::source::{Edit, FileId, Origin};

/// New fields for some lines. A map is added to the one that the line has; any other value replaces it.
#[derive(Debug, Default)]
pub(super) struct Changes(BTreeMap<PartId, Map<String, Value>>);

impl Changes {
    pub fn set(&mut self, part: PartId, field: &str, value: Value) {
        self.0.entry(part).or_default().insert(field.to_owned(), value);
    }

    pub fn set_key(&mut self, part: PartId, field: &str, key: &str, value: Value) {
        self.0.entry(part).or_default().entry(field).or_insert(Value::Null)[key] = value;
    }

    /// The new text of each file that changes.
    pub fn texts(&self, project: &Project) -> Vec<(FileId, String)> {
        let mut edits = IndexMap::<FileId, Vec<Edit>>::new();
        for (&id, fields) in &self.0 {
            let part = &project.catalog.parts[id];
            edits.entry(part.file).or_default().extend(line_edits(project, part, fields));
        }
        let texts = edits.into_iter().map(|(file, mut edits)| {
            edits.sort_by_key(|edit| edit.span.start);
            (file, Edit::apply(&project.sources.file(file).text, &edits))
        });
        texts.collect()
    }
}

fn line_edits(project: &Project, part: &Part, fields: &Map<String, Value>) -> Vec<Edit> {
    let (catalog, text) = (&project.catalog, &project.sources.file(part.file).text);
    let (written, span) = (catalog.written(part), |origin: &Origin| project.sources.place(origin).span);
    let (mut edits, mut added) = (Vec::new(), Vec::new());
    for (field, value) in fields {
        let nearest = written.iter().find(|it| it.field == *field || it.field == "variants" && field == "variant");
        match (nearest, value) {
            (Some(Written { level: "line", origin, value: Value::Object(old), .. }), Value::Object(new)) => {
                let (known, unknown): (Vec<_>, Vec<_>) = new.iter().partition(|(key, _)| old.contains_key(*key));
                edits.extend(known.into_iter().map(|(key, it)| Edit { span: span(&origin.key(key)), text: spelt(it) }));
                let unknown = unknown.into_iter().map(|(key, value)| entry(key, value)).collect();
                edits.push(match old.keys().next_back() {
                    Some(last) => insert_after(project, &origin.key(last), unknown),
                    None => Edit { span: span(origin).start + 1..span(origin).start + 1, text: unknown.join(", ") },
                });
            }
            (Some(Written { level: "line", origin, .. }), _) => {
                edits.push(Edit { span: span(origin), text: spelt(value) })
            }
            // A line's own `sets` hides the one that it inherited.
            (Some(Written { value: Value::Object(old), .. }), Value::Object(new)) if field == "sets" => {
                added.push(entry(field, &old.clone().into_iter().chain(new.clone()).collect()));
            }
            _ => added.push(entry(field, value)),
        }
    }
    let (words, line) = (catalog.text_origin(part), catalog.origin(part));
    edits.push(match words == line {
        true => {
            Edit { text: format!("{{ \"text\": {}, {} }}", &text[span(&line)], added.join(", ")), span: span(&line) }
        }
        false => insert_after(project, &words, added),
    });
    edits
}

/// Puts entries after one of a map's: each on a line of its own, if that one is.
fn insert_after(project: &Project, last: &Origin, entries: Vec<String>) -> Edit {
    let (sources, text) = (&project.sources, &project.sources.file(last.file).text);
    let before = &text[..sources.key_place(last).span.start];
    let gap = &before[before.trim_end().len()..];
    let line_break = gap.rfind('\n').map(|at| &gap[at - usize::from(gap[..at].ends_with('\r'))..]);
    let end = sources.place(last).span.end;
    Edit {
        span: end..end,
        text: entries.iter().map(|entry| format!(",{}{entry}", line_break.unwrap_or(" "))).collect(),
    }
}

pub(super) fn entry(key: &str, value: &Value) -> String {
    format!("{}: {}", Value::from(key), spelt(value))
}

/// On one line, spaced as a person would.
fn spelt(value: &Value) -> String {
    match value {
        Value::Array(items) => format!("[{}]", Vec::from_iter(items.iter().map(spelt)).join(", ")),
        Value::Object(map) => {
            format!("{{ {} }}", Vec::from_iter(map.iter().map(|(key, it)| entry(key, it))).join(", "))
        }
        plain => plain.to_string(),
    }
}
