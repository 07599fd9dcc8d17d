//! The relationship tags that one villager holds toward another.

use crate::catalog::{Sym, word};

/// A set of tags. Those that follow from affection, meetings, households and partners are bits.
#[derive(Debug, Clone, Copy)]
pub struct Tags<'t> {
    derived: u8,
    of_bond: &'t [Sym],
}

/// A derived tag's bit, or 0 for any other tag.
#[inline(always)]
fn bit(tag: Sym) -> u8 {
    if Tags::is_derived(tag) { 1 << (tag.0 - word::STRANGER.0) } else { 0 }
}

impl<'t> Tags<'t> {
    /// A bond's tags, each of `derived` that holds, and `familiar` or `stranger`.
    #[inline(always)]
    pub(in crate::world) fn new(of_bond: &'t [Sym], derived: [(Sym, bool); 4], have_met: bool) -> Self {
        let holding = derived.iter().fold(0, |bits, &(tag, holds)| bits | (bit(tag) * u8::from(holds)));
        let marriage =
            if holding & bit(word::PARTNER) == 0 { 0 } else { bit(word::MARRIAGE) | bit(word::MARRIAGE_BOND) };
        let bits = of_bond.iter().fold(holding | marriage, |bits, &tag| bits | bit(tag));
        let is_stranger = !have_met && bits & (bit(word::FRIEND) | bit(word::PARTNER) | bit(word::FAMILY)) == 0;
        Self {
            derived: bits | (bit(word::FAMILIAR) * u8::from(have_met)) | (bit(word::STRANGER) * u8::from(is_stranger)),
            of_bond,
        }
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
