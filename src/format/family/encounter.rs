//! Encounter files.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::format::{Id, Numeric, Strings, Text, Whole, shape};

/// How a conversation goes, from hello to goodbye.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
pub struct EncounterFile {
    /// Where it happens. Write `idle` for the street, or `hangout` for a place such as a tavern.
    #[schemars(with = "shape::EncounterContext")]
    pub context: Text,
    /// The ways in which the conversation can begin. The game picks one.
    #[schemars(with = "shape::Sequences")]
    pub opening: Vec<SequenceEntry>,
    /// The ways to begin when the two villagers have already met today.
    #[serde(default)]
    pub opening_again: Vec<SequenceEntry>,
    /// The ways in which the conversation can end. The game picks one.
    #[schemars(with = "shape::Sequences")]
    pub closing: Vec<SequenceEntry>,
    /// How many topics the villagers talk about.
    #[serde(default)]
    pub topics: TopicCount,
    /// How much the two villagers want to talk.
    #[serde(default)]
    pub chattiness: ChattinessEntry,
    /// How many extra moves may follow the last turn of a topic.
    #[serde(default)]
    pub expansions: ExpansionLimit,
    /// The pool of lines that lead from one topic to the next, such as "By the way."
    pub bridge_pool: Option<Id>,
    /// Silences between topics, at a hangout.
    #[serde(default)]
    pub pause: PauseEntry,
}

/// Moves that the two villagers make, one after the other.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
pub struct SequenceEntry {
    /// The moves, in order. The list may be empty.
    #[serde(default)]
    #[schemars(with = "Option<shape::Ids>")]
    pub sequence: Strings,
    /// How often the game picks this sequence. A weight of 2 is twice as likely as a weight of 1.
    #[schemars(with = "Option<shape::Weight>")]
    pub weight: Option<f64>,
    /// This closing is used only after at least this many lines.
    pub min_lines: Option<Whole>,
    /// This closing is not used after more than this many lines.
    pub max_lines: Option<Whole>,
    /// This closing is used only if the villagers' interest is at least this high.
    pub min_interest: Option<f64>,
    /// This closing is not used if the villagers' interest is higher than this.
    pub max_interest: Option<f64>,
}

/// Limits on the number of topics.
#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
pub struct TopicCount {
    /// The smallest number of topics. The default is 1.
    #[schemars(with = "Option<shape::Count>")]
    pub min: Option<Whole>,
    /// The largest number of topics. The default is 3, or 64 with `"until": "departure"`.
    #[schemars(with = "Option<shape::Count>")]
    pub max: Option<Whole>,
    /// Write `departure` to let the villagers talk until one of them leaves.
    pub until: Option<Text>,
}

impl TopicCount {
    /// The least and the most, with their defaults.
    pub fn bounds(&self) -> (i64, i64) {
        let usual_max = if self.until.as_deref() == Some("departure") { 64 } else { 3 };
        (self.min.map_or(1, |min| min.0), self.max.map_or(usual_max, |max| max.0))
    }
}

/// How much a villager wants to talk. The game adds these numbers together.
#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
pub struct ChattinessEntry {
    /// The number that every villager starts with. The default is 0.3.
    #[schemars(with = "Option<shape::Share>")]
    pub base: Option<f64>,
    /// This is added for each time that the two have met before. The default is 0.02.
    #[schemars(with = "Option<shape::Share>")]
    pub per_familiarity: Option<f64>,
    /// No more than this many earlier meetings count. The default is 10.
    pub max_familiarity: Option<Whole>,
    /// A number from -1 to 1 for each personality. It is added for villagers who have that personality.
    #[serde(default)]
    #[schemars(with = "Option<shape::Map<shape::Leaning>>")]
    pub personality: IndexMap<String, Numeric>,
}

/// A limit on the extra moves after any topic.
#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
pub struct ExpansionLimit {
    /// The largest number of extra moves. The default is 2.
    pub max: Option<Whole>,
}

/// Silences at a hangout.
#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
pub struct PauseEntry {
    /// The chance of a silence after each topic, from 0 to 1.
    #[schemars(with = "Option<shape::Share>")]
    pub chance: Option<f64>,
    /// The game allows this field, but does not use it.
    #[schemars(with = "Option<shape::Share>")]
    pub remark_chance: Option<f64>,
    /// The game allows this field, but does not use it.
    pub remark_move: Option<Id>,
}
