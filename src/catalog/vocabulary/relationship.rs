//! The bonds and descriptors that give relationship tags.

use std::ops::RangeInclusive;

use super::mod_names::{BOND_KINDS, DESCRIPTORS};
use crate::catalog::{Catalog, Names, Sym, word};
use crate::format::{Defined, Documents, id_path};

const ANY_AFFECTION: RangeInclusive<f64> = f64::MIN..=f64::MAX;
/// The tag that a bond gives when its id contains one of the words.
const IMPLIED_TAGS: [(Sym, &[&str]); 3] = [
    (word::PARTNER, &["marriage", "partner"]),
    (word::FRIEND, &["friend"]),
    (word::FAMILY, &["family", "parent", "sibling"]),
];

/// A bond or a descriptor. Its tags come all together.
#[derive(Debug, Clone)]
pub struct TagSource {
    /// Its own id is the first.
    pub tags: Vec<Sym>,
    /// A bond joins both villagers. A descriptor is one's view of the other.
    pub is_bond: bool,
    /// The affection that it needs, as far as we know.
    pub affection: RangeInclusive<f64>,
}

pub(super) fn tag_sources(documents: &Documents, names: &mut Names) -> Vec<TagSource> {
    let mut sources = Vec::new();
    let bond_files = documents.definitions.iter().filter(|file| file.kind == Defined::Bond);
    for id in BOND_KINDS.ids().chain(bond_files.map(|file| file.id.clone()).filter(|id| !BOND_KINDS.contains(id))) {
        let implied = IMPLIED_TAGS.iter().filter(|(_, words)| words.iter().any(|word| id.contains(word)));
        let tags = [names.intern(&id), names.intern(id_path(&id))].into_iter().chain(implied.map(|it| it.0));
        sources.push(TagSource { tags: tags.collect(), is_bond: true, affection: ANY_AFFECTION });
    }
    for descriptor in DESCRIPTORS {
        let tags = [descriptor.id].into_iter().chain(descriptor.tags).map(|tag| names.intern(tag));
        sources.push(TagSource { tags: tags.collect(), is_bond: false, affection: descriptor.affection });
    }
    for file in &documents.descriptors {
        let tags = [vec![names.intern(&file.id)], names.intern_all(&file.value.tags)].concat();
        sources.push(TagSource { tags, is_bond: false, affection: ANY_AFFECTION });
    }
    sources
}

impl Catalog {
    /// The bonds and descriptors that give a tag. There are none for the six that a pair can have without either.
    pub fn sources_of_tag(&self, tag: Sym) -> impl Iterator<Item = &TagSource> {
        let needs_one = !(word::STRANGER..=word::FAMILY).contains(&tag);
        self.tag_sources.iter().filter(move |source| needs_one && source.tags.contains(&tag))
    }

    /// Whether whoever holds a tag is no `stranger`.
    pub fn rules_out_stranger(&self, tag: Sym) -> bool {
        let is_close = |tag: &Sym| matches!(*tag, word::FAMILIAR | word::FRIEND | word::PARTNER | word::FAMILY);
        let is_vouched = self.vocabulary.relationship_tags.iter().any(|it| it == self.name(tag));
        // Only a bond is known to bring its tags before the game decides who is a stranger.
        let mut sources = self.sources_of_tag(tag).map(|it| it.is_bond && it.tags.iter().any(is_close));
        is_close(&tag) || !is_vouched && sources.next() == Some(true) && sources.all(|is_close| is_close)
    }
}
