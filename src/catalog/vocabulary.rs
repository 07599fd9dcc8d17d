//! The closed lists of names that the mod brings with it.

pub mod mod_names;

use serde::Deserialize;

use super::Builder;

/// The life stages that every game has.
pub const STAGES: [&str; 4] = ["child", "teen", "adult", "senior"];

/// The personalities that have one name.
pub const PERSONALITIES: [&str; 9] =
    ["friendly", "flirty", "gloomy", "sensitive", "greedy", "odd", "peaceful", "anxious", "athletic"];

/// The personalities whose name depends on the player's version of MCA.
pub const TWO_NAMED_PERSONALITIES: [[&str; 2]; 6] = [
    ["crabby", "grumpy"],
    ["upbeat", "peppy"],
    ["playful", "witty"],
    ["introverted", "shy"],
    ["extroverted", "confident"],
    ["relaxed", "lazy"],
];

const TALK_TAGS: [&str; 5] =
    ["townstead:market", "townstead:mill", "townstead:tavern", "townstead:smithy", "townstead:cafe"];

const RELATIONSHIP_TAGS: [&str; 12] = [
    "stranger",
    "familiar",
    "friend",
    "strained",
    "partner",
    "family",
    "admired_rival",
    "rival",
    "estranged",
    "attached",
    "trusted",
    "uneasy",
];

/// Names that come from packs or mods that we were not given.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Vocabulary {
    pub talk_tags: Vec<String>,
    pub stages: Vec<String>,
    /// Subject sources. Nothing is known of what they yield, so no part that they could serve is called dead.
    pub sources: Vec<String>,
    pub relationship_tags: Vec<String>,
    pub personalities: Vec<String>,
    /// Types of condition or value. Their fields are not checked.
    pub pheno_types: Vec<String>,
}

impl Builder<'_> {
    pub(super) fn add_vocabulary(&mut self) {
        let Self { names, catalog, documents, .. } = self;
        let extra = &catalog.vocabulary;
        let mut intern = |built_in: &[&str], extra: &[String]| {
            built_in.iter().copied().chain(extra.iter().map(String::as_str)).map(|name| names.intern(name)).collect()
        };
        catalog.talk_tags = intern(&TALK_TAGS, &extra.talk_tags);
        catalog.relationship_tags = intern(&RELATIONSHIP_TAGS, &extra.relationship_tags);
        catalog.personalities =
            intern(&[&PERSONALITIES, TWO_NAMED_PERSONALITIES.as_flattened()].concat(), &extra.personalities);
        for stage in &extra.stages {
            names.intern(stage);
        }
        for descriptor in &documents.descriptors {
            let ids = [descriptor.id.as_str(), crate::format::id_path(&descriptor.id)];
            catalog.relationship_tags.extend(ids.map(|id| names.intern(id)));
            catalog.relationship_tags.extend(names.intern_all(&descriptor.value.tags));
        }
    }
}
