//! Walking one topic: its turns, then its expansions.

use smallvec::SmallVec;

use super::conversation::{Conversation, Request};
use super::planner::{Phase, Step};
use super::{Observer, Stage};
use crate::catalog::{MoveId, Topic, Turn};
use crate::world::Side;

/// Where a topic's turns stand.
pub(super) struct Turns {
    next: usize,
    is_first: bool,
    /// The other replies, with their weights, for if that one fails.
    untried: SmallVec<[(u8, f32); 6]>,
}

/// Where a topic's expansions stand.
#[derive(Default)]
pub(super) struct Expansions {
    pub follow_up: Option<MoveId>,
    ticked_off: SmallVec<[MoveId; 6]>,
    /// The moves of the expansion about to be tried.
    order: SmallVec<[MoveId; 6]>,
}

fn speaker(turn: &Turn, initiator: Side) -> Side {
    if turn.by_initiator { initiator } else { initiator.other() }
}

impl<'t, O: Observer> Conversation<'_, 't, O> {
    fn current(&self) -> Option<(&'t Topic, Side)> {
        self.topic.as_ref().map(|raised| (&self.catalog.topics[raised.id], raised.initiator))
    }

    pub(super) fn start_turns(&mut self) {
        let next = self.current().map_or(0, |(topic, _)| topic.start);
        self.phase = Phase::Turns(Turns { next, is_first: true, untried: SmallVec::new() });
    }

    #[inline]
    pub(super) fn plan_turn(&mut self) -> Option<Step> {
        let (Some((topic, initiator)), Phase::Turns(turns)) = (self.current(), &self.phase) else {
            return Some(Step::End);
        };
        let (turn, stage) = (&topic.turns[turns.next], if turns.is_first { Stage::FirstTurn } else { Stage::Turn });
        let bridge = self.rules.bridge.filter(|_| turns.is_first && self.topics_done > 0);
        Some(Step::Line(Request {
            bridge,
            ..self.request(speaker(turn, initiator), turn.makes, stage, Some(turns.next))
        }))
    }

    #[inline]
    pub(super) fn after_turn(&mut self, request: &Request, spoken: bool) {
        let (Some(raised), Phase::Turns(turns)) = (&self.topic, &mut self.phase) else { return };
        let (topic, initiator) = (&self.catalog.topics[raised.id], raised.initiator);
        if spoken {
            let turn = &topic.turns[turns.next];
            (self.fruitless_picks, turns.is_first) = (0, false);
            turns.untried.clear();
            for &index in &turn.replies {
                let reply = &topic.turns[index];
                let weight = reply.weight * self.scene.gate(speaker(reply, initiator), reply.gate);
                if weight > 0.0 {
                    turns.untried.push((index as u8, weight));
                }
            }
            if turn.outcome.is_some() {
                self.aftermath.outcomes.push((raised.id, turns.next as u8, initiator));
            }
        } else if request.stage == Stage::FirstTurn {
            self.fruitless_picks += 1;
            self.phase = Phase::BetweenTopics;
            return;
        }
        if turns.untried.is_empty() {
            self.topics_done += 1;
            self.phase = Phase::Expansions(Expansions::default());
        } else {
            let drawn = self.dice.draw(&turns.untried, |reply| reply.1);
            turns.next = turns.untried.swap_remove(drawn).0.into();
        }
    }

    /// A step, unless it is time for the next topic.
    pub(super) fn plan_expansion(&mut self) -> Option<Step> {
        let (side, catalog, current) = (self.next_side, self.catalog, self.current());
        let (Some((topic, initiator)), Phase::Expansions(expansions)) = (current, &mut self.phase) else {
            return Some(Step::End);
        };
        if let Some(follow_up) = expansions.follow_up {
            return Some(Step::Line(self.request(side, follow_up, Stage::Expansion, None)));
        }
        let most = topic.max_expansions.min(self.rules.encounter.map_or(0, |encounter| encounter.max_expansions));
        if expansions.ticked_off.len() < most as usize && !self.dice.chance(1.0 - self.interest.level()) {
            let is_open = |id: &MoveId| {
                let makes = &catalog.moves[*id];
                makes.origin.is_some()
                    && !expansions.ticked_off.contains(id)
                    && (!makes.initiator_only || side == initiator)
            };
            expansions.order = topic.expansions.iter().copied().filter(is_open).collect();
            self.dice.shuffle(&mut expansions.order);
            if let Some(&first) = expansions.order.first() {
                expansions.ticked_off.push(first);
                return Some(Step::Expansion);
            }
        }
        self.phase = Phase::BetweenTopics;
        None
    }

    pub(super) fn expand(&mut self) {
        let Phase::Expansions(expansions) = &mut self.phase else { return };
        let mut first_failure = None;
        for makes in std::mem::take(&mut expansions.order) {
            if let Err(failure) = self.speak(&self.request(self.next_side, makes, Stage::Expansion, None)) {
                first_failure.get_or_insert(failure);
            } else if let Phase::Expansions(expansions) = &mut self.phase {
                expansions.follow_up = self.catalog.moves[makes].follow_up;
                return;
            }
        }
        first_failure.iter().for_each(|failure| self.observer.failed(failure));
    }
}
