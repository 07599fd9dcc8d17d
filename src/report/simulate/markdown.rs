//! A run, as one comment.

use super::sentences;
use crate::lint::words::number;
use crate::report::check::base_note;
use crate::report::dialogue::setting;
use crate::report::markdown::{escaped, table};
use crate::report::terminal::percent;
use crate::simulate::Summary;

pub(super) fn render(summary: &Summary, rows: usize) -> String {
    let mut page = "## Townstead simulation\n\n".to_owned();
    let lead = sentences::load_errors(summary).into_iter().chain(summary.gates.iter().map(sentences::gate));
    page.extend(lead.map(|line| format!("**{}**\n\n", escaped(&line))));
    page += &format!("{}. {}\n", escaped(&sentences::run(summary)), escaped(&base_note(&summary.base)));
    let figures = [
        percent(summary.coverage),
        number(summary.counts.dead),
        percent(summary.threads.drift),
        percent(summary.repeat_rate),
    ];
    page += &table("Figures", ["Coverage", "Dead parts", "Drift", "Repeats"], [figures]);

    let dead =
        summary.dead.iter().map(|it| [number(it.parts.len()), it.cause.clone(), it.place.clone().unwrap_or_default()]);
    page += &table("Dead parts", ["Parts", "Cause", "Place"], dead.take(rows));
    let pools = summary
        .pools
        .iter()
        .filter(|pool| pool.said < pool.alive)
        .map(|it| [percent(it.coverage), sentences::pool(it)]);
    page += &table("Least covered pools", ["Coverage", "Pool"], pools.take(rows));
    let drift = summary.forced_drift.iter().map(|it| [number(it.count), sentences::drift(it), it.seed.clone()]);
    page += &table("Forced drift", ["Times", "Place", "Seed"], drift.take(rows));
    let failed = summary.failed_steps.iter().map(|it| [number(it.count), sentences::failed_step(it), it.seed.clone()]);
    page += &table("Failed steps", ["Times", "Step", "Seed"], failed.take(rows));
    for (title, list, verb) in [
        ("Unanswered questions", &summary.unanswered, "answers"),
        ("Unreplied pairs", &summary.unreplied, "replies to"),
    ] {
        let left = list.iter().map(|it| [number(it.count), sentences::left_hanging(it, verb), it.seed.clone()]);
        page += &table(title, ["Times", "Line", "Seed"], left.take(rows));
    }
    for dialogue in &summary.samples {
        page += &format!("\n### Dialogue `{}`\n\n{}\n\n", dialogue.seed, escaped(&setting(dialogue)));
        page.extend(
            dialogue.lines.iter().map(|line| format!("- **{}:** {}\n", escaped(&line.speaker), escaped(&line.text))),
        );
    }
    page
}
