//! Drawing a new village from a setup.

use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use crate::catalog::{Sym, word};
use crate::fellowship::Fellowship;
use crate::world::news::Stories;
use crate::world::rules::bond::{AFFECTION_PER_REGARD, person};
use crate::world::scenario::believable::FLIRTY;
use crate::world::scenario::setup::CastMember;
use crate::world::village::Location;
use crate::world::villager::EVEN_MOOD;
use crate::world::{Dice, Gender, Village, VillageSetup, Villager, Weather, mix};

pub(in crate::world) const FIRST_DAY: i32 = 1;
const FROZEN_POPULATION: RangeInclusive<usize> = 8..=14;
const LIVING_POPULATION: RangeInclusive<usize> = 14..=22;
/// How many venues a village has.
pub const VENUES: usize = 3;
/// The most that a village has, on average, of any one kind of thing that the packs mention.
const MOST_OF_A_KIND: f32 = 12.0;
/// The chance that a villager has one entity state, and how many they have on average at most.
const STATE_CHANCE: f32 = 0.05;
const MOST_STATES: f32 = 0.3;

const NAMES: [(&str, Gender); 32] = {
    use Gender::{F, M, N};
    [
        ("Ada", F),
        ("Alder", M),
        ("Briar", N),
        ("Bruno", M),
        ("Cora", F),
        ("Dov", M),
        ("Edda", F),
        ("Emil", M),
        ("Fen", N),
        ("Greta", F),
        ("Hugo", M),
        ("Ilse", F),
        ("Ivo", M),
        ("Juniper", F),
        ("Kasper", M),
        ("Lark", N),
        ("Lotte", F),
        ("Mabel", F),
        ("Milo", M),
        ("Nessa", F),
        ("Osric", M),
        ("Petra", F),
        ("Quill", N),
        ("Rosa", F),
        ("Rufus", M),
        ("Sabine", F),
        ("Silas", M),
        ("Tilda", F),
        ("Tobin", M),
        ("Una", F),
        ("Wendel", M),
        ("Yara", F),
    ]
};
const STAGES: [(Sym, f32); 4] = [(word::CHILD, 0.17), (word::TEEN, 0.13), (word::ADULT, 0.53), (word::SENIOR, 0.17)];

impl<'p> Village<'p> {
    /// The village that a seed gives.
    pub fn new(setup: &'p VillageSetup, seed: u64) -> Self {
        let mut village = Self::before_first_day(setup, seed);
        village.start_first_day();
        village
    }

    /// The same village, keeping a [journal](Self::take_journal).
    pub fn followed(setup: &'p VillageSetup, seed: u64) -> Self {
        let mut village = Self::before_first_day(setup, seed);
        village.keep_journal();
        village.start_first_day();
        village
    }

    fn before_first_day(setup: &'p VillageSetup, seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        let place = draw_place(setup, &mut dice);
        let mut village = Self {
            setup,
            seed,
            people: Vec::new(),
            day: FIRST_DAY,
            place,
            weather: Weather::Clear,
            fellowship: Fellowship::new(seed, setup.society.settings.clone()),
            bonds: FxHashMap::default(),
            stories: Stories::default(),
            sightings: setup.sightings.clone(),
            meetings_today: 0,
            event_days: vec![None; setup.society.events.len()],
            journal: None,
            dice,
        };
        village.settle_people();
        setup.add_society_to(&mut village.fellowship);
        if !setup.frozen && setup.cast.is_empty() {
            village.bonds.reserve(village.people.len() * 6);
            village.invent_history();
        }
        village.apply_written_history();
        village
    }

    fn settle_people(&mut self) {
        let setup = self.setup;
        for (name, member) in &setup.cast {
            self.add_villager(name, member);
        }
        if !setup.cast.is_empty() {
            return;
        }
        let mut names = NAMES;
        self.dice.shuffle(&mut names);
        let (fewest, most) = if setup.frozen { FROZEN_POPULATION } else { LIVING_POPULATION }.into_inner();
        let count = setup.society.population.unwrap_or_else(|| fewest + self.dice.below(most - fewest + 1));
        self.people.reserve(count);
        let mut uses = [0; NAMES.len()];
        for index in 0..count {
            let wanted = setup.traits_of(index).and_then(|traits| traits.gender());
            let fitting = (0..names.len()).filter(|&place| wanted.is_none_or(|gender| names[place].1 == gender));
            let place = fitting.min_by_key(|&place| uses[place]).unwrap_or(0);
            let (name, gender) = names[place];
            uses[place] += 1;
            // Children join the household before them, so the first villager heads one.
            let stage_id = (index == 0 && !setup.frozen).then_some(word::ADULT);
            let mut member = CastMember { gender: Some(gender), stage_id, ..self.draw_background() };
            setup.traits_of(index).into_iter().for_each(|traits| traits.give_to(&mut member));
            match uses[place] {
                1 => self.add_villager(name, &member),
                round => self.add_villager(&format!("{name} {round}"), &member),
            }
        }
    }

    /// What sets an unlisted villager apart: a culture of their own, a persona, an entity state.
    fn draw_background(&mut self) -> CastMember {
        let (setup, dice) = (self.setup, &mut self.dice);
        let mut member = CastMember::default();
        if setup.place.culture.is_none() && !setup.cultures_by_id.is_empty() && dice.chance(0.2) {
            // One of the draws is "no culture".
            let own = Some(dice.below(setup.cultures_by_id.len() + 1))
                .filter(|&culture| culture < setup.cultures_by_id.len());
            let mixed_in = self.place.culture.filter(|&home| own.is_some_and(|own| own != home) && dice.chance(0.5));
            member.cultures = Some(own.map(|own| (own, 2.0)).into_iter().chain(mixed_in.map(|it| (it, 1.0))).collect());
        }
        if !setup.frozen {
            let mentions = &setup.world.mentions;
            let is_free = |persona: &_| !self.people.iter().any(|other| other.persona == Some(*persona));
            member.persona = dice.pick(&mentions.personas).copied().filter(|_| dice.chance(0.05)).filter(is_free);
            let chance = STATE_CHANCE.min(MOST_STATES / mentions.states.len() as f32);
            member.states = dice.some(mentions.states.iter().copied(), chance);
        }
        member
    }

    fn add_villager(&mut self, name: &str, member: &CastMember) {
        let (setup, dice) = (self.setup, &mut self.dice);
        let (catalog, mentions) = (&setup.world.catalog, &setup.world.mentions);
        let is_flirty = |personality| setup.names.text(personality) == FLIRTY;
        let own_seed = mix(self.seed, self.people.len() as u64);
        let stage_id = member.stage_id.or(member.social.partner.map(|_| word::ADULT)).unwrap_or_else(|| {
            let custom = dice.pick(&mentions.stages).filter(|_| dice.chance(0.08));
            let drawn = custom.copied().unwrap_or_else(|| STAGES[dice.draw(&STAGES, |stage| stage.1)].0);
            let has_trade = member.profession.is_some_and(|id| id != word::NO_PROFESSION);
            let must_be_grown = has_trade || member.personality.is_some_and(is_flirty);
            if must_be_grown && !Villager::is_grown_at(drawn) { word::ADULT } else { drawn }
        });
        let stage = Villager::stage_of(stage_id);
        let works = Villager::is_grown_at(stage);
        let mut trade = || {
            let mentioned = dice.pick(&mentions.professions).filter(|_| dice.chance(0.4));
            mentioned.or_else(|| dice.pick(&setup.trades)).copied().filter(|_| works).unwrap_or(word::NO_PROFESSION)
        };
        let profession = member.profession.unwrap_or_else(&mut trade);
        self.people.push(Villager {
            name: name.to_owned(),
            gender: member.gender.unwrap_or_else(|| NAMES[dice.below(NAMES.len())].1),
            stage,
            stage_id,
            personality: member.personality.unwrap_or_else(|| {
                let (all, drawn) = (&catalog.personalities, dice.below(catalog.personalities.len()));
                if works || !is_flirty(all[drawn]) {
                    return all[drawn];
                }
                // With dice of its own, so that the rest of the village does not depend on it.
                all[(drawn + 1 + Dice::new(own_seed).below(all.len() - 1)) % all.len()]
            }),
            profession,
            cultures: member
                .cultures
                .clone()
                .unwrap_or_else(|| self.place.culture.map(|it| (it, 1.0)).into_iter().collect()),
            persona: member.persona,
            states: member.states.clone(),
            needs: member.needs,
            mood: member.mood.unwrap_or(EVEN_MOOD),
            infection: member.infection,
            knows: Vec::new(),
            outcomes_today: 0,
        });
        if works {
            self.fellowship.add_person(name);
        } else {
            self.fellowship.add_platonic_person(name);
        }
    }

    fn apply_written_history(&mut self) {
        let setup = self.setup;
        for tie in &setup.relationships {
            if let Some(affection) = tie.affection {
                self.fellowship.set_base_regard(person(tie.from), person(tie.to), affection / AFFECTION_PER_REGARD);
            }
            let (bond, side) = self.bond_mut(tie.from, tie.to);
            bond.meetings = tie.meetings.unwrap_or(bond.meetings);
            bond.tags[side].extend_from_slice(&tie.tags);
            bond.memories[side].extend_from_slice(&tie.memories);
        }
        if !setup.frozen {
            setup.relationships.iter().filter(|tie| tie.tags.contains(&word::PARTNER)).for_each(|tie| {
                // The tag is theirs for good, so neither may wed another.
                [tie.from, tie.to].into_iter().for_each(|who| self.fellowship.set_romantic(person(who), false));
            });
        }
        for told in &setup.stories {
            self.publish(told.story.clone(), &told.known_by, told.fidelity);
        }
    }
}

fn draw_place(setup: &VillageSetup, dice: &mut Dice) -> Location {
    let (pins, world) = (&setup.place, &setup.world);
    let (catalog, mentions) = (&world.catalog, &world.mentions);
    let biome = &pins.biomes[dice.below(pins.biomes.len())];
    let mut venues: Vec<_> = (0..VENUES).filter_map(|_| dice.pick(&pins.venues).cloned()).collect();
    let culture = pins.culture.unwrap_or_else(|| {
        (!setup.cultures_by_id.is_empty() && dice.chance(0.7)).then(|| dice.below(setup.cultures_by_id.len()))
    });
    let mut some =
        |names: &[Sym], chance: f32| dice.some(names.iter().copied(), chance.min(MOST_OF_A_KIND / names.len() as f32));
    for venue in venues.iter_mut().filter(|_| !pins.venue_is_pinned) {
        venue.amenities.extend(some(&mentions.amenities, 0.25));
        venue.tags.extend(some(&mentions.venue_tags, 0.25));
    }
    let buildings = pins.buildings.clone().unwrap_or_else(|| some(&mentions.buildings, 0.5));
    let mut talk_tags =
        pins.talk_tags.clone().unwrap_or_else(|| some(&Vec::from_iter(catalog.talk_tags.iter().copied()), 0.3));
    talk_tags.extend(catalog.talk_tags_of(&buildings));
    let drawn_mods = some(&mentions.mods, 0.5);
    Location {
        biome: biome.word,
        climate: biome.climate,
        biome_tags: pins
            .biome_tags
            .clone()
            .unwrap_or_else(|| [biome.tags.clone(), some(&pins.foreign_biome_tags, 0.15)].concat()),
        buildings,
        talk_tags,
        decorations: pins.decorations.clone().unwrap_or_else(|| some(&mentions.decorations, 0.5)),
        welcomes: pins.welcomes.clone().unwrap_or_else(|| some(&mentions.groups, 0.5)),
        mods: world.mods_of_a_village(&drawn_mods),
        culture,
        venues,
    }
}
