//! Every way that one line could be composed.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use super::flow::{Floor, Flow, IsFirst};
use super::intrinsic::fits;
use super::possible::{Domain, MOODS, Possible};
use super::record::{Record, Visit, note};
use super::{Audience, Impossibility, Reached, Route, Scope, Stall};
use crate::catalog::{FrameId, MoveId, PairId, PartId, PoolId, Slot, StanceRule, Sym, Table, VoiceId, word};
use crate::engine::{
    Block, Check, Effect, Layout, Mask, Position, Recall, Shelf, SpeakerCheck, Stage, SubjectCheck, Tables, Uptake,
    Viewpoint, frames_for,
};

/// Half-built lines are told apart up to this many at a slot; past that, they are merged.
const MOST_DRAFTS: usize = 24;

/// What the prover works from.
pub(super) struct Ground<'g> {
    pub tables: &'g Tables<'g>,
    pub scopes: &'g [Scope],
    pub domain: Domain,
    /// The registers of the topics that can be picked.
    pub registers: Vec<Sym>,
    audience: &'g Audience,
    /// For each block, its possible parts grouped by their effect.
    effects: Vec<Vec<(Effect, Mask)>>,
}

/// A line that the plan may call for.
#[derive(Debug, Clone, Copy)]
pub(super) struct Call {
    pub scope: usize,
    pub makes: MoveId,
    pub speaker: IsFirst,
    pub stage: Stage,
    pub turn: Option<usize>,
    pub register: Sym,
    pub is_final: bool,
    pub bridge: Option<PoolId>,
    /// The values that `is_initiator` can have.
    pub is_initiator: &'static [Sym],
}

/// A line under way.
#[derive(Debug, Clone, PartialEq)]
struct Draft {
    progress: Progress,
    state: Possible,
}

#[derive(Debug, Clone, Copy, PartialEq)]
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
struct Attempt<'a> {
    ground: &'a Ground<'a>,
    call: &'a Call,
    frame: FrameId,
    layout: Layout,
    owed: Option<PairId>,
    drafts: Vec<Draft>,
    edges: Vec<Edge>,
}

struct Recollection<'a>(&'a Domain, &'a Possible);

impl Recall for Recollection<'_> {
    fn may_be(&self, key: Sym, passes: impl Fn(Sym) -> bool) -> bool {
        self.0.may_be(self.1, key, passes)
    }

    fn lines(&self) -> RangeInclusive<u32> {
        0..=self.1.most_lines
    }

    fn has_taken(&self, _: Sym, _: Sym) -> bool {
        false
    }
}

impl<'g> Ground<'g> {
    pub fn new(
        tables: &'g Tables<'g>,
        audience: &'g Audience,
        scopes: &'g [Scope],
        impossible: &Table<PartId, Option<Impossibility>>,
    ) -> Self {
        let domain = Domain::new(tables);
        let effects = tables.blocks.iter().map(|block| {
            let mut groups = IndexMap::<Effect, Mask, FxBuildHasher>::default();
            for (bit, &part) in block.parts.iter().enumerate().filter(|(_, part)| impossible[**part].is_none()) {
                let mut effect = Effect { takes: None, ..tables.effect(part).clone() };
                effect.writes.retain(|(key, value)| {
                    *key == word::PENDING || domain.observed(*key, *value).map(|seen| *value = seen).is_some()
                });
                *groups.entry(effect).or_default() |= 1 << bit;
            }
            groups.into_iter().collect()
        });
        let mut registers: Vec<_> =
            scopes.iter().filter_map(|it| Some(tables.catalog.topics[it.topic?].register)).collect();
        registers.sort_unstable();
        registers.dedup();
        Self { tables, scopes, effects: effects.collect(), domain, registers, audience }
    }

    /// The states after the line is spoken. It may always fail instead, which leaves the state as it was.
    pub fn compose(&self, record: &mut Record, call: &Call, before: &Flow) -> Flow {
        let (catalog, mut after) = (self.tables.catalog, Flow::default());
        let can_have = |voice| self.audience.can_have(catalog, &[voice]);
        let frames: SmallVec<[_; 4]> =
            frames_for(catalog, call.makes, self.scopes[call.scope].subject(), can_have).collect();
        for (floor, state) in before.0.iter().filter(|_| !frames.is_empty()) {
            let is_pending = floor.pending != Sym::NONE;
            let owed = floor.open.filter(|&(_, by)| by != call.speaker && !is_pending).map(|(pair, _)| pair);
            let suits = |frame: FrameId| catalog.frames[frame].has_answer_slot() == is_pending;
            let everyone_has_one = frames.iter().any(|&it| suits(it) && catalog.frames[it].voice == VoiceId::COMMON);
            let start = self.first_draft(call, floor, state);
            for &frame in frames.iter().filter(|&&frame| suits(frame) || !everyone_has_one) {
                for uptake in self.uptakes(frame, owed) {
                    let layout = Layout::new(&catalog.frames[frame], is_pending, uptake, call.bridge);
                    let drafts = vec![start.clone()];
                    Attempt { ground: self, call, frame, layout, owed, drafts, edges: Vec::new() }
                        .run(record, &mut after);
                }
            }
        }
        after
    }

    fn first_draft(&self, call: &Call, floor: &Floor, state: &Possible) -> Draft {
        let (mut state, scope) = (state.clone(), &self.scopes[call.scope]);
        let pair = floor.open.map(|(pair, _)| &self.tables.catalog.pairs[pair]);
        let variant = scope.shape.map_or(Sym::NONE, |shape| self.tables.lore.case(&shape).variant);
        for (key, value) in [
            (word::ANSWERED, Sym::NONE),
            (word::VARIANT, variant),
            (word::PENDING, floor.pending),
            (word::EXPECTS, pair.map_or(Sym::NONE, |pair| pair.id)),
            (word::EXPECTS_BY, pair.map_or(Sym::NONE, |_| word::SOMEONE)),
            (word::EXPECTS_REQUIRED, if pair.is_some_and(|pair| pair.required) { word::TRUE } else { Sym::NONE }),
        ] {
            self.domain.set(&mut state, key, &[value]);
        }
        self.domain.set(&mut state, word::IS_INITIATOR, call.is_initiator);
        self.domain.set(&mut state, word::MOOD, &MOODS);
        let progress = Progress {
            pending: floor.pending,
            opens: None,
            has_text: false,
            has_greeting: false,
            has_statement: false,
        };
        Draft { progress, state }
    }

    /// Every way that the frame can take up the owed pair.
    fn uptakes(&self, frame: FrameId, owed: Option<PairId>) -> SmallVec<[Option<Uptake>; 2]> {
        let (catalog, Some(pair)) = (self.tables.catalog, owed) else { return [None].into_iter().collect() };
        let mut ways = SmallVec::new();
        // Whether the pool holds a reply in the speaker's voices: for those with the most voices, and the fewest.
        for common_only in [false, true] {
            let has_reply = |pool| {
                let replies =
                    self.tables.blocks_of(Shelf::Pool(pool)).iter().flat_map(|it| it.members(it.responding_to(pair)));
                replies.into_iter().any(|part| !common_only || catalog.parts[part].voice == VoiceId::COMMON)
            };
            let chance = catalog.pairs[pair].chance;
            let decided = match Uptake::of(self.tables, &catalog.frames[frame], pair, has_reply) {
                Uptake::Perhaps => {
                    [(chance > 0.0).then_some(Uptake::Prepend), (chance < 1.0).then_some(Uptake::Unchanged)]
                }
                decided => [Some(decided), None],
            };
            for way in decided.into_iter().flatten().map(Some) {
                if !ways.contains(&way) {
                    ways.push(way);
                }
            }
        }
        ways
    }
}

impl Attempt<'_> {
    fn run(mut self, record: &mut Record, after: &mut Flow) {
        let (layout, ground) = (self.layout, self.ground);
        let (mut current, mut stall) = (0..1, None);
        for index in 0..layout.slots().len() {
            for from in current.clone() {
                stall = stall.max(self.fill(record, index, from, current.end));
            }
            current = current.end..self.drafts.len();
        }
        let mut finishes = vec![false; self.drafts.len()];
        for index in current.filter(|&index| self.drafts[index].progress.has_text) {
            let Draft { progress, mut state } = self.drafts[index].clone();
            if !progress.has_statement {
                ground.domain.set(&mut state, word::FORM, &[Sym::NONE]);
            }
            state.most_lines = state.most_lines.saturating_add(1);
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
        let (edges_before, mut reason) = (self.edges.len(), None);
        for block_index in tables.shelf(shelf) {
            let block = &tables.blocks[block_index];
            let failed = self.failed_checks(block, &draft.state, &at);
            let looked_at = must_reply.map_or(block.all, |pair| block.responding_to(pair));
            let eligible = failed.iter().fold(looked_at, |parts, &check| parts & !block.checks[check as usize].1);
            if eligible == 0 {
                reason = reason.max(block.last_straw(looked_at, |check, _| failed.contains(&check)));
            }
            record.visits[block_index].insert(Visit { subject: ground.scopes[self.call.scope].subject(), failed });
            for (effect, parts) in ground.effects[block_index].iter().filter(|group| group.1 & eligible != 0) {
                let to = self.add_draft(self.applied(&draft, effect, slot), first_new);
                self.edges.push(Edge { from, to, parts: Some((block_index, parts & eligible)) });
            }
        }
        if slot == Slot::Response && !is_required {
            let to = self.add_draft(draft, first_new);
            self.edges.push(Edge { from, to, parts: None });
        }
        let slots_left = Reverse(self.layout.slots().len() - index);
        (self.edges.len() == edges_before).then_some(Stall { slots_left, shelf, reason })
    }

    fn failed_checks(&self, block: &Block, state: &Possible, at: &Position) -> SmallVec<[u32; 12]> {
        let (ground, call) = (self.ground, self.call);
        let (catalog, scope) = (ground.tables.catalog, &ground.scopes[call.scope]);
        let view = Viewpoint { shape: scope.shape, by_initiator: call.speaker, register: call.register };
        let frame_voice = catalog.frames[self.frame].voice;
        let may_pass = |check: &Check| match check {
            Check::Speaker(SpeakerCheck::Voice(voice)) if frame_voice != VoiceId::COMMON => {
                ground.audience.can_have(catalog, &[*voice, frame_voice])
            }
            Check::Speaker(_) => true,
            Check::Subject(check @ (SubjectCheck::Subjects(_) | SubjectCheck::Registers { .. })) => {
                check.holds(ground.tables.lore, &view)
            }
            Check::Subject(check) => scope.is_opaque || check.holds(ground.tables.lore, &view),
            Check::Scene(check) => fits(catalog, check, scope.setting),
            Check::Line(crate::engine::LineCheck::State(test)) if scope.is_opaque && test.key == word::VARIANT => true,
            Check::Line(check) => check.holds(&Recollection(&ground.domain, state), at),
        };
        (0..).zip(&block.checks).filter(|(_, (check, _))| !may_pass(check)).map(|(index, _)| index).collect()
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
