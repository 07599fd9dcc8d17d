//! A village, for a terminal.

use super::sentences;
use crate::english::{count, number, percent};
use crate::fellowship::LogEvent;
use crate::format::short_id;
use crate::report::check::errors_note;
use crate::report::dialogue::{lines, setting};
use crate::report::terminal::{BAD, Page, styled};
use crate::run::share;
use crate::village::{EventKind, LogLine, REPEATED_AT, Report};

/// The share of new lines is drawn in about this many rows.
const PERIODS: usize = 6;
const BAR_WIDTH: usize = 30;

/// Renders a report, with at most `rows` rows in each list.
pub fn human(report: &Report, rows: usize) -> String {
    let mut page = Page::default();
    errors_note(report.errors).into_iter().for_each(|errors| page.raw(styled(BAD, errors)));
    let [run, notes @ ..] = sentences::introduction(report);
    page.line(run);
    notes.iter().for_each(|note| page.aside(note));
    repetition(&mut page, report, rows);
    first_heard(&mut page, report, rows);
    events(&mut page, report, rows);
    page.heading("What the village thinks of the player", "");
    for (words, reasons) in sentences::standing(report) {
        page.line(format!("  {words}"));
        reasons.iter().for_each(|reason| page.aside(format!("    {reason}")));
    }
    for talk in &report.details.transcript {
        page.heading(format!("Day {}, {} away:", talk.day, count(talk.distance, "block")), setting(&talk.dialogue));
        lines(&mut page, &talk.dialogue, false);
    }
    for day in report.details.log.chunk_by(|one, next| one.day == next.day) {
        page.heading(format!("Relationships on day {}", day[0].day), "");
        day.iter().for_each(|it| page.row(format!("{}:{:02}", it.minute / 60, it.minute % 60), log_line(it), ""));
    }
    page.raw("");
    page.aside("To read the conversations of day 3, add --transcript 3. To see why feelings changed, add --log 3.");
    page.finish()
}

fn day(day: Option<i32>) -> String {
    day.map_or_else(|| "Never".to_owned(), |day| format!("Day {day}"))
}

/// The first few of each kind, in the order of their days. The scenario's events get more room.
fn events(page: &mut Page, report: &Report, rows: usize) {
    page.heading("What happened", "");
    page.wrapped("  ", &sentences::totals(report));
    let (mut seen, mut hidden) = ([0; EventKind::Scripted as usize + 1], 0);
    for event in report.events {
        seen[event.kind as usize] += 1;
        if seen[event.kind as usize] > if event.kind == EventKind::Scripted { rows.saturating_mul(5) } else { rows } {
            hidden += 1;
        } else {
            page.wrapped(&format!("{:>9}  ", day(Some(event.day))), &sentences::event(event).join(" "));
        }
    }
    page.left_out(hidden, "later event");
}

fn first_heard(page: &mut Page, Report { first_heard: first, .. }: &Report, rows: usize) {
    page.heading("When the player first reads talk that needs a history", "");
    for it in &first.needs {
        let (heard, parts) = (number(it.heard), count(it.parts, "part"));
        page.row(day(it.day), format!("Parts that need {}. The player read {heard} of {parts}.", it.needs), "");
    }
    // They are sorted by day, and the slowest are the ones to know of.
    let (earlier, latest) = first.topics.split_at(first.topics.len().saturating_sub(rows));
    latest
        .iter()
        .for_each(|it| page.row(day(it.day), format!("The topic {} needs {}.", short_id(&it.id), it.needs), ""));
    page.left_out(earlier.len(), "earlier topic");
    if first.needs.is_empty() && first.topics.is_empty() {
        page.line(format!("  {}", sentences::NO_HISTORY_TALK));
    }
}

fn repetition(page: &mut Page, report @ Report { repetition, .. }: &Report, rows: usize) {
    page.heading("Repetition", "");
    page.wrapped("  ", &sentences::repetition(report));
    for period in repetition.days.chunks(repetition.days.len().div_ceil(PERIODS).max(1)) {
        let lines: u64 = period.iter().map(|day| u64::from(day.heard.lines)).sum();
        let new = share(period.iter().map(|day| u64::from(day.heard.new_lines)).sum(), lines).min(1.0);
        let days = match period {
            [first, .., last] => format!("days {}-{}", first.day, last.day),
            _ => format!("day {}", period[0].day),
        };
        let bar = "#".repeat((new * BAR_WIDTH as f64).round() as usize);
        let words = format!("{} of {} were new on {days}.", percent(new), count(lines, "line"));
        page.line(format!("  {bar:.<BAR_WIDTH$}  {}", if lines > 0 { words } else { format!("No lines on {days}.") }));
    }
    if !repetition.most_repeated.is_empty() {
        page.heading("Your lines that repeat first", "");
        page.aside(format!("  By the day shown, the player had read the line {REPEATED_AT} times."));
    }
    for it in repetition.most_repeated.iter().take(rows) {
        let words = format!("\"{}\" was read {} in all.", it.part.text, count(it.part.figures.said, "time"));
        page.row(day(Some(it.day)), words, &it.part.part);
    }
}

fn log_line(LogLine { from, to, event, .. }: &LogLine) -> String {
    match event {
        LogEvent::Met { minutes } => format!("{from} met {to} for {minutes:.0} minutes."),
        LogEvent::Regard { amount, reason } => format!("{from}'s regard for {to} moves {amount:+.2}: {reason}."),
        LogEvent::Sentiment { label, size, .. } => format!("{from} now feels \"{label}\" about {to} ({size:+.2})."),
    }
}
