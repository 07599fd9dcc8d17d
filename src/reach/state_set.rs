//! The states that can arrive at one point of a conversation, and the fixpoint over them.

use std::collections::VecDeque;

use super::state::AbstractState;
use crate::engine::{States, TurnState, Worklist};

/// A state that has gone round a loop this often may go round any number of times.
const EXACT_VISITS: u32 = 10;
/// So many entries are added to a set one by one. More would each move the rest.
const FEW: usize = 32;

/// States that agree on all that steers the encounter.
#[derive(Debug, Clone)]
pub(super) struct Entry {
    /// Once a topic is picked, its initiator is side A.
    pub turn: TurnState,
    pub topic: LatestTopic,
    pub state: AbstractState,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum LatestTopic {
    None,
    /// By its place in the proof's scopes.
    Scope(usize),
    Any,
}

/// In order of topic, since the line cap can leave states in every one.
#[derive(Debug, Clone, Default)]
pub(super) struct StateSet(pub Vec<Entry>);

/// Everything that has arrived at each point of a loop. An entry that grows is visited again, whole: a state that only
/// the join holds may lead somewhere that neither of its halves does.
#[derive(Debug, Default)]
pub(super) struct Fixpoint {
    /// By point, in order of topic.
    known: Vec<Vec<Known>>,
    queue: VecDeque<usize>,
}

#[derive(Debug)]
struct Known {
    entry: Entry,
    visits: u32,
    is_waiting: bool,
}

impl Entry {
    pub fn is_like(&self, other: &Self) -> bool {
        (self.turn, self.topic) == (other.turn, other.topic)
    }
}

/// Where an entry like this one stands in a list that is in order of topic, or else where it belongs.
fn place<T>(list: &[T], entry: &Entry, entry_of: impl Fn(&T) -> &Entry) -> Result<usize, usize> {
    let end = list.partition_point(|it| entry_of(it).topic <= entry.topic);
    let mut same_topic = (0..end).rev().take_while(|&index| entry_of(&list[index]).topic == entry.topic);
    same_topic.find(|&index| entry_of(&list[index]).turn == entry.turn).ok_or(end)
}

impl StateSet {
    /// Adds states; true if any was new.
    pub fn add(&mut self, entry: Entry) -> bool {
        match place(&self.0, &entry, |known| known) {
            Ok(index) => self.0[index].state.join(&entry.state),
            Err(index) => {
                self.0.insert(index, entry);
                true
            }
        }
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
        } else if other.0.len() <= FEW {
            other.0.into_iter().for_each(|entry| _ = self.add(entry));
        } else {
            self.0.extend(other.0);
            self.0.sort_by_key(|entry| entry.topic);
            *self = std::mem::take(self).map(|_| {});
        }
    }

    fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl Worklist<StateSet> for Fixpoint {
    fn push(&mut self, point: usize, states: StateSet) {
        self.known.resize_with(self.known.len().max(point + 1), Vec::new);
        for entry in states.0 {
            match place(&self.known[point], &entry, |known| &known.entry) {
                Ok(index) => {
                    let known = &mut self.known[point][index];
                    if !known.entry.state.join(&entry.state) {
                        continue;
                    }
                    known.is_waiting = true;
                    if known.visits >= EXACT_VISITS {
                        known.entry.state.widen();
                    }
                }
                Err(index) => self.known[point].insert(index, Known { entry, visits: 0, is_waiting: true }),
            }
            if !self.queue.contains(&point) {
                self.queue.push_back(point);
            }
        }
    }

    fn pop(&mut self) -> Option<(usize, StateSet)> {
        let point = self.queue.pop_front()?;
        let waiting = self.known[point].iter_mut().filter(|known| known.is_waiting).map(|known| {
            (known.visits, known.is_waiting) = (known.visits + 1, false);
            known.entry.clone()
        });
        Some((point, StateSet(waiting.collect())))
    }
}
