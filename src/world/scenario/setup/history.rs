//! `[[relationship]]`, `[[story]]` and `[[sighting]]`.

use smallvec::SmallVec;

use super::VillageSetup;
use crate::catalog::{EventType, Filled, Sym};
use crate::format::{DEFAULT_NAMESPACE, MINECRAFT, qualify};
use crate::world::ScenarioError;
use crate::world::generate::village::FIRST_DAY;
use crate::world::news::{Sighting, Story};
use crate::world::scenario::error::{Within, each, ranged};
use crate::world::scenario::file::{RelationshipEntry, SightingEntry, StoryEntry};

/// How one listed villager starts out toward another.
#[derive(Debug)]
pub struct Relationship {
    pub from: usize,
    pub to: usize,
    pub affection: Option<f64>,
    pub meetings: Option<u32>,
    pub tags: Vec<Sym>,
    pub memories: Vec<Sym>,
}

/// A story that the village starts with.
#[derive(Debug)]
pub struct Told {
    pub story: Story,
    pub known_by: Vec<usize>,
    pub fidelity: f32,
}

impl VillageSetup {
    pub(super) fn check_relationship(&mut self, entry: &RelationshipEntry) -> Result<Relationship, ScenarioError> {
        let (from, to) = (self.villager(&entry.from).within("from")?, self.villager(&entry.to).within("to")?);
        if from == to {
            return Err(ScenarioError::new("`from` and `to` are the same villager. Change one of them.")).within("to");
        }
        let known_tags = self.world.catalog.relationship_tags.iter().copied();
        Ok(Relationship {
            from,
            to,
            affection: entry.affection.map(|it| ranged(it, -1000.0, 1000.0)).transpose().within("affection")?,
            meetings: entry.meetings,
            tags: each("tags", &entry.tags, |tag| self.one_of("relationship tag", tag, known_tags.clone()))?,
            memories: self.intern_all(&entry.memories),
        })
    }

    pub(super) fn check_story(&mut self, entry: &StoryEntry) -> Result<Told, ScenarioError> {
        let events = &self.world.mentions.events;
        let id = qualify(&entry.event, DEFAULT_NAMESPACE);
        let event = self.one_of("event", &id, events.iter().map(|event| event.id)).within("event")?;
        let mut roles = SmallVec::<[_; 3]>::new();
        for (role, name) in &entry.roles {
            roles.push((self.names.intern(role), self.villager(name).within(role).within("roles")?));
        }
        let is_sure =
            |role| EventType::fills(self.world.catalog.events.get(&id), self.names.text(role)) == Filled::Always;
        let mapped = events.iter().filter(|each| each.id == event).flat_map(|each| &each.roles);
        let mut needed = mapped.filter(|&&role| is_sure(role));
        if let Some(&missing) = needed.find(|&&role| !roles.iter().any(|filled| filled.0 == role)) {
            let message =
                format!("The event {id} needs a villager as \"{}\". Add that to `roles`.", self.names.text(missing));
            return Err(ScenarioError::new(message)).within("roles");
        }
        Ok(Told {
            story: Story { event, roles, day: FIRST_DAY - i32::from(entry.age_days) },
            known_by: each("known_by", &entry.known_by, |name| self.villager(name))?,
            fidelity: ranged(entry.fidelity.unwrap_or(1.0), 0.0, 1.0).within("fidelity")? as f32,
        })
    }

    pub(super) fn check_sighting(&mut self, entry: &SightingEntry) -> Result<Sighting, ScenarioError> {
        Ok(Sighting {
            mob: self.add_mob(&qualify(&entry.mob, MINECRAFT)),
            witness: self.villager(&entry.witness).within("witness")?,
            day: FIRST_DAY - i32::from(entry.age_days),
        })
    }
}
