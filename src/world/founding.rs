//! Drawing a new village from a plan.

use rustc_hash::FxHashMap;

use super::bond::{AFFECTION_PER_REGARD, person};
use super::plan::CastMember;
use super::village::Place;
use super::villager::EVEN_MOOD;
use super::{Dice, Gender, Plan, Village, Villager, Weather};
use crate::catalog::{Sym, word};
use crate::fellowship::{Fellowship, Settings};

pub(super) const FIRST_DAY: i32 = 1;
const FEWEST_VILLAGERS: usize = 8;
const MOST_VILLAGERS: usize = 14;
const VENUES: usize = 3;
/// The most that a village has, on average, of any one kind of thing that the packs mention.
const MOST_OF_A_KIND: f32 = 12.0;
const LISTED_LOW_MOOD: f32 = 0.15;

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
    pub fn new(plan: &'p Plan<'p>, seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        let place = draw_place(plan, &mut dice);
        let mut village = Self {
            plan,
            seed,
            people: Vec::new(),
            day: FIRST_DAY,
            place,
            weather: Weather::Clear,
            fellowship: Fellowship::new(seed, Settings::default()),
            bonds: FxHashMap::default(),
            stories: Vec::new(),
            sightings: plan.sightings.clone(),
            meetings_today: 0,
            dice,
        };
        village.settle_people();
        if !plan.frozen {
            village.invent_history();
        }
        village.apply_ties();
        village.start_first_day();
        village
    }

    fn settle_people(&mut self) {
        let plan = self.plan;
        for (name, member) in &plan.cast {
            self.add_villager(name, member);
        }
        if !plan.cast.is_empty() {
            return;
        }
        let mut names = NAMES;
        self.dice.shuffle(&mut names);
        let count = FEWEST_VILLAGERS + self.dice.below(MOST_VILLAGERS - FEWEST_VILLAGERS + 1);
        for (name, gender) in names.into_iter().take(count) {
            let member = CastMember { gender: Some(gender), ..self.draw_background() };
            self.add_villager(name, &member);
        }
    }

    /// What sets an unlisted villager apart: a culture of their own, a persona, an entity state.
    fn draw_background(&mut self) -> CastMember {
        let (plan, dice) = (self.plan, &mut self.dice);
        let mut member = CastMember::default();
        if plan.place.culture.is_none() && !plan.peoples.is_empty() && dice.chance(0.2) {
            // One of the draws is "no culture".
            let own = Some(dice.below(plan.peoples.len() + 1)).filter(|&people| people < plan.peoples.len());
            let mixed_in = self.place.culture.filter(|&home| own.is_some_and(|own| own != home) && dice.chance(0.5));
            member.cultures = Some(own.map(|own| (own, 2.0)).into_iter().chain(mixed_in.map(|it| (it, 1.0))).collect());
        }
        if !plan.frozen {
            let mentions = &plan.lore.mentions;
            let is_free = |persona: &_| !self.people.iter().any(|other| other.persona == Some(*persona));
            member.persona = dice.pick(&mentions.personas).copied().filter(is_free).filter(|_| dice.chance(0.05));
            member.states.extend(dice.pick(&mentions.states).filter(|_| dice.chance(0.05)));
        }
        member
    }

    fn add_villager(&mut self, name: &str, member: &CastMember) {
        let (plan, dice) = (self.plan, &mut self.dice);
        let (catalog, mentions) = (plan.lore.catalog, &plan.lore.mentions);
        let stage_id = member.stage_id.unwrap_or_else(|| {
            let custom = dice.pick(&mentions.stages).filter(|_| dice.chance(0.08));
            custom.copied().unwrap_or_else(|| STAGES[dice.draw(&STAGES, |stage| stage.1)].0)
        });
        let stage = Villager::stage_of(stage_id);
        let works = stage == word::ADULT || stage == word::SENIOR;
        let mut trade = || {
            let mentioned = dice.pick(&mentions.professions).filter(|_| dice.chance(0.4));
            mentioned.or_else(|| dice.pick(&plan.trades)).copied().filter(|_| works).unwrap_or(word::NO_PROFESSION)
        };
        let profession = member.profession.unwrap_or_else(&mut trade);
        self.people.push(Villager {
            name: name.to_owned(),
            gender: member.gender.unwrap_or_else(|| NAMES[dice.below(NAMES.len())].1),
            stage,
            stage_id,
            personality: member
                .personality
                .unwrap_or_else(|| catalog.personalities[dice.below(catalog.personalities.len())]),
            profession,
            cultures: member
                .cultures
                .clone()
                .unwrap_or_else(|| self.place.culture.map(|it| (it, 1.0)).into_iter().collect()),
            persona: member.persona,
            states: member.states.clone(),
            need: member.need,
            mood: if member.is_low { LISTED_LOW_MOOD } else { EVEN_MOOD },
            infection: member.infection,
            knows: Vec::new(),
            outcomes_today: 0,
        });
        self.fellowship.add_person(name);
    }

    fn apply_ties(&mut self) {
        let plan = self.plan;
        for tie in &plan.relationships {
            if let Some(affection) = tie.affection {
                self.fellowship.set_base_regard(person(tie.from), person(tie.to), affection / AFFECTION_PER_REGARD);
            }
            let (bond, side) = self.bond_mut(tie.from, tie.to);
            bond.meetings = tie.meetings.unwrap_or(bond.meetings);
            bond.tags[side].extend_from_slice(&tie.tags);
            bond.memories[side].extend_from_slice(&tie.memories);
        }
        for told in &plan.stories {
            self.publish(told.story.clone(), &told.known_by, told.fidelity);
        }
    }
}

fn draw_place(plan: &Plan, dice: &mut Dice) -> Place {
    let (pins, lore) = (&plan.place, plan.lore);
    let (catalog, mentions) = (lore.catalog, &lore.mentions);
    let biome = &pins.biomes[dice.below(pins.biomes.len())];
    let mut venues: Vec<_> = (0..VENUES).filter_map(|_| dice.pick(&pins.venues).cloned()).collect();
    let culture = pins
        .culture
        .unwrap_or_else(|| (!plan.peoples.is_empty() && dice.chance(0.7)).then(|| dice.below(plan.peoples.len())));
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
    Place {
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
        mods: mentions.mods.iter().copied().filter(|id| lore.has_mod(*id).unwrap_or(drawn_mods.contains(id))).collect(),
        culture,
        venues,
    }
}
