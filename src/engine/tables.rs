//! All that the engine works out before anyone speaks.

use std::ops::Range;
use std::sync::Arc;

use indexmap::IndexMap;
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::block::{BLOCK_SIZE, Class};
use super::effect::keys_read;
use super::layout::Layouts;
use super::topic_index::TopicIndex;
use super::{Block, Effect, Mask, Profile};
use crate::cancel::Cancel;
use crate::catalog::{Catalog, FrameId, PairId, Part, PartId, PoolId, Sym, Table, thread_root, word};
use crate::world::WorldModel;

/// The parts that one slot looks at.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum SlotSource {
    Pool(PoolId),
    /// The answers to this question, from every pool.
    Answers(Sym),
    /// The replies to this pair, from every pool.
    Responses(PairId),
}

/// All that the engine needs of the packs, ready to share between threads.
#[derive(Debug)]
pub struct Tables {
    pub world: Arc<WorldModel>,
    pub catalog: Arc<Catalog>,
    /// Stops long work on these tables.
    pub cancel: Cancel,
    pub blocks: Vec<Block>,
    pub(super) rows: Table<PartId, Row>,
    pub(super) layouts: Table<FrameId, Layouts>,
    pub(super) topics: TopicIndex,
    pools: Table<PoolId, Range<usize>>,
    responses: Table<PairId, Range<usize>>,
    answers: FxHashMap<Sym, Range<usize>>,
    /// By symbol, for each thread that the state can hold.
    roots: Vec<Sym>,
}

/// What the engine needs of a part once it is picked.
#[derive(Debug)]
pub(super) struct Row {
    pub effect: Effect,
    /// Each block that holds it, with the place of its bit there.
    places: SmallVec<[(u32, u8); 2]>,
    /// The length of its text without the placeholders.
    pub fixed_length: u32,
    pub has_placeholders: bool,
}

impl Tables {
    /// Once cancelled, it leaves the rest of the blocks empty.
    pub fn new(world: Arc<WorldModel>, cancel: Cancel) -> Self {
        let catalog = &world.catalog.clone();
        let keys_read = keys_read(catalog);
        let mut rows = catalog.parts.map(|part| Row::new(part, Effect::of(catalog, part, &keys_read)));
        let (mut answers, mut responses) = (IndexMap::<Sym, Vec<_>>::new(), catalog.pairs.map(|_| Vec::new()));
        for (id, part) in catalog.spoken_parts() {
            part.traits.answers.iter().for_each(|&question| answers.entry(question).or_default().push(id));
            part.traits.responds.iter().for_each(|&pair| responses[pair].push(id));
        }
        let mut blocks = Vec::new();
        let mut add_blocks = |slot_source: SlotSource, parts: &[PartId]| {
            let (start, mut parts) = (blocks.len(), parts.to_vec());
            parts.dedup();
            parts.sort_by_cached_key(|&part| Class::of(catalog, &catalog.parts[part]).order());
            for parts in parts.chunks(BLOCK_SIZE) {
                parts
                    .iter()
                    .zip(0..=u8::MAX)
                    .for_each(|(&part, bit)| rows[part].places.push((blocks.len() as u32, bit)));
                blocks.push((slot_source, parts.to_vec()));
            }
            start..blocks.len()
        };
        let pools = catalog.pools.entries().map(|(id, pool)| add_blocks(SlotSource::Pool(id), &pool.parts)).collect();
        let responses = responses.entries().map(|(id, parts)| add_blocks(SlotSource::Responses(id), parts)).collect();
        let answers = answers.iter().map(|(&id, parts)| (id, add_blocks(SlotSource::Answers(id), parts))).collect();
        let blocks = blocks.into_par_iter().map(|(slot_source, parts)| {
            Block::new(catalog, slot_source, if cancel.check().is_ok() { &parts } else { &[] })
        });
        let blocks = blocks.collect();
        let threads = rows.iter().flat_map(|row| &row.effect.writes).filter(|write| write.0 == word::THREAD);
        let root = |thread: Sym| catalog.names.find(thread_root(catalog.name(thread))).unwrap_or(thread);
        let mut roots = vec![Sym::NONE; catalog.names.count()];
        threads.for_each(|&(_, thread)| roots[thread.0 as usize] = root(thread));

        let (layouts, topics) = (Table::default(), TopicIndex::new(&world));
        let tables = Self {
            world,
            catalog: catalog.clone(),
            cancel,
            blocks,
            rows,
            layouts,
            topics,
            pools,
            responses,
            answers,
            roots,
        };
        Self { layouts: catalog.frames.map(|frame| Layouts::new(&tables, frame)), ..tables }
    }

    /// The places in `blocks` of a slot source's.
    #[inline(always)]
    pub fn slot_source(&self, slot_source: SlotSource) -> Range<usize> {
        match slot_source {
            SlotSource::Pool(pool) => self.pools[pool].clone(),
            SlotSource::Responses(pair) => self.responses[pair].clone(),
            SlotSource::Answers(question) => self.answers.get(&question).cloned().unwrap_or_default(),
        }
    }

    #[inline]
    pub fn blocks_of(&self, slot_source: SlotSource) -> &[Block] {
        &self.blocks[self.slot_source(slot_source)]
    }

    /// What saying a part does.
    #[inline]
    pub fn effect(&self, part: PartId) -> &Effect {
        &self.rows[part].effect
    }

    /// Each block that holds a part, with its bit there.
    #[inline]
    pub fn places(&self, part: PartId) -> impl Iterator<Item = (usize, Mask)> {
        self.rows[part].places()
    }

    /// Those that hold a part.
    pub fn slot_sources(&self, part: PartId) -> impl Iterator<Item = SlotSource> {
        self.places(part).map(|(block, _)| self.blocks[block].slot_source)
    }

    /// The root of a thread that the state can hold.
    #[inline]
    pub(super) fn root(&self, thread: Sym) -> Sym {
        self.roots[thread.0 as usize]
    }

    /// Whether a pool has such a part in a speaker's voices.
    #[inline]
    pub(super) fn has_in_voices(&self, pool: PoolId, speaker: &Profile, such: impl Fn(&Block) -> Mask) -> bool {
        self.blocks_of(SlotSource::Pool(pool))
            .iter()
            .any(|block| such(block) & block.in_voices(&self.catalog, speaker) != 0)
    }
}

impl Row {
    fn new(part: &Part, effect: Effect) -> Self {
        let literals = part.text.iter().flat_map(|text| text.literals().map(|range| &text.source()[range]));
        let fixed_length = literals.map(|literal| literal.chars().count() as u32).sum();
        Self { effect, places: SmallVec::new(), fixed_length, has_placeholders: !part.slots.is_empty() }
    }

    #[inline(always)]
    pub fn places(&self) -> impl Iterator<Item = (usize, Mask)> {
        self.places.iter().map(|&(block, bit)| (block as usize, 1 << bit))
    }
}
