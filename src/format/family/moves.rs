//! Moves and pairs.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::format::{Flag, Id, Text, shape};

/// Something that a line does, such as greeting or agreeing.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
pub struct MoveEntry {
    /// `opening`, `topic` (the default), `expansion`, `closing` or `pause`.
    #[schemars(with = "Option<shape::Role>")]
    pub role: Option<Text>,
    /// Nothing may be left open after it. True by default for closing moves.
    pub r#final: Option<Flag>,
    /// The listener learns the story.
    pub spreads: Option<Flag>,
    /// A move that the other villager makes next, when this one is an expansion.
    pub follow_up: Option<Id>,
    /// Only the villager who raised the topic may expand with it.
    pub initiator_only: Option<Flag>,
    /// `required`, `optional` or `none`. Accepted by the game, which does nothing with it.
    #[schemars(with = "Option<shape::SubjectUse>")]
    pub subject: Option<Text>,
    /// What the speaker does meanwhile.
    pub gesture: Option<Gesture>,
    /// What the listener does meanwhile.
    pub listener: Option<Gesture>,
}

/// Body language.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
pub struct Gesture {
    /// The animation.
    pub performance: Option<Id>,
    /// The face.
    pub expression: Option<Id>,
}

/// A remark that calls for a reply, such as an invitation.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
pub struct PairEntry {
    /// Whether a reply is `required` (the default) or `optional`.
    #[schemars(with = "Option<shape::Uptake>")]
    pub uptake: Option<Text>,
    /// How often an optional pair gets its reply; 0.5 by default.
    #[schemars(with = "Option<shape::Share>")]
    pub chance: Option<f64>,
}
