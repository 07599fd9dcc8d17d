//! From a snapshot to a village. What the packs no longer have is dropped; what makes no sense is refused.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{SavedBond, SavedPlace, SavedStory, SavedVillager, Snapshot};
use crate::catalog::{Context, Venue, word};
use crate::fellowship::{MINUTES_PER_DAY, PLAYER};
use crate::world::generate::village::FIRST_DAY;
use crate::world::news::{Knowledge, Sighting, Stories, Story};
use crate::world::rules::bond::{Bond, TOPICS_KEPT, bond_key};
use crate::world::scenario::error::{Within, each, ranged};
use crate::world::scenario::file::VillagerEntry;
use crate::world::village::Location;
use crate::world::{Dice, Needs, Scenario, ScenarioError, Village, VillageSetup, Villager, Weather};

/// No village runs for longer.
pub const LAST_DAY: i32 = 10_000;
/// A scenario can date a story this far back.
const EARLIEST_DAY: i32 = -(u16::MAX as i32);

impl Scenario {
    /// What still matters once the village is founded. None of it depends on the packs.
    pub fn after_founding(&self) -> Self {
        let mut moment = self.moment.clone();
        moment.context = moment.venue.take().map(|_| Context::Hangout).or(moment.context);
        let named = |entry: &VillagerEntry| VillagerEntry { name: entry.name.clone(), ..VillagerEntry::default() };
        Self {
            moment,
            villager: self.villager.iter().map(named).collect(),
            place: Default::default(),
            relationship: Vec::new(),
            story: Vec::new(),
            sighting: Vec::new(),
            ..self.clone()
        }
    }
}

impl<'p> Village<'p> {
    /// The [followed](Self::followed) village of a snapshot, at the end of its day. The setup learns its names.
    pub fn restore(setup: &'p mut VillageSetup, snapshot: Snapshot) -> Result<Self, ScenarioError> {
        snapshot.check(setup)?;
        let mut people = each("villagers", &snapshot.villagers, |villager| villager.restore(setup))?;
        let bonds = each("bonds", &snapshot.bonds, |bond| snapshot.restore_bond(bond, setup))?;
        let mut stories = Stories::default();
        each("stories", &snapshot.stories, |story| snapshot.restore_story(story, setup, &mut stories, &mut people))?;
        let sightings = each("sightings", &snapshot.sightings, |sighting| {
            let (witness, day) = (snapshot.villager(&sighting.witness)?, snapshot.past(sighting.day)?);
            Ok(Sighting { mob: setup.add_mob(&sighting.mob), witness, day })
        })?;
        let place = snapshot.place.restore(setup).within("place")?;
        let Snapshot { seed, day, event_days, fellowship, .. } = snapshot;
        let mut village = Self {
            setup,
            seed,
            people,
            day,
            place,
            weather: Weather::Clear,
            fellowship,
            bonds: FxHashMap::from_iter(bonds),
            stories,
            sightings,
            meetings_today: usize::MAX,
            event_days,
            journal: None,
            dice: Dice::new(seed),
        };
        village.keep_journal();
        Ok(village)
    }
}

impl Snapshot {
    fn check(&self, setup: &VillageSetup) -> Result<(), ScenarioError> {
        let fellowship = &self.fellowship;
        ranged(self.day.into(), FIRST_DAY.into(), LAST_DAY.into()).within("day")?;
        each("event_days", &self.event_days, |day| day.map(|day| self.past(day)).transpose())?;
        let names = self.villagers.iter().map(|villager| villager.name.as_str()).chain([PLAYER]);
        Err(ScenarioError::new(match () {
            () if self.villagers.len() < 2 => "It has fewer than two villagers.",
            () if setup.frozen => "Its scenario is frozen, so no days can pass.",
            () if self.event_days.len() != setup.events().len() => "Its events do not match its scenario.",
            () if fellowship.now() / MINUTES_PER_DAY != (self.day - FIRST_DAY) as u64 => {
                "Its relationships were saved on a different day."
            }
            () if !names.eq(fellowship.people().map(|person| fellowship.name(person))) => {
                "Its relationships belong to other villagers."
            }
            () => return Ok(()),
        }))
    }

    fn villager(&self, name: &str) -> Result<usize, ScenarioError> {
        let found = self.fellowship.person(name).map(|person| person.index());
        found.filter(|&index| index < self.villagers.len()).ok_or_else(|| ScenarioError::unknown("villager", name, []))
    }

    fn past(&self, day: i32) -> Result<i32, ScenarioError> {
        ranged(day.into(), EARLIEST_DAY.into(), self.day.into()).map(|_| day)
    }

    fn restore_bond(&self, saved: &SavedBond, setup: &mut VillageSetup) -> Result<((u32, u32), Bond), ScenarioError> {
        let (key, first_side) = bond_key(self.villager(&saved.between[0])?, self.villager(&saved.between[1])?);
        let topics = saved.topics.iter().filter_map(|id| setup.world.catalog.topics.find(id));
        let mut bond = Bond {
            meetings: saved.meetings,
            history: topics.take(TOPICS_KEPT).collect(),
            outcome_day: self.past(saved.last_outcome_day)?,
            ..Bond::default()
        };
        for (side, name) in [first_side, 1 - first_side].into_iter().zip(&saved.between) {
            bond.memories[side].extend(saved.memories.get(name).into_iter().flat_map(|keys| setup.intern_all(keys)));
            bond.tags[side].extend(saved.tags.get(name).into_iter().flat_map(|tags| setup.intern_all(tags)));
        }
        Ok((key, bond))
    }

    fn restore_story(
        &self,
        saved: &SavedStory,
        setup: &mut VillageSetup,
        stories: &mut Stories,
        people: &mut [Villager],
    ) -> Result<(), ScenarioError> {
        let roles = saved.roles.iter().map(|(role, name)| Ok((setup.names.intern(role), self.villager(name)?)));
        let roles = roles.collect::<Result<_, ScenarioError>>()?;
        let event = setup.names.intern(&saved.event);
        let story = stories.push(Story { event, roles, day: self.past(saved.day)? });
        for (name, known) in &saved.known_by {
            let (learned_day, fidelity) = (self.past(known.learned_day)?, share(known.fidelity)?);
            people[self.villager(name)?].knows.push(Knowledge { story, event, learned_day, fidelity });
        }
        Ok(())
    }
}

impl SavedVillager {
    fn restore(&self, setup: &mut VillageSetup) -> Result<Villager, ScenarioError> {
        let world = Arc::clone(&setup.world);
        let catalog = &world.catalog;
        let stage_id = world.names.find(&self.stage).unwrap_or(word::ADULT);
        let personality = world.names.find(&self.personality).filter(|it| catalog.personalities.contains(it));
        Ok(Villager {
            name: self.name.clone(),
            gender: self.gender,
            stage: Villager::stage_of(stage_id),
            stage_id,
            personality: personality.unwrap_or(catalog.personalities[0]),
            profession: setup.names.intern(&self.profession),
            cultures: each("cultures", &self.cultures, |(id, share)| {
                Ok((setup.add_culture(id), ranged((*share).into(), 0.0, f32::MAX.into())? as f32))
            })?,
            persona: self.persona.as_deref().and_then(|id| catalog.voices.find(id)),
            states: setup.intern_all(&self.states),
            // The next day draws new ones before anyone talks.
            needs: self.need.into_iter().fold(Needs::default(), Needs::with),
            mood: share(self.mood).within("mood")?,
            infection: share(self.infection).within("infection")?,
            knows: Vec::new(),
            outcomes_today: 0,
        })
    }
}

impl SavedPlace {
    fn restore(&self, setup: &mut VillageSetup) -> Result<Location, ScenarioError> {
        let venues = each("venues", &self.venues, |venue| {
            Ok(Venue {
                id: setup.names.intern(&venue.id),
                amenities: setup.intern_all(&venue.amenities),
                tags: setup.intern_all(&venue.tags),
                tag_paths: setup.intern_all(&venue.tag_paths),
                kind: setup.one_of(
                    "kind of venue",
                    &venue.kind,
                    [word::CAFE, word::TAVERN, word::OUTDOORS].into_iter(),
                )?,
            })
        })?;
        let biome = setup.add_biome(&self.biome);
        Ok(Location {
            biome: biome.word,
            climate: biome.climate,
            biome_tags: setup.intern_all(&self.biome_tags),
            buildings: setup.intern_all(&self.buildings),
            talk_tags: setup.intern_all(&self.building_tags),
            decorations: setup.intern_all(&self.decorations),
            welcomes: setup.intern_all(&self.welcomes),
            mods: Arc::clone(&setup.world).mods_of_a_village(&setup.intern_all(&self.mods)),
            culture: self.culture.as_deref().map(|id| setup.add_culture(id)),
            venues,
        })
    }
}

fn share(value: f32) -> Result<f32, ScenarioError> {
    ranged(value.into(), 0.0, 1.0).map(|_| value)
}
