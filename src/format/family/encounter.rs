//! Encounter files.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::format::{Id, Numeric, Strings, Text, Whole, shape};

/// The shape of a meeting, from hello to goodbye.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
pub struct EncounterFile {
    /// `idle` for the street, or `hangout`.
    #[schemars(with = "shape::EncounterContext")]
    pub context: Text,
    /// Ways to begin.
    #[schemars(with = "shape::Sequences")]
    pub opening: Vec<SequenceEntry>,
    /// Ways to begin when the two have already met today.
    #[serde(default)]
    pub opening_again: Vec<SequenceEntry>,
    /// Ways to end.
    #[schemars(with = "shape::Sequences")]
    pub closing: Vec<SequenceEntry>,
    /// How many topics it holds.
    #[serde(default)]
    pub topics: TopicCount,
    /// How keen the two are to talk.
    #[serde(default)]
    pub chattiness: ChattinessEntry,
    /// How far topics may run on.
    #[serde(default)]
    pub expansions: ExpansionLimit,
    /// The pool that leads from one topic into the next.
    pub bridge_pool: Option<Id>,
    /// Silences between topics, at a hangout.
    #[serde(default)]
    pub pause: PauseEntry,
}

/// Moves that the two make in turn.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
pub struct SequenceEntry {
    /// The moves; there may be none.
    #[serde(default)]
    #[schemars(with = "Option<shape::Ids>")]
    pub sequence: Strings,
    /// How likely it is beside the other sequences.
    #[schemars(with = "Option<shape::Weight>")]
    pub weight: Option<f64>,
    /// The fewest lines after which this closing fits.
    pub min_lines: Option<Whole>,
    /// The most lines after which this closing fits.
    pub max_lines: Option<Whole>,
    /// The least interest at which this closing fits.
    pub min_interest: Option<f64>,
    /// The most interest at which this closing fits.
    pub max_interest: Option<f64>,
}

/// Limits on the number of topics.
#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
pub struct TopicCount {
    /// 1 by default.
    #[schemars(with = "Option<shape::Count>")]
    pub min: Option<Whole>,
    /// 3 by default, or 64 until departure.
    #[schemars(with = "Option<shape::Count>")]
    pub max: Option<Whole>,
    /// `departure` to talk until one of the two leaves.
    pub until: Option<Text>,
}

impl TopicCount {
    /// The least and the most, with their defaults.
    pub fn bounds(&self) -> (i64, i64) {
        let usual_max = if self.until.as_deref() == Some("departure") { 64 } else { 3 };
        (self.min.map_or(1, |min| min.0), self.max.map_or(usual_max, |max| max.0))
    }
}

/// What a villager's interest starts from.
#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
pub struct ChattinessEntry {
    /// 0.3 by default.
    #[schemars(with = "Option<shape::Share>")]
    pub base: Option<f64>,
    /// Added for each earlier meeting; 0.02 by default.
    #[schemars(with = "Option<shape::Share>")]
    pub per_familiarity: Option<f64>,
    /// The most meetings that count; 10 by default.
    pub max_familiarity: Option<Whole>,
    /// Added for each personality, from -1 to 1.
    #[serde(default)]
    #[schemars(with = "Option<shape::Map<shape::Leaning>>")]
    pub personality: IndexMap<String, Numeric>,
}

/// A cap on every topic's expansions.
#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
pub struct ExpansionLimit {
    /// 2 by default.
    pub max: Option<Whole>,
}

/// Silences at a hangout.
#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
pub struct PauseEntry {
    /// The chance of one after each topic.
    #[schemars(with = "Option<shape::Share>")]
    pub chance: Option<f64>,
    /// Accepted by the game, which does nothing with it.
    #[schemars(with = "Option<shape::Share>")]
    pub remark_chance: Option<f64>,
    /// Accepted by the game, which does nothing with it.
    pub remark_move: Option<Id>,
}
