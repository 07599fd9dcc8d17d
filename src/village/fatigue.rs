//! How soon the player tires of the talk.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;
use serde::Serialize;

use super::bound::own_topics;
use super::hearing::{DayHeard, Hearing};
use crate::catalog::{PartId, Table};
use crate::lint::Context;
use crate::simulate::share;
use crate::text::ENGLISH;

/// Talk is stale once less than this share of the recent lines is new.
pub const STALE_SHARE: f64 = 0.5;
/// Recent lines are those of the last days that hold at least this many, as one day's are too few to go by.
const RECENT_LINES: u64 = 100;
const WORN_LISTED: usize = 50;

/// What the player heard, and how much of it was new.
#[derive(Debug, Serialize)]
pub struct Fatigue {
    pub conversations_heard: u64,
    pub conversations_watched: u64,
    pub conversations_unheard: u64,
    pub lines: u64,
    /// Different parts and set piece lines.
    pub parts_heard: usize,
    /// The days before the talk first went stale; none if it has not.
    pub fresh_days: Option<i32>,
    pub days: Vec<Day>,
    /// The first of the given packs' parts to wear out.
    pub worn: Vec<Worn>,
}

#[derive(Debug, Serialize)]
pub struct Day {
    pub day: i32,
    #[serde(flatten)]
    pub heard: DayHeard,
    /// None on a day without a line.
    pub new_share: Option<f64>,
    /// None until there are enough lines.
    pub recent_new_share: Option<f64>,
}

#[derive(Debug, Serialize)]
pub struct Worn {
    pub key: String,
    pub text: String,
    pub day: i32,
    /// In the whole stay.
    pub times: u32,
}

impl Fatigue {
    pub(super) fn new(hearing: &Hearing, context: &Context, own: &Table<PartId, bool>) -> Self {
        let total = |count: fn(&DayHeard) -> u32| hearing.days.iter().map(|day| u64::from(count(day))).sum();
        let days = Vec::from_iter(hearing.days.iter().enumerate().map(|(index, &heard)| Day {
            day: index as i32 + 1,
            heard,
            new_share: (heard.lines > 0).then(|| share(heard.new_lines.into(), heard.lines.into())),
            recent_new_share: recent_new_share(&hearing.days[..=index]),
        }));
        let stale = days.iter().find(|day| day.recent_new_share.is_some_and(|share| share < STALE_SHARE));
        let (catalog, english) = (&context.catalog, context.catalog.translations.language(ENGLISH));
        let set_pieces =
            FxHashSet::from_iter(own_topics(context).flat_map(|topic| &topic.turns).flat_map(|turn| &turn.lines));
        let mut worn = Vec::from_iter(hearing.parts.iter().filter_map(|(key, heard)| {
            let text = match catalog.part_by_key(key) {
                Some(part) => own[part].then(|| catalog.parts[part].source())?,
                None => set_pieces.contains(key).then(|| english.anywhere(key).unwrap_or(key))?,
            };
            Some(Worn { key: key.clone(), text: text.to_owned(), day: heard.worn_day?, times: heard.times })
        }));
        worn.sort_by_key(|part| (part.day, Reverse(part.times)));
        worn.truncate(WORN_LISTED);
        Self {
            conversations_heard: total(|day| day.heard),
            conversations_watched: total(|day| day.watched),
            conversations_unheard: total(|day| day.unheard),
            lines: total(|day| day.lines),
            parts_heard: hearing.parts.len(),
            fresh_days: stale.map(|stale| stale.day - 1),
            days,
            worn,
        }
    }
}

fn recent_new_share(days: &[DayHeard]) -> Option<f64> {
    let (mut new, mut lines) = (0, 0);
    days.iter().rev().find_map(|day| {
        (new, lines) = (new + u64::from(day.new_lines), lines + u64::from(day.lines));
        (lines >= RECENT_LINES).then(|| share(new, lines))
    })
}
