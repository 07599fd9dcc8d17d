//! A run as one page.

mod drift_map;
mod parts;

use serde_json::json;

use super::chapters::chapters;
use super::{Report, sentences};
use crate::english::number;
use crate::english::percent;
use crate::lint::Finding;
use crate::project::Analysis;
use crate::report::check::base_note;
use crate::report::dialogue::setting;
use crate::report::html::{Layout, PageError, paths_of};

const ROWS: usize = 10;
const MOST_FINDINGS: usize = 200;

const LAYOUT: Layout =
    Layout { body: include_str!("page.html"), style: include_str!("page.css"), script: include_str!("page.js") };

/// The whole report, with at most `rows` rows in each list.
pub fn page(analysis: &Analysis, report: &Report, rows: Option<usize>) -> Result<String, PageError> {
    let (summary, diagnostics) = (&report.summary, &analysis.findings.diagnostics);
    let findings = diagnostics.iter().take(MOST_FINDINGS).map(|diagnostic| {
        let mut finding = json!(Finding::of(&analysis.project.sources, diagnostic));
        finding["help"] = diagnostic.help.iter().flat_map(|help| help.lines()).collect();
        finding
    });
    let gates = summary.gates.iter().map(|gate| json!({ "passed": gate.passed, "words": sentences::gate(gate) }));
    let dialogues = summary.samples.iter().map(|it| json!({ "setting": setting(it), "talk": it }));
    let mut pools: Vec<_> = summary.pools.iter().collect();
    pools.sort_by_key(|pool| &pool.pool);
    let view = json!({
        "errors": sentences::load_errors(summary),
        "run": sentences::run(summary),
        "base": base_note(&summary.base),
        "model": sentences::MODEL,
        "gates": gates.collect::<Vec<_>>(),
        "figures": [
            ["coverage", "Coverage", percent(summary.coverage)],
            ["dead", "Dead parts", number(summary.counts.dead)],
            ["repeats", "Repeats", percent(summary.repeat_rate)],
            ["drift", "Drift", percent(summary.threads.drift)],
        ],
        "chapters": chapters(report, &[], rows.unwrap_or(ROWS)),
        "pools": pools,
        "drift": drift_map::draw(&report.insights.transitions),
        "findings": findings.collect::<Vec<_>>(),
        "more_findings": diagnostics.len().saturating_sub(MOST_FINDINGS),
        "dialogues": dialogues.collect::<Vec<_>>(),
    });
    LAYOUT.render("Townstead simulation", &view, &parts::list(analysis, summary), &paths_of(&analysis.project))
}
