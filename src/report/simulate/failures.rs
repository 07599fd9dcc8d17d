//! Where a villager has nothing to say.

use super::{Chapter, Item, Section, View, list};
use crate::engine::SlotFailure;
use crate::english::count;
use crate::format::short_id;
use crate::lint::check_name;
use crate::simulate::Seen;
use crate::simulate::failures::{FailedStep, Failures, Ignored};

pub(super) fn chapter(view: &View) -> Chapter {
    let (Failures { failed_steps, unanswered, unreplied }, totals) = (&view.report.failures, view.report.totals);
    let summary = match totals.failed_steps {
        0 => "Every move found a line.".to_owned(),
        failed => format!("{}, a move found no line. Often, another move is used instead.", count(failed, "time")),
    };
    let lists = vec![
        list("Moves that found no line", failed_steps.iter().map(|it| view.seen(it, failed_step(&it.what)))),
        list("Questions that got no answer", unanswered.iter().map(|it| no_reply(view, it))),
        list("Pairs that got no reply", unreplied.iter().map(|it| no_reply(view, it))),
    ];
    Chapter { section: Section::Failures, title: "Missing lines", summary, lists }
}

pub(super) fn no_reply(view: &View, seen: &Seen<Ignored>) -> Item {
    let (verb, field) = if seen.what.is_question { ("answered", "answers") } else { ("replied to", "responds") };
    let Ignored { text, waits_for, .. } = &seen.what;
    view.seen(seen, format!("nobody {verb} \"{text}\" Add lines with \"{field}\": \"{}\".", short_id(waits_for)))
}

pub fn failed_step(step: &FailedStep) -> String {
    let needed = format!("needed a line from {}, but", short_id(step.slot.as_deref().unwrap_or_default()));
    let why = match step.reason {
        SlotFailure::NoFrame => "had no frame for this subject and speaker".to_owned(),
        SlotFailure::NothingToSay => format!("got no text from the frame [{}]", step.slots.join(", ")),
        SlotFailure::NoParts => format!("{needed} there is none"),
        SlotFailure::OnlyMarked => format!("{needed} only marked parts fit, and the line already had one"),
        SlotFailure::Check(reason) => format!("{needed} {} left none", check_name(reason)),
    };
    let subject = step.subject.as_ref().map_or_else(String::new, |it| format!(", on the subject {},", short_id(it)));
    format!("the move {}{subject} {why}.", short_id(&step.makes))
}
