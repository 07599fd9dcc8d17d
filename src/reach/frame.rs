//! Every way to fill one frame's slots, and which of those ways reach the end of the line.

use std::cmp::Reverse;

use super::eligibility::AbstractEligibility;
use super::line::{LineRequest, ProverInput};
use super::record::{Record, Visit, note};
use super::state::Bits;
use super::state_set::{Entry, StateSet};
use super::{FailedSlot, Reached, Route};
use crate::catalog::{FrameId, Slot, Sym};
use crate::engine::{Layout, LineSoFar, Mask, OpenPair, SlotSource, StateWriter};
use crate::world::Side;

/// Half-built lines that the later slots can tell apart are kept apart, up to this many at a slot.
const MOST_DRAFTS: usize = 64;

/// A line under way.
#[derive(Debug, Clone)]
struct Draft {
    line: LineSoFar,
    entry: Entry,
}

/// Some parts of a block take one draft to another; with no block, the slot is skipped.
struct Edge {
    from: usize,
    to: usize,
    parts: Option<(usize, Mask)>,
}

/// One frame, laid out one way, from one entry.
pub(super) struct FrameAnalysis<'a> {
    input: &'a ProverInput<'a>,
    line: &'a LineRequest<'a>,
    frame: FrameId,
    layout: Layout,
    owed: Option<OpenPair>,
    drafts: Vec<Draft>,
    edges: Vec<Edge>,
    /// Every slot so far has a part for any speaker, whatever else is so.
    is_sure: bool,
}

impl<'a> FrameAnalysis<'a> {
    /// `is_sure` is false when it is already known that the line may fail.
    pub fn new(
        input: &'a ProverInput<'a>,
        line: &'a LineRequest<'a>,
        frame: FrameId,
        layout: Layout,
        owed: Option<OpenPair>,
        entry: Entry,
        is_sure: bool,
    ) -> Self {
        let drafts = vec![Draft { line: LineSoFar::default(), entry }];
        Self { input, line, frame, layout, owed, drafts, edges: Vec::new(), is_sure }
    }

    /// Adds the states after the line. True if it is sure to be spoken.
    pub fn run(mut self, record: &mut Record, spoken: &mut StateSet) -> bool {
        let (layout, input, request) = (self.layout, self.input, self.line.request);
        let (mut current, mut failed_slot) = (0..1, None);
        for index in 0..layout.slots().len() {
            for from in current.clone() {
                failed_slot = failed_slot.max(self.fill(record, index, from, current.end));
            }
            current = current.end..self.drafts.len();
        }
        self.is_sure &= current.clone().all(|index| self.drafts[index].line.has_text);
        let mut finishes = vec![false; self.drafts.len()];
        for index in current.filter(|&index| self.drafts[index].line.has_text) {
            let Draft { line, mut entry } = self.drafts[index].clone();
            input.domain.edit(&mut entry).finish_line(&input.tables.catalog, &line, request.side);
            entry.note_line(request.side);
            spoken.add(entry);
            finishes[index] = true;
        }
        let (LineRequest { scope, turn, is_at_cap, .. }, by_initiator) = (*self.line, request.side == Side::A);
        let route = Route { scope, stage: request.stage, turn, frame: self.frame, by_initiator, is_at_cap };
        for edge in self.edges.iter().rev() {
            finishes[edge.from] |= finishes[edge.to];
            match (edge.parts, failed_slot) {
                (Some((block, parts)), _) if finishes[edge.to] => note(&mut record.routes[block], route, parts),
                (Some((block, parts)), Some(FailedSlot { slot_source, .. })) => {
                    note(&mut record.dead_ends[block], slot_source, parts)
                }
                _ => {}
            }
        }
        let known = &mut record.frames[self.frame];
        *known = (known.0.max(if finishes[0] { Reached::Spoken } else { Reached::Tried }), known.1.max(failed_slot));
        self.is_sure
    }

    /// Follows one draft through one slot. The drafts that come of it go from `first_new` on.
    fn fill(&mut self, record: &mut Record, index: usize, from: usize, first_new: usize) -> Option<FailedSlot> {
        let (input, draft, line) = (self.input, self.drafts[from].clone(), self.line);
        let (tables, slot, scope) = (input.tables, self.layout.slots()[index], &input.scopes[line.scope]);
        let slot_source = self.slot_source(slot, draft.entry.turn.pending);
        let at = draft.line.position(slot, index + 1 == self.layout.slots().len(), line.request.is_final);
        let required = self.owed.filter(|owed| owed.required);
        let must_reply = required.filter(|_| index == 0 && self.layout.narrowed);
        let is_skippable = slot == Slot::Response && required.is_none();
        let checks = AbstractEligibility { input, line, frame: self.frame, state: &draft.entry.state, at };
        let read_later = self.read_after(index, draft.entry.turn.pending);
        let (edges_before, mut reason, mut has_sure_part) = (self.edges.len(), None, is_skippable);
        for block_index in tables.slot_source(slot_source) {
            let block = &tables.blocks[block_index];
            let failed = checks.failing(block);
            let looked_at = must_reply.map_or(block.all, |owed| block.responding_to(owed.pair));
            let eligible = failed.iter().fold(looked_at, |parts, &check| parts & !block.checks[check as usize].1);
            has_sure_part = has_sure_part
                || self.is_sure && checks.sure(block, eligible & input.loaded_parts(block_index, scope)) != 0;
            if eligible == 0 {
                reason = reason.max(block.deciding_check(looked_at, |check, _| failed.contains(&check)));
            }
            record.visits[block_index].insert(Visit { subject: scope.subject(), failed });
            for (effect, parts) in input.blocks[block_index].effects.iter().filter(|group| group.1 & eligible != 0) {
                let mut next = draft.clone();
                if effect.speaks {
                    input.domain.edit(&mut next.entry).say_part(&mut next.line, effect, slot);
                }
                let to = self.add_draft(next, first_new, &read_later);
                self.edges.push(Edge { from, to, parts: Some((block_index, parts & eligible)) });
            }
        }
        self.is_sure &= has_sure_part;
        if is_skippable {
            let to = self.add_draft(draft, first_new, &read_later);
            self.edges.push(Edge { from, to, parts: None });
        }
        let slots_left = Reverse(self.layout.slots().len() - index);
        (self.edges.len() == edges_before).then_some(FailedSlot { slots_left, slot_source, reason })
    }

    fn slot_source(&self, slot: Slot, pending: Sym) -> SlotSource {
        SlotSource::of(slot, pending, self.owed.map(|owed| owed.pair))
    }

    /// The bits of the keys that the slots after this one read.
    fn read_after(&self, index: usize, pending: Sym) -> Bits {
        let (input, later, mut read) = (self.input, &self.layout.slots()[index + 1..], Bits::new());
        for block in later.iter().flat_map(|&slot| input.tables.slot_source(self.slot_source(slot, pending))) {
            read.resize(input.blocks[block].reads.len(), 0);
            read.iter_mut().zip(&input.blocks[block].reads).for_each(|(read, more)| *read |= more);
        }
        read
    }

    fn add_draft(&mut self, draft: Draft, first_new: usize, read_later: &[u64]) -> usize {
        let peers = &mut self.drafts[first_new..];
        let is_crowded = peers.len() >= MOST_DRAFTS;
        let alike = peers.iter().position(|peer| {
            (peer.line, peer.entry.turn.pending) == (draft.line, draft.entry.turn.pending)
                && (is_crowded || peer.entry.state.agrees_with(&draft.entry.state, read_later))
        });
        let Some(index) = alike else {
            self.drafts.push(draft);
            return self.drafts.len() - 1;
        };
        peers[index].entry.state.join(&draft.entry.state);
        first_new + index
    }
}
