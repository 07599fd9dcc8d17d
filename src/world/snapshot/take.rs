//! From a village to its snapshot.

use std::collections::BTreeMap;

use super::{SavedBond, SavedKnowledge, SavedPlace, SavedSighting, SavedStory, SavedVenue, SavedVillager, Snapshot};
use crate::catalog::Sym;
use crate::world::rules::bond::Bond;
use crate::world::{Village, Villager};

impl Village<'_> {
    /// The village as it stands. Take it when a day is over: what lasts only a day is left out.
    pub fn snapshot(&self) -> Snapshot {
        let mut bonds: Vec<_> = self.bonds.iter().collect();
        bonds.sort_unstable_by_key(|(key, _)| **key);
        let sightings = self.sightings.iter().map(|sighting| SavedSighting {
            mob: self.setup.words[sighting.mob].id.clone(),
            witness: self.name_of(sighting.witness),
            day: sighting.day,
        });
        Snapshot {
            seed: self.seed,
            day: self.day,
            place: self.saved_place(),
            villagers: self.people.iter().map(|villager| self.saved_villager(villager)).collect(),
            bonds: bonds.into_iter().map(|(&(low, high), bond)| self.saved_bond([low, high], bond)).collect(),
            stories: self.saved_stories(),
            sightings: sightings.collect(),
            event_days: self.event_days.clone(),
            fellowship: self.fellowship.clone(),
        }
    }

    fn text(&self, symbol: Sym) -> String {
        self.setup.names.text(symbol).to_owned()
    }

    fn texts(&self, symbols: &[Sym]) -> Vec<String> {
        symbols.iter().map(|&symbol| self.text(symbol)).collect()
    }

    fn name_of(&self, villager: usize) -> String {
        self.people[villager].name.clone()
    }

    fn culture_id(&self, culture: usize) -> String {
        self.text(self.setup.cultures_by_id.keys()[culture])
    }

    fn saved_place(&self) -> SavedPlace {
        let place = &self.place;
        SavedPlace {
            biome: self.setup.words[place.biome].id.clone(),
            biome_tags: self.texts(&place.biome_tags),
            buildings: self.texts(&place.buildings),
            building_tags: self.texts(&place.talk_tags),
            decorations: self.texts(&place.decorations),
            welcomes: self.texts(&place.welcomes),
            mods: self.texts(&place.mods),
            culture: place.culture.map(|culture| self.culture_id(culture)),
            venues: std::array::from_fn(|index| {
                let venue = &place.venues[index];
                SavedVenue {
                    id: self.text(venue.id),
                    kind: self.text(venue.kind),
                    amenities: self.texts(&venue.amenities),
                    tags: self.texts(&venue.tags),
                    tag_paths: self.texts(&venue.tag_paths),
                }
            }),
        }
    }

    fn saved_villager(&self, villager: &Villager) -> SavedVillager {
        SavedVillager {
            name: villager.name.clone(),
            gender: villager.gender,
            stage: self.text(villager.stage_id),
            personality: self.text(villager.personality),
            profession: self.text(villager.profession),
            cultures: villager.cultures.iter().map(|&(culture, share)| (self.culture_id(culture), share)).collect(),
            persona: villager.persona.map(|voice| self.setup.world.catalog.voices[voice].id.clone()),
            states: self.texts(&villager.states),
            need: villager.needs.worst(),
            mood: villager.mood,
            infection: villager.infection,
        }
    }

    fn saved_bond(&self, pair: [u32; 2], bond: &Bond) -> SavedBond {
        let between = pair.map(|villager| self.name_of(villager as usize));
        let by_holder = |sides: [&[Sym]; 2]| {
            let held = between.iter().zip(sides).filter(|(_, symbols)| !symbols.is_empty());
            held.map(|(name, symbols)| (name.clone(), self.texts(symbols))).collect()
        };
        SavedBond {
            meetings: bond.meetings,
            last_outcome_day: bond.outcome_day,
            topics: bond.history.iter().map(|&topic| self.text(self.setup.world.catalog.topics[topic].id)).collect(),
            memories: by_holder([&bond.memories[0], &bond.memories[1]]),
            tags: by_holder([&bond.tags[0], &bond.tags[1]]),
            between,
        }
    }

    /// Those that someone still knows.
    fn saved_stories(&self) -> Vec<SavedStory> {
        let mut stories = BTreeMap::new();
        for villager in &self.people {
            for known in &villager.knows {
                let story = &self.stories[known.story];
                let saved = stories.entry(known.story).or_insert_with(|| SavedStory {
                    event: self.text(story.event),
                    day: story.day,
                    roles: story.roles.iter().map(|&(role, who)| (self.text(role), self.name_of(who))).collect(),
                    known_by: BTreeMap::new(),
                });
                let knowledge = SavedKnowledge { learned_day: known.learned_day, fidelity: known.fidelity };
                saved.known_by.insert(villager.name.clone(), knowledge);
            }
        }
        stories.into_values().collect()
    }
}
