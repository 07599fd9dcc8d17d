//! One line of a set piece.

use super::verdict;
use crate::english::{count, number};
use crate::explain::SetPieceReport;
use crate::format::short_id;
use crate::report::command::Commands;
use crate::report::terminal::Page;

pub(super) const READ_AS_WRITTEN: &str = "It is a line of a set piece, so players read it exactly as it is written.";

/// Renders the report on a line of a set piece, with at most `rows` rows in each list.
pub fn set_piece(page: &mut Page, report: &SetPieceReport, commands: &Commands, rows: usize) {
    page.heading(&report.part, "");
    page.line(format!("  \"{}\"", report.text));
    page.line(format!("  {READ_AS_WRITTEN}"));
    page.aside(format!("  {}", report.place));
    verdict::status(page, &report.verdict);
    page.heading("The turns that list it", "");
    for it in &report.turns {
        let (topic, lines) = (short_id(&it.topic), count(it.lines, "line"));
        let dead = if it.dead { " The talk never gets to this turn." } else { "" };
        page.line(format!("  The turn \"{}\" of the topic {topic} has {lines}.{dead}", it.turn));
        page.aside(format!("  {}", it.place));
    }
    let seen = &report.frequency;
    page.heading("How often it is said", "");
    page.line(format!("  {}", super::times_said(seen.said, seen.conversations)));
    for (title, heard) in [("Said in the line before it", &report.before), ("Said in the line after it", &report.after)]
    {
        if !heard.is_empty() {
            page.heading(title, "");
        }
        heard.iter().take(rows).for_each(|it| page.row(number(it.count), &it.text, ""));
        page.left_out(heard.len().saturating_sub(rows), "more line");
    }
    verdict::example(page, &report.verdict, commands);
}
