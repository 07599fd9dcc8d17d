//! Choosing one part among the candidates: recency, then score.

use super::block::HALF;
use super::{Block, Engine, Mask};
use crate::catalog::{GateId, PartId, Sym};
use crate::world::Dice;

const SAME_THREAD: f32 = 5.0;
const SAME_ROOT: f32 = 2.5;
const OTHER_THREAD: f32 = 0.5;

/// Candidates with one score, as a stretch of the line that the dice fall on.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Run {
    end: f32,
    count: u8,
    /// Which half of which of the shelf's blocks.
    half: u32,
    members: u64,
}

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
    pub(super) fn mark_used(&mut self, part: PartId) {
        self.tables.places(part).for_each(|(block, bit)| self.recent[block] |= bit);
    }

    /// Draws among the candidates, of which there must be one.
    #[inline(always)]
    pub(super) fn draw(
        &mut self,
        blocks: &[Block],
        candidates: &[Mask],
        scoring: Scoring<impl Fn(GateId) -> f32>,
        dice: &mut Dice,
    ) -> PartId {
        let (runs, mut used, mut total) = (&mut self.runs[..], 0, 0.0);
        for half in 0..2 * blocks.len() {
            let (classes, mut left) =
                (&blocks[half / 2].classes[half % 2], (candidates[half / 2] >> (half % 2 * HALF)) as u64);
            while left != 0 {
                let class = classes.of_bit(left.trailing_zeros());
                let members = left & if scoring.thread == Sym::NONE { class.peers } else { class.members };
                left ^= members;
                let mut score = class.score;
                if scoring.thread != Sym::NONE && class.thread != Sym::NONE {
                    score *= match () {
                        () if class.thread == scoring.thread => SAME_THREAD,
                        () if class.root == scoring.root => SAME_ROOT,
                        () => OTHER_THREAD,
                    };
                }
                if let Some(gate) = class.gate {
                    score *= (scoring.weigh)(gate);
                }
                let count = if members & (members - 1) == 0 { 1 } else { members.count_ones() as u8 };
                total += score * f32::from(count);
                runs[used] = Run { end: total, count, half: half as u32, members };
                used += 1;
            }
        }
        let (unit, fraction) = dice.unit_and_fraction();
        let (roll, mut chosen) = (unit * total, 0);
        while chosen + 1 < used && runs[chosen].end <= roll {
            chosen += 1;
        }
        let Run { mut members, count, half, .. } = runs[chosen];
        for _ in 0..(u64::from(fraction) * u64::from(count)) >> u32::BITS {
            members &= members - 1;
        }
        blocks[(half as usize) / 2].parts[(half as usize) % 2 * HALF + members.trailing_zeros() as usize]
    }
}
