//! One part.

use super::verdict;
use crate::english::{count, number, percent};
use crate::explain::PartReport;
use crate::format::short_id;
use crate::lint::check_name;
use crate::report::command::Commands;
use crate::report::terminal::Page;
use crate::run::share;

/// Renders a part's report, with at most `rows` rows in each list.
pub fn part(page: &mut Page, report: &PartReport, commands: &Commands, rows: usize) {
    page.heading(&report.part, "");
    page.line(format!("  \"{}\"", report.text));
    page.line(format!("  {}", pool_and_voice(&report.pool, &report.voice)));
    page.aside(format!("  {}", report.place));
    verdict::status(page, &report.verdict);
    super::fields(page, "Its fields", &report.fields);
    frequency(page, report, rows);
    follows(page, report, rows);
    super::neighbours(page, &report.neighbours, rows);
    verdict::example(page, &report.verdict, commands);
}

pub(super) fn pool_and_voice(pool: &str, voice: &str) -> String {
    format!("It is in the pool {}, in the voice {}.", short_id(pool), short_id(voice))
}

fn follows(page: &mut Page, PartReport { follows, .. }: &PartReport, rows: usize) {
    if !follows.is_empty() {
        page.heading("What it follows", "");
        page.aside("  These came before it, in its own line or the line before. For a rare line, we listened longer.");
    }
    follows.iter().take(rows).for_each(|cue| page.row(number(cue.count), &cue.text, &cue.part));
    page.left_out(follows.len().saturating_sub(rows), "more line");
}

fn frequency(page: &mut Page, report @ PartReport { frequency: seen, .. }: &PartReport, rows: usize) {
    page.heading("How often it is said", "");
    page.line(format!("  {}", super::times_said(seen.said, seen.conversations)));
    if seen.looked_at == 0 {
        return page.line("  No villager looked for a line of this kind.");
    }
    page.line(format!("  Villagers looked for a line of this kind {}.", count(seen.looked_at, "time")));
    let row = |page: &mut Page, times, what| page.row(percent(share(times, seen.looked_at)), what, "");
    for &(reason, times) in &report.skipped_because {
        row(page, times, format!("of the time, {} ruled it out.", check_name(reason)));
    }
    for failed in report.failed_tests.iter().take(rows) {
        let words = format!("of the time, the condition that failed was {}.", failed.test);
        page.row(percent(share(failed.count, seen.looked_at)), words, &failed.place);
    }
    if seen.eligible > 0 && report.verdict.dead.is_some() {
        row(page, seen.eligible, "of the time, its own conditions held. It is dead for the reason above.".to_owned());
    } else if seen.eligible > 0 {
        let chosen = percent(share(seen.said, seen.eligible));
        row(page, seen.eligible, format!("of the time, it fitted. Then it was chosen {chosen} of the time."));
        page.heading("The lines that it competes with", "");
        page.line(format!(
            "  Its weight is {}. Counting its conditions, it scores {}. A higher score is picked more often.",
            seen.weight, seen.score
        ));
        page.line(format!("  On average, {:.1} other lines fit too, and score {:.2}.", seen.rivals, seen.rival_score));
        for rival in report.rivals.iter().take(rows) {
            let words = format!("of the time, \"{}\" fitted too.", rival.text);
            page.row(percent(share(rival.count, seen.eligible)), words, &rival.part);
        }
    }
}
