//! The parts as bit sets: for each condition, the parts that have it.

use std::ops::Range;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

use super::effect::keys_read;
use super::{Check, Effect, LineCheck, Profile, Reason, checks_of};
use crate::catalog::{
    Catalog, GateId, PairId, Part, PartId, PoolId, Sym, Table, TopicId, VoiceId, stable_hash, thread_root,
};
use crate::world::Lore;

/// A set of a block's parts, one bit each.
pub type Mask = u128;

const BLOCK_SIZE: usize = Mask::BITS as usize;
pub(super) const HALF: usize = BLOCK_SIZE / 2;
const SPECIFICITY_BONUS: f32 = 0.5;

/// The parts that one slot looks at.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Shelf {
    Pool(PoolId),
    /// The answers to this question, from every pool.
    Answers(Sym),
    /// The replies to this pair, from every pool.
    Responses(PairId),
}

/// All that the engine needs of the packs, ready to share between threads.
#[derive(Debug)]
pub struct Tables<'l> {
    pub lore: &'l Lore<'l>,
    pub catalog: &'l Catalog,
    pub blocks: Vec<Block>,
    pub(super) rows: Table<PartId, Row>,
    pub(super) topic_hashes: Table<TopicId, u64>,
    pools: Table<PoolId, Range<usize>>,
    responses: Table<PairId, Range<usize>>,
    answers: FxHashMap<Sym, Range<usize>>,
    roots: FxHashMap<Sym, Sym>,
}

/// What the engine needs of a part once it is picked.
#[derive(Debug)]
pub(super) struct Row {
    pub effect: Effect,
    /// Its bit in each block that holds it.
    pub places: SmallVec<[(u32, u8); 2]>,
    /// The length of its text without the placeholders.
    pub fixed_length: u32,
    pub has_placeholders: bool,
}

/// Up to 128 parts of one shelf.
#[derive(Debug)]
pub struct Block {
    pub shelf: Shelf,
    /// In the order of their bits.
    pub parts: Vec<PartId>,
    /// Each distinct condition with the parts that have it, in groups that `ends` marks off.
    pub checks: Vec<(Check, Mask)>,
    pub all: Mask,
    pub empty: Mask,
    pub marked: Mask,
    responds: Vec<(PairId, Mask)>,
    threads: Vec<(Sym, Mask)>,
    /// The voices other than the common one.
    voices: Vec<(VoiceId, Mask)>,
    ends: [usize; Group::COUNT],
    /// The places in `checks`, in the order in which the game makes them.
    by_reason: Vec<u32>,
    pub(super) classes: Vec<Class>,
    /// Each bit's place in `classes`.
    pub(super) class_of: [u8; BLOCK_SIZE],
}

/// Checks, by how often their result can change.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Group {
    Speaker,
    Subject,
    EverySlot,
    /// Only in a slot with a stance rule.
    Stance,
    /// Only once the speaker has taken a stance.
    Consistency,
}

/// Neighbouring parts, within one half of a block, that always have the same score.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Class {
    pub members: u64,
    pub score: f32,
    /// A gate that weighs.
    pub gate: Option<GateId>,
    pub thread: Sym,
    pub root: Sym,
}

impl<'l> Tables<'l> {
    /// Builds the tables.
    pub fn new(lore: &'l Lore<'l>) -> Self {
        let catalog = lore.catalog;
        let keys_read = keys_read(catalog);
        let mut rows = catalog.parts.map(|part| Row::new(part, Effect::of(catalog, part, &keys_read)));
        let (mut answers, mut responses) = (IndexMap::<Sym, Vec<_>>::new(), catalog.pairs.map(|_| Vec::new()));
        for (id, part) in catalog.spoken_parts() {
            part.traits.answers.iter().for_each(|&question| answers.entry(question).or_default().push(id));
            part.traits.responds.iter().for_each(|&pair| responses[pair].push(id));
        }
        let mut blocks = Vec::new();
        let mut shelve = |shelf: Shelf, parts: &[PartId]| {
            let (start, mut parts) = (blocks.len(), parts.to_vec());
            parts.dedup();
            parts.sort_by_cached_key(|&part| Class::of(catalog, &catalog.parts[part]).order());
            for parts in parts.chunks(BLOCK_SIZE) {
                parts.iter().zip(0..).for_each(|(&part, bit)| rows[part].places.push((blocks.len() as u32, bit)));
                blocks.push(Block::new(catalog, shelf, parts));
            }
            start..blocks.len()
        };
        let pools = catalog.pools.entries().map(|(id, pool)| shelve(Shelf::Pool(id), &pool.parts)).collect();
        let responses = responses.entries().map(|(id, parts)| shelve(Shelf::Responses(id), parts)).collect();
        let answers = answers.iter().map(|(&id, parts)| (id, shelve(Shelf::Answers(id), parts))).collect();
        let threads =
            rows.iter().flat_map(|row| &row.effect.writes).filter(|write| write.0 == crate::catalog::word::THREAD);
        let root = |thread: Sym| catalog.names.find(thread_root(catalog.name(thread))).unwrap_or(thread);
        let roots = threads.map(|write| (write.1, root(write.1))).collect();
        let topic_hashes = catalog.topics.map(|topic| stable_hash(catalog.name(topic.id)));
        Self { lore, catalog, blocks, rows, topic_hashes, pools, responses, answers, roots }
    }

    /// The places in `blocks` of a shelf's.
    #[inline]
    pub fn shelf(&self, shelf: Shelf) -> Range<usize> {
        match shelf {
            Shelf::Pool(pool) => self.pools[pool].clone(),
            Shelf::Responses(pair) => self.responses[pair].clone(),
            Shelf::Answers(question) => self.answers.get(&question).cloned().unwrap_or_default(),
        }
    }

    /// A shelf's blocks.
    #[inline]
    pub fn blocks_of(&self, shelf: Shelf) -> &[Block] {
        &self.blocks[self.shelf(shelf)]
    }

    /// What saying a part does.
    pub fn effect(&self, part: PartId) -> &Effect {
        &self.rows[part].effect
    }

    /// Each block that holds a part, with its bit there.
    pub fn places(&self, part: PartId) -> impl Iterator<Item = (usize, Mask)> {
        self.rows[part].places.iter().map(|&(block, bit)| (block as usize, 1 << bit))
    }

    /// The root of a thread that the state can hold.
    pub(super) fn root(&self, thread: Sym) -> Sym {
        self.roots.get(&thread).copied().unwrap_or(thread)
    }
}

impl Row {
    fn new(part: &Part, effect: Effect) -> Self {
        let literals = part.text.iter().flat_map(|text| text.literals().map(|range| &text.source()[range]));
        let fixed_length = literals.map(|literal| literal.chars().count() as u32).sum();
        Self { effect, places: SmallVec::new(), fixed_length, has_placeholders: !part.slots.is_empty() }
    }
}

impl Group {
    const COUNT: usize = 5;
    const ALL: [Self; Self::COUNT] = [Self::Speaker, Self::Subject, Self::EverySlot, Self::Stance, Self::Consistency];

    fn of(check: &Check) -> Self {
        match check {
            Check::Speaker(_) => Self::Speaker,
            Check::Subject(_) => Self::Subject,
            Check::Line(LineCheck::Stance(_)) => Self::Stance,
            Check::Line(LineCheck::Consistent { .. }) => Self::Consistency,
            Check::Scene(_) | Check::Line(_) => Self::EverySlot,
        }
    }
}

impl Class {
    fn of(catalog: &Catalog, part: &Part) -> Self {
        let traits = &part.traits;
        let gate = traits.gate.filter(|&gate| catalog.gates[gate].weighs());
        let plain = Self { members: 0, score: part.weight, gate, thread: Sym::NONE, root: Sym::NONE };
        if part.is_empty() {
            return plain;
        }
        let score = part.weight * (1.0 + SPECIFICITY_BONUS * traits.specificity() as f32);
        Self { score, thread: traits.thread.unwrap_or(Sym::NONE), root: traits.thread_root, ..plain }
    }

    fn order(&self) -> (u32, Option<GateId>, Sym) {
        (self.score.to_bits(), self.gate, self.thread)
    }
}

/// Each distinct key with the parts that have it.
fn masks_by<K: std::hash::Hash + Eq, Keys: IntoIterator<Item = K>>(
    parts: &[&Part],
    keys: impl Fn(&Part) -> Keys,
) -> Vec<(K, Mask)> {
    let mut masks = IndexMap::<K, Mask, FxBuildHasher>::default();
    for (bit, part) in parts.iter().enumerate() {
        keys(part).into_iter().for_each(|key| *masks.entry(key).or_default() |= 1 << bit);
    }
    masks.into_iter().collect()
}

fn mask_for<K: PartialEq>(masks: &[(K, Mask)], key: K) -> Mask {
    masks.iter().find(|entry| entry.0 == key).map_or(0, |entry| entry.1)
}

impl Block {
    fn new(catalog: &Catalog, shelf: Shelf, ids: &[PartId]) -> Self {
        let parts: Vec<_> = ids.iter().map(|&id| &catalog.parts[id]).collect();
        let mask = |has: fn(&Part) -> bool| mask_for(&masks_by(&parts, |part| [has(part)]), true);
        let mut checks = masks_by(&parts, |part| checks_of(catalog, part));
        checks.sort_by_key(|(check, _)| Group::of(check));
        let mut by_reason: Vec<_> = (0..checks.len() as u32).collect();
        by_reason.sort_by_key(|&index| checks[index as usize].0.reason());
        let (mut classes, mut class_of) = (Vec::<Class>::new(), [0; BLOCK_SIZE]);
        for (bit, part) in parts.iter().enumerate() {
            let class = Class::of(catalog, part);
            match classes.last_mut().filter(|last| bit != HALF && last.order() == class.order()) {
                Some(last) => last.members |= 1 << (bit % HALF),
                None => classes.push(Class { members: 1 << (bit % HALF), ..class }),
            }
            class_of[bit] = classes.len() as u8 - 1;
        }
        Self {
            shelf,
            parts: ids.to_vec(),
            all: Mask::MAX >> (BLOCK_SIZE - ids.len()),
            empty: mask(Part::is_empty),
            marked: mask(|part| part.traits.marked),
            responds: masks_by(&parts, |part| part.traits.responds.clone()),
            threads: masks_by(&parts, |part| part.traits.thread.filter(|_| !part.is_empty())),
            voices: masks_by(&parts, |part| (part.voice != VoiceId::COMMON).then_some(part.voice)),
            ends: Group::ALL.map(|group| checks.partition_point(|(check, _)| Group::of(check) <= group)),
            checks,
            by_reason,
            classes,
            class_of,
        }
    }

    #[inline]
    pub(super) fn group(&self, group: Group) -> &[(Check, Mask)] {
        let start = (group as usize).checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.checks[start..self.ends[group as usize]]
    }

    /// The reason that rules out the last of these parts when the checks are made in the game's order.
    /// `fails` is given each check with its place.
    pub fn last_straw(&self, mut parts: Mask, fails: impl Fn(u32, &Check) -> bool) -> Option<Reason> {
        self.by_reason.iter().find_map(|&index| {
            let (check, having) = &self.checks[index as usize];
            (parts & having != 0 && fails(index, check)).then(|| parts &= !having)?;
            (parts == 0).then(|| check.reason())
        })
    }

    /// The parts in a set.
    pub fn members(&self, mut mask: Mask) -> impl Iterator<Item = PartId> {
        std::iter::from_fn(move || {
            let part = self.parts.get(mask.trailing_zeros() as usize)?;
            mask &= mask - 1;
            Some(*part)
        })
    }

    /// Whether any of its parts replies to any pair.
    pub fn has_replies(&self) -> bool {
        !self.responds.is_empty()
    }

    /// The parts that reply to a pair.
    pub fn responding_to(&self, pair: PairId) -> Mask {
        mask_for(&self.responds, pair)
    }

    /// The spoken parts on a thread.
    pub fn on_thread(&self, thread: Sym) -> Mask {
        mask_for(&self.threads, thread)
    }

    /// The parts in a speaker's voices.
    pub fn in_voices(&self, catalog: &Catalog, speaker: &Profile) -> Mask {
        let foreign = self.voices.iter().filter(|(voice, _)| !speaker.has_voice(catalog, *voice));
        foreign.fold(self.all, |rest, (_, parts)| rest & !parts)
    }
}
