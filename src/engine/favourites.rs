//! Settling some choices in place of the dice. Every weight is above 0, so the game could roll the same.

use super::{Mask, Observer, Tables};
use crate::catalog::{PartId, TopicId, stable_hash};
use crate::world::Favoured;

/// Picks a topic and a part whenever the dice could.
#[derive(Clone, Copy)]
pub struct Favourites<'t> {
    pub tables: &'t Tables,
    pub topic: Option<TopicId>,
    pub part: Option<PartId>,
}

fn short_hash(name: &str) -> u32 {
    (stable_hash(name) >> u32::BITS) as u32
}

impl<'t> Favourites<'t> {
    /// Those that a seed names.
    pub fn named(tables: &'t Tables, favoured: Option<Favoured>) -> Self {
        let catalog = &tables.catalog;
        let topic = |hash| catalog.topics.entries().find(|(_, it)| short_hash(catalog.name(it.id)) == hash);
        let part = |hash| catalog.spoken_parts().find(|(_, it)| short_hash(&it.key) == hash);
        let topic = favoured.and_then(|it| topic(it.topic)).map(|(id, _)| id);
        Self { tables, topic, part: favoured.and_then(|it| part(it.part)).map(|(id, _)| id) }
    }

    /// As a seed names them.
    pub fn names(&self) -> Favoured {
        let catalog = &self.tables.catalog;
        Favoured {
            topic: self.topic.map_or(0, |id| short_hash(catalog.name(catalog.topics[id].id))),
            part: self.part.map_or(0, |id| short_hash(&catalog.parts[id].key)),
        }
    }
}

impl Observer for Favourites<'_> {
    fn favour_topic(&mut self) -> Option<TopicId> {
        self.topic
    }

    fn favour_parts(&mut self, first: usize, candidates: &mut [Mask]) {
        let Some(part) = self.part else { return };
        keep_only(candidates, |index| self.tables.places(part).find(|it| it.0 == first + index).map_or(0, |it| it.1));
    }
}

/// Drops the candidates that are not favoured, unless that leaves none.
pub fn keep_only(candidates: &mut [Mask], favoured: impl Fn(usize) -> Mask) {
    if candidates.iter().enumerate().any(|(index, parts)| parts & favoured(index) != 0) {
        candidates.iter_mut().enumerate().for_each(|(index, parts)| *parts &= favoured(index));
    }
}
