//! Which of a block's parts are eligible: a few ANDs, with whatever seldom changes remembered.

use rustc_hash::FxHashMap;

use super::block::Group;
use super::composer::Draft;
use super::{Block, Mask, Profile, SlotPosition, State, Tables};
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
    /// For each profile and block, the parts that such a speaker may use; 0 until they are needed.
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

#[inline(never)]
fn sift(
    block: &Block,
    parts: Mask,
    group: Group,
    at: SlotPosition,
    draft: &Draft,
    scene: &Scene,
    state: &State,
) -> Mask {
    let situation = draft.situation(scene, state, at);
    block.sift(parts, group, |check| situation.passes(check))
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
            self.speaker_masks.resize(self.speaker_masks.len() + tables.blocks.len(), 0);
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
            std::hint::cold_path();
            *entry = [key, work_out()];
        }
        entry[1]
    }

    /// The eligible parts of the block with this index.
    #[inline(always)]
    pub fn eligible(
        &mut self,
        index: usize,
        block: &Block,
        at: SlotPosition,
        draft: &Draft,
        scene: &Scene,
        state: &State,
    ) -> Mask {
        let in_block = |number: u32| (index as u64) << 32 | u64::from(number);
        let sift = |parts, group| sift(block, parts, group, at, draft, scene, state);
        let by_speaker = &mut self.speaker_masks[draft.keys.profile + index];
        if *by_speaker == 0 {
            std::hint::cold_path();
            *by_speaker = sift(block.all, Group::Speaker);
        }
        let mut parts = *by_speaker;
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
            parts &= self.recall(key, || sift(block.all, Group::Place));
        }
        if block.minds(Group::Surroundings) {
            let (moment, tags) = (&scene.moment, scene.party(draft.side).tags.derived_key());
            let surroundings =
                self.village << 32 | moment.venue.map_or(0, |venue| venue as u64 + 1) << 1 | moment.time as u64;
            // Inverted, the tags cannot be taken for a viewpoint.
            parts &= self.recall([in_block(!u32::from(tags)), surroundings], || sift(block.all, Group::Surroundings));
        }
        for key in &block.state_keys {
            parts &= key.passing(state.get(key.key));
        }
        if block.minds(Group::Other) {
            parts = sift(parts, Group::Other);
        }
        if block.minds(Group::Consistency) && state.has_taken_any(draft.side) {
            parts = sift(parts, Group::Consistency);
        }
        parts
    }
}
