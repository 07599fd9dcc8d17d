//! Frame files.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::format::{Flag, Id, Strings, Text, shape};

/// Frames say how to build a line: take one part from each of these pools, and join them.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
pub struct FrameFile {
    /// The frames.
    pub frames: Vec<FrameEntry>,
}

/// One way to build the line for a move.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
pub struct FrameEntry {
    /// The move that this frame builds a line for.
    pub r#move: Id,
    /// One to six slots. The game fills each with one part from a pool, from left to right.
    #[schemars(with = "shape::Slots")]
    pub slots: Vec<SlotEntry>,
    /// The frame is used only for these subjects, or `#tags` of subjects. Leave it out to allow all.
    #[schemars(with = "Option<shape::SubjectIds>")]
    pub subjects: Option<Strings>,
    /// The voice that the speaker must have.
    pub voice: Option<Id>,
    /// How often the game picks this frame for its move. A weight of 2 is twice as likely as a weight of 1.
    #[schemars(with = "Option<shape::Weight>")]
    pub weight: Option<f64>,
    /// A translation key. Its text says how to join the parts, so that a language can change their order.
    pub key: Option<Text>,
}

/// `"pool"`, `"pool match"`, `"pool oppose"`, `"@answer"`, `"@response"`, or the same as an object.
#[derive(Debug, Clone, Deserialize)]
#[serde(untagged)]
pub enum SlotEntry {
    Short(Text),
    Long(SlotObject),
}

/// A slot, written as an object.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
pub struct SlotObject {
    /// The pool that the part comes from.
    pub pool: Option<Id>,
    /// With `match`, the part must agree with the last stance. With `oppose`, it must disagree. `none` allows both.
    #[schemars(with = "Option<shape::StanceRule>")]
    pub stance: Option<Text>,
    /// Write `true` to put the answer to the last question here.
    pub answer: Option<Flag>,
    /// Write `true` to put the reply to the open pair here, such as the reply to an invitation.
    pub response: Option<Flag>,
}
