//! What a conversation leaves behind. Its own later lines see it at once; the village takes it in at the end.

use smallvec::SmallVec;

use super::bond::AFFECTION_PER_REGARD;
use crate::catalog::{Outcome, Sym, TopicId};
use crate::world::{Changes, Scene, Side};

const OUTCOMES_A_DAY_FOR_A_PAIR: usize = 2;
const OUTCOMES_A_DAY_FOR_A_VILLAGER: u8 = 4;
/// Our own scale: how far one point of an outcome's mood moves a mood that runs from 0 to 1.
const MOOD_PER_POINT: f32 = 0.04;

/// In a frozen village, it has no outcomes and nothing is passed on.
#[derive(Debug, Clone, Default)]
pub struct Aftermath {
    pub ticks: u32,
    pub greeted: bool,
    pub(in crate::world) outcomes: SmallVec<[ReachedOutcome; 8]>,
    /// Each story that was passed on, with its teller.
    pub(in crate::world) told: SmallVec<[(usize, Side); 2]>,
}

/// A topic that ended on an outcome.
#[derive(Debug, Clone, Copy)]
pub(in crate::world) struct ReachedOutcome {
    pub topic: TopicId,
    pub turn: u8,
    pub initiator: Side,
    /// Whether it changed the opinion and the mood of the initiator, and of the responder.
    pub counts: [bool; 2],
}

pub(super) fn mood_after(mood: f32, points: i8) -> f32 {
    (mood + f32::from(points) * MOOD_PER_POINT).clamp(0.0, 1.0)
}

impl Scene<'_> {
    /// Applies a turn's outcome to the rest of the conversation, and says what it changed.
    pub fn reach_outcome(&mut self, topic: TopicId, turn: usize, initiator: Side, outcome: &Outcome) -> Changes {
        let today = self.bond.filter(|bond| bond.outcome_day == self.village.day);
        let earlier = today.map_or(0, |bond| usize::from(bond.outcomes_that_day)) + self.aftermath.outcomes.len();
        let (mut counts, mut changes) = ([false; 2], Changes::empty());
        self.meetings = self.meetings.saturating_add(1);
        for (role, side) in [initiator, initiator.other()].into_iter().enumerate() {
            if !self.remembers(side, outcome.memories[role]) {
                changes |= Changes::MEMORIES;
            }
            let party = &mut self.parties[side as usize];
            counts[role] = earlier < OUTCOMES_A_DAY_FOR_A_PAIR && party.outcomes_today < OUTCOMES_A_DAY_FOR_A_VILLAGER;
            if counts[role] {
                let most = AFFECTION_PER_REGARD as f32;
                party.outcomes_today += 1;
                party.mood = mood_after(party.mood, outcome.moods[role]);
                party.affection = (party.affection + f32::from(outcome.opinions[role])).clamp(-most, most);
                changes |= Changes::MOOD | Changes::AFFECTION;
            }
            let tags = party.tags.at(party.affection, self.meetings);
            if std::mem::replace(&mut party.tags, tags).derived_key() != tags.derived_key() {
                changes |= Changes::TAGS;
            }
        }
        self.aftermath.outcomes.push(ReachedOutcome { topic, turn: turn as u8, initiator, counts });
        changes
    }

    /// Notes that the listener now knows a story.
    pub fn pass_on(&mut self, story: usize, teller: Side) {
        self.aftermath.told.push((story, teller));
    }

    /// Whether a villager remembers this about the other.
    pub(super) fn remembers(&self, side: Side, memory: Sym) -> bool {
        let gives_it = |it: &ReachedOutcome| {
            let outcome = &self.village.setup.world.catalog.topics[it.topic].turns[usize::from(it.turn)].outcome;
            outcome.as_ref().is_some_and(|outcome| outcome.memories[usize::from(side != it.initiator)] == memory)
        };
        memory.is_among(self.party(side).memories) || self.aftermath.outcomes.iter().any(gives_it)
    }
}
