//! What Pheno tests read in a scene.

use crate::catalog::{
    Guess, Reading, Readings, Scale, Sym, Variable, WrittenTest, is_building_called, stable_hash, word,
};
use crate::world::rules::bond::person;
use crate::world::{Scene, Side, Time, Villager, mix};

const TICKS_A_DAY: f64 = 24_000.0;
const FULL_HEALTH: f64 = 20.0;
/// The rest of these are our own model.
const HURT_SHARE: f64 = 0.2;
const ON_SHIFT_SHARE: f64 = 0.05;
const DAY_OFF_SHARE: f64 = 0.15;
const DAYS_A_SEASON: u64 = 24;
const DAYS_A_WEEK: u64 = 7;

/// A scene, as one speaker's gate sees it.
pub struct SceneReadings<'s> {
    pub scene: &'s Scene<'s>,
    pub side: Side,
    /// How many lines were composed before or, for a topic, how many were picked. A `chance` is rolled again for each.
    pub line: u32,
}

/// A number from 0 up to, but not including, 1.
fn unit(seed: u64, number: u64) -> f64 {
    (mix(seed, number) >> 40) as f64 / f64::from(1 << 24)
}

impl SceneReadings<'_> {
    fn side(&self, of_other: bool) -> Side {
        if of_other { self.side.other() } else { self.side }
    }

    /// What we make up about a villager lasts a day. Where no days pass, it lasts one conversation.
    fn roll(&self, side: Side, what: u64) -> f64 {
        let village = self.scene.village;
        let day = if village.setup.frozen { self.scene.seed } else { mix(village.seed, village.day as u64) };
        unit(mix(day, self.scene.party(side).index as u64), what)
    }

    /// Today, counted from a day that differs from village to village.
    fn date(&self) -> u64 {
        let village = self.scene.village;
        if village.setup.frozen { self.scene.seed >> 32 } else { (village.seed >> 8) + village.day as u64 }
    }

    fn guess(&self, side: Side, guess: Guess) -> f64 {
        let roll = self.roll(side, guess.identity);
        if guess.scale == Scale::YesOrNo {
            return f64::from(roll < 0.5);
        }
        let mentioned = self.scene.village.setup.world.mentions.guesses.get(&guess);
        let values = mentioned.map_or(Reading::Guessed(guess).usual_values(), Vec::as_slice);
        values[(roll * values.len() as f64) as usize]
    }

    fn tick(&self) -> f64 {
        let ([dusk, last], roll) = (Reading::NIGHT, unit(self.scene.seed, 0));
        let night = last - dusk + 1.0;
        match self.scene.moment.time {
            Time::Night => dusk + (roll * night).floor(),
            Time::Day => (last + 1.0 + (roll * (TICKS_A_DAY - night)).floor()) % TICKS_A_DAY,
        }
    }

    fn has_child(&self, index: usize) -> bool {
        let village = self.scene.village;
        let household = village.fellowship.household(person(index)).filter(|_| village.people[index].is_grown());
        let mut members = household.into_iter().flat_map(|household| village.fellowship.members(household));
        members.any(|member| village.people.get(member.index()).is_some_and(|member| !member.is_grown()))
    }

    fn has_building_called(&self, name: Sym) -> bool {
        let village = self.scene.village;
        let names = &village.setup.names;
        village.place.buildings.iter().any(|&kind| is_building_called(names.text(kind), names.text(name)))
    }
}

impl Readings for SceneReadings<'_> {
    fn read(&self, Variable { of_other, reading }: Variable) -> Result<f64, Variable> {
        let (scene, side) = (self.scene, self.side(of_other));
        let (party, villager, village) = (scene.party(side), scene.villager(side), scene.village);
        let (setup, place) = (village.setup, &village.place);
        let health = || (self.roll(side, stable_hash("health")) / HURT_SHARE).clamp(1.0 / FULL_HEALTH, 1.0);
        Ok(match reading {
            Reading::Hunger => villager.needs.levels[0].into(),
            Reading::Thirst => villager.needs.levels[1].into(),
            Reading::Energy => villager.needs.levels[2].into(),
            Reading::Mood => Villager::mood_level(party.mood).into(),
            Reading::Gender => (villager.gender as u8).into(),
            Reading::Stage => match (villager.stage_id, villager.stage) {
                // No real baby talks, so ours stand for toddlers.
                (word::BABY | word::TODDLER, _) => 1.0,
                (_, word::CHILD) => 2.0,
                (_, word::TEEN) => 3.0,
                (_, word::SENIOR) => 5.0,
                _ => 4.0,
            },
            Reading::Health => health() * FULL_HEALTH,
            Reading::HealthShare => health(),
            Reading::Shift => match self.roll(side, stable_hash("shift")) {
                ..ON_SHIFT_SHARE => 0.0,
                roll if roll < ON_SHIFT_SHARE + DAY_OFF_SHARE => 2.0,
                _ => 1.0,
            },
            Reading::Profession(id) => (villager.profession == id).into(),
            Reading::Personality(name) => (villager.personality == name).into(),
            Reading::State(id) => id.is_among(&villager.states).into(),
            Reading::Persona(id) => {
                let voice = villager.persona.map(|voice| &setup.world.catalog.voices[voice].id);
                voice.is_some_and(|voice| id == Sym::NONE || voice == setup.names.text(id)).into()
            }
            Reading::HasChild { .. } => self.has_child(party.index).into(),
            Reading::Sentiment | Reading::Affection => party.affection.into(),
            Reading::Remembered(key) => scene.remembers(side, key).into(),
            Reading::Marriages { to_anyone } => {
                let has_partner = village.fellowship.partner(person(party.index)).is_some();
                (party.tags.has(word::PARTNER) || to_anyone && has_partner).into()
            }
            Reading::Tick => self.tick(),
            Reading::Weather => (scene.moment.weather as u8).into(),
            Reading::MoonPhase => (self.date() % 8) as f64,
            Reading::Season => (self.date() / DAYS_A_SEASON % 4) as f64,
            Reading::IsWetSeason => (self.date() / DAYS_A_SEASON % 2) as f64,
            Reading::Weekday => (self.date() % DAYS_A_WEEK) as f64,
            Reading::Biome(id) => (setup.words[place.biome].id == setup.names.text(id)).into(),
            Reading::BiomeTag(tag) => tag.is_among(&place.biome_tags).into(),
            Reading::Building(kind) => kind.is_among(&place.buildings).into(),
            Reading::BuildingCalled(name) => self.has_building_called(name).into(),
            Reading::Population => village.people.len() as f64,
            Reading::Mod(id) => id.is_among(&place.mods).into(),
            Reading::Roll(identity) => unit(mix(scene.seed, u64::from(self.line) << 1 | side as u64), identity),
            Reading::Guessed(guess) => self.guess(side, guess),
        })
    }

    fn overridden(&self, of_other: bool, leaf: &WrittenTest) -> Option<Result<bool, Variable>> {
        let chance = self.scene.village.setup.leaf_chance(leaf.kind)?;
        Some(Ok(self.roll(self.side(of_other), !leaf.identity) < chance.into()))
    }
}
