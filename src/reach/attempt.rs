//! Every way to fill one frame's slots, and which of those ways reach the end of the line.

use std::cmp::Reverse;

use super::flow::{Floor, Flow};
use super::line::{Call, Ground};
use super::possible::Possible;
use super::record::{Record, Visit, note};
use super::sieve::Sieve;
use super::{Reached, Route, Stall};
use crate::catalog::{FrameId, PairId, Slot, StanceRule, Sym, word};
use crate::engine::{Effect, Layout, Mask, Position, Shelf};

/// Half-built lines are told apart up to this many at a slot; past that, they are merged.
const MOST_DRAFTS: usize = 24;

/// A line under way.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Draft {
    progress: Progress,
    state: Possible,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
struct Progress {
    pending: Sym,
    opens: Option<PairId>,
    has_text: bool,
    has_greeting: bool,
    has_statement: bool,
}

/// Some parts of a block take one draft to another; with no block, the slot is skipped.
struct Edge {
    from: usize,
    to: usize,
    parts: Option<(usize, Mask)>,
}

/// One frame, laid out one way, from one floor.
pub(super) struct Attempt<'a> {
    ground: &'a Ground<'a>,
    call: &'a Call,
    frame: FrameId,
    layout: Layout,
    owed: Option<PairId>,
    drafts: Vec<Draft>,
    edges: Vec<Edge>,
    /// Every slot so far has a part for any speaker, whatever else is so.
    is_sure: bool,
}

impl Draft {
    pub fn new(pending: Sym, state: Possible) -> Self {
        Self { progress: Progress { pending, ..Progress::default() }, state }
    }
}

impl<'a> Attempt<'a> {
    pub fn new(
        ground: &'a Ground<'a>,
        call: &'a Call,
        frame: FrameId,
        layout: Layout,
        owed: Option<PairId>,
        start: Draft,
    ) -> Self {
        Self { ground, call, frame, layout, owed, drafts: vec![start], edges: Vec::new(), is_sure: call.asks_if_sure }
    }

    /// Adds the states after the line. True if it is sure to be spoken, where the call asks about that.
    pub fn run(mut self, record: &mut Record, after: &mut Flow) -> bool {
        let (layout, ground) = (self.layout, self.ground);
        let (mut current, mut stall) = (0..1, None);
        for index in 0..layout.slots().len() {
            for from in current.clone() {
                stall = stall.max(self.fill(record, index, from, current.end));
            }
            current = current.end..self.drafts.len();
        }
        self.is_sure &= current.clone().all(|index| self.drafts[index].progress.has_text);
        let mut finishes = vec![false; self.drafts.len()];
        for index in current.filter(|&index| self.drafts[index].progress.has_text) {
            let Draft { progress, mut state } = self.drafts[index].clone();
            if !progress.has_statement {
                ground.domain.set(&mut state, word::FORM, &[Sym::NONE]);
            }
            state.most_lines = state.most_lines.saturating_add(1);
            state.length += 1;
            let open = progress.opens.filter(|_| progress.pending == Sym::NONE).map(|pair| (pair, self.call.speaker));
            after.add(Floor { pending: progress.pending, open, next: !self.call.speaker }, &state);
            finishes[index] = true;
        }
        let Call { scope, stage, turn, speaker, .. } = *self.call;
        let route = Route { scope, stage, turn, frame: self.frame, by_initiator: speaker };
        for edge in self.edges.iter().rev() {
            finishes[edge.from] |= finishes[edge.to];
            match (edge.parts, stall) {
                (Some((block, parts)), _) if finishes[edge.to] => note(&mut record.routes[block], route, parts),
                (Some((block, parts)), Some(Stall { shelf, .. })) => note(&mut record.dead_ends[block], shelf, parts),
                _ => {}
            }
        }
        let known = &mut record.frames[self.frame];
        *known = (known.0.max(if finishes[0] { Reached::Spoken } else { Reached::Tried }), known.1.max(stall));
        self.is_sure
    }

    /// Follows one draft through one slot. The drafts that come of it go from `first_new` on.
    fn fill(&mut self, record: &mut Record, index: usize, from: usize, first_new: usize) -> Option<Stall> {
        let (ground, draft) = (self.ground, self.drafts[from].clone());
        let (tables, slot) = (ground.tables, self.layout.slots()[index]);
        let shelf = Shelf::of(slot, draft.progress.pending, self.owed);
        let at = Position {
            rule: if let Slot::Pool(_, rule) = slot { rule } else { StanceRule::Free },
            is_last: index + 1 == self.layout.slots().len(),
            is_final_line: self.call.is_final,
            has_text: draft.progress.has_text,
            has_greeting: draft.progress.has_greeting,
        };
        let is_required = self.owed.is_some_and(|pair| tables.catalog.pairs[pair].required);
        let must_reply = self.owed.filter(|_| is_required && index == 0 && self.layout.narrowed);
        let is_skippable = slot == Slot::Response && !is_required;
        let sieve = Sieve { ground, call: self.call, frame: self.frame, state: &draft.state, at };
        let (edges_before, mut reason, mut has_sure_part) = (self.edges.len(), None, is_skippable);
        for block_index in tables.shelf(shelf) {
            let block = &tables.blocks[block_index];
            let failed = sieve.failing(block);
            let looked_at = must_reply.map_or(block.all, |pair| block.responding_to(pair));
            let eligible = failed.iter().fold(looked_at, |parts, &check| parts & !block.checks[check as usize].1);
            has_sure_part = has_sure_part || self.is_sure && sieve.sure(block, eligible) != 0;
            if eligible == 0 {
                reason = reason.max(block.last_straw(looked_at, |check, _| failed.contains(&check)));
            }
            record.visits[block_index].insert(Visit { subject: ground.scopes[self.call.scope].subject(), failed });
            for (effect, parts) in ground.effects[block_index].iter().filter(|group| group.1 & eligible != 0) {
                let to = self.add_draft(self.applied(&draft, effect, slot), first_new);
                self.edges.push(Edge { from, to, parts: Some((block_index, parts & eligible)) });
            }
        }
        self.is_sure &= has_sure_part;
        if is_skippable {
            let to = self.add_draft(draft, first_new);
            self.edges.push(Edge { from, to, parts: None });
        }
        let slots_left = Reverse(self.layout.slots().len() - index);
        (self.edges.len() == edges_before).then_some(Stall { slots_left, shelf, reason })
    }

    fn applied(&self, draft: &Draft, effect: &Effect, slot: Slot) -> Draft {
        let (domain, Draft { mut progress, mut state }) = (&self.ground.domain, draft.clone());
        for &(key, value) in &effect.writes {
            domain.set(&mut state, key, &[value]);
            progress.pending = if key == word::PENDING { value } else { progress.pending };
        }
        state.most_lines = state.most_lines.max(effect.lines.unwrap_or(0));
        if slot == Slot::Answer && effect.asks.is_none() {
            domain.set(&mut state, word::ANSWERED, &[progress.pending]);
            domain.set(&mut state, word::PENDING, &[Sym::NONE]);
            progress.pending = Sym::NONE;
        }
        progress.has_text |= effect.speaks;
        progress.has_greeting |= effect.greets;
        progress.has_statement |= effect.is_statement;
        progress.opens = effect.opens.or(progress.opens);
        Draft { progress, state }
    }

    fn add_draft(&mut self, draft: Draft, first_new: usize) -> usize {
        let peers = &mut self.drafts[first_new..];
        let is_crowded = peers.len() >= MOST_DRAFTS;
        let alike =
            peers.iter().position(|peer| peer.progress == draft.progress && (is_crowded || peer.state == draft.state));
        let Some(index) = alike else {
            self.drafts.push(draft);
            return self.drafts.len() - 1;
        };
        peers[index].state.join(&draft.state);
        first_new + index
    }
}
