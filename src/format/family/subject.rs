//! Subject files and their tags.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

use super::GateFields;
use crate::format::{Flag, Id, Numeric, Strings, Text, shape};

/// Something that villagers can talk about.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
pub struct SubjectFile {
    /// Where in the game its instances come from.
    pub source: SourceEntry,
    /// The tone of talk about it; `ambient` by default.
    pub register: Option<Text>,
    /// What the place and time must offer.
    pub requires: Option<Strings>,
    /// Two slots that may swap, so that the speaker or listener stands in the first.
    pub symmetric: Option<Strings>,
    /// A description of its slots. The source decides which really exist.
    #[serde(default)]
    #[schemars(with = "Option<shape::SlotMap>")]
    pub slots: IndexMap<String, SlotDeclaration>,
    /// Accepted by the game, which does nothing with it.
    #[schemars(with = "Option<shape::Valence>")]
    pub valence: Option<Text>,
    /// Accepted by the game, which does nothing with it.
    #[schemars(with = "Option<shape::Weight>")]
    pub weight: Option<f64>,
    /// Accepted by the game, which does nothing with it.
    #[schemars(with = "Option<shape::Map<shape::ShareEntry>>")]
    pub interests: Option<IndexMap<String, Numeric>>,
    /// Accepted by the game, which does nothing with it.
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

/// A slot, described.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
pub struct SlotDeclaration {
    /// What it holds, such as `person` or `place`.
    #[schemars(with = "shape::SlotType")]
    pub r#type: Text,
    /// Where the value comes from.
    pub from: Option<Text>,
    /// Whether every instance has it.
    pub required: Option<Flag>,
}

/// A set of subjects, named elsewhere as `#namespace:path`.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
pub struct TagFile {
    /// The full ids of its members.
    #[serde(default)]
    pub values: Vec<Text>,
}
