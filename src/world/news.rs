//! What has happened in a village, and who knows of it.

use std::collections::VecDeque;
use std::ops::Index;

use smallvec::SmallVec;

use super::Village;
use crate::catalog::Sym;

/// How much of its fidelity a story keeps each time that it is passed on.
const RETELLING_FIDELITY: f32 = 0.75;
const SIGHTING_DAYS: i32 = 2;

/// Something that happened.
#[derive(Debug, Clone)]
pub(super) struct Story {
    pub event: Sym,
    /// Each role with the villager who had it.
    pub roles: SmallVec<[(Sym, usize); 3]>,
    pub day: i32,
}

/// The stories that can still be told. Each keeps its number when older ones go.
#[derive(Debug, Clone, Default)]
pub(super) struct Stories {
    gone: usize,
    kept: VecDeque<Story>,
}

impl Index<usize> for Stories {
    type Output = Story;

    fn index(&self, number: usize) -> &Story {
        &self.kept[number - self.gone]
    }
}

impl Stories {
    /// Adds a story; its number.
    pub fn push(&mut self, story: Story) -> usize {
        self.kept.push_back(story);
        self.gone + self.kept.len() - 1
    }
}

/// One villager's knowledge of one story.
#[derive(Debug, Clone, Copy)]
pub(super) struct Knowledge {
    pub story: usize,
    /// The story's, so that a subject can pass over other events without looking it up.
    pub event: Sym,
    pub learned_day: i32,
    pub fidelity: f32,
}

/// A mob that someone saw. The whole village hears of it.
#[derive(Debug, Clone, Copy)]
pub(super) struct Sighting {
    /// Its place in the setup's words; the word with the article comes next.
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
        let knowledge =
            Knowledge { story: self.stories.push(story.clone()), event: story.event, learned_day: story.day, fidelity };
        for villager in story.roles.iter().map(|(_, person)| person).chain(others) {
            self.learn(*villager, knowledge);
        }
    }

    pub(super) fn drop_stale_news(&mut self) {
        self.sightings.retain(|sighting| self.day - sighting.day <= SIGHTING_DAYS);
        let oldest = self.day.saturating_sub(self.setup.world.mentions.story_days);
        for villager in &mut self.people {
            villager.knows.retain(|known| self.stories[known.story].day >= oldest);
        }
        while self.stories.kept.pop_front_if(|story| story.day < oldest).is_some() {
            self.stories.gone += 1;
        }
    }

    pub(super) fn retell(&mut self, teller: usize, listener: usize, story: usize) {
        if let Some(known) = self.knowledge(teller, story) {
            self.learn(
                listener,
                Knowledge { learned_day: self.day, fidelity: known.fidelity * RETELLING_FIDELITY, ..known },
            );
        }
    }

    pub(super) fn knowledge(&self, villager: usize, story: usize) -> Option<Knowledge> {
        self.people[villager].knows.iter().find(|known| known.story == story).copied()
    }

    fn learn(&mut self, villager: usize, knowledge: Knowledge) {
        let knows = &mut self.people[villager].knows;
        if let Err(place) = knows.binary_search_by_key(&knowledge.story, |known| known.story) {
            knows.insert(place, knowledge);
        }
    }
}
