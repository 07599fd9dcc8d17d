//! A run, on about one screen.

use super::sentences;
use crate::lint::words::{count, number};
use crate::report::check::base_note;
use crate::report::dialogue::script;
use crate::report::terminal::{BAD, GOOD, Page, percent, styled};
use crate::simulate::Summary;

pub(super) fn render(summary: &Summary, rows: usize) -> String {
    let mut page = Page::default();
    sentences::load_errors(summary).into_iter().for_each(|errors| page.raw(styled(BAD, errors)));
    page.heading("Simulated", sentences::run(summary));
    page.aside(base_note(&summary.base));

    if summary.counts.dead > 0 {
        page.heading(count(summary.counts.dead, "dead part"), "can never be said; `townstead check` shows each mend");
        summary
            .dead
            .iter()
            .take(rows)
            .for_each(|group| page.row(number(group.parts.len()), &group.cause, group.place.as_deref().unwrap_or("")));
        more(&mut page, summary.dead.len(), rows, "more cause");
    }

    page.heading(format!("Coverage {}", percent(summary.coverage)), sentences::coverage(summary));
    for pool in summary.pools.iter().filter(|pool| pool.said < pool.alive).take(rows) {
        page.row(percent(pool.coverage), sentences::pool(pool), "");
    }

    let threads = &summary.threads;
    let steps = count(threads.same + threads.sibling + threads.jump, "thread step");
    page.heading(
        format!("Drift {}", percent(threads.drift)),
        format!("of {steps}; {} forced for want of a line", number(threads.forced)),
    );
    summary
        .forced_drift
        .iter()
        .take(rows)
        .for_each(|place| page.row(number(place.count), sentences::drift(place), &place.seed));

    let totals = &summary.totals;
    let hanging = format!(
        "{}, {}",
        count(totals.unanswered_questions, "unanswered question"),
        count(totals.unreplied_pairs, "unreplied pair")
    );
    page.heading(format!("{},", count(totals.failed_steps, "failed step")), hanging);
    summary
        .failed_steps
        .iter()
        .take(rows)
        .for_each(|step| page.row(number(step.count), sentences::failed_step(step), &step.seed));
    for (list, verb) in [(&summary.unanswered, "answers"), (&summary.unreplied, "replies to")] {
        list.iter()
            .take(rows)
            .for_each(|left| page.row(number(left.count), sentences::left_hanging(left, verb), &left.seed));
    }

    summary.samples.iter().for_each(|dialogue| script(&mut page, dialogue, false));
    page.raw("");
    page.aside("Read any seed above with `townstead sample --replay SEED`; --top N lists more.");
    summary.gates.iter().for_each(|gate| page.raw(styled(if gate.passed { GOOD } else { BAD }, sentences::gate(gate))));
    page.finish()
}

fn more(page: &mut Page, all: usize, shown: usize, noun: &str) {
    if all > shown {
        page.row("", "", format!("and {}", count(all - shown, noun)));
    }
}
