//! A village as one page: the relationships with a day slider, and the curve of new lines.

use serde_json::{Value, json};

use super::sentences;
use crate::english::{count, number};
use crate::fellowship::PLAYER;
use crate::project::Project;
use crate::report::check::errors_note;
use crate::report::html::{Layout, PageError, paths_of};
use crate::village::{FOLLOWED, REPEATED_AT, REPETITIVE_SHARE, Report};

const LAYOUT: Layout =
    Layout { body: include_str!("page.html"), style: include_str!("page.css"), script: include_str!("page.js") };

/// The whole page.
pub fn page(project: &Project, report: &Report) -> Result<String, PageError> {
    let parts = report.first_heard.needs.iter().map(|it| {
        let what = format!("The player read {} of {}.", number(it.heard), count(it.parts, "part"));
        (it.day, what, sentences::needs(&it.needs))
    });
    let topics = (report.first_heard.topics.iter())
        .map(|it| (it.day, format!("The topic \"{}\"", sentences::in_words(&it.id)), sentences::needs(&it.needs)));
    let view = json!({
        "errors": errors_note(report.errors),
        "introduction": sentences::introduction(report),
        "days": report.days,
        "totals": sentences::totals(report),
        "standing": sentences::standing(report),
        "repetition_words": sentences::repetition(report),
        "repetition": report.repetition,
        "repeated_at": REPEATED_AT,
        "first": Vec::from_iter(parts.chain(topics)),
        "no_history_talk": sentences::NO_HISTORY_TALK,
    });
    let events = report.events.iter().map(|it| json!({ "day": it.day, "who": it.who, "words": sentences::event(it) }));
    let data = json!({
        "villagers": report.villagers[..report.villagers.len().min(FOLLOWED)],
        "player": PLAYER,
        "ties": report.relationship_history,
        "events": Value::from_iter(events),
        "days": report.repetition.days,
        "repetitiveShare": REPETITIVE_SHARE,
    });
    LAYOUT.render("Townstead village", &view, &data, &paths_of(project))
}
