//! A village at the end of a day, with everything by name, so that it outlasts edits to the packs.
//!
//! Users store this. Add to it only with a default, and never rename or repurpose a field.

mod restore;
mod take;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use restore::LAST_DAY;

use super::{Gender, Need};
use crate::fellowship::Fellowship;

/// All that a village needs in order to go on, apart from its setup.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Snapshot {
    seed: u64,
    day: i32,
    place: SavedPlace,
    villagers: Vec<SavedVillager>,
    bonds: Vec<SavedBond>,
    stories: Vec<SavedStory>,
    sightings: Vec<SavedSighting>,
    /// For each of the scenario's events, in order, the last day on which it happened.
    event_days: Vec<Option<i32>>,
    fellowship: Fellowship,
}

/// What is settled when a village is founded, and has a meaning only while some pack names it. It goes from save to save
/// as it is, so that a run without that pack loses nothing.
#[derive(Debug)]
pub struct Founding {
    mods: Vec<String>,
    /// Each villager's stage, personality and persona.
    villagers: Vec<(String, String, Option<String>)>,
}

impl Snapshot {
    /// What to carry over into the next snapshot.
    pub fn as_founded(&self) -> Founding {
        let villagers = self.villagers.iter().map(|it| (it.stage.clone(), it.personality.clone(), it.persona.clone()));
        Founding { mods: self.place.mods.clone(), villagers: villagers.collect() }
    }

    /// Puts back what an earlier snapshot had.
    pub fn with(mut self, founding: Option<&Founding>) -> Self {
        let Some(founding) = founding else { return self };
        self.place.mods.clone_from(&founding.mods);
        for (villager, kept) in self.villagers.iter_mut().zip(&founding.villagers) {
            (villager.stage, villager.personality, villager.persona) = kept.clone();
        }
        self
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedPlace {
    biome: String,
    biome_tags: Vec<String>,
    buildings: Vec<String>,
    building_tags: Vec<String>,
    decorations: Vec<String>,
    welcomes: Vec<String>,
    mods: Vec<String>,
    culture: Option<String>,
    /// Villagers' habits number these from 0.
    venues: [SavedVenue; super::VENUES],
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedVenue {
    id: String,
    kind: String,
    amenities: Vec<String>,
    tags: Vec<String>,
    tag_paths: Vec<String>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedVillager {
    name: String,
    gender: Gender,
    stage: String,
    personality: String,
    profession: String,
    /// With their shares, the largest first.
    cultures: Vec<(String, f32)>,
    persona: Option<String>,
    states: Vec<String>,
    need: Option<Need>,
    mood: f32,
    infection: f32,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedBond {
    between: [String; 2],
    meetings: u32,
    last_outcome_day: i32,
    topics: Vec<String>,
    /// These two are by the name of the one who holds them.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    memories: BTreeMap<String, Vec<String>>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    tags: BTreeMap<String, Vec<String>>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedStory {
    event: String,
    day: i32,
    roles: BTreeMap<String, String>,
    known_by: BTreeMap<String, SavedKnowledge>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedKnowledge {
    learned_day: i32,
    fidelity: f32,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedSighting {
    mob: String,
    witness: String,
    day: i32,
}
