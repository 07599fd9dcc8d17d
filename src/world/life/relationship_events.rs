//! What a conversation can lead to: a quarrel, a wedding or a breakup.

use super::Happening;
use crate::catalog::word;
use crate::fellowship::MINUTES_PER_DAY;
use crate::world::Village;
use crate::world::rules::bond::{bond_key, person};

/// The chance that a conversation ends in a quarrel is the sum of these, as far as they apply.
const QUARREL_CHANCE: f32 = 0.01;
const QUARREL_CHANCE_PER_INCOMPATIBILITY: f32 = 0.7;
const QUARREL_CHANCE_IN_A_LOW_MOOD: f32 = 0.04;
const QUARREL_WITNESSES: usize = 2;
/// The share of quarrels that others see, which makes them news.
const PUBLIC_SHARE: f32 = 0.4;
const GRUDGE: &str = "quarrelled";
const GRUDGE_SIZE: f64 = -0.1;
const GRUDGE_DAYS: u64 = 7;
/// Two wed when each has this much attraction for the other, and regard of `friend_at`.
const WEDDING_ATTRACTION: f64 = 0.2;
const WEDDING_GUESTS: usize = 6;
/// A couple parts when both regard each other less than this.
const BREAKUP_REGARD: f64 = -0.16;

impl Village<'_> {
    pub(in crate::world) fn roll_relationship_events(&mut self, pair: [usize; 2]) {
        let [first, second] = pair.map(person);
        let incompatibility = (-self.fellowship.compat(first, second) as f32).max(0.0);
        let chance = QUARREL_CHANCE
            + QUARREL_CHANCE_PER_INCOMPATIBILITY * incompatibility
            + QUARREL_CHANCE_IN_A_LOW_MOOD * f32::from(self.people[pair[0]].is_low());
        if self.dice.chance(chance * self.setup.society.quarrels) {
            self.quarrel(pair);
        } else if self.is_in_love(pair[0], pair[1]) && self.is_in_love(pair[1], pair[0]) && self.could_wed(pair) {
            self.fellowship.set_partners(first, second);
            self.note(Happening::Wedding(pair));
            self.announce_wedding(pair, self.day);
        }
    }

    fn quarrel(&mut self, pair: [usize; 2]) {
        let (setup, [first, second]) = (self.setup, pair.map(person));
        let deed = &setup.society.quarrel;
        let seen_by = [(); QUARREL_WITNESSES].map(|()| self.someone_around(pair[0]));
        let is_public = self.dice.chance(PUBLIC_SHARE) && seen_by.iter().any(|witness| !pair.contains(witness));
        let witnesses = seen_by.map(person);
        self.fellowship.do_deed(deed, first, second, if is_public { &witnesses } else { &[] });
        self.fellowship.adjust_regard(first, second, deed.regard.unwrap_or(0.0), Some(&deed.id));
        self.fellowship.add_sentiment(second, first, GRUDGE, GRUDGE_SIZE, Some(GRUDGE_DAYS * MINUTES_PER_DAY));
        self.note(Happening::Quarrel);
        if let Some(event) = setup.world.mentions.quarrel.as_ref().filter(|_| is_public) {
            self.report(event, &pair, &seen_by, self.day);
        }
        let warmest = self.fellowship.regard(first, second).max(self.fellowship.regard(second, first));
        if self.fellowship.partner(first) == Some(second) && warmest < BREAKUP_REGARD {
            self.fellowship.end_partnership(first);
            self.note(Happening::Breakup(pair));
        }
    }

    fn is_in_love(&self, from: usize, to: usize) -> bool {
        let (from, to) = (person(from), person(to));
        self.fellowship.attraction(from, to) >= WEDDING_ATTRACTION && self.fellowship.is_friend(from, to)
    }

    /// Whether two are grown, free and not of one family.
    pub(super) fn could_wed(&self, pair: [usize; 2]) -> bool {
        let is_free = |who: usize| self.people[who].is_grown() && self.fellowship.partner(person(who)).is_none();
        let homes = pair.map(|who| self.fellowship.household(person(who)));
        let tags = self.bonds.get(&bond_key(pair[0], pair[1]).0).into_iter().flat_map(|bond| &bond.tags);
        pair.into_iter().all(is_free)
            && (homes[0].is_none() || homes[0] != homes[1])
            && tags.flatten().all(|&tag| tag != word::FAMILY)
    }

    pub(super) fn announce_wedding(&mut self, pair: [usize; 2], day: i32) {
        if let Some(event) = &self.setup.world.mentions.wedding {
            let guests: [_; WEDDING_GUESTS] = std::array::from_fn(|guest| self.someone_around(pair[guest % 2]));
            self.report(event, &pair, &guests, day);
        }
    }
}
