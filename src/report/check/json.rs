//! Findings for other programs.

use serde_json::{Value, json};

use super::{Checked, Found, Merged};
use crate::lint::Finding;
use crate::report::json::{Long, pieces};

pub(super) fn render(merged: &Merged) -> String {
    let diagnostics = merged.findings.iter().map(|Found { analysis, diagnostic, holds_in, .. }| {
        let mut finding = json!(Finding::of(&analysis.project.sources, diagnostic));
        if merged.has_matrix() {
            finding["holds_in"] = json!(holds_in);
        }
        finding
    });
    let first = merged.first();
    let mut report = json!({
        "base": first.project.base_name(),
        "loaded": first.project.catalog.counts(),
        "dead_set_pieces": first.findings.dead_set_pieces,
    });
    if merged.has_matrix() {
        report["matrix"] = merged.checked.iter().map(combination).collect();
    }
    pieces(report, [("dead", Long::map(&first.findings.dead)), ("diagnostics", Long::list(diagnostics))]).collect()
}

fn combination(Checked { name, analysis }: &Checked) -> Value {
    json!({
        "name": name,
        "base": analysis.project.base_name(),
        "mods": analysis.project.catalog.documents.mods.listed,
        "loaded": analysis.project.catalog.counts(),
        "dead": analysis.findings.dead,
        "dead_set_pieces": analysis.findings.dead_set_pieces,
    })
}
