//! Frame files.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::format::{Flag, Id, Strings, Text, shape};

/// Recipes that build lines from pools.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
pub struct FrameFile {
    /// The frames.
    pub frames: Vec<FrameEntry>,
}

/// One way to build the line for a move.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
pub struct FrameEntry {
    /// The move that this frame serves.
    pub r#move: Id,
    /// One to six slots, filled from left to right.
    #[schemars(with = "shape::Slots")]
    pub slots: Vec<SlotEntry>,
    /// The subjects, or `#tags` of subjects, that it is for; all by default.
    #[schemars(with = "Option<shape::SubjectIds>")]
    pub subjects: Option<Strings>,
    /// The voice that the speaker must have.
    pub voice: Option<Id>,
    /// How likely it is beside the move's other frames.
    #[schemars(with = "Option<shape::Weight>")]
    pub weight: Option<f64>,
    /// A translation key that joins the parts.
    pub key: Option<Text>,
}

/// `"pool"`, `"pool match"`, `"pool oppose"`, `"@answer"`, `"@response"`, or the same as an object.
#[derive(Debug, Clone, Deserialize)]
#[serde(untagged)]
pub enum SlotEntry {
    Short(Text),
    Long(SlotObject),
}

/// A slot written out.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
pub struct SlotObject {
    /// The pool to draw from.
    pub pool: Option<Id>,
    /// `match`, `oppose` or `none`: how the part's stance must relate to the last one.
    #[schemars(with = "Option<shape::StanceRule>")]
    pub stance: Option<Text>,
    /// Answer the open question here.
    pub answer: Option<Flag>,
    /// Reply to the open pair here.
    pub response: Option<Flag>,
}
