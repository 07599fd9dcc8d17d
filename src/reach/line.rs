//! Every way that one line could be composed.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use super::frame::FrameAnalysis;
use super::record::Record;
use super::state::{Bits, Domain, MOODS};
use super::state_set::{Entry, LatestTopic, StateSet};
use super::{Impossibility, PossibleSpeakers, Scope};
use crate::catalog::{FrameId, PairId, PartId, PoolId, Sym, Table, VoiceId, word};
use crate::engine::{Block, Effect, Layout, Mask, Request, SlotSource, StateWriter, Tables, Uptake, frames_for, suits};
use crate::source::FileId;
use crate::world::Side;

pub(super) struct ProverInput<'p> {
    pub tables: &'p Tables,
    pub scopes: &'p [Scope],
    pub domain: Domain,
    /// The registers of the topics that can be picked.
    pub registers: Vec<Sym>,
    pub possible_speakers: &'p PossibleSpeakers,
    /// For each of the tables' blocks.
    pub blocks: Vec<BlockSummary>,
}

pub(super) struct BlockSummary {
    /// Its possible parts, grouped by their effect.
    pub effects: Vec<(Effect, Mask)>,
    /// The bits of the keys that its parts read.
    pub reads: Bits,
    /// Its parts from each file that loads only with some mods.
    gated: Vec<(FileId, Mask)>,
}

/// A line in one scope.
#[derive(Debug, Clone, Copy)]
pub(super) struct LineRequest<'r> {
    pub request: &'r Request,
    pub scope: usize,
    /// Its place in the topic's turns, if it is one.
    pub turn: Option<usize>,
    pub bridge: Option<PoolId>,
    pub is_at_cap: bool,
}

impl BlockSummary {
    fn new(tables: &Tables, domain: &Domain, block: &Block, impossible: &Table<PartId, Option<Impossibility>>) -> Self {
        let (mut effects, mut gated) = (IndexMap::<Effect, Mask, FxBuildHasher>::default(), IndexMap::new());
        for (bit, &part) in block.parts.iter().enumerate() {
            let file = tables.catalog.parts[part].file;
            if !tables.catalog.documents.mods.loads_whenever(file, None) {
                *gated.entry(file).or_default() |= 1 << bit;
            }
            if impossible[part].is_none() {
                let mut effect = Effect { takes: None, ..tables.effect(part).clone() };
                effect.writes.retain_mut(|(key, value)| {
                    *key == word::PENDING || domain.observed(*key, *value).map(|seen| *value = seen).is_some()
                });
                *effects.entry(effect).or_default() |= 1 << bit;
            }
        }
        Self {
            effects: effects.into_iter().collect(),
            reads: domain.read_by(block),
            gated: gated.into_iter().collect(),
        }
    }
}

impl<'p> ProverInput<'p> {
    pub fn new(
        tables: &'p Tables,
        possible_speakers: &'p PossibleSpeakers,
        scopes: &'p [Scope],
        impossible: &Table<PartId, Option<Impossibility>>,
    ) -> Self {
        let domain = Domain::new(tables);
        let blocks = tables.blocks.iter().map(|block| BlockSummary::new(tables, &domain, block, impossible)).collect();
        let mut registers: Vec<_> =
            scopes.iter().filter_map(|it| Some(tables.catalog.topics[it.topic?].register)).collect();
        registers.sort_unstable();
        registers.dedup();
        Self { tables, scopes, domain, registers, possible_speakers, blocks }
    }

    /// Adds the states after the line is spoken. True if it is sure to be.
    pub fn compose(&self, record: &mut Record, line: &LineRequest, before: &Entry, spoken: &mut StateSet) -> bool {
        let (catalog, scope, side) = (&self.tables.catalog, &self.scopes[line.scope], line.request.side);
        let can_have = |voice| self.possible_speakers.can_have(catalog, &[voice]);
        let frames: SmallVec<[_; 4]> = frames_for(catalog, line.request.makes, scope.subject(), can_have).collect();
        let everyone_has = |frame: FrameId| {
            catalog.frames[frame].voice == VoiceId::COMMON && self.is_loaded(catalog.frames[frame].origin.file, scope)
        };
        let suits = |frame| suits(catalog, frame, before.turn.pending);
        let (mut start, mut is_sure) = (before.clone(), frames.iter().copied().any(everyone_has));
        self.domain.set(&mut start.state, word::MOOD, &MOODS);
        let variant = scope.shape.map_or(Sym::NONE, |shape| self.tables.world.case(&shape).variant);
        let mut editor = self.domain.edit(&mut start);
        editor.start_line(variant, side == Side::A || before.topic == LatestTopic::None);
        let owed = editor.owed(side);
        let everyone_has_one_that_suits = frames.iter().any(|&frame| suits(frame) && everyone_has(frame));
        for &frame in frames.iter().filter(|&&frame| suits(frame) || !everyone_has_one_that_suits) {
            let uptakes = owed.map(|owed| self.uptakes(frame, owed.pair, scope));
            for uptake in uptakes.iter().flatten().copied().map(Some).chain(owed.is_none().then_some(None)) {
                let layout = Layout::new(&catalog.frames[frame], before.turn.pending != Sym::NONE, uptake, line.bridge);
                is_sure =
                    FrameAnalysis::new(self, line, frame, layout, owed, start.clone(), is_sure).run(record, spoken);
            }
        }
        is_sure
    }

    /// Whether every player for whom this scope comes up has a file loaded.
    fn is_loaded(&self, file: FileId, scope: &Scope) -> bool {
        let catalog = &self.tables.catalog;
        catalog.documents.mods.loads_whenever(file, scope.subject().map(|it| catalog.subjects[it].origin.file))
    }

    /// The parts of a block that every such player has.
    pub fn loaded_parts(&self, block: usize, scope: &Scope) -> Mask {
        let missing = self.blocks[block].gated.iter().filter(|(file, _)| !self.is_loaded(*file, scope));
        missing.fold(Mask::MAX, |parts, (_, gated)| parts & !gated)
    }

    /// Every way that the frame can take up the owed pair.
    fn uptakes(&self, frame: FrameId, pair: PairId, scope: &Scope) -> SmallVec<[Uptake; 4]> {
        let (tables, catalog, mut ways) = (self.tables, &self.tables.catalog, SmallVec::<[Uptake; 4]>::new());
        let blocks = |pool| tables.slot_source(SlotSource::Pool(pool)).map(|index| (&tables.blocks[index], index));
        // A speaker who has every voice and mod; then one who has only what everyone has.
        ways.push(Uptake::of(tables, frame, pair, |pool| blocks(pool).any(|it| it.0.responding_to(pair) != 0)));
        let mut may_have_no_replies = false;
        ways.push(Uptake::of(tables, frame, pair, |pool| {
            let loaded = blocks(pool).map(|(block, index)| (block, self.loaded_parts(index, scope)));
            may_have_no_replies = loaded.clone().all(|(block, parts)| block.replies() & parts == 0);
            let mut replies = loaded.flat_map(|(block, parts)| block.members(block.responding_to(pair) & parts));
            replies.any(|part| catalog.parts[part].voice == VoiceId::COMMON)
        }));
        ways.extend(may_have_no_replies.then(|| Uptake::without_replies(catalog, frame, pair)));
        if ways.contains(&Uptake::Perhaps) {
            let chance = catalog.pairs[pair].chance;
            ways.retain(|way| *way != Uptake::Perhaps);
            ways.extend((chance > 0.0).then_some(Uptake::Prepend));
            ways.extend((chance < 1.0).then_some(Uptake::Unchanged));
        }
        ways.dedup();
        ways
    }
}
