//! Every way that one line could be composed.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use super::attempt::{Attempt, Draft};
use super::flow::{Floor, Flow, IsFirst};
use super::possible::{Domain, MOODS, Possible};
use super::record::Record;
use super::{Audience, Impossibility, Scope};
use crate::catalog::{FrameId, MoveId, PairId, PartId, PoolId, Sym, Table, VoiceId, word};
use crate::engine::{Effect, Layout, Mask, Shelf, Stage, Tables, Uptake, frames_for};

/// What the prover works from.
pub(super) struct Ground<'g> {
    pub tables: &'g Tables<'g>,
    pub scopes: &'g [Scope],
    pub domain: Domain,
    /// The registers of the topics that can be picked.
    pub registers: Vec<Sym>,
    pub audience: &'g Audience,
    /// For each block, its possible parts grouped by their effect.
    pub effects: Vec<Vec<(Effect, Mask)>>,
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
    /// Whether to work out from which floors the line cannot fail.
    pub asks_if_sure: bool,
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
                effect.writes.retain_mut(|(key, value)| {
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

    /// The states after the line is spoken and, if the call asks, the floors from which it is sure to be.
    pub fn compose(&self, record: &mut Record, call: &Call, before: &Flow) -> (Flow, Vec<Floor>) {
        let (catalog, mut after, mut sure) = (self.tables.catalog, Flow::default(), Vec::new());
        let can_have = |voice| self.audience.can_have(catalog, &[voice]);
        let frames: SmallVec<[_; 4]> =
            frames_for(catalog, call.makes, self.scopes[call.scope].subject(), can_have).collect();
        for (floor, state) in before.0.iter().filter(|_| !frames.is_empty()) {
            let is_pending = floor.pending != Sym::NONE;
            let owed = floor.open.filter(|&(_, by)| by != call.speaker && !is_pending).map(|(pair, _)| pair);
            let suits = |frame: FrameId| catalog.frames[frame].has_answer_slot() == is_pending;
            let everyone_has_one = frames.iter().any(|&it| suits(it) && catalog.frames[it].voice == VoiceId::COMMON);
            let start = self.first_draft(call, floor, state);
            let mut is_sure = frames.iter().any(|&frame| catalog.frames[frame].voice == VoiceId::COMMON);
            for &frame in frames.iter().filter(|&&frame| suits(frame) || !everyone_has_one) {
                for uptake in self.uptakes(frame, owed) {
                    let layout = Layout::new(&catalog.frames[frame], is_pending, uptake, call.bridge);
                    is_sure &= Attempt::new(self, call, frame, layout, owed, start.clone()).run(record, &mut after);
                }
            }
            sure.extend(is_sure.then_some(*floor));
        }
        (after, sure)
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
        Draft::new(floor.pending, state)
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
            let decided = match Uptake::of(self.tables, frame, pair, has_reply) {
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
