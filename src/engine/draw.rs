//! Choosing one part among the candidates: recency, then score.

use super::block::{Classes, HALF};
use super::tables::Row;
use super::{Block, Engine, Mask};
use crate::catalog::{GateId, PartId, Sym};
use crate::world::Dice;

const SAME_THREAD: f32 = 5.0;
const SAME_ROOT: f32 = 2.5;
const OTHER_THREAD: f32 = 0.5;

/// What a score depends on, beyond the part.
pub(super) struct Scoring<F> {
    /// The state's thread, or [`Sym::NONE`].
    pub thread: Sym,
    pub root: Sym,
    pub weigh: F,
}

impl Engine<'_> {
    /// Drops the recently used candidates or, if that leaves nothing to say, lets them all be used again.
    /// The blocks are the tables' from `first` on.
    #[inline(always)]
    pub(super) fn prefer_fresh(&mut self, first: usize, blocks: &[Block], candidates: &mut [Mask]) {
        let recent = &self.recent[first..][..blocks.len()];
        if (0..blocks.len()).any(|index| candidates[index] & !blocks[index].empty & !recent[index] != 0) {
            (0..blocks.len()).for_each(|index| candidates[index] &= !recent[index]);
        } else {
            (0..blocks.len()).for_each(|index| self.refresh(first + index, &blocks[index], candidates[index]));
        }
    }

    #[inline(never)]
    fn refresh(&mut self, index: usize, block: &Block, parts: Mask) {
        self.recent[index] &= !parts;
        for part in block.members(parts & block.shared) {
            self.tables.places(part).for_each(|(block, bit)| self.recent[block] &= !bit);
        }
    }

    #[inline]
    pub(super) fn mark_used(&mut self, row: &Row) {
        row.places().for_each(|(block, bit)| self.recent[block] |= bit);
    }
}

/// A draw that goes through the candidates once, keeping each class with the chance that it deserves so far.
struct Draw<'d, F> {
    scoring: Scoring<F>,
    dice: &'d mut Dice,
    total: f32,
    /// The kept class gives way to the one that takes the total past this.
    threshold: f32,
    /// The kept class's candidates, and the parts that their bits stand for.
    kept: (u64, &'d [PartId]),
    /// Which of them it is.
    nth: u32,
}

/// Draws among the candidates, of which there must be one.
#[inline(always)]
pub(super) fn draw(
    blocks: &[Block],
    candidates: &[Mask],
    scoring: Scoring<impl Fn(GateId) -> f32>,
    dice: &mut Dice,
) -> PartId {
    let mut draw = Draw { scoring, dice, total: 0.0, threshold: -1.0, kept: (0, &[]), nth: 0 };
    for (block, &parts) in blocks.iter().zip(candidates) {
        draw.consider(&block.classes[0], parts as u64);
        draw.consider(&block.classes[1], (parts >> HALF) as u64);
    }
    let (mut members, parts) = draw.kept;
    (0..draw.nth).for_each(|_| members &= members - 1);
    parts[members.trailing_zeros() as usize]
}

impl<'d, F: Fn(GateId) -> f32> Draw<'d, F> {
    #[inline(always)]
    fn consider(&mut self, classes: &'d Classes, mut left: u64) {
        let Scoring { thread, root, .. } = self.scoring;
        while left != 0 {
            let class = classes.of_bit(left.trailing_zeros());
            let (mut members, mut score) = (left & class.peers, class.score);
            if thread != Sym::NONE {
                members &= class.members;
                score *= match () {
                    () if class.thread == Sym::NONE => 1.0,
                    () if class.thread == thread => SAME_THREAD,
                    () if class.root == root => SAME_ROOT,
                    () => OTHER_THREAD,
                };
            }
            if let Some(gate) = class.gate {
                score *= (self.scoring.weigh)(gate);
            }
            left ^= members;
            let count = members.count_ones();
            self.total += score * count as f32;
            if self.total > self.threshold {
                // It then lasts until the total is t with the chance total / t, as it should.
                let (unit, fraction) = self.dice.unit_and_fraction();
                (self.threshold, self.kept) = (self.total / unit, (members, &classes.parts[..]));
                self.nth = ((u64::from(fraction) * u64::from(count)) >> u32::BITS) as u32;
            }
        }
    }
}
