//! What talk between villagers uses a lang key for.

use rustc_hash::FxHashSet;

use super::texts::{UnlistedKeys, is_unlisted_set_piece};
use crate::lint::Context;

/// What a key is the text of.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum KeyUse {
    Part,
    /// Perhaps one of the mod's parts, which the built-in base cannot list.
    UnlistedPart,
    SetPiece,
    Joining,
    /// A biome's or a mob's.
    Name,
    Demonym,
}

/// The keys that the packs declare.
pub struct LangKeys<'c> {
    context: &'c Context,
    unlisted: UnlistedKeys<'c>,
    joinings: FxHashSet<&'c str>,
    demonyms: FxHashSet<&'c str>,
}

impl<'c> LangKeys<'c> {
    pub fn new(context: &'c Context) -> Self {
        let catalog = &context.catalog;
        let demonyms = catalog.cultures.values().flat_map(|it| it.demonym.iter().flatten());
        Self {
            context,
            unlisted: UnlistedKeys::new(context),
            joinings: catalog.frames.iter().filter_map(|frame| frame.key.as_deref()).collect(),
            demonyms: demonyms.filter_map(|name| name.key.as_deref()).collect(),
        }
    }

    /// Those of set pieces, frames and demonyms.
    pub fn declared(&self) -> impl Iterator<Item = &'c str> {
        let set_pieces = self.context.catalog.set_pieces.iter().map(|line| line.key.as_str());
        set_pieces.chain(self.joinings.iter().chain(&self.demonyms).copied())
    }

    pub fn use_of(&self, key: &str) -> Option<KeyUse> {
        // A demonym's key may go on with a gender and a form.
        let mut stems = key.match_indices('.').map(|(dot, _)| &key[..dot]).chain([key]);
        Some(match () {
            () if self.context.catalog.set_pieces.find(key).is_some() || is_unlisted_set_piece(self.context, key) => {
                KeyUse::SetPiece
            }
            () if self.context.catalog.part_by_key(key).is_some() => KeyUse::Part,
            () if key.starts_with("townstead.frame.") || self.joinings.contains(key) => KeyUse::Joining,
            () if key.starts_with("townstead.biome_phrase.") || key.starts_with("townstead.mob_name.") => KeyUse::Name,
            () if stems.any(|stem| self.demonyms.contains(stem)) => KeyUse::Demonym,
            () if self.unlisted.may_have(key) => KeyUse::UnlistedPart,
            () => return None,
        })
    }
}
