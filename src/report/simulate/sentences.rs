//! A run's findings in words, as every format but JSON has them.

use crate::lint::words::{count, number, short};
use crate::report::terminal::percent;
use crate::simulate::summary::{Drift, FailedStep, Gate, LeftHanging, PoolCoverage, Summary};

pub(super) fn load_errors(summary: &Summary) -> Option<String> {
    crate::report::check::errors_note(summary.errors)
}

pub(super) fn run(summary: &Summary) -> String {
    let (conversations, villages) = (count(summary.conversations, "conversation"), count(summary.villages, "village"));
    format!("{conversations} in {villages}, {}, seed {}", count(summary.totals.lines, "line"), summary.seed)
}

pub(super) fn coverage(summary: &Summary) -> String {
    let counts = &summary.counts;
    let (said, alive) = (number(counts.said), count(counts.all - counts.dead, "living part"));
    format!("{said} of {alive} said; {} rare, {} unresolved", number(counts.rare), number(counts.unresolved))
}

pub(super) fn pool(pool: &PoolCoverage) -> String {
    format!("{}: {} of {} said", short(&pool.pool), number(pool.said), number(pool.alive))
}

pub(super) fn drift(place: &Drift) -> String {
    let variant = place.variant.as_ref().map_or_else(String::new, |variant| format!(" for {variant}"));
    let stance = place.stance.as_ref().map_or_else(String::new, |stance| format!(" with stance {stance}"));
    format!("after {}, {} has no line{variant}{stance}", place.thread, short(&place.pool))
}

pub(super) fn failed_step(step: &FailedStep) -> String {
    let subject = step.subject.as_ref().map_or_else(String::new, |subject| format!(" on {}", short(subject)));
    let why = match (&step.slot, step.reason) {
        (Some(slot), reason) => format!("[{}] finds nothing in {} ({reason})", step.slots.join(", "), short(slot)),
        (None, "no-frame") => "it has no frame".to_owned(),
        (None, _) => format!("[{}] has nothing to say", step.slots.join(", ")),
    };
    format!("{}{subject}: {why}", short(&step.makes))
}

pub(super) fn left_hanging(left: &LeftHanging, verb: &str) -> String {
    format!("nobody {verb} \"{}\" ({})", left.text, short(&left.waits_for))
}

pub(super) fn gate(gate: &Gate) -> String {
    let figure = |value: f64| if gate.name == "max-dead" { number(value as u64) } else { percent(value) };
    format!(
        "Gate --{} {} {}: this run has {}",
        gate.name,
        figure(gate.limit),
        if gate.passed { "passed" } else { "FAILED" },
        figure(gate.value)
    )
}
