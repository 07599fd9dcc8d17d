//! Who is in the village, and what each is like.

use std::collections::BTreeMap;

use super::groups::Memberships;
use super::number::{Level, limit};
use super::{Activity, Fellowship, Knobs, Record, SettingsError};

/// A person, numbered from 0 in the order of [`Fellowship::add_person`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PersonId(pub u32);

impl PersonId {
    /// The person's place in a list of everyone.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Person {
    pub name: String,
    pub mood: Level,
    pub romantic: bool,
    pub gone: bool,
    pub partner: Option<PersonId>,
    pub knobs: Knobs,
    /// By place in the village's value names, with gaps for those not held.
    pub values: Vec<Option<Level>>,
    pub habits: BTreeMap<Activity, f64>,
    pub groups: Memberships,
    /// Sorted by whom they are about.
    pub records: Vec<Record>,
}

impl Fellowship {
    /// Adds someone in a middling mood, who knows nobody. Names need not be unique.
    pub fn add_person(&mut self, name: &str) -> PersonId {
        let id = PersonId(self.people.len() as u32);
        self.people.push(Person { name: name.to_owned(), mood: Level::new(0.5), romantic: true, ..Person::default() });
        self.people_by_name.entry(name.to_owned()).or_insert(id);
        id
    }

    /// Adds someone who is not [romantic](Self::is_romantic), such as a child.
    pub fn add_platonic_person(&mut self, name: &str) -> PersonId {
        let id = self.add_person(name);
        self.people[id.index()].romantic = false;
        id
    }

    /// The first person who was added under this name.
    pub fn person(&self, name: &str) -> Option<PersonId> {
        self.people_by_name.get(name).copied()
    }

    /// Everyone ever added, in order, with those who are gone.
    pub fn people(&self) -> impl ExactSizeIterator<Item = PersonId> + use<> {
        (0..self.people.len() as u32).map(PersonId)
    }

    /// The name that a person was added under.
    pub fn name(&self, person: PersonId) -> &str {
        &self.people[person.index()].name
    }

    /// A person's mood, from 0 (worst) to 1.
    pub fn mood(&self, person: PersonId) -> f64 {
        self.people[person.index()].mood.get()
    }

    /// Sets the mood that a person brings to meetings.
    pub fn set_mood(&mut self, person: PersonId, mood: f64) {
        self.people[person.index()].mood = Level::new(limit(mood, 0.0, 1.0));
    }

    /// Whether a person can feel and draw attraction. Everyone can at first.
    pub fn is_romantic(&self, person: PersonId) -> bool {
        self.people[person.index()].romantic
    }

    /// With `false`, a person neither feels nor draws attraction, and any that there was is cleared.
    pub fn set_romantic(&mut self, person: PersonId, romantic: bool) {
        self.people[person.index()].romantic = romantic;
        if !romantic {
            self.people().for_each(|other| {
                self.clear_attraction(person, other);
                self.clear_attraction(other, person);
            });
        }
    }

    /// A person's own knobs.
    pub fn knobs(&self, person: PersonId) -> &Knobs {
        &self.people[person.index()].knobs
    }

    /// Replaces a person's knobs, unless the new ones are invalid.
    pub fn set_knobs(&mut self, person: PersonId, knobs: Knobs) -> Result<(), SettingsError> {
        knobs.validate()?;
        self.people[person.index()].knobs = knobs;
        Ok(())
    }

    /// Changes one of a person's knobs by name.
    pub fn tune_person(&mut self, person: PersonId, knob: &str, value: f64) -> Result<(), SettingsError> {
        self.people[person.index()].knobs.set(knob, value)
    }
}
