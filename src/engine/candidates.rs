//! Which of a block's parts are eligible: a few ANDs, with whatever depends only on the speaker or the subject
//! worked out once.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::situation::Situation;
use super::tables::Group;
use super::{Block, Check, Mask, Profile};
use crate::catalog::{StanceRule, Sym};
use crate::world::Shape;

/// Results that cannot change.
#[derive(Debug, Default)]
pub(super) struct Memo {
    profiles: FxHashMap<Profile, u32>,
    shapes: FxHashMap<Shape, u32>,
    /// By block and profile.
    for_speaker: FxHashMap<u64, Mask>,
    /// By block and viewpoint.
    for_subject: FxHashMap<(u64, Sym), Mask>,
}

/// The numbers under which the memo knows a line's speaker and viewpoint.
#[derive(Debug, Clone, Copy)]
pub(super) struct MemoKeys {
    pub profile: u32,
    /// Twice the shape's number, plus one for the initiator; 0 with no subject.
    pub viewpoint: u32,
}

fn number<K: Hash + Eq>(numbers: &mut FxHashMap<K, u32>, key: K) -> u32 {
    let next = numbers.len() as u32 + 1;
    *numbers.entry(key).or_insert(next)
}

#[inline(always)]
fn sift(mut parts: Mask, checks: &[(Check, Mask)], situation: &Situation) -> Mask {
    for (check, having) in checks {
        if parts & having != 0 && !situation.passes(check) {
            parts &= !having;
        }
    }
    parts
}

#[inline(never)]
fn sift_group(parts: Mask, block: &Block, group: Group, situation: &Situation) -> Mask {
    sift(parts, block.group(group), situation)
}

#[inline(always)]
fn recall<K: Hash + Eq>(
    masks: &mut FxHashMap<K, Mask>,
    key: K,
    block: &Block,
    group: Group,
    situation: &Situation,
) -> Mask {
    #[cold]
    fn learn<K: Hash + Eq>(masks: &mut FxHashMap<K, Mask>, key: K, mask: Mask) -> Mask {
        masks.insert(key, mask);
        mask
    }
    match masks.get(&key) {
        Some(&mask) => mask,
        None => learn(masks, key, sift_group(block.all, block, group, situation)),
    }
}

impl Memo {
    pub fn profile(&mut self, profile: Profile) -> u32 {
        number(&mut self.profiles, profile)
    }

    pub fn shape(&mut self, shape: Shape) -> u32 {
        number(&mut self.shapes, shape)
    }

    /// The eligible parts of the block with this index.
    #[inline(always)]
    pub fn eligible(&mut self, index: usize, block: &Block, keys: MemoKeys, situation: &Situation) -> Mask {
        let key = |number: u32| (index as u64) << 32 | u64::from(number);
        let mut parts = recall(&mut self.for_speaker, key(keys.profile), block, Group::Speaker, situation);
        if !block.group(Group::Subject).is_empty() {
            let key = (key(keys.viewpoint), situation.view.register);
            parts &= recall(&mut self.for_subject, key, block, Group::Subject, situation);
        }
        parts = sift(parts, block.group(Group::EverySlot), situation);
        if situation.at.rule != StanceRule::Free {
            parts = sift_group(parts, block, Group::Stance, situation);
        }
        if situation.state.has_taken_any(situation.side) {
            parts = sift_group(parts, block, Group::Consistency, situation);
        }
        parts
    }
}
