//! Files of other systems, of which talk reads only a few fields.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::format::{Strings, Text};

/// A kind of building.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
pub struct BuildingFile {
    /// What it means for talk.
    pub talk: Option<TalkBlock>,
}

/// What a building means for talk.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
pub struct TalkBlock {
    /// The tags that `here.building_tag:` asks for.
    pub tags: Option<Strings>,
    /// Accepted by the game, which does nothing with it.
    pub name: Option<serde_json::Value>,
    /// Accepted by the game, which does nothing with it.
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
    /// One of them.
    pub singular: NameEntry,
    /// Several of them; the singular by default.
    pub plural: Option<NameEntry>,
    /// What is theirs; the singular by default.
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
}

/// A place to hang out.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
pub struct VenueFile {
    /// What `venue.amenity:` asks for.
    pub amenities: Option<Strings>,
    /// What `venue.tag:` asks for.
    pub tags: Option<Strings>,
}

/// A kind of relationship, whose id and tags a gate can ask for.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
pub struct DescriptorFile {
    /// More tags that it gives.
    pub tags: Option<Strings>,
}

/// Translation keys and their texts.
pub type LangFile = IndexMap<String, Text>;
