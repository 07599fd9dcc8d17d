//! How a village's days go by, and who meets whom. The rates are our own.

use super::bond::{bond_key, person};
use super::nature::Climate;
use super::news::{Sighting, Story};
use super::villager::EVEN_MOOD;
use super::{Dice, Meeting, Moment, Need, Time, Village, Weather, mix};
use crate::catalog::{Context, word};

const MEETINGS_PER_VILLAGER: usize = 2;
const MINUTES_A_DAY: u64 = 1440;
const NIGHT_SHARE: f32 = 0.25;
const HANGOUT_SHARE: f32 = 0.2;
const SIGHTING_DAYS: i32 = 2;

impl Village<'_> {
    /// The next two villagers to talk. In a village that is not frozen, days pass as they are used up.
    pub fn next_meeting(&mut self) -> Meeting {
        let (pins, frozen) = (&self.plan.moment, self.plan.frozen);
        let meetings_a_day = self.people.len() * MEETINGS_PER_VILLAGER;
        if !frozen && self.meetings_today == meetings_a_day {
            self.start_next_day();
        }
        self.meetings_today += 1;
        let first = self.dice.below(self.people.len());
        let second = if frozen { self.anyone_but(first) } else { self.sought_by(first) };
        let greeted = pins.greeted.unwrap_or_else(|| match frozen {
            true => self.dice.chance(0.25),
            false => self.bonds.get(&bond_key(first, second).0).is_some_and(|bond| bond.greeted_day == Some(self.day)),
        });
        let time = pins.time.unwrap_or_else(|| {
            let day_left =
                if frozen { self.dice.unit() } else { 1.0 - self.meetings_today as f32 / meetings_a_day as f32 };
            if day_left < NIGHT_SHARE { Time::Night } else { Time::Day }
        });
        let weather = pins.weather.unwrap_or_else(|| if frozen { self.draw_weather() } else { self.weather });
        let dice = &mut self.dice;
        let at_venue = pins.context.map_or_else(|| dice.chance(HANGOUT_SHARE), |context| context == Context::Hangout);
        let moment = Moment {
            time,
            weather,
            venue: at_venue.then(|| dice.below(self.place.venues.len())),
            greeted,
            visit_ticks: pins.visit_ticks.unwrap_or_else(|| dice.between(1000.0, 3600.0) as u32),
        };
        Meeting { villagers: [first, second], moment, seed: dice.seed() }
    }

    fn anyone_but(&mut self, villager: usize) -> usize {
        let other = self.dice.below(self.people.len() - 1);
        other + usize::from(other >= villager)
    }

    fn sought_by(&mut self, seeker: usize) -> usize {
        let met = [(); 4].map(|()| {
            let other = self.anyone_but(seeker);
            (other, self.fellowship.social_weight(person(seeker), person(other)) as f32)
        });
        met[self.dice.draw(&met, |candidate| candidate.1)].0
    }

    fn draw_weather(&mut self) -> Weather {
        Weather::ALL[self.dice.draw(&self.place.climate.weather_weights(), |&weight| weight)]
    }

    pub(super) fn invent_history(&mut self) {
        let mentions = &self.plan.lore.mentions;
        if !self.plan.cast.is_empty() {
            return;
        }
        for _ in 0..self.people.len() * 2 {
            let first = self.dice.below(self.people.len());
            let second = self.anyone_but(first);
            let (regard, meetings) = (self.dice.between(-0.35, 0.7), self.dice.below(10) as u32);
            let kin = self.dice.pick(&[word::FAMILY, word::PARTNER]).copied().filter(|_| self.dice.chance(0.15));
            for (from, to) in [(first, second), (second, first)] {
                self.fellowship.set_base_regard(person(from), person(to), regard.into());
                let memory = self.dice.pick(&mentions.memories).filter(|_| self.dice.chance(0.2));
                let tag = self.dice.pick(&mentions.relationship_tags).filter(|_| self.dice.chance(0.15));
                let (bond, side) = self.bond_mut(from, to);
                bond.meetings = meetings;
                bond.memories[side].extend(memory.copied());
                bond.tags[side].extend(tag.copied().into_iter().chain(kin));
            }
        }
    }

    pub(super) fn start_first_day(&mut self) {
        if self.plan.cast.is_empty() {
            self.stir_villagers();
        }
        if !self.plan.frozen {
            self.make_news();
        }
    }

    fn start_next_day(&mut self) {
        self.day += 1;
        self.meetings_today = 0;
        self.dice = Dice::new(mix(self.seed, self.day as u64));
        self.fellowship.advance(MINUTES_A_DAY);
        self.drop_stale_bonds();
        self.sightings.retain(|sighting| self.day - sighting.day <= SIGHTING_DAYS);
        let oldest = self.day.saturating_sub(self.plan.lore.mentions.story_days);
        for villager in &mut self.people {
            villager.knows.retain(|known| self.stories[known.story].day >= oldest);
        }
        self.stir_villagers();
        self.make_news();
    }

    /// Needs come and go, moods swing, and bites turn to fever or are cured.
    fn stir_villagers(&mut self) {
        let (dice, climate) = (&mut self.dice, self.place.climate);
        let kinds = [1.0, 1.0, 1.0, f32::from(climate == Climate::Snowy), f32::from(climate == Climate::Dry)];
        for villager in &mut self.people {
            villager.outcomes_today = 0;
            let bands = if dice.chance(0.3) { Need::SEVERE } else { Need::MILD };
            villager.need = dice.chance(0.3).then(|| bands[dice.draw(&kinds, |&weight| weight)]);
            villager.mood = ((villager.mood + EVEN_MOOD) / 2.0 + dice.between(-0.27, 0.27)).clamp(0.0, 1.0);
            villager.infection = match villager.infection {
                0.0 if dice.chance(0.01) => 0.05,
                0.0 => 0.0,
                _ if villager.infection > 0.6 || villager.has_fever() && dice.chance(0.35) => 0.0,
                infection => infection + 0.12,
            };
        }
    }

    fn make_news(&mut self) {
        self.weather = self.draw_weather();
        let (plan, count) = (self.plan, self.people.len());
        if let Some(&mob) = self.dice.pick(&plan.mobs).filter(|_| self.dice.chance(0.25)) {
            self.sightings.push(Sighting { mob, witness: self.dice.below(count), day: self.day });
        }
        if let Some(event) = self.dice.pick(&plan.lore.mentions.events).filter(|_| self.dice.chance(0.7)) {
            let first = self.dice.below(count);
            let roles: Vec<_> = event.roles.iter().zip(first..).map(|(&role, who)| (role, who % count)).collect();
            for &(_, who) in roles.iter().filter(|_| event.infects) {
                self.people[who].infection = self.people[who].infection.max(0.05);
            }
            let onlookers = [(); 3].map(|()| self.dice.below(count));
            self.publish(Story { event: event.id, roles, day: self.day }, &onlookers, 1.0);
        }
    }
}
