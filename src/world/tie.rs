//! What two people are to each other, in a word.

use serde::{Deserialize, Serialize};

use super::rules::bond::{bond_key, person};
use super::{Meeting, Moment, Scene, Side, Time, Village, Weather};
use crate::catalog::word;

/// The last of these that holds.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tie {
    #[default]
    Strangers,
    /// One at least knows the other.
    Acquainted,
    /// Both hold the game's `friend` tag.
    Friends,
    /// One at least holds the game's `strained` tag.
    Strained,
    Partners,
}

impl Village<'_> {
    /// The tie between a villager and a later one, or the player. The game has no tags for the player, so there the
    /// relationship model's `friend` and `foe` stand in.
    pub fn tie(&self, pair: [usize; 2]) -> Tie {
        let ([first, second], fellowship) = (pair.map(person), &self.fellowship);
        let is_known = fellowship.knows(first, second) || fellowship.knows(second, first);
        let [partners, strained, friends] = if second == self.player() {
            [false, fellowship.is_foe(first, second), fellowship.is_friend(first, second)]
        } else {
            let moment =
                Moment { time: Time::Day, weather: Weather::Clear, venue: None, greeted: false, visit_ticks: 0 };
            let scene = Scene::new(self, &Meeting { villagers: pair, moment, seed: 0 });
            let sides_with = |tag| Side::BOTH.iter().filter(|&&side| scene.party(side).tags.has(tag)).count();
            [sides_with(word::PARTNER) > 0, sides_with(word::STRAINED) > 0, sides_with(word::FRIEND) == 2]
        };
        match () {
            () if partners => Tie::Partners,
            () if strained => Tie::Strained,
            () if friends => Tie::Friends,
            () if is_known => Tie::Acquainted,
            () => Tie::Strangers,
        }
    }

    /// Every pair of villagers who may be more than strangers, in order.
    pub fn known_pairs(&self) -> Vec<[usize; 2]> {
        let records = (0..self.people.len()).flat_map(|from| {
            self.fellowship.records(person(from)).iter().map(move |record| bond_key(from, record.to().index()).0)
        });
        let pairs = records.chain(self.bonds.keys().copied()).map(|(low, high)| [low as usize, high as usize]);
        let mut pairs: Vec<_> = pairs.filter(|pair| pair[1] < self.people.len()).collect();
        pairs.sort_unstable();
        pairs.dedup();
        pairs
    }
}
