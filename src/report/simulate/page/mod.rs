//! A run as one page.

mod drift_map;
mod parts;

use std::collections::BTreeMap;

use serde_json::json;

use super::{View, gate};
use crate::english::{number, percent};
use crate::format::short_id;
use crate::lint::Finding;
use crate::project::Analysis;
use crate::report::check::errors_note;
use crate::report::command::Commands;
use crate::report::dialogue::setting;
use crate::report::hosted;
use crate::report::html::{Layout, PageError, paths_of};
use crate::simulate::Report;
use crate::simulate::coverage::Coverage;

const ITEMS: usize = 10;
const MOST_FINDINGS: usize = 200;

const LAYOUT: Layout =
    Layout { body: include_str!("page.html"), style: include_str!("page.css"), script: include_str!("page.js") };

/// The whole report, with every section.
pub fn page(analysis: &Analysis, view: View) -> Result<String, PageError> {
    render(analysis, view, false)
}

/// The same for a frame of the page that packs are dropped on, whose reader has no terminal.
pub fn hosted_page(analysis: &Analysis, report: &Report) -> Result<String, PageError> {
    render(analysis, View { report, commands: &Commands(Vec::new()), sections: &[], top: None }, true)
}

fn render(analysis: &Analysis, view: View, is_hosted: bool) -> Result<String, PageError> {
    let worded = |text: &str| if is_hosted { hosted::advice(text) } else { text.to_owned() };
    let (report, commands) = (view.report, &view.commands.without_absolute_paths());
    let has_shortened_paths = commands.0 != view.commands.0;
    let (view, diagnostics) = (View { commands, sections: &[], ..view }, &analysis.findings.diagnostics);
    let findings = diagnostics.iter().take(MOST_FINDINGS).map(|diagnostic| {
        let mut finding = json!(Finding::of(&analysis.project.sources, diagnostic));
        finding["help"] = diagnostic.help.iter().flat_map(|help| help.lines()).map(worded).collect();
        finding
    });
    let dialogues = report.samples.iter().map(|it| (setting(it), commands.replay(&it.seed), it));
    let Coverage { pools, set_pieces, .. } = &report.coverage;
    let pools = BTreeMap::from_iter(pools.iter().map(|it| (&it.pool, &it.figures)));
    let topics = BTreeMap::from_iter(set_pieces.topics.iter().map(|it| (&it.topic, &it.figures)));
    let tiles = pools.into_iter().map(|(pool, figures)| (short_id(pool).to_owned(), figures));
    let tiles = tiles.chain(topics.into_iter().map(|(topic, figures)| (parts::topic_tile(topic), figures)));
    let figures = [
        Some(("coverage", "of your parts were said", percent(report.coverage.coverage))),
        (set_pieces.counts.all > 0)
            .then(|| ("coverage", "of your set piece lines were said", percent(set_pieces.coverage))),
        Some(("dead", "of your parts are dead", number(report.coverage.counts.dead))),
        (set_pieces.counts.dead > 0)
            .then(|| ("dead", "of your set piece lines are dead", number(set_pieces.counts.dead))),
        Some(("repeats", "of the talk is repeats", percent(report.repeat_rate))),
        Some(("drift", "of the time, the thread changes", percent(report.drift.threads.drift))),
    ];
    let view = json!({
        "errors": errors_note(report.errors).as_deref().map(worded),
        "is_hosted": is_hosted,
        "introduction": view.introduction().map(|it| worded(&it)),
        "has_shortened_paths": has_shortened_paths,
        "gates": Vec::from_iter(report.gates.iter().map(|it| (it.passed, gate(it)))),
        "figures": figures.into_iter().flatten().collect::<Vec<_>>(),
        "chapters": view.chapters(|_| ITEMS),
        "tiles": tiles.collect::<Vec<_>>(),
        "drift": drift_map::draw(&report.drift),
        "findings": findings.collect::<Vec<_>>(),
        "more_findings": diagnostics.len().saturating_sub(MOST_FINDINGS),
        "dialogues": dialogues.collect::<Vec<_>>(),
    });
    LAYOUT.render("Townstead simulation", &view, &parts::list(analysis, report), &paths_of(&analysis.project))
}
