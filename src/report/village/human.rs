//! A stay, for a terminal.

use super::sentences;
use crate::english::percent;
use crate::english::{count, number};
use crate::format::short_id;
use crate::report::check::{base_note, errors_note};
use crate::report::dialogue::{lines, setting};
use crate::report::terminal::{BAD, Page, styled};
use crate::village::{Entry, EntryKind, Summary, WORN_AT};

/// The freshness curve is drawn in about this many rows.
const PERIODS: usize = 6;
const BAR_WIDTH: f64 = 30.0;

pub(super) fn render(summary: &Summary, rows: usize) -> String {
    let mut page = Page::default();
    errors_note(summary.errors).into_iter().for_each(|errors| page.raw(styled(BAD, errors)));
    page.heading("Followed", sentences::stay(summary));
    page.aside(base_note(summary.base));
    page.aside(sentences::MODEL);
    story(&mut page, summary, rows);

    page.heading("The player's standing", "");
    let mut standing = sentences::player_standing(summary).peekable();
    if standing.peek().is_none() {
        page.aside(format!("  {}", sentences::NO_STANDING));
    }
    for row in standing {
        page.line(format!("  {}", sentences::standing(row)));
        page.aside(format!("    {}", sentences::standing_reasons(row)));
    }

    first_heard(&mut page, summary, rows);
    fatigue(&mut page, summary, rows);
    for overheard in &summary.details.transcript {
        let words = format!("{}, {} away", setting(&overheard.dialogue), count(overheard.distance, "block"));
        page.heading(format!("Day {}", overheard.day), words);
        lines(&mut page, &overheard.dialogue, false);
    }
    for day in summary.details.log.chunk_by(|one, next| one.day == next.day) {
        page.heading(format!("Log of day {}", day[0].day), "");
        for line in day {
            page.row(format!("{}:{:02}", line.minute / 60, line.minute % 60), sentences::log_line(line), "");
        }
    }
    page.raw("");
    page.aside("--transcript DAY shows what the player read, --log DAY what moved feelings, and --top N lists more.");
    page.finish()
}

/// The first few turns of each kind, in the order of their days. The scenario's events and the couples get more room.
fn story(page: &mut Page, summary: &Summary, rows: usize) {
    page.heading("Story", sentences::census(summary));
    let mut told = [0; EntryKind::Event as usize + 1];
    let mut has_room = |entry: &&Entry| {
        told[entry.kind as usize] += 1;
        told[entry.kind as usize] <= if entry.kind == EntryKind::Event { rows.saturating_mul(5) } else { rows }
    };
    let shown: Vec<_> = summary.story.iter().filter(&mut has_room).collect();
    for entry in &shown {
        page.row(sentences::day(Some(entry.day)), sentences::turn(entry), sentences::reasons(entry));
    }
    if summary.story.len() > shown.len() {
        page.row("", "", format!("and {}", count(summary.story.len() - shown.len(), "later turn")));
    }
    sentences::followed(summary).into_iter().for_each(|note| page.aside(note));
}

fn first_heard(page: &mut Page, summary: &Summary, rows: usize) {
    let first = &summary.first_heard;
    page.heading("First heard", "of the talk that waits for a history");
    for need in &first.needs {
        let parts = format!("{} of {} heard", number(need.heard), count(need.parts, "part"));
        page.row(sentences::day(need.day), format!("parts that need {}", need.needs), parts);
    }
    // They are sorted by day, and the slowest are the ones to know of.
    let skipped = first.topics.len().saturating_sub(rows);
    for topic in &first.topics[skipped..] {
        page.row(
            sentences::day(topic.day),
            format!("the topic {}", short_id(&topic.id)),
            format!("needs {}", topic.needs),
        );
    }
    if skipped > 0 {
        page.row("", "", format!("and {}, no later", count(skipped, "more topic")));
    }
    if first.needs.is_empty() && first.topics.is_empty() {
        page.aside("  The given packs have none.");
    }
}

fn fatigue(page: &mut Page, summary: &Summary, rows: usize) {
    let fatigue = &summary.fatigue;
    page.heading(format!("{}:", sentences::freshness(summary)), sentences::heard(fatigue));
    for period in fatigue.days.chunks(fatigue.days.len().div_ceil(PERIODS).max(1)) {
        let lines: u64 = period.iter().map(|day| u64::from(day.heard.lines)).sum();
        let new = crate::simulate::share(period.iter().map(|day| u64::from(day.heard.new_lines)).sum(), lines).min(1.0);
        let days = match period {
            [first, .., last] => format!("days {}-{}", first.day, last.day),
            _ => format!("day {}", period[0].day),
        };
        let bar = "#".repeat((new * BAR_WIDTH).round() as usize);
        let words = format!("{bar:.<width$}  {days}", width = BAR_WIDTH as usize);
        page.row(
            if lines == 0 { "-".to_owned() } else { percent(new) },
            words,
            format!("new, of {}", count(lines, "line")),
        );
    }
    if !fatigue.worn.is_empty() {
        page.heading("First to wear out", format!("by the day that they were read for the {WORN_AT}th time"));
    }
    for part in fatigue.worn.iter().take(rows) {
        let reference = format!("{} times in all, {}", number(part.times), part.key);
        page.row(sentences::day(Some(part.day)), format!("\"{}\"", part.text), reference);
    }
}
