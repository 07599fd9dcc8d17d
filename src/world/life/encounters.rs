//! Who meets whom, where and when.

use crate::catalog::Context;
use crate::fellowship::Activity;
use crate::world::generate::village::VENUES;
use crate::world::rules::bond::{bond_key, person};
use crate::world::{Meeting, Moment, Side, Time, Village};

const NIGHT_SHARE: f32 = 0.25;
const HANGOUT_SHARE: f32 = 0.2;
const FROZEN_GREETED_SHARE: f32 = 0.25;
/// Someone who wants to talk has this many people in sight, and picks one by social weight.
const IN_SIGHT: usize = 3;
/// Of those in sight, the shares that live close by and that are already known; the rest are anyone.
const NEIGHBOUR_SHARE: f32 = 0.6;
const ACQUAINTANCE_SHARE: f32 = 0.25;
/// How many places up or down the list of villagers counts as living close by.
const NEIGHBOURHOOD: usize = 3;

impl Village<'_> {
    /// The next two villagers to talk. In a village that is not frozen, days pass as they are used up.
    pub fn next_meeting(&mut self) -> Meeting {
        if self.setup.frozen { self.frozen_meeting() } else { self.living_meeting() }
    }

    fn frozen_meeting(&mut self) -> Meeting {
        let pins = &self.setup.moment;
        let first = self.starter();
        let second = self.anyone_but(first);
        let second = self.next_who_can_take(Side::B, second);
        let greeted = pins.greeted.unwrap_or_else(|| self.dice.chance(FROZEN_GREETED_SHARE));
        let time = pins.time.unwrap_or_else(|| time_with(self.dice.unit()));
        let weather = pins.weather.unwrap_or_else(|| self.draw_weather());
        let venue = self.is_hangout().then(|| self.dice.below(VENUES));
        let moment = Moment { time, weather, venue, greeted, visit_ticks: self.visit_ticks() };
        Meeting { villagers: [first, second], moment, seed: self.dice.seed() }
    }

    fn living_meeting(&mut self) -> Meeting {
        let (pins, meetings_a_day) = (&self.setup.moment, self.meetings_a_day());
        if self.is_day_over() {
            self.start_next_day();
        }
        let day_gone = (self.meetings_today as f32 + self.dice.unit()) / meetings_a_day as f32;
        self.meetings_today += 1;
        self.set_clock(day_gone);
        let first = self.starter();
        let venue = self.is_hangout().then(|| {
            let habits: [f32; VENUES] = std::array::from_fn(|venue| self.habit(first, venue));
            self.dice.draw(&habits, |&habit| habit)
        });
        let second = self.sought_by(first, venue);
        let second = self.next_who_can_take(Side::B, second);
        let greeted = pins.greeted.unwrap_or_else(|| {
            self.bonds.get(&bond_key(first, second).0).is_some_and(|bond| bond.greeted_day == Some(self.day))
        });
        let (time, weather) = (pins.time.unwrap_or(time_with(1.0 - day_gone)), pins.weather.unwrap_or(self.weather));
        let moment = Moment { time, weather, venue, greeted, visit_ticks: self.visit_ticks() };
        Meeting { villagers: [first, second], moment, seed: self.dice.seed() }
    }

    fn starter(&mut self) -> usize {
        let anyone = self.dice.below(self.people.len());
        self.next_who_can_take(Side::A, anyone)
    }

    /// This villager, unless the scenario asks for another kind of speaker or listener.
    fn next_who_can_take(&self, side: Side, villager: usize) -> usize {
        (villager..self.people.len()).chain(0..villager).find(|&it| self.setup.can_take(side, it)).unwrap_or(villager)
    }

    fn is_hangout(&mut self) -> bool {
        self.setup.moment.context.map_or_else(|| self.dice.chance(HANGOUT_SHARE), |it| it == Context::Hangout)
    }

    fn visit_ticks(&mut self) -> u32 {
        self.setup.moment.visit_ticks.unwrap_or_else(|| self.dice.between(1000.0, 3600.0) as u32)
    }

    fn habit(&self, villager: usize, venue: usize) -> f32 {
        self.fellowship.habit(person(villager), Activity(venue as u32)) as f32
    }

    /// At a venue, its regulars are the likelier to be there.
    fn sought_by(&mut self, seeker: usize, venue: Option<usize>) -> usize {
        let in_sight = [(); IN_SIGHT].map(|()| {
            let other = self.someone_around(seeker);
            let weight = self.fellowship.social_weight(person(seeker), person(other)) as f32;
            (other, weight * venue.map_or(1.0, |venue| self.habit(other, venue)))
        });
        in_sight[self.dice.draw(&in_sight, |candidate| candidate.1)].0
    }

    /// Someone else whom a villager is likely to come across.
    pub(super) fn someone_around(&mut self, villager: usize) -> usize {
        let roll = self.dice.unit();
        if roll < NEIGHBOUR_SHARE {
            return self.neighbour_of(villager);
        }
        let known =
            if roll < NEIGHBOUR_SHARE + ACQUAINTANCE_SHARE { self.fellowship.records(person(villager)) } else { &[] };
        // The player is known too, but is not one to talk to.
        let known = self.dice.pick(known).map(|record| record.to().index()).filter(|&other| other < self.people.len());
        known.unwrap_or_else(|| self.anyone_but(villager))
    }

    pub(super) fn neighbour_of(&mut self, villager: usize) -> usize {
        let count = self.people.len();
        if count <= 2 * NEIGHBOURHOOD {
            return self.anyone_but(villager);
        }
        let step = self.dice.below(2 * NEIGHBOURHOOD);
        (villager + count - NEIGHBOURHOOD + step + usize::from(step >= NEIGHBOURHOOD)) % count
    }

    fn anyone_but(&mut self, villager: usize) -> usize {
        let other = self.dice.below(self.people.len() - 1);
        other + usize::from(other >= villager)
    }
}

fn time_with(day_left: f32) -> Time {
    if day_left < NIGHT_SHARE { Time::Night } else { Time::Day }
}
