//! The biomes and mobs of our villages, and the words for them.

use crate::catalog::Name;
use crate::format::{MINECRAFT, id_namespace, id_path};
use crate::world::Weather;

/// What a biome's sky can do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::world) enum Climate {
    Mild,
    Snowy,
    Dry,
}

/// Each biome's id, climate and tags.
pub(in crate::world) const BIOMES: [(&str, Climate, &[&str]); 12] = [
    ("minecraft:plains", Climate::Mild, &["c:is_plains"]),
    ("minecraft:sunflower_plains", Climate::Mild, &["c:is_plains"]),
    ("minecraft:meadow", Climate::Mild, &["minecraft:is_mountain"]),
    ("minecraft:forest", Climate::Mild, &["minecraft:is_forest"]),
    ("minecraft:birch_forest", Climate::Mild, &["minecraft:is_forest"]),
    ("minecraft:taiga", Climate::Mild, &["minecraft:is_taiga"]),
    ("minecraft:swamp", Climate::Mild, &["c:is_swamp"]),
    ("minecraft:jungle", Climate::Mild, &["minecraft:is_jungle"]),
    ("minecraft:snowy_plains", Climate::Snowy, &["c:is_snowy"]),
    ("minecraft:snowy_taiga", Climate::Snowy, &["c:is_snowy", "minecraft:is_taiga"]),
    ("minecraft:desert", Climate::Dry, &["c:is_desert"]),
    ("minecraft:savanna", Climate::Dry, &["minecraft:is_savanna"]),
];

pub(in crate::world) const MOBS: [&str; 6] = [
    "minecraft:zombie",
    "minecraft:skeleton",
    "minecraft:spider",
    "minecraft:creeper",
    "minecraft:witch",
    "minecraft:enderman",
];

const PLURAL_BIOME_ENDINGS: [&str; 7] = ["plains", "badlands", "peaks", "hills", "slopes", "caves", "fields"];

/// A thing that can stand in a slot.
#[derive(Debug, Clone)]
pub(in crate::world) struct Word {
    /// The biome or mob.
    pub id: String,
    pub name: Name,
    pub number: Option<&'static str>,
}

impl Climate {
    /// The weight of each kind of weather, in the order of [`Weather::ALL`].
    pub fn weather_weights(self) -> [f32; Weather::ALL.len()] {
        match self {
            Self::Mild => [0.55, 0.3, 0.0, 0.15],
            Self::Snowy => [0.35, 0.0, 0.6, 0.05],
            Self::Dry => [1.0, 0.0, 0.0, 0.0],
        }
    }
}

impl Word {
    fn new(id: &str, english: String, key: String, number: Option<&'static str>) -> Self {
        Self { id: id.to_owned(), name: Name { english, key: Some(key.replace([':', '/'], ".")) }, number }
    }

    pub fn biome(id: &str) -> Self {
        let plural = id_namespace(id) == MINECRAFT && PLURAL_BIOME_ENDINGS.iter().any(|ending| id.ends_with(ending));
        let number = if plural { "plural" } else { "singular" };
        Self::new(id, format!("the {}", spaced(id)), format!("townstead.biome_phrase.{id}"), Some(number))
    }

    /// The mob's name, and the same with its article.
    pub fn mob(id: &str) -> [Self; 2] {
        let name = spaced(id);
        let article = if name.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" };
        let with_article = Self::new(id, format!("{article} {name}"), format!("townstead.mob_name.{id}.a"), None);
        [Self::new(id, name, format!("townstead.mob_name.{id}"), None), with_article]
    }
}

/// An id's path as words.
pub(in crate::world) fn spaced(id: &str) -> String {
    id_path(id).replace('_', " ")
}
