//! What has happened in a village, and who knows of it.

use super::Village;
use crate::catalog::Sym;

/// How much of its fidelity a story keeps each time that it is passed on.
const RETELLING_FIDELITY: f32 = 0.75;

/// Something that happened.
#[derive(Debug, Clone)]
pub(super) struct Story {
    pub event: Sym,
    /// Each role with the villager who had it.
    pub roles: Vec<(Sym, usize)>,
    pub day: i32,
}

/// One villager's knowledge of one story.
#[derive(Debug, Clone, Copy)]
pub(super) struct Knowledge {
    pub story: usize,
    pub learned_day: i32,
    pub fidelity: f32,
}

/// A mob that someone saw. The whole village hears of it.
#[derive(Debug, Clone, Copy)]
pub(super) struct Sighting {
    /// Its place in the plan's words; the word with the article comes next.
    pub mob: usize,
    pub witness: usize,
    pub day: i32,
}

impl Story {
    pub fn involves(&self, villager: usize) -> bool {
        self.roles.iter().any(|&(_, person)| person == villager)
    }
}

impl Village<'_> {
    /// Makes a story known to those who took part and to `others`.
    pub(super) fn publish(&mut self, story: Story, others: &[usize], fidelity: f32) {
        let knowledge = Knowledge { story: self.stories.len(), learned_day: story.day, fidelity };
        for villager in story.roles.iter().map(|(_, person)| person).chain(others) {
            self.learn(*villager, knowledge);
        }
        self.stories.push(story);
    }

    pub(super) fn retell(&mut self, teller: usize, listener: usize, story: usize) {
        if let Some(known) = self.knowledge(teller, story) {
            self.learn(
                listener,
                Knowledge { story, learned_day: self.day, fidelity: known.fidelity * RETELLING_FIDELITY },
            );
        }
    }

    pub(super) fn knowledge(&self, villager: usize, story: usize) -> Option<Knowledge> {
        self.people[villager].knows.iter().find(|known| known.story == story).copied()
    }

    fn learn(&mut self, villager: usize, knowledge: Knowledge) {
        if self.knowledge(villager, knowledge.story).is_none() {
            self.people[villager].knows.push(knowledge);
        }
    }
}
