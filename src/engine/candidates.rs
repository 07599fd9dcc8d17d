//! Which of a block's parts are eligible: a few ANDs, with whatever seldom changes remembered.

use rustc_hash::FxHashMap;

use super::block::Group;
use super::composer::Draft;
use super::conversation::Conversation;
use super::layout::Step;
use super::{Block, Check, Mask, Observer, Profile, SceneCheck, Tables};
use crate::catalog::{RequirementKind, StanceRule, word};
use crate::world::{Scene, Side, SubjectShape};

/// The cache has two to this power entries: room for all that a large pack uses at one time.
const CACHE_BITS: u32 = 13;
/// The speakers' masks are dropped between villages once there are this many.
const MOST_SPEAKER_MASKS: usize = 1 << 18;

const NO_VIEWPOINT: u32 = u32::MAX;

/// The bits of a speaker's [surroundings](EligibilityCache::surroundings) that stand for each thing.
const TAGS: u64 = 0xff;
const TIME: u64 = 0x100;
const VENUE: u64 = 0xfe00;
const VILLAGE: u64 = !0xffff;

/// The bits of the surroundings that a check of that group depends on.
pub(super) fn surroundings_read(check: &Check) -> u64 {
    let Check::Scene(SceneCheck::Requires(requirement)) = check else { return TAGS };
    match requirement.needs {
        RequirementKind::Day | RequirementKind::Night => TIME,
        RequirementKind::Amenity(_) | RequirementKind::VenueTag(_) => VILLAGE | VENUE,
        _ => VILLAGE,
    }
}

/// Results that cannot change, or not within one village.
#[derive(Debug)]
pub(super) struct EligibilityCache {
    /// Where each profile's masks start.
    profiles: FxHashMap<Profile, usize>,
    /// For each profile and block, the parts that such a speaker may use, once they are needed.
    speaker_masks: Vec<Option<Mask>>,
    shapes: FxHashMap<SubjectShape, u32>,
    /// Keys with their masks. A newcomer takes the place of whatever was there; no key is all 0.
    cache: Box<[([u64; 2], Mask); 1 << CACHE_BITS]>,
    /// Counts the villages.
    village: u64,
}

impl EligibilityCache {
    pub fn new() -> Self {
        let cache = vec![([0; 2], 0); 1 << CACHE_BITS].try_into().expect("it has that length");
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
            self.speaker_masks.resize(self.speaker_masks.len() + tables.blocks.len(), None);
            self.speaker_masks.len() - tables.blocks.len()
        })
    }

    /// The village, the venue, the time and a speaker's derived tags, as one number.
    #[inline]
    pub fn surroundings(&self, scene: &Scene, side: Side) -> u64 {
        let venue = scene.moment.venue.map_or(0, |venue| venue as u64 + 1);
        let values = [
            (VILLAGE, self.village),
            (VENUE, venue),
            (TIME, scene.moment.time as u64),
            (TAGS, scene.party(side).tags.derived_key().into()),
        ];
        values.into_iter().fold(0, |all, (bits, value)| all | value << bits.trailing_zeros())
    }

    #[inline]
    pub fn shape(&mut self, shape: SubjectShape) -> u32 {
        let next = self.shapes.len() as u32 + 1;
        self.shapes.get(&shape).copied().unwrap_or_else(|| *self.shapes.entry(shape).or_insert(next))
    }
}

impl<O: Observer> Conversation<'_, '_, O> {
    /// Those of the parts that pass one group's checks.
    #[inline(never)]
    fn sift(&self, block: &Block, group: Group, draft: &Draft, step: &Step, parts: Mask) -> Mask {
        let situation = self.situation(draft, step);
        block.sift(parts, group, |check| situation.passes(check))
    }

    /// The same for all the block's parts. The key must hold all that the result depends on.
    #[inline(always)]
    fn recall(&mut self, block: &Block, group: Group, draft: &Draft, step: &Step, key: [u64; 2]) -> Mask {
        let hash = (key[0] ^ key[1].rotate_left(13)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let place = (hash >> (u64::BITS - CACHE_BITS)) as usize;
        let (known, parts) = &self.engine.eligibility.cache[place];
        if known[0] == key[0] && known[1] == key[1] {
            return *parts;
        }
        std::hint::cold_path();
        let parts = self.sift(block, group, draft, step, block.all);
        self.engine.eligibility.cache[place] = (key, parts);
        parts
    }

    /// The eligible parts of the block with this index.
    #[inline(always)]
    pub(super) fn eligible(&mut self, index: usize, block: &Block, draft: &Draft, step: &Step) -> Mask {
        let in_block = |number: u32| (index as u64) << 32 | u64::from(number);
        let mut parts = self.engine.eligibility.speaker_masks[draft.masks + index].unwrap_or_else(|| {
            std::hint::cold_path();
            let parts = self.sift(block, Group::Speaker, draft, step, block.all);
            *self.engine.eligibility.speaker_masks[draft.masks + index].insert(parts)
        });
        let is_free = step.rule == StanceRule::Free;
        if block.minds_place || !is_free {
            let flags = u32::from(step.is_last)
                | u32::from(draft.request.is_final) << 1
                | u32::from(draft.line.has_text) << 2
                | u32::from(draft.line.has_greeting) << 3;
            let stance = if is_free { 0 } else { self.engine.state.get(word::STANCE).0 << 2 | step.rule as u32 };
            let key = [in_block(draft.viewpoint), u64::from(draft.register.0) << 32 | u64::from(stance << 4 | flags)];
            parts &= self.recall(block, Group::Place, draft, step, key);
        }
        if block.surroundings_read != 0 {
            let read = self.speakers[draft.request.side as usize].surroundings & block.surroundings_read;
            parts &= self.recall(block, Group::Surroundings, draft, step, [in_block(NO_VIEWPOINT), read]);
        }
        for key in &block.state_keys {
            parts &= key.passing(self.engine.state.get(key.key));
        }
        if block.minds(Group::Other) {
            parts = self.sift(block, Group::Other, draft, step, parts);
        }
        if block.minds(Group::Consistency) && self.engine.state.has_taken_any(draft.request.side) {
            parts = self.sift(block, Group::Consistency, draft, step, parts);
        }
        parts
    }
}
