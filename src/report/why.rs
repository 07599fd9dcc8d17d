//! Why a line was not said.

use crate::engine::Reason;
use crate::explain::{Closeness, FailedCondition, Why, WhyReport};
use crate::format::short_id;
use crate::lint::check_name;
use crate::report::simulate::failed_step;
use crate::report::terminal::Page;
use crate::simulate::failures::FailedStep;

/// Renders one of the report's answers.
pub fn answer(page: &mut Page, report: &WhyReport, title: &str, why: &Why) {
    page.heading(title, format!("\"{}\"", report.text));
    page.wrapped("  ", &outcome(report, why));
    conditions(page, &why.conditions);
}

/// How close the line came.
pub fn outcome(report: &WhyReport, why: &Why) -> String {
    let who = why.speaker.as_deref().unwrap_or_default();
    match (why.outcome, &report.pool) {
        (Closeness::Said, _) => format!("{who} said it."),
        (Closeness::NotChosen, Some(_)) => format!(
            "It fitted, but {who} said something else. Chance decides among the lines that fit, and a higher \"weight\" helps."
        ),
        (Closeness::NotChosen, None) => {
            "The conditions of its topic and turn held, but the talk did not come to it. A higher \"weight\" on the topic helps."
                .to_owned()
        }
        (Closeness::LineFailed, _) => match &why.failed_step {
            Some(step) => unfinished(step),
            None => format!("It fitted, but {who} could not finish the line."),
        },
        (Closeness::RuledOut, _) => format!("{who} came closest to saying it, but this ruled it out:"),
        (Closeness::NotLookedFor, pool) => {
            let pool = short_id(pool.as_deref().unwrap_or_default());
            let more = if why.conditions.is_empty() { "" } else { " If they had, this would have ruled it out:" };
            format!("Nobody looked for this kind of line, from the pool {pool}.{more}")
        }
    }
}

pub(super) fn unfinished(step: &FailedStep) -> String {
    format!("It fitted, but its line was never finished: {}", failed_step(step))
}

pub(super) fn conditions(page: &mut Page, conditions: &[FailedCondition]) {
    for failed in conditions {
        page.wrapped("  - ", &condition(failed));
        page.aside(format!("    {}", failed.place));
    }
}

pub fn condition(FailedCondition { check, field, value, test, found, .. }: &FailedCondition) -> String {
    let value = value.as_ref().map(|value| format!(": {value}")).unwrap_or_default();
    let mut words = match (field, test) {
        (Some(field), Some(test)) => format!("In \"{field}\", the test {test} failed{value}"),
        _ if *check == Reason::Placeholders => format!("Its text has a placeholder with no value here{value}"),
        (Some(field), None) if matches!(check, Reason::Children | Reason::HeldStance) => {
            format!("\"{field}\"{value} was stopped by {}.", check_name(*check))
        }
        (Some(field), None) => format!("\"{field}\"{value} did not hold."),
        (None, _) => format!("It was stopped by {}.", check_name(*check)),
    };
    words.extend(found.iter().map(|found| format!(" Here it was {found}.")));
    words
}
