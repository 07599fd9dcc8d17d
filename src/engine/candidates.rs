//! Which of a block's parts are eligible: a few ANDs, with whatever seldom changes remembered.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::block::Group;
use super::situation::Situation;
use super::{Block, Check, Mask, Profile};
use crate::catalog::{StanceRule, word};
use crate::world::Shape;

/// The cache has two to this power entries: room for all that a large pack uses at one time.
const CACHE_BITS: u32 = 14;

/// Results that cannot change, or not within one village.
#[derive(Debug)]
pub(super) struct Memo {
    profiles: FxHashMap<Profile, u32>,
    shapes: FxHashMap<Shape, u32>,
    /// Keys with their masks. A newcomer takes the place of whatever was there; no key is 0.
    cache: Vec<[u128; 2]>,
    /// Counts the villages.
    village: u64,
}

/// The numbers under which the memo knows a line's speaker and viewpoint.
#[derive(Debug, Clone, Copy)]
pub(super) struct MemoKeys {
    pub profile: u32,
    /// Twice the shape's number, plus one for the initiator; no subject is number 0.
    pub viewpoint: u32,
}

fn number<K: Hash + Eq>(numbers: &mut FxHashMap<K, u32>, key: K) -> u32 {
    let next = numbers.len() as u32 + 1;
    numbers.get(&key).copied().unwrap_or_else(|| *numbers.entry(key).or_insert(next))
}

#[inline(always)]
fn sift<'c>(mut parts: Mask, checks: impl IntoIterator<Item = &'c (Check, Mask)>, situation: &Situation) -> Mask {
    for (check, having) in checks {
        if parts & having != 0 && !situation.passes(check) {
            parts &= !having;
        }
    }
    parts
}

/// It takes a copy of the situation so that the usual path need not build one in memory.
#[cold]
fn sift_group(block: &Block, group: Group, situation: Situation) -> Mask {
    sift(block.all, block.checks.iter().filter(|(check, _)| Group::of(check) == group), &situation)
}

#[inline(never)]
fn sift_each(parts: Mask, checks: &[(Check, Mask)], situation: Situation) -> Mask {
    sift(parts, checks, &situation)
}

impl Memo {
    pub fn new() -> Self {
        Self {
            profiles: FxHashMap::default(),
            shapes: FxHashMap::default(),
            cache: vec![[0; 2]; 1 << CACHE_BITS],
            village: 0,
        }
    }

    pub fn start_village(&mut self) {
        self.village += 1;
    }

    pub fn profile(&mut self, profile: Profile) -> u32 {
        number(&mut self.profiles, profile)
    }

    pub fn shape(&mut self, shape: Shape) -> u32 {
        number(&mut self.shapes, shape)
    }

    #[inline(always)]
    fn recall(&mut self, [low, high]: [u64; 2], work_out: impl FnOnce() -> Mask) -> Mask {
        let key = u128::from(high) << 64 | u128::from(low);
        let hash = (low ^ high.rotate_left(13)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let entry = &mut self.cache[(hash >> (u64::BITS - CACHE_BITS)) as usize];
        if entry[0] != key {
            *entry = [key, work_out()];
        }
        entry[1]
    }

    /// The eligible parts of the block with this index.
    #[inline(always)]
    pub fn eligible(&mut self, index: usize, block: &Block, keys: MemoKeys, situation: &Situation) -> Mask {
        let (at, in_block) = (&situation.at, |number: u32| (index as u64) << 32 | u64::from(number));
        let flags = u64::from(at.is_last)
            | u64::from(at.is_final_line) << 1
            | u64::from(at.has_text) << 2
            | u64::from(at.has_greeting) << 3;
        let stance = if at.rule == StanceRule::Free {
            0
        } else {
            u64::from(situation.state.get(word::STANCE).0) << 2 | at.rule as u64
        };
        let place = u64::from(situation.view.register.0) << 36 | stance << 4 | flags;
        let mut parts = self.recall([in_block(keys.profile), 0], || sift_group(block, Group::Speaker, *situation));
        parts &= self.recall([in_block(keys.viewpoint), place], || sift_group(block, Group::Place, *situation));
        if block.has_requirements {
            let moment = &situation.scene.moment;
            let surroundings =
                self.village << 32 | moment.venue.map_or(0, |venue| venue as u64 + 1) << 1 | moment.time as u64;
            parts &=
                self.recall([in_block(u32::MAX), surroundings], || sift_group(block, Group::Requirement, *situation));
        }
        for (test, having) in &block.state_tests {
            if !test.accepts(situation.state.get(test.key)) {
                parts &= !having;
            }
        }
        if !block.other_checks.is_empty() {
            parts = sift_each(parts, &block.other_checks, *situation);
        }
        if !block.consistency_checks.is_empty() && situation.state.has_taken_any(situation.side) {
            parts = sift_each(parts, &block.consistency_checks, *situation);
        }
        parts
    }
}
