//! Topic files.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{GateFields, Gesture};
use crate::format::{Id, Numeric, Strings, Text, Whole, shape};

/// An exchange about one thing, as a graph of turns.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
pub struct TopicFile {
    /// One to 32 turns, by name.
    #[schemars(with = "shape::TurnMap")]
    pub turns: IndexMap<String, TurnEntry>,
    /// The turn that opens it; the first by default.
    pub start: Option<Text>,
    /// The full ids, or `#tags`, of the subjects that it can be about.
    pub subjects: Option<Strings>,
    /// Its tone; `ambient` by default.
    pub register: Option<Text>,
    /// How likely it is beside other topics.
    #[schemars(with = "Option<shape::TopicWeight>")]
    pub weight: Option<f64>,
    /// The full ids of subjects that lead naturally to this topic.
    pub associated: Option<Strings>,
    /// Moves that may carry it on after its last turn.
    pub expansions: Option<TopicExpansions>,
    /// What the place and time must offer.
    pub requires: Option<Strings>,
    /// Accepted by the game, which does nothing with it.
    #[schemars(with = "Option<shape::Map<shape::ShareEntry>>")]
    pub interests: Option<IndexMap<String, Numeric>>,
    /// Accepted by the game, which does nothing with it.
    pub content_tags: Option<Strings>,
    #[serde(flatten)]
    pub gate: GateFields,
}

/// How a topic may run on.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
pub struct TopicExpansions {
    /// The full ids of the moves.
    #[schemars(with = "Option<shape::Ids>")]
    pub moves: Option<Strings>,
    /// How many are tried at most; 2 by default.
    #[schemars(with = "Option<shape::ExpansionCount>")]
    pub max: Option<Whole>,
}

/// One line of a topic.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
pub struct TurnEntry {
    /// `initiator` or `responder`.
    #[schemars(with = "shape::TurnSpeaker")]
    pub speaker: Text,
    /// The full id of its move.
    pub r#move: Id,
    /// The turns that may follow.
    pub replies: Option<Strings>,
    /// How likely it is beside the other replies.
    #[schemars(with = "Option<shape::TopicWeight>")]
    pub weight: Option<f64>,
    /// Its tone, if not the subject's.
    pub register: Option<Text>,
    /// Translation keys of whole lines. With these the turn is a set piece and uses no parts.
    #[schemars(with = "Option<shape::LineKeys>")]
    pub lines: Option<Strings>,
    /// How long the line lasts: ticks, `"80t"` or `"4s"`.
    pub duration: Option<Text>,
    /// What the speaker does meanwhile.
    pub gesture: Option<Gesture>,
    /// What the listener does meanwhile.
    pub listener: Option<Gesture>,
    /// What the two take away when the topic ends here.
    pub outcome: Option<OutcomeEntry>,
    /// Accepted by the game, which does nothing with it.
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

/// What a topic leaves behind.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
pub struct OutcomeEntry {
    /// What both remember.
    pub memory: Id,
    /// What the initiator remembers instead.
    pub initiator_memory: Option<Id>,
    /// What the responder remembers instead.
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
    /// Accepted by the game, which does nothing with it.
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
    /// From -100 to 100, and not 0.
    #[schemars(with = "shape::QualityAmount")]
    pub amount: f64,
    /// How many days it takes to fade by half; -1 or more.
    #[schemars(with = "Option<shape::HalfLife>")]
    pub half_life_days: Option<Whole>,
}
