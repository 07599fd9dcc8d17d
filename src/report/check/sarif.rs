//! Findings in SARIF 2.1.0, which code scanners and editors read.

use std::path::Path;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use rustc_hash::FxHashMap;
use serde_json::{Value, json};

use super::checkout::path_in_checkout;
use super::{Found, Merged};
use crate::catalog::stable_hash;
use crate::lint::{Context, Diagnostic, Finding, Fingerprint, Position, RULES, Rule};
use crate::project::Settings;

const SCHEMA: &str = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
const ESCAPED_IN_PATHS: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'_').remove(b'-');

pub(super) fn render(merged: &Merged) -> String {
    let mut seen = FxHashMap::<u64, usize>::default();
    let results = merged.findings.iter().map(|found @ Found { analysis, diagnostic, holds_in, .. }| {
        let hash = identity(&analysis.context, diagnostic);
        // Findings that nothing else tells apart are numbered.
        let number = seen.entry(hash).and_modify(|number| *number += 1).or_insert(1);
        let finding = Finding { message: found.message(), ..Finding::of(&analysis.project.sources, diagnostic) };
        let mut result = result(&analysis.project.settings, finding, format!("{hash:016x}:{number}"));
        if merged.has_matrix() {
            result["properties"] = json!({ "holdsIn": holds_in });
        }
        result
    });
    let driver = json!({
        "name": "townstead",
        "version": env!("CARGO_PKG_VERSION"),
        "rules": RULES.iter().map(|it| rule(it)).collect::<Value>(),
    });
    let run = json!({
        "tool": { "driver": driver },
        "columnKind": "unicodeCodePoints",
        "properties": { "base": merged.first().project.base_name() },
        "results": results.collect::<Value>(),
    });
    format!("{:#}\n", json!({ "$schema": SCHEMA, "version": "2.1.0", "runs": [run] }))
}

fn rule(rule: &Rule) -> Value {
    json!({
        "id": rule.name,
        "shortDescription": { "text": rule.summary() },
        "help": { "text": rule.documentation(), "markdown": rule.documentation() },
        "defaultConfiguration": { "level": rule.severity },
    })
}

/// Code scanning stores this to tell old alerts from new, so the way it is made must not change.
fn identity(context: &Context, diagnostic: &Diagnostic) -> u64 {
    let first = Fingerprint::of(context, diagnostic).into_iter().next();
    let words = first.map(|Fingerprint { rule, file, at, part }| {
        // Frames have no names, and one line can have two mistakes of a kind. The marked text tells those apart.
        let marked = context.sources.file(diagnostic.place.file).text.get(diagnostic.place.span.clone());
        let marked = marked.filter(|text| at.contains('*') || !text.starts_with(['{', '[', '"']));
        [rule, file, at, part, marked.unwrap_or_default().split_whitespace().collect()].join("\n")
    });
    stable_hash(&words.unwrap_or_default())
}

fn result(settings: &Settings, finding: Finding, identity: String) -> Value {
    let related = finding.related.iter().enumerate().map(
        |(id, related)| json!({ "id": id, "physicalLocation": location(settings, &related.position), "message": message(&related.message) }),
    );
    json!({
        "ruleId": finding.rule,
        "level": finding.severity,
        "message": message(&[finding.message].into_iter().chain(finding.help).collect::<Vec<_>>().join("\n")),
        "locations": [{ "physicalLocation": location(settings, &finding.position) }],
        "partialFingerprints": { "townsteadFinding/v1": identity },
        "relatedLocations": related.collect::<Value>(),
    })
}

/// In a SARIF message, braces make a placeholder and `[words](target)` makes a link.
fn message(text: &str) -> Value {
    let text = text.replace('{', "{{").replace('}', "}}");
    let has_link = text.contains("](");
    json!({ "text": if has_link { text.replace('\\', "\\\\").replace('[', "\\[").replace(']', "\\]") } else { text } })
}

fn location(settings: &Settings, position: &Position) -> Value {
    json!({
        "artifactLocation": { "uri": uri(&path_in_checkout(settings, &position.file)) },
        "region": {
            "startLine": position.line,
            "startColumn": position.column,
            "endLine": position.end_line,
            "endColumn": position.end_column,
        },
    })
}

fn uri(path: &str) -> String {
    let escaped = utf8_percent_encode(path, ESCAPED_IN_PATHS).to_string();
    match Path::new(path).is_absolute() {
        false => escaped,
        // A shared folder starts with the name of its computer.
        true if cfg!(windows) && path.starts_with("//") => format!("file:{escaped}"),
        true if path.starts_with('/') => format!("file://{escaped}"),
        // A Windows drive keeps its colon.
        true => format!("file:///{}", escaped.replacen("%3A", ":", 1)),
    }
}
