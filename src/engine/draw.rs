//! Choosing one part among the candidates: marked or plain, then recency, then score.

use std::ops::Range;

use super::tables::HALF;
use super::{Engine, Mask};
use crate::catalog::{PartId, Sym};
use crate::world::{Dice, Scene, Side};

const SAME_THREAD: f32 = 5.0;
const SAME_ROOT: f32 = 2.5;
const OTHER_THREAD: f32 = 0.5;

/// Candidates with one score, as a stretch of the line that the dice fall on.
#[derive(Debug, Clone, Copy)]
pub(super) struct Run {
    end: f32,
    each: f32,
    members: u64,
    block: u32,
    first_bit: u8,
    count: u8,
}

impl Engine<'_> {
    /// Drops the recently used candidates or, if that leaves nothing to say, lets them all be used again.
    #[inline]
    pub(super) fn prefer_fresh(&mut self, shelf: Range<usize>) {
        let (blocks, recent) = (&self.tables.blocks[shelf.clone()], &mut self.recent);
        let mut fresh = self.candidates.iter().zip(blocks).zip(&recent[shelf.clone()]);
        if fresh.any(|((parts, block), used)| parts & !block.empty & !used != 0) {
            return self.candidates.iter_mut().zip(&recent[shelf]).for_each(|(parts, used)| *parts &= !used);
        }
        for (&parts, block) in self.candidates.iter().zip(blocks) {
            block
                .members(parts)
                .flat_map(|part| self.tables.places(part))
                .for_each(|(block, bit)| recent[block] &= !bit);
        }
    }

    #[inline]
    pub(super) fn mark_used(&mut self, part: PartId) {
        self.tables.places(part).for_each(|(block, bit)| self.recent[block] |= bit);
    }

    /// Draws among the candidates, of which there must be one. `thread` is the state's, with its root.
    #[inline]
    pub(super) fn draw(
        &mut self,
        shelf: Range<usize>,
        thread: (Sym, Sym),
        scene: &Scene,
        side: Side,
        dice: &mut Dice,
    ) -> (PartId, bool) {
        let (tables, runs) = (self.tables, &mut self.runs);
        runs.clear();
        let mut total = 0.0;
        for (index, &parts) in shelf.zip(&self.candidates) {
            let block = &tables.blocks[index];
            for (first_bit, mut left) in [(0, parts as u64), (HALF, (parts >> HALF) as u64)] {
                while left != 0 {
                    let class = &block.classes[usize::from(block.class_of[first_bit + left.trailing_zeros() as usize])];
                    let members = left & class.members;
                    left ^= members;
                    let mut each = class.score;
                    if thread.0 != Sym::NONE && class.thread != Sym::NONE {
                        each *= match () {
                            () if class.thread == thread.0 => SAME_THREAD,
                            () if class.root == thread.1 => SAME_ROOT,
                            () => OTHER_THREAD,
                        };
                    }
                    if let Some(gate) = class.gate {
                        each *= scene.weigh(side, &tables.catalog.gates[gate]);
                    }
                    let count = if members.is_power_of_two() { 1 } else { members.count_ones() as u8 };
                    total += each * f32::from(count);
                    runs.push(Run {
                        end: total,
                        each,
                        members,
                        block: index as u32,
                        first_bit: first_bit as u8,
                        count,
                    });
                }
            }
        }
        let roll = dice.unit() * total;
        let run = &runs[runs.iter().position(|run| roll < run.end).unwrap_or(runs.len() - 1)];
        let mut members = run.members;
        for _ in 0..(((run.end - roll) / run.each) as u8).min(run.count - 1) {
            members &= members - 1;
        }
        let (block, bit) =
            (&tables.blocks[run.block as usize], usize::from(run.first_bit) + members.trailing_zeros() as usize);
        (block.parts[bit], block.marked != 0 && block.marked & (1 as Mask) << bit != 0)
    }
}
