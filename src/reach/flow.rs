//! The states that can arrive at one point of a conversation, kept apart by what is waiting for whom.

use super::possible::Possible;
use crate::catalog::{Catalog, PairId, Sym};

/// One of the two villagers. On a topic, the first is its initiator.
pub(super) type IsFirst = bool;

/// The part of the state that is followed exactly.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Floor {
    pub pending: Sym,
    /// The open pair and who opened it.
    pub open: Option<(PairId, IsFirst)>,
    /// The side that did not speak last.
    pub next: IsFirst,
}

/// A set of states for each floor.
#[derive(Debug, Clone, Default)]
pub(super) struct Flow(pub Vec<(Floor, Possible)>);

impl Floor {
    /// Nothing is waiting.
    pub fn clear(next: IsFirst) -> Self {
        Self { pending: Sym::NONE, open: None, next }
    }

    pub fn is_due(&self, catalog: &Catalog) -> bool {
        self.pending != Sym::NONE || self.open.is_some_and(|(pair, _)| catalog.pairs[pair].required)
    }

    /// The same floor, with the two sides named so that `first` is the first.
    pub fn seen_from(self, first: IsFirst) -> Self {
        Self { open: self.open.map(|(pair, by)| (pair, by == first)), next: self.next == first, ..self }
    }
}

impl Flow {
    /// Adds states; true if any was new.
    pub fn add(&mut self, floor: Floor, state: &Possible) -> bool {
        if let Some((_, known)) = self.0.iter_mut().find(|entry| entry.0 == floor) {
            return known.join(state);
        }
        self.0.push((floor, state.clone()));
        true
    }

    /// Adds all of another flow; true if anything was new.
    pub fn join(&mut self, other: &Self) -> bool {
        other.0.iter().fold(false, |grew, (floor, state)| self.add(*floor, state) | grew)
    }

    /// The states whose floor passes.
    pub fn only(&self, wanted: impl Fn(&Floor) -> bool) -> Self {
        Self(self.0.iter().filter(|entry| wanted(&entry.0)).cloned().collect())
    }

    /// Every state after one change.
    pub fn map(&self, change: impl Fn(&mut Floor, &mut Possible)) -> Self {
        let mut changed = Self::default();
        for (mut floor, mut state) in self.0.iter().cloned() {
            change(&mut floor, &mut state);
            changed.add(floor, &state);
        }
        changed
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
