//! A stay as one page: the ties with a day slider, and the freshness curve.

use serde_json::{Value, json};

use super::sentences;
use crate::fellowship::PLAYER;
use crate::project::Project;
use crate::report::check::{base_note, errors_note};
use crate::report::html::{Layout, PageError, paths_of};
use crate::village::{FOLLOWED, STALE_SHARE, Summary, WORN_AT};

const LAYOUT: Layout =
    Layout { body: include_str!("page.html"), style: include_str!("page.css"), script: include_str!("page.js") };

/// The whole page.
pub fn page(project: &Project, summary: &Summary) -> Result<String, PageError> {
    let standing = sentences::player_standing(summary)
        .map(|row| json!({ "words": sentences::standing(row), "reasons": sentences::standing_reasons(row) }));
    let view = json!({
        "errors": errors_note(summary.errors),
        "stay": sentences::stay(summary),
        "base": base_note(summary.base),
        "model": sentences::MODEL,
        "days": summary.days,
        "census": sentences::census(summary),
        "followed": sentences::followed(summary),
        "standing": Value::from_iter(standing),
        "no_standing": sentences::NO_STANDING,
        "freshness": sentences::freshness(summary),
        "heard": sentences::heard(&summary.fatigue),
        "fatigue": summary.fatigue,
        "worn_at": WORN_AT,
        "needs": summary.first_heard.needs,
        "topics": summary.first_heard.topics,
    });
    let story = summary.story.iter().map(|entry| {
        json!({ "day": entry.day, "who": entry.who, "words": sentences::turn(entry), "reasons": sentences::reasons(entry) })
    });
    let data = json!({
        "villagers": summary.villagers[..summary.villagers.len().min(FOLLOWED)],
        "player": PLAYER,
        "ties": summary.ties,
        "story": Value::from_iter(story),
        "days": summary.fatigue.days,
        "staleShare": STALE_SHARE,
    });
    LAYOUT.render(&format!("Townstead village: {}", sentences::stay(summary)), &view, &data, &paths_of(project))
}
