//! The past that a drawn village starts with, so that even a short run has friends, feuds, families and news.

use std::ops::Range;

use crate::catalog::{Sym, word};
use crate::fellowship::{Activity, Group, GroupKind};
use crate::world::Village;
use crate::world::generate::village::{FIRST_DAY, VENUES};
use crate::world::rules::bond::{AFFECTION_PER_REGARD, person};

const LARGEST_HOUSEHOLD: usize = 4;
/// The chance that the next grown-up starts a household, rather than joining the last one.
const OWN_HOUSEHOLD_CHANCE: f32 = 0.6;
/// The share of households with two grown-ups in which they are a couple.
const COUPLE_SHARE: f32 = 0.6;
const NEWLYWED_SHARE: f32 = 0.3;
const FAMILY_REGARD: f32 = 0.3;
const COUPLE_REGARD: f32 = 0.65;
const ACQUAINTANCES_FOR_A_VILLAGER: usize = 2;
/// An old acquaintance's regard is their compatibility times this, give or take the spread.
const REGARD_PER_COMPAT: f32 = 0.7;
const REGARD_SPREAD: f32 = 0.15;
const MOST_MEETINGS: usize = 10;
const MOST_ATTRACTION: f32 = 0.2;
const MEMORY_CHANCE: f32 = 0.2;
const TAG_CHANCE: f32 = 0.15;
const FAVOURITE_VENUE_HABIT: f64 = 2.0;
const DAYS_OF_NEWS: i32 = 2;

impl Village<'_> {
    pub(in crate::world) fn invent_history(&mut self) {
        let count = self.people.len();
        let mut first = 0;
        for next in 1..=count {
            let moves_out = next == count
                || self.people[next].is_grown()
                    && (next - first >= LARGEST_HOUSEHOLD || self.dice.chance(OWN_HOUSEHOLD_CHANCE));
            if moves_out {
                self.invent_household(first..next);
                first = next;
            }
        }
        for villager in 0..count {
            let favourite = Activity(self.dice.below(VENUES) as u32);
            self.fellowship.set_habit(person(villager), favourite, FAVOURITE_VENUE_HABIT);
            for _ in 0..ACQUAINTANCES_FOR_A_VILLAGER {
                let other = self.someone_around(villager);
                self.invent_acquaintance([villager, other]);
            }
        }
        (FIRST_DAY - DAYS_OF_NEWS..FIRST_DAY).for_each(|day| self.make_news(day));
        // Good news is rare beside bites and quarrels, and its lines need a head start.
        let mentions = &self.setup.world.mentions;
        if let Some(mastery) = mentions.chance_events.iter().find(|event| Some(event.id) == mentions.mastery) {
            self.happen_to_someone(mastery, FIRST_DAY - 1);
        }
    }

    fn invent_household(&mut self, members: Range<usize>) {
        let id = [&self.people[members.start].name, "'s household"].concat();
        let listed = members.clone().map(person).collect();
        self.fellowship.add_group(Group { members: listed, ..Group::new(&id, GroupKind::Household) });
        let mut grown = members.clone().filter(|&member| self.people[member].is_grown());
        let couple = grown.next().zip(grown.next()).map(<[_; 2]>::from).filter(|_| self.dice.chance(COUPLE_SHARE));
        for second in members.clone() {
            for first in members.start..second {
                let regard = if couple == Some([first, second]) { COUPLE_REGARD } else { FAMILY_REGARD };
                self.invent_bond([first, second], regard, MOST_MEETINGS);
            }
        }
        let Some([first, second]) = couple else { return };
        self.fellowship.set_partners(person(first), person(second));
        if self.dice.chance(NEWLYWED_SHARE) {
            let day = FIRST_DAY - 1 - self.dice.below(DAYS_OF_NEWS as usize) as i32;
            self.announce_wedding([first, second], day);
        }
    }

    fn invent_acquaintance(&mut self, pair: [usize; 2]) {
        let [first, second] = pair.map(person);
        if self.fellowship.knows(first, second) {
            return;
        }
        let (compat, meetings) = (self.fellowship.compat(first, second), 1 + self.dice.below(MOST_MEETINGS));
        self.invent_bond(pair, compat as f32 * REGARD_PER_COMPAT, meetings);
        if compat > self.fellowship.settings().attract_at && self.could_wed(pair) {
            let attraction = self.dice.between(0.0, MOST_ATTRACTION).into();
            self.fellowship.attract(first, second, attraction);
            self.fellowship.attract(second, first, attraction);
        }
    }

    fn invent_bond(&mut self, [first, second]: [usize; 2], regard: f32, meetings: usize) {
        let mentions = &self.setup.world.mentions;
        for (from, to) in [(first, second), (second, first)] {
            let own = regard + self.dice.between(-REGARD_SPREAD, REGARD_SPREAD);
            self.fellowship.set_base_regard(person(from), person(to), own.into());
            let memory = self.dice.pick(&mentions.memories).filter(|_| self.dice.chance(MEMORY_CHANCE));
            if let Some(&tag) = self.dice.pick(&mentions.relationship_tags).filter(|_| self.dice.chance(TAG_CHANCE)) {
                self.invent_tag(from, to, tag);
            }
            let (bond, side) = self.bond_mut(from, to);
            bond.meetings = meetings as u32;
            bond.memories[side].extend(memory.copied());
        }
        self.form_friendship([first, second]);
    }

    /// Gives one villager a tag toward another, with all that comes with it in the game.
    fn invent_tag(&mut self, from: usize, to: usize, tag: Sym) {
        let sources = Vec::from_iter(self.setup.world.catalog.sources_of_tag(tag));
        let Some(source) = self.dice.pick(&sources) else {
            // It is one that the user vouches for.
            let (bond, side) = self.bond_mut(from, to);
            return bond.add_tags(side, &[tag]);
        };
        let is_for_adults = source.tags.contains(&word::PARTNER);
        if source.tags[0] == word::FRIENDSHIP_BOND || is_for_adults && !self.could_wed([from, to]) {
            return;
        }
        let affection = self.fellowship.regard(person(from), person(to)) * AFFECTION_PER_REGARD;
        if !source.affection.contains(&affection) {
            let least = affection.clamp(*source.affection.start(), *source.affection.end());
            self.fellowship.set_base_regard(person(from), person(to), least / AFFECTION_PER_REGARD);
        }
        let (bond, side) = self.bond_mut(from, to);
        bond.add_tags(side, &source.tags);
        if source.is_bond {
            bond.add_tags(1 - side, &source.tags);
        }
    }
}
