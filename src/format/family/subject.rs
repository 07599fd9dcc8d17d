//! Subject files and their tags.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

use super::GateFields;
use crate::format::{Flag, Id, Numeric, Strings, Text, shape, short_id};

/// Something that villagers can talk about.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
pub struct SubjectFile {
    /// Where the game finds things of this kind to talk about, such as today's weather.
    pub source: SourceEntry,
    /// The tone of talk about it, such as `humor` or `grief`. The default is `ambient`, for everyday talk.
    pub register: Option<Text>,
    /// What must be true of the place and the time, such as `time:night`.
    pub requires: Option<Strings>,
    /// Two slots whose people can change places. The game puts the speaker or the listener in the first one.
    /// It ignores any further names.
    pub symmetric: Option<Strings>,
    /// This only describes the slots. Writing a slot here does not create it, because slots come from the source.
    #[serde(default)]
    #[schemars(with = "Option<shape::SlotMap>")]
    pub slots: IndexMap<String, SlotDeclaration>,
    /// The game allows this field, but does not use it.
    #[schemars(with = "Option<shape::Valence>")]
    pub valence: Option<Text>,
    /// The game allows this field, but does not use it.
    #[schemars(with = "Option<shape::Weight>")]
    pub weight: Option<f64>,
    /// The game allows this field, but does not use it.
    #[schemars(with = "Option<shape::Map<shape::ShareEntry>>")]
    pub interests: Option<IndexMap<String, Numeric>>,
    /// The game allows this field, but does not use it.
    pub content_tags: Option<Strings>,
    #[serde(flatten)]
    pub gate: GateFields,
}

/// A source and its settings.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
pub struct SourceEntry {
    /// The source, such as `townstead:weather`.
    pub r#type: Id,
    #[serde(flatten)]
    pub settings: serde_json::Map<String, Value>,
}

impl SourceEntry {
    /// Whether it is the mod's source with this name.
    pub fn is(&self, name: &str) -> bool {
        short_id(&self.r#type) == name
    }
}

/// A description of one slot.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
pub struct SlotDeclaration {
    /// What it holds, such as `person` or `place`.
    #[schemars(with = "shape::SlotType")]
    pub r#type: Text,
    /// Where the value comes from. The game allows this field, but does not use it.
    pub from: Option<Strings>,
    /// Whether the slot always has a value.
    pub required: Option<Flag>,
}

/// A list of subjects. Other files can name the whole list as `#namespace:path`.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
pub struct TagFile {
    /// The subjects in the list. Write each id with its namespace, such as `townstead:weather`.
    #[serde(default)]
    pub values: Vec<Text>,
}
