//! The whole lines that set pieces say.

use super::{Builder, Catalog, SetPieceId, TopicId};
use crate::source::Origin;
use crate::text::ENGLISH;

/// One line of a set piece. It is known by its key, so several turns can share it.
#[derive(Debug, Clone)]
pub struct SetPieceLine {
    pub key: String,
    /// Never empty; in the order of the topics and their turns.
    pub listings: Vec<Listing>,
    /// How long the server takes it to be. It has no resource packs, so without English under `data/` it counts the key.
    pub characters: u32,
}

/// One place where a turn lists a key.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Listing {
    pub topic: TopicId,
    pub turn: usize,
    /// Its place in the turn's `lines`.
    pub index: usize,
}

impl SetPieceLine {
    /// Each topic that lists it, once.
    pub fn topics(&self) -> impl Iterator<Item = TopicId> {
        self.listings.chunk_by(|one, other| one.topic == other.topic).map(|same| same[0].topic)
    }
}

impl Catalog {
    pub fn listing_origin(&self, listing: Listing) -> Origin {
        self.topics[listing.topic].turn_origin(listing.turn).key("lines").item(listing.index)
    }

    /// The entry of a lang file that gives a line its English, if there is one.
    pub fn english_origin(&self, line: SetPieceId) -> Option<Origin> {
        let key = &self.set_pieces[line].key;
        let entry = self.translations.saved(ENGLISH, key)?;
        Some(Origin::root(entry.file).key(key))
    }
}

impl Builder<'_> {
    pub(super) fn add_set_pieces(&mut self) {
        let Catalog { topics, set_pieces, translations, .. } = &mut self.catalog;
        for (topic, document) in topics.ids().zip(&self.documents.topics) {
            for (turn, written) in document.value.turns.values().enumerate() {
                for (index, key) in written.lines.as_deref().unwrap_or(&[]).iter().enumerate() {
                    let id = set_pieces.find_or_add(key, || {
                        let characters =
                            translations.get(ENGLISH, key).map_or(key, |it| &it.text).chars().count() as u32;
                        SetPieceLine { key: key.clone(), listings: Vec::new(), characters }
                    });
                    set_pieces.rows[id].listings.push(Listing { topic, turn, index });
                    topics.rows[topic].turns[turn].lines.push(id);
                }
            }
        }
    }
}
