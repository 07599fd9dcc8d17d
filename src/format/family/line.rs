//! Line files and pool files.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::GateFields;
use crate::format::{Flag, Id, Strings, Text, Whole, shape};

/// Parts for one pool, in one voice.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
pub struct LineFile {
    /// The pool that these parts join.
    pub pool: Id,
    /// Whose parts these are; everyone's by default.
    pub voice: Option<Id>,
    #[serde(flatten)]
    pub group: Group,
}

/// Lines that share fields.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
pub struct Group {
    /// The weight of saying nothing here.
    #[schemars(with = "Option<shape::Weight>")]
    pub empty: Option<f64>,
    /// Each line's id, with its text or with an object of text and fields.
    #[serde(default)]
    #[schemars(with = "Option<shape::LineMap>")]
    pub lines: IndexMap<String, Line>,
    /// Smaller groups, which inherit these fields.
    #[serde(default)]
    pub groups: Vec<Group>,
    #[serde(flatten)]
    pub fields: PartFields,
}

/// One part.
#[derive(Debug, Clone, Deserialize)]
#[serde(untagged)]
pub enum Line {
    Plain(Text),
    Detailed(Box<DetailedLine>),
}

/// A part with fields of its own.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
pub struct DetailedLine {
    /// What is said, in English.
    #[schemars(with = "shape::LineText")]
    pub text: Text,
    #[serde(flatten)]
    pub fields: PartFields,
}

/// Fields that every part of a pool inherits.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
pub struct PoolFile {
    /// The weight of saying nothing here; 0 for never.
    #[schemars(with = "Option<shape::PoolEmpty>")]
    pub empty: Option<f64>,
    #[serde(flatten)]
    pub fields: PartFields,
}

/// What a pool, file, group or line may say about its parts.
#[derive(Debug, Clone, Default, Deserialize, Serialize, JsonSchema)]
pub struct PartFields {
    /// How likely the part is beside its rivals; 1 by default.
    #[schemars(with = "Option<shape::Weight>")]
    pub weight: Option<f64>,
    /// What the part does in the talk. `inform` and `assess` are statements.
    #[schemars(with = "Option<shape::Act>")]
    pub act: Option<Text>,
    /// The kind of question that it puts, such as `townstead:how`.
    pub asks: Option<Text>,
    /// The kind of question that it settles.
    pub answers: Option<Text>,
    /// The slot that the question is about; it is asked only while that slot is unsaid.
    pub about: Option<Text>,
    /// The pair that the listener should now reply to.
    pub opens: Option<Id>,
    /// The pairs that it replies to.
    #[schemars(with = "Option<shape::Ids>")]
    pub responds: Option<Strings>,
    /// Whether the speaker is for (`+`), against (`-`) or neither (`0`).
    #[schemars(with = "Option<shape::Stance>")]
    pub stance: Option<Text>,
    /// The kind of statement; `claim` by default.
    pub form: Option<Text>,
    /// What it is about, such as `weather.crops`. Talk prefers to stay on a thread.
    pub thread: Option<Text>,
    /// State keys to write once it is said.
    pub sets: Option<IndexMap<String, Text>>,
    /// Values that state keys must have, or with `!` must not have.
    pub state: Option<IndexMap<String, Strings>>,
    /// Who each person slot must be: `me`, `you` or `they`.
    #[schemars(with = "Option<shape::Map<shape::Relation>>")]
    pub persp: Option<IndexMap<String, Text>>,
    /// Lets the part be the first to bring up its `persp` slots.
    pub introduces: Option<Flag>,
    /// The subjects, or `#tags` of subjects, that it fits.
    #[schemars(with = "Option<shape::SubjectIds>")]
    pub subjects: Option<Strings>,
    /// The variant of the subject that it fits, such as `rain`.
    pub variant: Option<Strings>,
    /// The variants of the subject that it fits.
    pub variants: Option<Strings>,
    /// The registers that it fits, or with `!` does not.
    pub registers: Option<Strings>,
    /// Whether the subject must be `positive`, `negative` or `neutral`.
    pub valence: Option<Strings>,
    /// How the news must have reached its teller: `witnessed`, `heard` or `shared`.
    pub provenance: Option<Strings>,
    /// The life stages that may say it.
    pub stages: Option<Strings>,
    /// The personalities that may say it.
    pub personalities: Option<Strings>,
    /// It uses the culture's own turn of phrase, so the voice's flavor decides how often it is heard.
    pub marked: Option<Flag>,
    /// A child may say it even though it is marked.
    pub simple: Option<Flag>,
    /// How many lines must have been spoken first.
    #[schemars(with = "Option<shape::Count>")]
    pub min_lines: Option<Whole>,
    /// What the place and time must offer, such as `time:night` or `venue.amenity:seating`.
    pub requires: Option<Strings>,
    /// Accepted by the game, which does nothing with it.
    pub content_tags: Option<Strings>,
    #[serde(flatten)]
    pub gate: GateFields,
}
