//! How soon the talk starts to repeat for one player. Here a part is a repeat if the player has ever read it.

use std::cmp::Reverse;

use serde::Serialize;

use super::player_log::{DayHeard, PlayerLog};
use crate::catalog::{BySayable, Sayable};
use crate::lint::Context;
use crate::run::share;
use crate::simulate::repetition::{RepeatedPart, Repeats};
use crate::text::Lookup;

/// Talk is repetitive once less than this share of the recent lines is new.
pub const REPETITIVE_SHARE: f64 = 0.5;
/// Recent lines are those of the last days that hold at least this many, as one day's are too few to go by.
const RECENT_LINES: u64 = 100;
const PARTS_LISTED: usize = 50;

/// What the player heard, and how much of it was new.
#[derive(Debug, Serialize)]
pub struct Repetition {
    pub conversations_heard: u64,
    pub conversations_watched: u64,
    pub conversations_unheard: u64,
    pub lines: u64,
    /// Different parts and set piece lines.
    pub parts_heard: usize,
    /// The lines read when less than half of them all had been new; none if that has not happened. Unlike the days,
    /// it does not depend on how much the player happens to overhear.
    pub fresh_lines: Option<u64>,
    /// The days before the talk first became repetitive; none if it has not.
    pub fresh_days: Option<i32>,
    pub days: Vec<Day>,
    /// The given packs' parts and set piece lines, the first to be often repeated first.
    #[serde(rename = "worn")]
    pub most_repeated: Vec<OftenRepeated>,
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
pub struct OftenRepeated {
    /// When it was read for the [fifth](super::REPEATED_AT) time.
    pub day: i32,
    #[serde(flatten)]
    pub part: RepeatedPart,
}

impl Repetition {
    pub(super) fn new(player_log: &PlayerLog, context: &Context, own: &BySayable<bool>, locale: &str) -> Self {
        let total = |count: fn(&DayHeard) -> u32| player_log.days.iter().map(|day| u64::from(count(day))).sum();
        let conversations_heard = total(|day| day.heard);
        let days = Vec::from_iter(player_log.days.iter().enumerate().map(|(index, &heard)| Day {
            day: index as i32 + 1,
            heard,
            new_share: (heard.lines > 0).then(|| share(heard.new_lines.into(), heard.lines.into())),
            recent_new_share: recent_new_share(&player_log.days[..=index]),
        }));
        let repetitive = days.iter().find(|day| day.recent_new_share.is_some_and(|share| share < REPETITIVE_SHARE));
        let catalog = &context.catalog;
        let language = catalog.translations.language(locale);
        let mut most_repeated = Vec::from_iter(player_log.parts.iter().filter_map(|(key, heard)| {
            let line = catalog.sayable_by_key(key).filter(|&it| own[it])?;
            let lookup = if matches!(line, Sayable::Part(_)) { Lookup::Data } else { Lookup::DataThenAssets };
            let text = language.translation(key, lookup).map_or(catalog.english(line), |it| &it.text);
            let said = u64::from(heard.times);
            let figures = Repeats::new(said, said.saturating_sub(1), conversations_heard, true);
            let part = RepeatedPart { part: key.clone(), text: text.to_owned(), figures };
            Some(OftenRepeated { day: heard.repeated_day?, part })
        }));
        most_repeated.sort_by_key(|it| (it.day, Reverse(it.part.figures.said)));
        most_repeated.truncate(PARTS_LISTED);
        Self {
            conversations_heard,
            conversations_watched: total(|day| day.watched),
            conversations_unheard: total(|day| day.unheard),
            lines: total(|day| day.lines),
            parts_heard: player_log.parts.len(),
            fresh_lines: fresh_lines(&player_log.days),
            fresh_days: repetitive.map(|first| first.day - 1),
            days,
            most_repeated,
        }
    }
}

/// The lines and the share of new ones, summed up to each day from the first on which there are enough.
fn running_shares<'d>(days: impl Iterator<Item = &'d DayHeard>) -> impl Iterator<Item = (u64, f64)> {
    let (mut new, mut lines) = (0, 0);
    days.filter_map(move |day| {
        (new, lines) = (new + u64::from(day.new_lines), lines + u64::from(day.lines));
        (lines >= RECENT_LINES).then(|| (lines, share(new, lines)))
    })
}

fn recent_new_share(days: &[DayHeard]) -> Option<f64> {
    running_shares(days.iter().rev()).next().map(|(_, share)| share)
}

fn fresh_lines(days: &[DayHeard]) -> Option<u64> {
    running_shares(days.iter()).find(|&(_, share)| share < REPETITIVE_SHARE).map(|(lines, _)| lines)
}
