//! Every way that one topic could run with one shape of subject: its turns, then its expansions.

use super::Reached;
use super::encounter::Walk;
use super::flow::{Floor, Flow};
use super::line::Call;
use super::scope::allowing;
use crate::catalog::{MoveId, Sym, Topic, TopicId, word};
use crate::engine::Stage;

/// What can come of one scope.
pub(super) struct Course {
    pub scope: usize,
    pub topic: TopicId,
    /// The states in which it can give way to the next topic or to the closing.
    pub ended: Flow,
    /// The states between its turns, in which only the line cap can end it.
    pub midway: Flow,
    /// The most lines that it can have. Each of its expansion moves counts once, though the game can make one again
    /// when another fails: a talk that needs this to reach the line cap is too unlikely for any search to find.
    pub length: i32,
}

fn longest(flow: &Flow) -> i32 {
    flow.0.iter().map(|(_, state)| state.length).max().unwrap_or(0)
}

impl Walk<'_> {
    pub fn topic(&mut self, scope: usize, first_pick: &Flow, later_pick: &Flow) -> Course {
        let (catalog, id) = (self.catalog, self.ground.scopes[scope].topic.unwrap_or(TopicId(0)));
        let (topic, later) = (&catalog.topics[id], self.after_another(&catalog.topics[id], later_pick));
        let mut arriving = vec![Flow::default(); topic.turns.len()];
        arriving[topic.start] = first_pick.clone();
        arriving[topic.start].join(&later);
        let (mut midway, mut outcomes) = (Flow::default(), vec![(Flow::default(), Vec::new()); topic.turns.len()]);
        for index in topic.turn_order() {
            let (mut spoken, sure) = self.turn(scope, (id, index), &arriving[index], false, &mut midway);
            if index == topic.start && self.rules.bridge.is_some() {
                spoken.join(&self.turn(scope, (id, index), &later, true, &mut midway).0);
            }
            let turn = &topic.turns[index];
            if turn.replies.iter().any(|&reply| topic.turns[reply].by_initiator == turn.by_initiator) {
                // A due reply comes before such a reply is tried, and so before whatever follows if it fails.
                spoken = self.with_due_replies(&[scope], &spoken);
            }
            for &reply in &turn.replies {
                if allowing(self.plan, self.ground.scopes[scope].setting, &[], topic.turns[reply].gate).is_some() {
                    arriving[reply].join(&spoken);
                }
            }
            outcomes[index] = (spoken, sure);
        }
        let mut done = Flow::default();
        for (turn, (spoken, _)) in topic.turns.iter().zip(&outcomes) {
            let goes_on = |floor: &Floor| turn.replies.iter().any(|&reply| outcomes[reply].1.contains(floor));
            done.join(&spoken.only(|floor| !goes_on(floor)));
            midway.join(spoken);
        }
        let done = self.settled(&[scope], &done);
        // The first turn may fail.
        let mut ended = self.settled(&[scope], &arriving[topic.start]);
        let expanded = self.expansions(scope, topic, &done, &mut ended);
        Course { scope, topic: id, length: longest(&done) + expanded, ended, midway }
    }

    /// The states at the pick of a topic that is not the first.
    fn after_another(&self, topic: &Topic, later_pick: &Flow) -> Flow {
        let domain = &self.ground.domain;
        later_pick.map(|_, state| {
            domain.set(state, word::AFTER, &self.ground.registers);
            domain.set(state, word::ASSOC, &[Sym::NONE, word::TRUE][..=usize::from(!topic.associated.is_empty())]);
        })
    }

    /// The states after a turn is spoken, and the floors from which it is sure to be spoken next.
    fn turn(
        &mut self,
        scope: usize,
        (id, index): (TopicId, usize),
        before: &Flow,
        bridged: bool,
        midway: &mut Flow,
    ) -> (Flow, Vec<Floor>) {
        let (catalog, topic) = (self.catalog, &self.catalog.topics[id]);
        let turn = &topic.turns[index];
        if before.is_empty() {
            return Default::default();
        }
        let ready = self.ready_for(scope, turn.by_initiator, before);
        midway.join(&ready);
        let (spoken, mut sure) = if turn.is_set_piece() {
            let spoken = ready.map(|floor, state| {
                (floor.open, floor.next, state.length) = (None, !turn.by_initiator, state.length + 1)
            });
            (spoken, ready.0.iter().map(|(floor, _)| *floor).collect())
        } else {
            let stage = if index == topic.start { Stage::FirstTurn } else { Stage::Turn };
            let call = self.call(scope, turn.makes, turn.by_initiator, stage, Some(index));
            self.compose_surely(
                &Call { bridge: self.rules.bridge.filter(|_| bridged), asks_if_sure: stage == Stage::Turn, ..call },
                &ready,
            )
        };
        let is_always_open = turn.gate.is_none_or(|gate| !catalog.gates[gate].can_close());
        sure.retain(|floor| is_always_open && floor.next == turn.by_initiator);
        self.record.reach_turn(id, index, if spoken.is_empty() { Reached::Tried } else { Reached::Spoken });
        (spoken, sure)
    }

    /// Adds every state from the end of the turns to the end of the last expansion; the most lines that they add.
    fn expansions(&mut self, scope: usize, topic: &Topic, done: &Flow, ended: &mut Flow) -> i32 {
        let most = topic.max_expansions.min(self.rules.encounter.map_or(0, |encounter| encounter.max_expansions));
        let restart = |flow: &Flow| flow.map(|_, state| state.length = 0);
        let (mut reached, mut lengths) = (restart(done), vec![0; topic.expansions.len()]);
        let mut fresh = reached.clone();
        for _ in 0..most {
            let mut after = Flow::default();
            for (&makes, length) in topic.expansions.iter().zip(&mut lengths) {
                let expanded = self.expansion(scope, makes, &fresh);
                *length = longest(&expanded).max(*length);
                after.join(&restart(&expanded));
            }
            fresh = Flow(after.0.into_iter().filter(|(floor, state)| reached.add(*floor, state)).collect());
        }
        ended.join(&reached);
        lengths.sort_unstable();
        lengths.iter().rev().take(most as usize).sum()
    }

    /// The states after one expansion move, its follow-up and whatever they leave due.
    fn expansion(&mut self, scope: usize, id: MoveId, before: &Flow) -> Flow {
        let (makes, mut spoken) = (&self.catalog.moves[id], Flow::default());
        for speaker in
            [true, false].into_iter().filter(|&first| makes.origin.is_some() && (first || !makes.initiator_only))
        {
            let said = self.compose(
                &self.call(scope, id, speaker, Stage::Expansion, None),
                &before.only(|floor| floor.next == speaker),
            );
            if let Some(follow_up) = makes.follow_up {
                spoken.join(&self.compose(&self.call(scope, follow_up, !speaker, Stage::Expansion, None), &said));
            }
            spoken.join(&said);
        }
        self.settled(&[scope], &spoken)
    }
}
