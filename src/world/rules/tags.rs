//! The relationship tags that one villager holds toward another.

use crate::catalog::{Sym, word};

const FRIEND_AFFECTION: f32 = 12.0;
const FRIEND_MEETINGS: u32 = 4;
const STRAINED_AFFECTION: f32 = -8.0;

/// A set of tags. Those that follow from affection, meetings, households and partners are bits.
#[derive(Debug, Clone, Copy)]
pub struct Tags<'t> {
    derived: u8,
    /// Those of the derived ones that affection and meetings do not change.
    lasting: u8,
    of_bond: &'t [Sym],
}

/// A derived tag's bit, or 0 for any other tag.
#[inline(always)]
fn bit(tag: Sym) -> u8 {
    if Tags::is_derived(tag) { 1 << (tag.0 - word::STRANGER.0) } else { 0 }
}

impl<'t> Tags<'t> {
    /// A bond's tags, and those of a household and of partners, before [affection and meetings](Self::at) add theirs.
    #[inline(always)]
    pub(super) fn lasting(of_bond: &'t [Sym], are_family: bool, are_partners: bool) -> Self {
        let married = bit(word::PARTNER) | bit(word::MARRIAGE) | bit(word::MARRIAGE_BOND);
        let given = (bit(word::FAMILY) * u8::from(are_family)) | (married * u8::from(are_partners));
        let lasting = of_bond.iter().fold(given, |bits, &tag| bits | bit(tag));
        Self { derived: lasting, lasting, of_bond }
    }

    /// The same pair's tags at this affection, after this many meetings.
    #[inline(always)]
    pub(super) fn at(self, affection: f32, meetings: u32) -> Self {
        let if_so = |tag, holds: bool| bit(tag) * u8::from(holds);
        let bits = self.lasting
            | if_so(word::FRIEND, affection >= FRIEND_AFFECTION && meetings >= FRIEND_MEETINGS)
            | if_so(word::STRAINED, affection <= STRAINED_AFFECTION)
            | if_so(word::FAMILIAR, meetings > 0);
        let is_stranger = meetings == 0 && bits & (bit(word::FRIEND) | bit(word::PARTNER) | bit(word::FAMILY)) == 0;
        Self { derived: bits | if_so(word::STRANGER, is_stranger), ..self }
    }

    /// Whether a tag follows from affection, meetings, households and partners.
    #[inline(always)]
    pub fn is_derived(tag: Sym) -> bool {
        (word::STRANGER..=word::MARRIAGE_BOND).contains(&tag)
    }

    #[inline]
    pub fn has(&self, tag: Sym) -> bool {
        if Self::is_derived(tag) { self.derived & bit(tag) != 0 } else { tag.is_among(self.of_bond) }
    }

    /// A number that is equal for two sets when they hold the same derived tags.
    pub fn derived_key(&self) -> u8 {
        self.derived
    }

    pub fn iter(self) -> impl Iterator<Item = Sym> + 't {
        let derived = (word::STRANGER.0..=word::MARRIAGE_BOND.0).map(Sym).filter(move |&tag| self.has(tag));
        derived.chain(self.of_bond.iter().copied().filter(|&tag| !Self::is_derived(tag)))
    }
}
