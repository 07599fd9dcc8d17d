//! Moves and pairs.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::format::{Flag, Id, Text, shape};

/// Something that a line does, such as greeting or agreeing.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
pub struct MoveEntry {
    /// Where in a conversation the move belongs: `opening`, `topic` (the default), `expansion`, `closing` or `pause`.
    #[schemars(with = "Option<shape::Role>")]
    pub role: Option<Text>,
    /// With `true`, the line may not leave a question or a pair waiting for a reply. This is the default for closing moves.
    pub r#final: Option<Flag>,
    /// With `true`, the listener learns the news, and can tell it to others.
    pub spreads: Option<Flag>,
    /// A move that the other villager makes next, when this one is an expansion.
    pub follow_up: Option<Id>,
    /// With `true`, only the villager who started the topic may use this move as an expansion.
    pub initiator_only: Option<Flag>,
    /// The game allows `required`, `optional` or `none` here, but does not use this field.
    #[schemars(with = "Option<shape::SubjectUse>")]
    pub subject: Option<Text>,
    /// The speaker's gesture during the line.
    pub gesture: Option<Gesture>,
    /// The listener's gesture during the line.
    pub listener: Option<Gesture>,
}

/// How a villager moves and looks during a line.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
pub struct Gesture {
    /// The id of the animation.
    pub performance: Option<Id>,
    /// The id of the look on the villager's face.
    pub expression: Option<Id>,
}

/// A kind of line that expects a reply, such as an invitation.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
pub struct PairEntry {
    /// Whether a reply is `required` (the default) or `optional`.
    #[schemars(with = "Option<shape::Uptake>")]
    pub uptake: Option<Text>,
    /// The chance that an optional pair gets a reply, from 0 to 1. The default is 0.5.
    #[schemars(with = "Option<shape::Share>")]
    pub chance: Option<f64>,
}
