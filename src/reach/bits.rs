//! A set of small numbers, which for most packs needs no allocation.

use std::ops::Range;

use smallvec::SmallVec;

const WORD: usize = u64::BITS as usize;

#[derive(Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Bits(SmallVec<[u64; 2]>);

// The derived clone goes word by word, and the prover does little else.
impl Clone for Bits {
    fn clone(&self) -> Self {
        Self(SmallVec::from_slice(&self.0))
    }
}

impl FromIterator<usize> for Bits {
    fn from_iter<Members: IntoIterator<Item = usize>>(members: Members) -> Self {
        let mut bits = Self::default();
        for member in members {
            bits.make_room(member / WORD + 1);
            bits.insert(member);
        }
        bits
    }
}

impl Bits {
    /// These members, with room for all numbers below `size`.
    pub fn of(size: usize, members: impl IntoIterator<Item = usize>) -> Self {
        let mut bits = Self::from_iter(members);
        bits.make_room(size.div_ceil(WORD));
        bits
    }

    fn make_room(&mut self, words: usize) {
        if self.0.len() < words {
            self.0.resize(words, 0);
        }
    }

    pub fn has(&self, bit: usize) -> bool {
        self.0.get(bit / WORD).is_some_and(|word| word >> (bit % WORD) & 1 == 1)
    }

    pub fn insert(&mut self, bit: usize) {
        self.0[bit / WORD] |= 1 << (bit % WORD);
    }

    pub fn remove(&mut self, Range { mut start, end }: Range<usize>) {
        while start < end {
            let count = (end - start).min(WORD - start % WORD);
            self.0[start / WORD] &= !(u64::MAX >> (WORD - count) << (start % WORD));
            start += count;
        }
    }

    /// Takes in another set; true if that added any.
    pub fn add(&mut self, other: &Self) -> bool {
        self.make_room(other.0.len());
        let mut grew = false;
        for (own, other) in self.0.iter_mut().zip(&other.0) {
            grew |= other & !*own != 0;
            *own |= other;
        }
        grew
    }

    /// Becomes the same as another set, but for the numbers that are `kept`.
    pub fn reset(&mut self, to: &Self, kept: &Self) {
        self.0.iter_mut().zip(&to.0).zip(&kept.0).for_each(|((own, to), kept)| *own = *own & kept | to & !kept);
    }

    pub fn within(&self, mask: &Self) -> Self {
        Self(self.0.iter().zip(&mask.0).map(|(own, mask)| own & mask).collect())
    }

    pub fn agrees_with(&self, other: &Self, mask: &Self) -> bool {
        self.0.iter().zip(&other.0).zip(&mask.0).all(|((own, other), mask)| (own ^ other) & mask == 0)
    }
}
