//! The file of findings that a pack has chosen to live with for now.

use std::collections::BTreeMap;
use std::num::NonZeroU32;
use std::path::Path;

use fancy_regex::Regex;
use serde::Deserialize;
use toml::Spanned;

use super::{ConfigError, TomlFile};
use crate::lint::{Fingerprint, Fingerprints};
use crate::source::Files;
use crate::source::limits::FILE_BYTES;

const FORMAT: u32 = 1;
const HEADER: &str =
    "# Findings that `townstead check` lets pass. `townstead check --write-baseline` writes this file.";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    #[serde(rename = "format")]
    _format: u32,
    findings: Spanned<Vec<Spanned<Entry>>>,
}

/// Its rule is not looked up, so that a baseline still opens once a rule is gone.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    rule: String,
    file: Option<String>,
    at: Option<String>,
    part: Option<String>,
    count: Option<NonZeroU32>,
}

impl Entry {
    fn fingerprint(&self) -> Fingerprint {
        let [file, at, part] = [&self.file, &self.at, &self.part].map(|it| it.clone().unwrap_or_default());
        Fingerprint { rule: self.rule.clone(), file, at, part }
    }
}

/// The findings in a baseline.
pub fn read_baseline(files: &dyn Files, path: &Path) -> Result<Fingerprints, ConfigError> {
    let stored: Stored = TomlFile::read(files, path)?.parse_format(FORMAT)?;
    let entries = stored.findings.get_ref().iter().map(Spanned::get_ref);
    // A merge can leave an entry twice, which must not make room for a second finding.
    Ok(entries.map(|it| (it.fingerprint(), it.count.map_or(1, NonZeroU32::get) as usize)).collect())
}

/// Whether a text is a baseline that this release reads.
pub fn is_baseline(text: &str) -> bool {
    parse(text).is_some()
}

fn parse(text: &str) -> Option<Stored> {
    TomlFile { text: text.to_owned(), ..TomlFile::default() }.parse_format(FORMAT).ok()
}

/// The comments that a user has added.
#[derive(Default)]
struct Comments {
    top: String,
    /// The lines above each finding, and the end of its own line. `None` is for those after the last.
    by_finding: BTreeMap<Option<Fingerprint>, [String; 2]>,
}

fn comments(text: &str) -> Option<Comments> {
    let (findings, mut comments) = (parse(text)?.findings, Comments::default());
    // Strings are matched too, so that a # in one is passed over.
    let token = Regex::new(r#"(?s:""".*?"""|'{3}.*?'{3})|"(?:[^"\\]|\\.)*"|'[^']*'|#[^\r\n]*"#).ok()?;
    for comment in token.find_iter(text).flatten().filter(|it| it.as_str().starts_with('#') && it.as_str() != HEADER) {
        let (entries, line) = (findings.get_ref(), text[..comment.start()].rfind('\n').unwrap_or(0));
        let entry = entries.get(entries.partition_point(|entry| entry.span().end <= line));
        let [above, beside] = comments.by_finding.entry(entry.map(|it| it.get_ref().fingerprint())).or_default();
        match entry {
            _ if comment.start() < findings.span().start => comments.top += &format!("{}\n", comment.as_str()),
            Some(entry) if entry.span().start < comment.start() => *beside += &format!(" {}", comment.as_str()),
            _ => *above += &format!("  {}\n", comment.as_str()),
        }
    }
    Some(comments)
}

/// A baseline's text, unless it would be too large to read back. It is sorted and has one entry a line, so that it
/// reads well in a review and merges well. It keeps the comments of the `old` text; those on findings that are gone
/// move to the end.
pub fn baseline_text(findings: &Fingerprints, old: &str) -> Option<String> {
    let Comments { top, mut by_finding } = comments(old).unwrap_or_default();
    let mut text = format!("{HEADER}\n{top}format = {FORMAT}\nfindings = [\n");
    for (finding @ Fingerprint { rule, file, at, part }, &count) in &findings.0 {
        let texts = [("rule", rule), ("file", file), ("at", at), ("part", part)];
        let texts = texts.into_iter().filter(|(_, text)| !text.is_empty());
        let fields = texts.map(|(key, text)| format!("{key} = {}", toml::Value::from(text.as_str())));
        let fields: Vec<_> = fields.chain((count > 1).then(|| format!("count = {count}"))).collect();
        let [above, beside] = by_finding.remove(&Some(finding.clone())).unwrap_or_default();
        text += &format!("{above}  {{ {} }},{beside}\n", fields.join(", "));
    }
    text += "]\n";
    text.extend(by_finding.values().flatten().flat_map(|it| it.lines()).map(|line| format!("{}\n", line.trim_start())));
    (text.len() as u64 <= FILE_BYTES).then_some(text)
}
