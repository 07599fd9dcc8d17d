//! What the game itself keeps about two villagers.

use smallvec::SmallVec;

use super::aftermath::{ReachedOutcome, mood_after};
use crate::catalog::{Outcome, Sym, TopicId, word};
use crate::fellowship::PersonId;
use crate::world::Village;

/// Affection is regard times this.
pub(in crate::world) const AFFECTION_PER_REGARD: f64 = 50.0;
/// A record is dropped after this many days without an outcome.
const DAYS_KEPT: i32 = 30;
pub(in crate::world) const TOPICS_KEPT: usize = 8;
/// What a friendship takes, on both sides.
const FRIENDSHIP_AFFECTION: f64 = 12.0;
const FRIENDSHIP_MEETINGS: u32 = 4;

/// The record of one pair. Each array holds the lower-numbered villager's side first.
#[derive(Debug, Clone, Default)]
pub(in crate::world) struct Bond {
    pub meetings: u32,
    /// The last topics that ended in an outcome.
    pub history: SmallVec<[TopicId; TOPICS_KEPT]>,
    pub memories: [SmallVec<[Sym; 4]>; 2],
    /// Tags beyond those that follow from affection and meetings.
    pub tags: [SmallVec<[Sym; 4]>; 2],
    pub greeted_day: Option<i32>,
    pub outcome_day: i32,
    pub outcomes_that_day: u8,
}

impl Bond {
    pub fn add_tags(&mut self, side: usize, tags: &[Sym]) {
        for &tag in tags {
            if !tag.is_among(&self.tags[side]) {
                self.tags[side].push(tag);
            }
        }
    }
}

/// The key of a pair's record, and which of its sides is `from`'s.
pub(in crate::world) fn bond_key(from: usize, to: usize) -> ((u32, u32), usize) {
    ((from.min(to) as u32, from.max(to) as u32), usize::from(from > to))
}

/// A villager, as the relationship model knows them.
pub(in crate::world) fn person(villager: usize) -> PersonId {
    PersonId(villager as u32)
}

impl Village<'_> {
    /// The pair's record, new if need be, and which of its sides is `from`'s.
    pub(in crate::world) fn bond_mut(&mut self, from: usize, to: usize) -> (&mut Bond, usize) {
        let (key, side) = bond_key(from, to);
        (self.bonds.entry(key).or_insert_with(|| Bond { outcome_day: self.day, ..Bond::default() }), side)
    }

    /// `pair` is the initiator, then the responder.
    pub(in crate::world) fn apply_outcome(&mut self, pair: [usize; 2], reached: &ReachedOutcome) {
        let (today, topic) = (self.day, reached.topic);
        let Some(outcome) = &self.setup.world.catalog.topics[topic].turns[usize::from(reached.turn)].outcome else {
            return;
        };
        let (bond, first_side) = self.bond_mut(pair[0], pair[1]);
        bond.meetings = bond.meetings.saturating_add(1);
        if bond.history.len() == TOPICS_KEPT {
            bond.history.remove(0);
        }
        bond.history.push(topic);
        for (side, memory) in [first_side, 1 - first_side].into_iter().zip(outcome.memories) {
            if !bond.memories[side].contains(&memory) {
                bond.memories[side].push(memory);
            }
        }
        let earlier_today = if bond.outcome_day == today { bond.outcomes_that_day } else { 0 };
        (bond.outcome_day, bond.outcomes_that_day) = (today, earlier_today.saturating_add(1));
        self.apply_changes(pair, reached, outcome);
        self.form_friendship(pair);
    }

    /// Gives a pair the bond of friendship, if they have come far enough. It lasts whatever they feel later.
    pub(in crate::world) fn form_friendship(&mut self, [first, second]: [usize; 2]) {
        let is_fond =
            |from, to| self.fellowship.regard(person(from), person(to)) * AFFECTION_PER_REGARD >= FRIENDSHIP_AFFECTION;
        if is_fond(first, second) && is_fond(second, first) {
            let (bond, _) = self.bond_mut(first, second);
            if bond.meetings >= FRIENDSHIP_MEETINGS {
                (0..2).for_each(|side| bond.add_tags(side, &[word::FRIENDSHIP_BOND, word::FRIENDSHIP, word::FRIEND]));
            }
        }
    }

    fn apply_changes(&mut self, pair: [usize; 2], reached: &ReachedOutcome, outcome: &Outcome) {
        for (role, villager) in pair.into_iter().enumerate() {
            let moved = &mut self.people[villager];
            if reached.counts[role] {
                moved.outcomes_today += 1;
                moved.mood = mood_after(moved.mood, outcome.moods[role]);
                let regard = f64::from(outcome.opinions[role]) / AFFECTION_PER_REGARD;
                let world = &self.setup.world;
                let is_logged = self.journal.is_some() && regard != 0.0;
                let reason = is_logged.then(|| world.name(world.catalog.topics[reached.topic].id));
                self.fellowship.adjust_regard(person(villager), person(pair[1 - role]), regard, reason);
            }
        }
    }

    pub(in crate::world) fn drop_stale_bonds(&mut self) {
        if self.day <= DAYS_KEPT {
            return;
        }
        self.bonds.retain(|_, bond| {
            if self.day - bond.outcome_day > DAYS_KEPT {
                // Kinship and the like are not part of the record that lapses.
                *bond = Bond { tags: std::mem::take(&mut bond.tags), outcome_day: self.day, ..Bond::default() };
                return bond.tags.iter().any(|tags| !tags.is_empty());
            }
            true
        });
    }
}
