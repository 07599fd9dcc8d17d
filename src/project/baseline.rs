//! The file of findings that a pack has chosen to live with for now.

use std::num::NonZeroU32;
use std::path::Path;

use serde::Deserialize;

use super::{ProjectError, TomlFile};
use crate::lint::{Fingerprint, Fingerprints};
use crate::source::limits::FILE_BYTES;

const FORMAT: u32 = 1;
const HEADER: &str =
    "# Findings that `townstead check` lets pass. `townstead check --write-baseline` writes this file.";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    #[serde(rename = "format")]
    _format: u32,
    findings: Vec<Entry>,
}

/// Its rule is not looked up, so that a baseline still opens once a rule is gone.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    rule: String,
    #[serde(default)]
    file: String,
    #[serde(default)]
    at: String,
    #[serde(default)]
    part: String,
    count: Option<NonZeroU32>,
}

/// The findings in a baseline.
pub fn read_baseline(path: &Path) -> Result<Fingerprints, ProjectError> {
    let stored: Stored = TomlFile::read(path)?.parse_format(FORMAT)?;
    let mut known = Fingerprints::default();
    for Entry { rule, file, at, part, count } in stored.findings {
        // A merge can leave an entry twice, which must not make room for a second finding.
        known.0.insert(Fingerprint { rule, file, at, part }, count.map_or(1, NonZeroU32::get) as usize);
    }
    Ok(known)
}

/// Whether a text is a baseline that this release reads.
pub fn is_baseline(text: &str) -> bool {
    TomlFile { text: text.to_owned(), ..TomlFile::default() }.parse_format::<Stored>(FORMAT).is_ok()
}

/// A baseline's text, unless it would be too large to read back. It is sorted and has one entry a line, so that it
/// reads well in a review and merges well.
pub fn baseline_text(findings: &Fingerprints) -> Option<String> {
    let entries = findings.0.iter().map(|(Fingerprint { rule, file, at, part }, &count)| {
        let texts = [("rule", rule), ("file", file), ("at", at), ("part", part)];
        let texts = texts.into_iter().filter(|(_, text)| !text.is_empty());
        let fields = texts.map(|(key, text)| format!("{key} = {}", toml::Value::from(text.as_str())));
        let fields: Vec<_> = fields.chain((count > 1).then(|| format!("count = {count}"))).collect();
        format!("  {{ {} }},\n", fields.join(", "))
    });
    let text = format!("{HEADER}\nformat = {FORMAT}\nfindings = [\n{}]\n", entries.collect::<String>());
    (text.len() as u64 <= FILE_BYTES).then_some(text)
}
