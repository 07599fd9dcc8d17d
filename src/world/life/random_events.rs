//! What happens to villagers by chance: weather, needs, moods, bites, sightings and the packs' events.

use smallvec::SmallVec;

use crate::catalog::{Reading, word};
use crate::world::generate::biomes_and_mobs::Climate;
use crate::world::generate::mentions::Event;
use crate::world::news::{Sighting, Story};
use crate::world::scenario::believable::is_grown_role;
use crate::world::villager::EVEN_MOOD;
use crate::world::{Dice, Need, Needs, Village, Villager, Weather};

/// For hunger, thirst and energy: the share of villagers for whom the context fact holds.
const NEED_SHARES: [f32; 3] = [0.16, 0.14, 0.1];
/// The share that is cold in a snowy biome or hot in a dry one, and the share that is badly so.
const TEMPERATURE_SHARES: [f32; 2] = [0.1, 0.03];
const MOOD_SWING: f32 = 0.27;
const BITE_CHANCE: f32 = 0.01;
const FRESH_BITE: f32 = 0.05;
const INFECTION_A_DAY: f32 = 0.12;
const WORST_INFECTION: f32 = 0.6;
const FEVER_CURE_CHANCE: f32 = 0.35;
const SIGHTING_CHANCE: f32 = 0.25;
const EVENTS_A_DAY_FOR_A_VILLAGER: f32 = 0.05;
const ONLOOKERS: usize = 4;
/// The share of events with someone in a role that no subject maps, who thus took part but stands in no slot.
const UNMAPPED_ROLE_SHARE: f32 = 0.25;
/// How many villagers are tried for an event that not everyone fits.
const CASTING_TRIES: usize = 4;

/// Only levels at which a villager talks are drawn: the others never show in a conversation.
fn draw_needs(dice: &mut Dice, climate: Climate) -> Needs {
    let levels = std::array::from_fn(|kind| {
        let ((reading, least, most_felt), share, roll) = (Reading::NEEDS[kind], NEED_SHARES[kind], dice.unit());
        let (least, most, roll) = match roll < share {
            true => (least, most_felt, roll / share),
            false => (most_felt + 1, reading.limits()[1] as u8, (roll - share) / (1.0 - share)),
        };
        (least + (roll * f32::from(most - least + 1)) as u8).min(most)
    });
    let bands = match climate {
        Climate::Mild => return Needs { levels, temperature: None },
        Climate::Snowy => [Need::Cold, Need::Freezing],
        Climate::Dry => [Need::Hot, Need::Sweltering],
    };
    let roll = dice.unit();
    Needs {
        levels,
        temperature: (roll < TEMPERATURE_SHARES[0]).then(|| bands[usize::from(roll < TEMPERATURE_SHARES[1])]),
    }
}

impl Village<'_> {
    pub(super) fn draw_weather(&mut self) -> Weather {
        Weather::ALL[self.dice.draw(&self.place.climate.weather_weights(), |&weight| weight)]
    }

    /// Needs come and go, moods swing, and bites turn to fever or are cured.
    pub(super) fn update_villagers(&mut self) {
        let (dice, climate) = (&mut self.dice, self.place.climate);
        for (index, villager) in self.people.iter_mut().enumerate() {
            villager.outcomes_today = 0;
            let wanted = self.setup.traits_of(index).into_iter().flat_map(|traits| traits.needs());
            villager.needs = wanted.fold(draw_needs(dice, climate), Needs::with);
            villager.mood = ((villager.mood + EVEN_MOOD) / 2.0 + dice.between(-MOOD_SWING, MOOD_SWING)).clamp(0.0, 1.0);
            villager.infection = match villager.infection {
                0.0 if dice.chance(BITE_CHANCE) => FRESH_BITE,
                0.0 => 0.0,
                _ if villager.infection > WORST_INFECTION => 0.0,
                _ if villager.has_fever() && dice.chance(FEVER_CURE_CHANCE) => 0.0,
                infection => infection + INFECTION_A_DAY,
            };
        }
    }

    /// One day's sighting and events. Weddings and quarrels are not among them, as they must really happen.
    pub(super) fn make_news(&mut self, day: i32) {
        let (setup, count) = (self.setup, self.people.len());
        if let Some(&mob) = self.dice.pick(&setup.mobs).filter(|_| self.dice.chance(SIGHTING_CHANCE)) {
            self.sightings.push(Sighting { mob, witness: self.dice.below(count), day });
        }
        let expected = count as f32 * EVENTS_A_DAY_FOR_A_VILLAGER * setup.society.news;
        for _ in 0..(expected + self.dice.unit()) as usize {
            let Some(event) = self.dice.pick(&setup.world.mentions.chance_events) else { return };
            self.happen_to_someone(event, day);
        }
    }

    pub(super) fn happen_to_someone(&mut self, event: &Event, day: i32) {
        let is_mastery = Some(event.id) == self.setup.world.mentions.mastery;
        let needs_grown_up = event.roles.first().is_some_and(|&role| is_grown_role(self.setup.names.text(role)));
        let fits = |villager: &Villager| {
            (!is_mastery || villager.profession != word::NO_PROFESSION) && (!needs_grown_up || villager.is_grown())
        };
        let tried = [(); CASTING_TRIES].map(|()| self.dice.below(self.people.len()));
        if let Some(first) = tried.into_iter().find(|&who| fits(&self.people[who])) {
            let onlookers = [(); ONLOOKERS].map(|()| self.someone_around(first));
            self.report(event, &[first], &onlookers, day);
        }
    }

    /// Makes a story of an event. `leads` take its first roles, and people nearby any others.
    pub(super) fn report(&mut self, event: &Event, leads: &[usize], onlookers: &[usize], day: i32) {
        let extra = self.dice.chance(UNMAPPED_ROLE_SHARE).then_some(self.setup.society.unmapped_role);
        let mut roles = SmallVec::<[_; 3]>::new();
        for (place, role) in event.roles.iter().copied().chain(extra).enumerate() {
            let who = leads.get(place).copied().unwrap_or_else(|| {
                let (start, count) = (self.someone_around(leads[0]), self.people.len());
                let is_free = |who: &usize| !roles.iter().any(|(_, cast)| cast == who) && !leads.contains(who);
                (start..count).chain(0..start).find(is_free).unwrap_or(start)
            });
            if event.infects && place < event.roles.len() {
                self.people[who].infection = self.people[who].infection.max(FRESH_BITE);
            }
            roles.push((role, who));
        }
        self.publish(Story { event: event.id, roles, day }, onlookers, 1.0);
    }
}
