//! Which of a block's parts are eligible: a few ANDs, with whatever seldom changes remembered.

use rustc_hash::FxHashMap;

use super::block::Group;
use super::composer::Draft;
use super::{Block, Check, Mask, Profile, State, Tables};
use crate::catalog::{StanceRule, word};
use crate::world::{Scene, SubjectShape};

/// The cache has two to this power entries: room for all that a large pack uses at one time.
const CACHE_BITS: u32 = 13;
/// The speakers' masks are dropped between villages once there are this many.
const MOST_SPEAKER_MASKS: usize = 1 << 20;

/// Results that cannot change, or not within one village.
#[derive(Debug)]
pub(super) struct EligibilityCache {
    /// Where each profile's masks start.
    profiles: FxHashMap<Profile, usize>,
    /// For each profile and block, the parts that such a speaker may use.
    speaker_masks: Vec<Mask>,
    shapes: FxHashMap<SubjectShape, u32>,
    /// Keys with their masks. A newcomer takes the place of whatever was there; no key is 0.
    cache: Box<[[u128; 2]; 1 << CACHE_BITS]>,
    /// Counts the villages.
    village: u64,
}

/// The numbers under which the cache knows a line's speaker and viewpoint.
#[derive(Debug, Clone, Copy)]
pub(super) struct CacheKeys {
    pub profile: usize,
    /// Twice the shape's number, plus one for the initiator; no subject is number 0.
    pub viewpoint: u32,
}

#[inline(always)]
fn sift<'c>(
    mut parts: Mask,
    checks: impl IntoIterator<Item = &'c (Check, Mask)>,
    passes: impl Fn(&Check) -> bool,
) -> Mask {
    for (check, having) in checks {
        if parts & having != 0 && !passes(check) {
            parts &= !having;
        }
    }
    parts
}

#[cold]
fn sift_group(block: &Block, group: Group, draft: &Draft, scene: &Scene, state: &State) -> Mask {
    let situation = draft.situation(scene, state);
    sift(block.all, &block.checks, |check| {
        Group::of(&situation.world.catalog, check) != group || situation.passes(check)
    })
}

#[inline(never)]
fn sift_each(parts: Mask, checks: &[(Check, Mask)], draft: &Draft, scene: &Scene, state: &State) -> Mask {
    let situation = draft.situation(scene, state);
    sift(parts, checks, |check| situation.passes(check))
}

impl EligibilityCache {
    pub fn new() -> Self {
        let cache = vec![[0; 2]; 1 << CACHE_BITS].try_into().expect("it has that length");
        Self {
            profiles: FxHashMap::default(),
            speaker_masks: Vec::new(),
            shapes: FxHashMap::default(),
            cache,
            village: 1,
        }
    }

    pub fn start_village(&mut self) {
        self.village += 1;
        if self.speaker_masks.len() > MOST_SPEAKER_MASKS {
            self.speaker_masks.clear();
            self.profiles.clear();
        }
    }

    pub fn profile(&mut self, tables: &Tables, profile: Profile) -> usize {
        *self.profiles.entry(profile).or_insert_with(|| {
            let passes =
                |check: &Check| !matches!(check, Check::Speaker(check) if !check.holds(&tables.catalog, &profile));
            self.speaker_masks.extend(tables.blocks.iter().map(|block| sift(block.all, &block.checks, passes)));
            self.speaker_masks.len() - tables.blocks.len()
        })
    }

    #[inline]
    pub fn shape(&mut self, shape: SubjectShape) -> u32 {
        let next = self.shapes.len() as u32 + 1;
        self.shapes.get(&shape).copied().unwrap_or_else(|| *self.shapes.entry(shape).or_insert(next))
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
    pub fn eligible(&mut self, index: usize, block: &Block, draft: &Draft, scene: &Scene, state: &State) -> Mask {
        let (at, in_block) = (&draft.at, |number: u32| (index as u64) << 32 | u64::from(number));
        let mut parts = self.speaker_masks[draft.keys.profile + index];
        if block.minds_place || at.rule != StanceRule::Free {
            let flags = u32::from(at.is_last)
                | u32::from(at.is_final_line) << 1
                | u32::from(at.has_text) << 2
                | u32::from(at.has_greeting) << 3;
            let stance = if at.rule == StanceRule::Free { 0 } else { state.get(word::STANCE).0 << 2 | at.rule as u32 };
            let key = [
                in_block(draft.keys.viewpoint),
                u64::from(draft.view.register.0) << 32 | u64::from(stance << 4 | flags),
            ];
            parts &= self.recall(key, || sift_group(block, Group::Place, draft, scene, state));
        }
        if block.minds_surroundings {
            let (moment, tags) = (&scene.moment, scene.party(draft.side).tags.derived_key());
            let surroundings =
                self.village << 32 | moment.venue.map_or(0, |venue| venue as u64 + 1) << 1 | moment.time as u64;
            // Inverted, the tags cannot be taken for a viewpoint.
            parts &= self.recall([in_block(!u32::from(tags)), surroundings], || {
                sift_group(block, Group::Surroundings, draft, scene, state)
            });
        }
        for key in &block.state_keys {
            parts &= key.passing(state.get(key.key));
        }
        if !block.other_checks.is_empty() {
            parts = sift_each(parts, &block.other_checks, draft, scene, state);
        }
        if !block.consistency_checks.is_empty() && state.has_taken_any(draft.side) {
            parts = sift_each(parts, &block.consistency_checks, draft, scene, state);
        }
        parts
    }
}
