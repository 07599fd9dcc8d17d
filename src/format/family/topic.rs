//! Topic files.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{GateFields, Gesture};
use crate::format::{Id, Numeric, Strings, Text, Whole, shape};

/// A short talk about one thing. It is made of turns, and each turn lists the turns that can follow it.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
pub struct TopicFile {
    /// One to 32 turns. Give each a name of your own.
    #[schemars(with = "shape::TurnMap")]
    pub turns: IndexMap<String, TurnEntry>,
    /// The name of the turn that starts the topic. The default is the first turn.
    pub start: Option<Text>,
    /// The subjects, or `#tags` of subjects, that it can be about. Write the namespace too, as in `townstead:weather`.
    pub subjects: Option<Strings>,
    /// The tone of the topic, such as `humor` or `grief`. The default is `ambient`, for everyday talk.
    pub register: Option<Text>,
    /// How often villagers pick this topic. A weight of 2 is twice as likely as a weight of 1.
    #[schemars(with = "Option<shape::TopicWeight>")]
    pub weight: Option<f64>,
    /// Subjects that lead naturally to this topic. Write each id with its namespace.
    pub associated: Option<Strings>,
    /// Extra moves that villagers may make after the last turn.
    pub expansions: Option<TopicExpansions>,
    /// What must be true of the place and the time, such as `time:night`.
    pub requires: Option<Strings>,
    /// The game allows this field, but does not use it.
    #[schemars(with = "Option<shape::Map<shape::ShareEntry>>")]
    pub interests: Option<IndexMap<String, Numeric>>,
    /// The game allows this field, but does not use it.
    pub content_tags: Option<Strings>,
    #[serde(flatten)]
    pub gate: GateFields,
}

/// How a topic may continue after its last turn.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
pub struct TopicExpansions {
    /// The moves. Write each id with its namespace.
    #[schemars(with = "Option<shape::Ids>")]
    pub moves: Option<Strings>,
    /// The largest number of extra moves that villagers try. The default is 2.
    #[schemars(with = "Option<shape::ExpansionCount>")]
    pub max: Option<Whole>,
}

/// One line of a topic.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
pub struct TurnEntry {
    /// Who speaks. `initiator` is the villager who started the topic, and `responder` is the other one.
    #[schemars(with = "shape::TurnSpeaker")]
    pub speaker: Text,
    /// What the line does. Write the move's id with its namespace, such as `townstead:say`.
    pub r#move: Id,
    /// The names of the turns that can come next. The game picks one.
    pub replies: Option<Strings>,
    /// How often the game picks this reply. A weight of 2 is twice as likely as a weight of 1.
    #[schemars(with = "Option<shape::TopicWeight>")]
    pub weight: Option<f64>,
    /// The tone of this turn. Leave it out to use the tone of the subject or the topic.
    pub register: Option<Text>,
    /// The translation keys of whole lines. The villager says one of them, and no parts are used. This is a set piece.
    #[schemars(with = "Option<shape::LineKeys>")]
    pub lines: Option<Strings>,
    /// How long the line lasts. Write ticks, as in `"80t"`, or seconds, as in `"4s"`.
    pub duration: Option<Text>,
    /// The speaker's gesture during the line.
    pub gesture: Option<Gesture>,
    /// The listener's gesture during the line.
    pub listener: Option<Gesture>,
    /// What changes for the two villagers if the topic ends at this turn.
    pub outcome: Option<OutcomeEntry>,
    /// The game allows this field, but does not use it.
    pub content_tags: Option<Strings>,
    #[serde(flatten)]
    pub gate: GateFields,
}

impl TurnEntry {
    /// The duration in ticks, if one is given and can be read.
    pub fn duration_ticks(&self) -> Option<i64> {
        let written = self.duration.as_deref()?.trim();
        let (number, ticks_each) =
            written.strip_suffix('s').map_or((written.strip_suffix('t').unwrap_or(written), 1.0), |n| (n, 20.0));
        Some((number.trim().parse::<f64>().ok()? * ticks_each).round() as i64)
    }
}

/// What a topic changes: memories, opinions, moods and relationships.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
pub struct OutcomeEntry {
    /// The memory that both villagers get.
    pub memory: Id,
    /// A different memory for the villager who started the topic.
    pub initiator_memory: Option<Id>,
    /// A different memory for the other villager.
    pub responder_memory: Option<Id>,
    /// The change in the initiator's opinion, from -4 to 4.
    #[schemars(with = "Option<shape::Change>")]
    pub initiator_opinion: Option<Whole>,
    /// The change in the responder's opinion, from -4 to 4.
    #[schemars(with = "Option<shape::Change>")]
    pub responder_opinion: Option<Whole>,
    /// The change in the initiator's mood, from -4 to 4.
    #[schemars(with = "Option<shape::Change>")]
    pub initiator_mood: Option<Whole>,
    /// The change in the responder's mood, from -4 to 4.
    #[schemars(with = "Option<shape::Change>")]
    pub responder_mood: Option<Whole>,
    /// The game allows this field, but does not use it.
    pub spread: Option<serde_json::Value>,
    /// Changes in how the initiator sees the responder.
    #[serde(default)]
    pub initiator_relationship: Vec<QualityChange>,
    /// Changes in how the responder sees the initiator.
    #[serde(default)]
    pub responder_relationship: Vec<QualityChange>,
}

/// A change in one quality of a relationship.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
pub struct QualityChange {
    /// The quality, such as `townstead:trust`.
    pub quality: Id,
    /// How much it changes, from -100 to 100. It cannot be 0.
    #[schemars(with = "shape::QualityAmount")]
    pub amount: f64,
    /// After this many days, only half of the change is left. The number must be -1 or more.
    #[schemars(with = "Option<shape::HalfLife>")]
    pub half_life_days: Option<Whole>,
}
