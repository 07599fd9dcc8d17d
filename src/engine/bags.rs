//! The shuffle bags from which set pieces take their lines.

use crate::catalog::{Catalog, Table, TopicId};
use crate::world::Dice;

/// For each villager and turn, the lines taken since the bag was last full, one bit each.
#[derive(Debug)]
pub(super) struct Bags {
    /// Empty for a villager who has taken none.
    by_villager: Vec<Vec<u16>>,
    /// Where each topic's turns start in a villager's list.
    starts: Table<TopicId, usize>,
    turns: usize,
}

impl Bags {
    pub fn new(catalog: &Catalog) -> Self {
        let mut turns = 0;
        let starts = catalog.topics.map(|topic| {
            turns += topic.turns.len();
            turns - topic.turns.len()
        });
        Self { by_villager: Vec::new(), starts, turns }
    }

    pub fn fill(&mut self) {
        self.by_villager.iter_mut().for_each(Vec::clear);
    }

    #[inline(always)]
    pub fn taken(&mut self, villager: usize, topic: TopicId, turn: usize) -> &mut u16 {
        if self.by_villager.get(villager).is_none_or(Vec::is_empty) {
            self.open(villager);
        }
        &mut self.by_villager[villager][self.starts[topic] + turn]
    }

    #[cold]
    fn open(&mut self, villager: usize) {
        self.by_villager.resize(self.by_villager.len().max(villager + 1), Vec::new());
        self.by_villager[villager].resize(self.turns, 0);
    }

    /// Each bag that is not full: its villager, topic and turn, and the lines taken.
    pub fn opened(&self) -> impl Iterator<Item = (usize, TopicId, usize, u16)> {
        let villagers = self.by_villager.iter().enumerate().filter(|(_, bags)| !bags.is_empty());
        villagers.flat_map(move |(villager, bags)| {
            let ends = self.starts.iter().skip(1).chain([&self.turns]);
            let turns = self
                .starts
                .entries()
                .zip(ends)
                .flat_map(|((topic, &start), &end)| bags[start..end].iter().enumerate().map(move |it| (topic, it)));
            turns
                .filter(|(_, (_, taken))| **taken != 0)
                .map(move |(topic, (turn, &taken))| (villager, topic, turn, taken))
        })
    }
}

/// Takes one of `size` lines from a bag.
#[inline(always)]
pub(super) fn take(taken: &mut u16, size: usize, dice: &mut Dice) -> usize {
    let left = u16::MAX >> (u16::BITS as usize - size) & !*taken;
    if left & left.wrapping_sub(1) == 0 {
        *taken = 0;
        return left.trailing_zeros() as usize;
    }
    loop {
        let line = dice.below(size);
        if left & 1 << line != 0 {
            *taken |= 1 << line;
            return line;
        }
    }
}
