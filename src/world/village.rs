//! One village: its place, its people and what lies between them.

use rustc_hash::FxHashMap;

use super::generate::biomes_and_mobs::Climate;
use super::news::{Sighting, Stories};
use super::rules::bond::{Bond, person};
use super::{Aftermath, Dice, Happening, Moment, Side, VillageSetup, Villager, Weather};
use crate::catalog::{Sym, Venue};
use crate::fellowship::{Activity, Fellowship, PersonId, Presence};

const MINUTES_PER_TICK: f64 = 60.0 / 1000.0;

/// One draw from a setup.
#[derive(Debug, Clone)]
pub struct Village<'p> {
    pub setup: &'p VillageSetup,
    /// All that happens here follows from it.
    pub seed: u64,
    pub people: Vec<Villager>,
    /// Counted from 1.
    pub day: i32,
    pub(super) place: Location,
    pub(super) weather: Weather,
    pub(super) fellowship: Fellowship,
    pub(super) bonds: FxHashMap<(u32, u32), Bond>,
    pub(super) stories: Stories,
    pub(super) sightings: Vec<Sighting>,
    pub(super) meetings_today: usize,
    /// For each of the scenario's events, the last day on which it happened.
    pub(super) event_days: Vec<Option<i32>>,
    pub(super) journal: Option<Vec<Happening>>,
    pub(super) dice: Dice,
}

/// What a village has, apart from its people.
#[derive(Debug, Clone)]
pub(super) struct Location {
    /// Its place in the setup's words.
    pub biome: usize,
    pub climate: Climate,
    pub biome_tags: Vec<Sym>,
    pub buildings: Vec<Sym>,
    pub talk_tags: Vec<Sym>,
    pub decorations: Vec<Sym>,
    pub welcomes: Vec<Sym>,
    pub mods: Vec<Sym>,
    /// Its place in the setup's cultures.
    pub culture: Option<usize>,
    /// As many as every village has; they need not differ.
    pub venues: Vec<Venue>,
}

/// Two villagers who are about to talk.
#[derive(Debug, Clone, Copy)]
pub struct Meeting {
    /// Places in the village's people; the first starts.
    pub villagers: [usize; 2],
    pub moment: Moment,
    /// For the conversation's own rolls.
    pub seed: u64,
}

impl Village<'_> {
    /// How everyone stands with everyone. Its people are the villagers, in order, and then the player.
    pub fn fellowship(&self) -> &Fellowship {
        &self.fellowship
    }

    /// The player, who takes no part in conversations.
    pub fn player(&self) -> PersonId {
        person(self.people.len())
    }

    /// Lets a conversation take effect. A frozen village stays as it was.
    pub fn conclude(&mut self, meeting: &Meeting, aftermath: &Aftermath) {
        if self.setup.frozen {
            return;
        }
        let seen_from = |side: Side| [side, side.other()].map(|side| meeting.villagers[side as usize]);
        let [first, second] = meeting.villagers;
        if aftermath.greeted {
            self.bond_mut(first, second).0.greeted_day = Some(self.day);
        }
        for reached in &aftermath.outcomes {
            self.apply_outcome(seen_from(reached.initiator), reached);
        }
        for &(story, side) in &aftermath.told {
            let [teller, listener] = seen_from(side);
            self.retell(teller, listener, story);
        }
        for villager in meeting.villagers {
            self.fellowship.set_mood(person(villager), self.people[villager].mood.into());
        }
        let doing = meeting.moment.venue.map(|venue| Activity(venue as u32));
        let [one, other] = meeting.villagers.map(|villager| Presence { person: person(villager), doing });
        self.fellowship.meet_doing(one, other, f64::from(aftermath.ticks) * MINUTES_PER_TICK);
        self.roll_relationship_events(meeting.villagers);
    }
}
