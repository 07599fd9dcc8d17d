//! What parts and set pieces share: whether the line can be said, and an example.

use crate::explain::{Reach, Verdict};
use crate::project::DeadCause;
use crate::report::command::Commands;
use crate::report::dialogue::script;
use crate::report::terminal::{BAD, GOOD, Page, styled};
use crate::report::why;

pub const UNRESOLVED: &str = "This line was not said, and no example was found. It may be very rare, or impossible.";

/// That a line is dead, then why, and what to do.
pub fn dead_sentences(dead: &DeadCause) -> Vec<String> {
    let there = if dead.reason == "scenario" { " in this scenario" } else { "" };
    let why = dead.detail.lines().chain(dead.help.iter().flat_map(|it| it.lines())).map(str::to_owned);
    [format!("This line can never be said{there}.")].into_iter().chain(why).collect()
}

pub(super) fn status(page: &mut Page, verdict: &Verdict) {
    page.raw("");
    match &verdict.dead {
        Some(dead) => {
            let sentences = dead_sentences(dead);
            page.raw(styled(BAD, &sentences[0]));
            sentences[1..].iter().for_each(|it| page.wrapped("  ", it));
            why::conditions(page, &verdict.ruled_out_by);
            verdict.failed_step.iter().for_each(|step| page.wrapped("  - ", &why::unfinished(step)));
        }
        None if verdict.status == Reach::Reachable => page.raw(styled(GOOD, "This line can be said.")),
        None => page.line(UNRESOLVED),
    }
}

pub(super) fn example(page: &mut Page, verdict: &Verdict, commands: &Commands) {
    let Some(example) = &verdict.witness else { return };
    page.heading("An example", "");
    page.line("  The conversation below happens in this scenario. You can save it for --scenario.");
    example.scenario.lines().filter(|line| !line.is_empty()).for_each(|line| page.aside(format!("  {line}")));
    script(page, &example.dialogue, &commands.replay(&example.own_seed), false);
}
