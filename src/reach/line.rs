//! Every way that one line could be composed.

use smallvec::SmallVec;

use super::Scope;
use super::frame::FrameAnalysis;
use super::input::ProverInput;
use super::record::Notes;
use super::state::MOODS;
use super::state_set::{Entry, LatestTopic, StateSet};
use crate::catalog::{FrameId, PairId, PoolId, Sym, VoiceId, word};
use crate::engine::{Layout, Mask, Request, SlotSource, StateWriter, Uptake, suits};
use crate::source::FileId;
use crate::world::Side;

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

impl ProverInput<'_> {
    /// Adds the states after the line is spoken. True if it is sure to be.
    pub fn compose(&self, notes: &mut Notes, line: &LineRequest, before: &Entry, spoken: &mut StateSet) -> bool {
        let (catalog, scope, side) = (&self.tables.catalog, &self.scopes[line.scope], line.request.side);
        let can_have = |voice| self.possible_speakers.can_have(catalog, &[voice]);
        let all = catalog.moves[line.request.makes].frames_about(scope.subject()).iter().copied();
        let frames = all.filter(|&frame| self.originals[frame] == frame && can_have(catalog.frames[frame].voice));
        let frames: SmallVec<[_; 4]> = frames.collect();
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
        for frame in frames.iter().copied().filter(|&frame| suits(frame) || !everyone_has_one_that_suits) {
            let uptakes = owed.map(|owed| self.uptakes(frame, owed.pair, scope));
            for uptake in uptakes.iter().flatten().copied().map(Some).chain(owed.is_none().then_some(None)) {
                let layout = Layout::new(&catalog.frames[frame], before.turn.pending != Sym::NONE, uptake, line.bridge);
                is_sure =
                    FrameAnalysis::new(self, line, frame, layout, owed, start.clone(), is_sure).run(notes, spoken);
            }
        }
        is_sure
    }

    /// Whether every player for whom this scope comes up has a file loaded.
    pub fn is_loaded(&self, file: FileId, scope: &Scope) -> bool {
        let catalog = &self.tables.catalog;
        catalog.documents.mods.loads_whenever(file, scope.subject().map(|it| catalog.subjects[it].origin.file))
    }

    /// The parts of a block that every such player has.
    fn loaded_parts(&self, block: usize, scope: &Scope) -> Mask {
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
