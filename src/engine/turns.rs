//! Walking one topic: its turns, then its expansions.

use smallvec::SmallVec;

use super::conversation::{Conversation, Request};
use super::planner::Stop;
use super::{Observer, Stage};
use crate::catalog::{MoveId, Topic, TopicId, Turn};
use crate::world::Side;

fn speaker(turn: &Turn, initiator: Side) -> Side {
    if turn.by_initiator { initiator } else { initiator.other() }
}

impl<O: Observer> Conversation<'_, '_, O> {
    /// Talks through the topic just picked; false if its first turn fails.
    #[inline(always)]
    pub(super) fn discuss(&mut self, id: TopicId, follows_another: bool) -> Result<bool, Stop> {
        let (topic, initiator) = (&self.catalog.topics[id], self.next_side);
        let (mut index, mut stage) = (topic.start, Stage::FirstTurn);
        loop {
            let turn = &topic.turns[index];
            let (side, has_bridge) = (speaker(turn, initiator), follows_another && stage == Stage::FirstTurn);
            self.make_way_for(side)?;
            let register = turn.register.unwrap_or(self.about.register);
            let request = Request { register, has_bridge, ticks: turn.ticks, ..self.request(side, turn.makes, stage) };
            let spoken = if turn.is_set_piece() {
                self.recite(&request, turn, (id, index));
                true
            } else {
                self.attempt(&request)
            };
            if spoken {
                if turn.outcome.is_some() {
                    self.aftermath.outcomes.push((id, index as u8, initiator));
                }
                self.list_replies(topic, turn, initiator);
            } else if stage == Stage::FirstTurn {
                return Ok(false);
            }
            let replies = &mut self.engine.options;
            if replies.is_empty() {
                break;
            }
            let drawn = self.dice.draw(replies, |reply| reply.1);
            (index, stage) = (replies.swap_remove(drawn).0, Stage::Turn);
        }
        if topic.max_expansions > 0 {
            self.expand(topic, initiator)?;
        }
        Ok(true)
    }

    #[inline(always)]
    fn list_replies(&mut self, topic: &Topic, turn: &Turn, initiator: Side) {
        self.engine.options.clear();
        for &index in &turn.replies {
            let reply = &topic.turns[index];
            let weight = reply.weight * self.gate(speaker(reply, initiator), reply.gate);
            if weight > 0.0 {
                self.engine.options.push((index, weight));
            }
        }
    }

    #[inline(never)]
    fn expand(&mut self, topic: &Topic, initiator: Side) -> Result<(), Stop> {
        let (mut ticked_off, mut order) = (SmallVec::<[MoveId; 6]>::new(), SmallVec::<[MoveId; 6]>::new());
        for _ in 0..topic.max_expansions.min(self.rules.encounter.map_or(0, |encounter| encounter.max_expansions)) {
            self.settle()?;
            if self.dice.chance(1.0 - self.interest.level()) {
                break;
            }
            order.clear();
            for &id in &topic.expansions {
                let makes = &self.catalog.moves[id];
                if makes.origin.is_some()
                    && !ticked_off.contains(&id)
                    && (!makes.initiator_only || self.next_side == initiator)
                {
                    order.push(id);
                }
            }
            self.dice.shuffle(&mut order);
            let Some(&first) = order.first() else { break };
            ticked_off.push(first);
            if let Some(follow_up) = self.try_in_order(&order).and_then(|spoken| self.catalog.moves[spoken].follow_up) {
                self.make_way_for(self.next_side)?;
                self.attempt(&self.request(self.next_side, follow_up, Stage::Expansion));
            }
        }
        Ok(())
    }

    /// The first of the moves that can be spoken. It is one failed step if none can.
    fn try_in_order(&mut self, moves: &[MoveId]) -> Option<MoveId> {
        let mut first_failure = None;
        for &makes in moves {
            match self.speak(&self.request(self.next_side, makes, Stage::Expansion)) {
                Ok(()) => return Some(makes),
                Err(failure) => _ = first_failure.get_or_insert(failure),
            }
        }
        first_failure.iter().for_each(|failure| self.observer.failed(failure));
        None
    }
}
