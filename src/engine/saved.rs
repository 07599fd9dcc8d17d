//! What an engine remembers of one village's talk, for saving it and carrying on.

use super::Engine;
use crate::catalog::{PartId, TopicId};

/// One villager's shuffle bag for one set piece turn.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bag {
    pub villager: usize,
    pub topic: TopicId,
    pub turn: usize,
    /// The places of the lines that have been said since it was last full.
    pub taken: Vec<usize>,
}

impl Engine<'_> {
    /// The parts that the village has used lately.
    pub fn recent_parts(&self) -> impl Iterator<Item = PartId> {
        let is_recent = |&part: &PartId| self.tables.places(part).any(|(block, bit)| self.recent[block] & bit != 0);
        self.tables.catalog.parts.ids().filter(is_recent)
    }

    /// Takes a part as used lately.
    pub fn restore_recent_part(&mut self, part: PartId) {
        self.mark_used(&self.tables.rows[part]);
    }

    /// The bags that are not full, in order.
    pub fn bags(&self) -> Vec<Bag> {
        let lines = |taken: u16| (0..u16::BITS as usize).filter(|line| taken >> line & 1 != 0).collect();
        self.bags
            .opened()
            .map(|(villager, topic, turn, taken)| Bag { villager, topic, turn, taken: lines(taken) })
            .collect()
    }

    /// Puts a bag back. One with nothing left in it is full again.
    pub fn restore_bag(&mut self, bag: &Bag) {
        let taken = bag.taken.iter().fold(0_u16, |taken, line| taken | 1 << line);
        if (taken.count_ones() as usize) < self.tables.catalog.topics[bag.topic].turns[bag.turn].lines.len() {
            *self.bags.taken(bag.villager, bag.topic, bag.turn) = taken;
        }
    }
}
