//! Every way to fill one frame's slots, and which of those ways reach the end of the line.

use std::cmp::Reverse;

use super::bits::Bits;
use super::eligibility::AbstractEligibility;
use super::input::ProverInput;
use super::line::LineRequest;
use super::record::Notes;
use super::state_set::{Entry, StateSet};
use super::{FailedSlot, Reached, Route};
use crate::catalog::{FrameId, Slot, Sym};
use crate::engine::{Layout, LineSoFar, OpenPair, SlotSource, StateWriter};
use crate::world::Side;

/// Half-built lines that the later slots can tell apart are kept apart, up to this many at a slot.
const MOST_DRAFTS: usize = 64;

/// A line under way.
#[derive(Debug, Clone)]
struct Draft {
    line: LineSoFar,
    entry: Entry,
}

/// The parts with one effect take one draft to another.
struct Edge {
    from: usize,
    to: usize,
    /// The place of a lookup, and of the effect in it. With none, the slot is skipped.
    parts: Option<(usize, usize)>,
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
    pub fn run(mut self, notes: &mut Notes, spoken: &mut StateSet) -> bool {
        let (layout, input, request) = (self.layout, self.input, self.line.request);
        let (mut current, mut failed_slot) = (0..1, None);
        for index in 0..layout.slots().len() {
            for from in current.clone() {
                failed_slot = failed_slot.max(self.fill(notes, index, from, current.end));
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
        self.edges.iter().rev().for_each(|edge| finishes[edge.from] |= finishes[edge.to]);
        let lookup_of = |edge: &Edge| edge.parts.map(|parts| parts.0);
        for edges in self.edges.chunk_by(|one, other| lookup_of(one) == lookup_of(other)) {
            let selection = |is_finished: bool| {
                let mut parts =
                    edges.iter().filter(|it| finishes[it.to] == is_finished).filter_map(|it| it.parts).peekable();
                Some((parts.peek()?.0, parts.map(|it| it.1).collect()))
            };
            selection(true).into_iter().for_each(|said| notes.say(route, said));
            if let Some((failed, stopped)) = failed_slot.and_then(|failed| Some((failed, selection(false)?))) {
                notes.dead_end(stopped, failed.slot_source);
            }
        }
        notes.reach_frame(self.frame, if finishes[0] { Reached::Spoken } else { Reached::Tried }, failed_slot);
        self.is_sure
    }

    /// Follows one draft through one slot. The drafts that come of it go from `first_new` on.
    fn fill(&mut self, notes: &mut Notes, index: usize, from: usize, first_new: usize) -> Option<FailedSlot> {
        let (input, draft, line) = (self.input, self.drafts[from].clone(), self.line);
        let (slot, scope) = (self.layout.slots()[index], &input.scopes[line.scope]);
        let slot_source = self.slot_source(slot, draft.entry.turn.pending);
        let at = draft.line.position(slot, index + 1 == self.layout.slots().len(), line.request.is_final);
        let required = self.owed.filter(|owed| owed.required);
        let must_reply = required.filter(|_| index == 0 && self.layout.narrowed).map(|owed| owed.pair);
        let is_skippable = slot == Slot::Response && required.is_none();
        let (voice, state) = (input.tables.catalog.frames[self.frame].voice, &draft.entry.state);
        let lookups = notes.lookups.of(AbstractEligibility {
            input,
            line,
            slot_source,
            named: None,
            voice,
            state,
            at,
            must_reply,
        });
        let mut sure = lookups.iter().flat_map(|&lookup| &notes.lookups.key(lookup).sure);
        self.is_sure =
            self.is_sure && (is_skippable || sure.any(|file| file.is_none_or(|it| input.is_loaded(it, scope))));
        let (read_later, edges_before) = (self.read_after(index, draft.entry.turn.pending), self.edges.len());
        for &lookup in &lookups {
            for (place, &(effect, _)) in notes.lookups.all[lookup].effects.iter().enumerate() {
                let (mut next, effect) = (draft.clone(), &input.effects[effect]);
                if effect.speaks {
                    input.domain.edit(&mut next.entry).say_part(&mut next.line, effect, slot);
                }
                let to = self.add_draft(next, first_new, &read_later);
                self.edges.push(Edge { from, to, parts: Some((lookup, place)) });
            }
        }
        if is_skippable {
            let to = self.add_draft(draft, first_new, &read_later);
            self.edges.push(Edge { from, to, parts: None });
        }
        (self.edges.len() == edges_before).then(|| {
            let reasons = lookups.iter().filter_map(|&lookup| {
                let mut reasons = notes.lookups.all[lookup].reasons.iter();
                reasons.find(|it| notes.lookups.key(lookup).counts(input, it.1, scope.subject())).map(|it| it.0)
            });
            FailedSlot { slots_left: Reverse(self.layout.slots().len() - index), slot_source, reason: reasons.max() }
        })
    }

    fn slot_source(&self, slot: Slot, pending: Sym) -> SlotSource {
        SlotSource::of(slot, pending, self.owed.map(|owed| owed.pair))
    }

    /// The bits of the keys that the slots after this one read.
    fn read_after(&self, index: usize, pending: Sym) -> Bits {
        let (later, mut read) = (&self.layout.slots()[index + 1..], Bits::default());
        later.iter().for_each(|&slot| _ = read.add(&self.input.source(self.slot_source(slot, pending)).reads));
        read
    }

    fn add_draft(&mut self, draft: Draft, first_new: usize, read_later: &Bits) -> usize {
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
