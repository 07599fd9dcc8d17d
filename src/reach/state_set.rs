//! The states that can arrive at one point of a conversation, and the fixpoint over them.

use std::collections::VecDeque;

use super::state::AbstractState;
use crate::engine::{States, TurnState, Worklist};

/// A state that has gone round a loop this often may go round any number of times.
const EXACT_VISITS: u32 = 10;

/// States that agree on all that steers the encounter.
#[derive(Debug, Clone)]
pub(super) struct Entry {
    /// Once a topic is picked, its initiator is side A.
    pub turn: TurnState,
    pub topic: LatestTopic,
    pub state: AbstractState,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum LatestTopic {
    None,
    /// By its place in the proof's scopes.
    Scope(usize),
    Any,
}

#[derive(Debug, Clone, Default)]
pub(super) struct StateSet(pub Vec<Entry>);

/// Everything that has arrived at each point of a loop. An entry that grows is visited again, whole: a state that only
/// the join holds may lead somewhere that neither of its halves does.
#[derive(Debug, Default)]
pub(super) struct Fixpoint {
    known: Vec<Known>,
    queue: VecDeque<usize>,
}

#[derive(Debug)]
struct Known {
    point: usize,
    entry: Entry,
    visits: u32,
    is_waiting: bool,
}

impl Entry {
    pub fn is_like(&self, other: &Self) -> bool {
        (self.turn, self.topic) == (other.turn, other.topic)
    }
}

impl StateSet {
    /// Adds states; true if any was new.
    pub fn add(&mut self, entry: Entry) -> bool {
        if let Some(known) = self.0.iter_mut().find(|known| known.is_like(&entry)) {
            return known.state.join(&entry.state);
        }
        self.0.push(entry);
        true
    }

    /// Every state after one change.
    pub fn map(self, mut change: impl FnMut(&mut Entry)) -> Self {
        let mut changed = Self::default();
        for mut entry in self.0 {
            change(&mut entry);
            changed.add(entry);
        }
        changed
    }
}

impl States for StateSet {
    fn join(&mut self, other: Self) {
        if self.0.is_empty() {
            *self = other;
        } else {
            other.0.into_iter().for_each(|entry| _ = self.add(entry));
        }
    }

    fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl Worklist<StateSet> for Fixpoint {
    fn push(&mut self, point: usize, states: StateSet) {
        for entry in states.0 {
            if let Some(known) = self.known.iter_mut().find(|it| it.point == point && it.entry.is_like(&entry)) {
                if !known.entry.state.join(&entry.state) {
                    continue;
                }
                known.is_waiting = true;
                if known.visits >= EXACT_VISITS {
                    known.entry.state.widen();
                }
            } else {
                self.known.push(Known { point, entry, visits: 0, is_waiting: true });
            }
            if !self.queue.contains(&point) {
                self.queue.push_back(point);
            }
        }
    }

    fn pop(&mut self) -> Option<(usize, StateSet)> {
        let point = self.queue.pop_front()?;
        let waiting = self.known.iter_mut().filter(|known| known.point == point && known.is_waiting).map(|known| {
            (known.visits, known.is_waiting) = (known.visits + 1, false);
            known.entry.clone()
        });
        Some((point, StateSet(waiting.collect())))
    }
}
