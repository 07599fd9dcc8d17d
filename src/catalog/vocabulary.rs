//! The names that the mod brings with it, and those that packs add.

mod biome_tags;
mod event;
mod known;
pub mod mod_names;
mod mod_venues;
mod relationship;

use serde::Deserialize;

pub use event::{EventType, Filled, Holder};
pub(super) use known::KnownNames;
pub use known::{Named, Standing};
pub use mod_venues::MOD_VENUES;
pub use relationship::TagSource;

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

/// The tags that need no bond or descriptor.
const RELATIONSHIP_TAGS: [&str; 6] = ["stranger", "familiar", "friend", "strained", "partner", "family"];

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
    /// Events, buildings, memories and the other names that the game never checks.
    pub names: Vec<String>,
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
        catalog.talk_tags = intern(&[], &Vec::from_iter(mod_names::TALK_TAGS.ids().chain(extra.talk_tags.clone())));
        catalog.relationship_tags = intern(&RELATIONSHIP_TAGS, &extra.relationship_tags);
        catalog.personalities =
            intern(&[&PERSONALITIES, TWO_NAMED_PERSONALITIES.as_flattened()].concat(), &extra.personalities);
        for stage in &extra.stages {
            names.intern(stage);
        }
        catalog.tag_sources = relationship::tag_sources(documents, names);
        catalog.relationship_tags.extend(catalog.tag_sources.iter().flat_map(|source| &source.tags));
        catalog.events = event::events(documents);
    }
}
