//! The scenario file, with which a writer pins part of the world.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::catalog::Context;
use crate::fellowship::{Deed, Knobs, Settings};
use crate::world::{Gender, Time, Weather};

/// A scenario as written. Whatever it leaves out is drawn.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Scenario {
    /// The version of this format; 1 if absent.
    pub format: Option<u32>,
    pub conversations_per_village: Option<u32>,
    pub mods: Option<Vec<String>>,
    /// No days pass, and between conversations only recency changes.
    pub frozen: bool,
    /// The chance that a Pheno leaf holds, by type or `default`.
    #[serde(skip_serializing_if = "is_default")]
    pub conditions: BTreeMap<String, f64>,
    #[serde(skip_serializing_if = "is_default")]
    pub place: PlaceEntry,
    #[serde(skip_serializing_if = "is_default")]
    pub moment: MomentEntry,
    #[serde(skip_serializing_if = "is_default")]
    pub villager: Vec<VillagerEntry>,
    #[serde(skip_serializing_if = "is_default")]
    pub relationship: Vec<RelationshipEntry>,
    #[serde(skip_serializing_if = "is_default")]
    pub story: Vec<StoryEntry>,
    #[serde(skip_serializing_if = "is_default")]
    pub sighting: Vec<SightingEntry>,
    #[serde(skip_serializing_if = "is_default")]
    pub life: LifeEntry,
    #[serde(skip_serializing_if = "is_default")]
    pub fellowship: Settings,
    #[serde(skip_serializing_if = "is_default")]
    pub group: Vec<GroupEntry>,
    #[serde(skip_serializing_if = "is_default")]
    pub deed: Vec<Deed>,
    #[serde(skip_serializing_if = "is_default")]
    pub event: Vec<EventEntry>,
}

/// `[place]`.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlaceEntry {
    pub biome: Option<String>,
    pub biome_tags: Option<Vec<String>>,
    pub buildings: Option<Vec<String>>,
    pub building_tags: Option<Vec<String>>,
    pub decorations: Option<Vec<String>>,
    pub welcomes: Option<Vec<String>>,
    /// Empty for none.
    pub culture: Option<String>,
}

/// `[moment]`.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MomentEntry {
    pub context: Option<Context>,
    pub time: Option<Time>,
    pub weather: Option<Weather>,
    pub greeted: Option<bool>,
    pub visit_ticks: Option<u32>,
    pub venue: Option<VenueChoice>,
    /// The traits of the one who starts each talk, with commas between.
    #[serde(skip_serializing_if = "is_default")]
    pub speaker: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub listener: Option<String>,
}

/// A venue from the packs, or one described on the spot.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(untagged, deny_unknown_fields, expecting = "write a venue's id, or a table with `id`, `amenities` and `tags`")]
pub enum VenueChoice {
    Id(String),
    Described {
        id: String,
        #[serde(default)]
        amenities: Vec<String>,
        #[serde(default)]
        tags: Vec<String>,
    },
}

/// `[[villager]]`.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct VillagerEntry {
    pub name: String,
    pub gender: Option<Gender>,
    pub stage: Option<String>,
    pub personality: Option<String>,
    pub profession: Option<String>,
    pub culture: Option<CultureShares>,
    pub persona: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub states: Vec<String>,
    pub need: Option<Texts>,
    /// These three are exact levels, and win over `need`.
    #[serde(skip_serializing_if = "is_default")]
    pub hunger: Option<u8>,
    #[serde(skip_serializing_if = "is_default")]
    pub thirst: Option<u8>,
    #[serde(skip_serializing_if = "is_default")]
    pub energy: Option<u8>,
    pub mood: Option<Mood>,
    pub infection: Option<f64>,
    pub partner: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub groups: Vec<String>,
    /// How much they care for each thing, from 0 to 1.
    #[serde(default, skip_serializing_if = "is_default")]
    pub values: BTreeMap<String, f64>,
    pub tune: Option<Knobs>,
}

/// One culture, none (empty), or several with their shares.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(untagged, expecting = "write a culture's id, or a table of ids and their shares")]
pub enum CultureShares {
    One(String),
    Blend(BTreeMap<String, f64>),
}

/// How a villager starts out.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", expecting = "write \"low\", \"content\", or a whole number from -15 to 15")]
pub enum Mood {
    Low,
    Content,
    /// On the game's own scale.
    #[serde(untagged)]
    Level(i8),
}

impl Mood {
    pub fn level(self) -> i8 {
        match self {
            Self::Low => -7,
            Self::Content => 4,
            Self::Level(level) => level,
        }
    }

    /// With a word, where one stands for that level.
    pub fn at_level(level: i8) -> Self {
        [Self::Low, Self::Content].into_iter().find(|mood| mood.level() == level).unwrap_or(Self::Level(level))
    }
}

/// `[[relationship]]`.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RelationshipEntry {
    pub from: String,
    pub to: String,
    pub affection: Option<f64>,
    /// Shared by the pair.
    pub meetings: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub tags: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub memories: Vec<String>,
}

/// `[[story]]`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoryEntry {
    pub event: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub known_by: Vec<String>,
    #[serde(default)]
    pub age_days: u16,
    pub fidelity: Option<f64>,
    #[serde(default)]
    pub roles: BTreeMap<String, String>,
}

/// `[[sighting]]`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SightingEntry {
    pub mob: String,
    pub witness: String,
    #[serde(default)]
    pub age_days: u16,
}

/// `[life]`: the pace of our model.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LifeEntry {
    /// How many villagers to draw.
    pub population: Option<u32>,
    /// How many conversations a villager starts in a day, on average.
    pub talks_per_day: Option<f64>,
    /// Multiplies the chance of a quarrel.
    pub quarrels: Option<f64>,
    /// Multiplies the rate of the packs' events.
    pub news: Option<f64>,
}

/// `[[group]]`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GroupEntry {
    pub id: String,
    pub label: Option<String>,
    pub kind: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub members: Vec<String>,
    pub purse: Option<f64>,
}

/// `[[event]]`.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct EventEntry {
    pub label: Option<String>,
    /// The first day on which it can happen.
    pub day: Option<u16>,
    /// The days until it can happen again; without this, it happens once.
    pub every: Option<u16>,
    #[serde(skip_serializing_if = "is_default")]
    pub when: Texts,
    pub deed: Option<String>,
    pub by: Option<String>,
    #[serde(rename = "for")]
    pub receiver: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub seen_by: Vec<String>,
    /// The person whom `when`, `effects`, `join`, `leave` and `tune` are about.
    pub who: Option<String>,
    pub toward: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub effects: Texts,
    pub join: Option<String>,
    pub leave: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub tune: BTreeMap<String, f64>,
}

/// One text or a list of them.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(untagged, expecting = "write one text in quotes, or a list of them")]
pub enum Texts {
    One(String),
    Many(Vec<String>),
}

impl Default for Texts {
    fn default() -> Self {
        Self::Many(Vec::new())
    }
}

impl Texts {
    pub fn as_slice(&self) -> &[String] {
        match self {
            Self::One(text) => std::slice::from_ref(text),
            Self::Many(texts) => texts,
        }
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Scenario {
    /// The scenario as a file would hold it.
    pub fn to_toml(&self) -> String {
        // Every field is a plain TOML value under a text key, so this cannot fail.
        toml::to_string(self).unwrap_or_default()
    }
}
