//! Choosing one part among the candidates: recency, then score.

use super::block::{Classes, HALF};
use super::composer::Draft;
use super::conversation::Conversation;
use super::tables::Row;
use super::{Block, Engine, Mask, Observer};
use crate::catalog::{GateId, PartId, Sym};

const SAME_THREAD: f32 = 5.0;
const SAME_ROOT: f32 = 2.5;
const OTHER_THREAD: f32 = 0.5;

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
struct Draw<'d> {
    total: f32,
    /// The kept class gives way to the one that takes the total past this.
    threshold: f32,
    /// The kept class's candidates, and the half of a block that they are in.
    kept: (u64, &'d Classes),
    /// Which of them it is.
    nth: u32,
}

impl<O: Observer> Conversation<'_, '_, O> {
    /// Draws among the candidates, of which there must be one. `thread` is the state's, or [`Sym::NONE`].
    #[inline(always)]
    pub(super) fn draw(&mut self, draft: &Draft, blocks: &[Block], candidates: &[Mask], thread: Sym) -> PartId {
        let mut draw = Draw { total: 0.0, threshold: -1.0, kept: (0, &blocks[0].classes[0]), nth: 0 };
        for (block, &parts) in blocks.iter().zip(candidates) {
            self.consider(&mut draw, draft, &block.classes[0], parts as u64, thread);
            self.consider(&mut draw, draft, &block.classes[1], (parts >> HALF) as u64, thread);
        }
        let (mut members, classes) = draw.kept;
        (0..draw.nth).for_each(|_| members &= members - 1);
        classes.parts[members.trailing_zeros() as usize]
    }

    #[inline(always)]
    fn consider<'d>(&mut self, draw: &mut Draw<'d>, draft: &Draft, classes: &'d Classes, mut left: u64, thread: Sym) {
        while left != 0 {
            let class = classes.of_bit(left.trailing_zeros());
            let (mut members, mut score) = (left & class.peers, class.score);
            if thread != Sym::NONE {
                members &= class.members;
                score *= match () {
                    () if class.thread == Sym::NONE => 1.0,
                    () if class.thread == thread => SAME_THREAD,
                    () if class.root == self.tables.root(thread) => SAME_ROOT,
                    () => OTHER_THREAD,
                };
            }
            if let Some(gate) = class.gate {
                score *= self.weigh(draft, gate);
            }
            left ^= members;
            let count = members.count_ones();
            draw.total += score * count as f32;
            if draw.total > draw.threshold {
                // It then lasts until the total is t with the chance total / t, as it should.
                let (unit, fraction) = self.dice.unit_and_fraction();
                (draw.threshold, draw.kept) = (draw.total / unit, (members, classes));
                draw.nth = ((u64::from(fraction) * u64::from(count)) >> u32::BITS) as u32;
            }
        }
    }

    #[cold]
    fn weigh(&self, draft: &Draft, gate: GateId) -> f32 {
        self.scene.weigh(draft.request.side, &self.catalog.gates[gate], self.engine.state.line_count())
    }
}
