//! Files of other systems, of which talk reads only a few fields.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::format::{Strings, Text};

/// A kind of building.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
pub struct BuildingFile {
    /// How this building affects what villagers say.
    pub talk: Option<TalkBlock>,
}

/// How a building affects what villagers say.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
pub struct TalkBlock {
    /// The building's tags. A line can ask for one with `"requires": "here.building_tag:NAME"`.
    pub tags: Option<Strings>,
    /// The game allows this field, but does not use it.
    pub name: Option<serde_json::Value>,
    /// The game allows this field, but does not use it.
    pub interests: Option<serde_json::Value>,
}

/// A culture.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
pub struct CultureFile {
    /// The culture that this one is a branch of.
    pub parent: Option<Text>,
    /// What its people are called.
    pub demonym: Option<DemonymEntry>,
}

/// What a people is called.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
pub struct DemonymEntry {
    /// The word for one of them.
    pub singular: NameEntry,
    /// The word for several of them. The default is the singular.
    pub plural: Option<NameEntry>,
    /// The word that describes their things, as in "Ferry bread". The default is the singular.
    pub adjective: Option<NameEntry>,
}

/// A name, as text or as a translation key.
#[derive(Debug, Clone, Deserialize)]
#[serde(untagged)]
pub enum NameEntry {
    Plain(Text),
    Translated {
        /// The translation key.
        translate: Text,
    },
    Literal {
        text: Text,
    },
}

/// A place to hang out.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
pub struct VenueFile {
    /// What the place has, such as `seating`. A line can ask for it with `"requires": "venue.amenity:seating"`.
    pub amenities: Option<Strings>,
    /// The place's tags. A line can ask for one with `"requires": "venue.tag:NAME"`.
    pub tags: Option<Strings>,
}

/// A kind of relationship. A line can ask for its id, or one of its tags, in `relationship`.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
pub struct DescriptorFile {
    /// Other names by which a line can ask for this relationship.
    pub tags: Option<Strings>,
}

/// Translation keys and their texts.
pub type LangFile = IndexMap<String, Text>;
