//! Saving and loading through serde. Loading checks all that the rest of the module relies on.

use std::borrow::Cow;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use thiserror::Error;

use super::groups::GroupState;
use super::meetings::HABIT_RANGE;
use super::people::Person;
use super::{Fellowship, LogEntry, PersonId, Record, Settings, SettingsError};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Saved<'a> {
    // First, so that a newer file is refused for its version rather than for some new field.
    #[serde(deserialize_with = "known_version")]
    version: u32,
    seed: u64,
    now: u64,
    arrivals: u64,
    settings: Cow<'a, Settings>,
    value_names: Cow<'a, IndexSet<String, FxBuildHasher>>,
    people: Cow<'a, [Person]>,
    groups: Cow<'a, [GroupState]>,
    log: Option<Cow<'a, [LogEntry]>>,
}

#[derive(Debug, Error)]
enum LoadError {
    #[error("the relationships were saved in format {0}, and this release reads format {VERSION}")]
    Version(u32),
    #[error("the saved relationships are damaged: {0}")]
    Settings(#[from] SettingsError),
    #[error("the saved relationships are damaged: {owner:?} has {fault}")]
    Damaged { owner: String, fault: &'static str },
}

fn known_version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    match u32::deserialize(deserializer)? {
        VERSION => Ok(VERSION),
        other => Err(de::Error::custom(LoadError::Version(other))),
    }
}

fn require(sound: bool, owner: &str, fault: &'static str) -> Result<(), LoadError> {
    if sound { Ok(()) } else { Err(LoadError::Damaged { owner: owner.to_owned(), fault }) }
}

fn is_share(value: f64) -> bool {
    (0.0..=1.0).contains(&value)
}

impl Saved<'_> {
    fn has(&self, person: PersonId) -> bool {
        person.index() < self.people.len()
    }

    fn check(&self) -> Result<(), LoadError> {
        self.settings.validate()?;
        for (id, person) in (0..).map(PersonId).zip(self.people.iter()) {
            self.check_person(id, person)?;
        }
        for GroupState { group, standings, .. } in self.groups.iter() {
            let mut named = group.members.iter().chain(standings.keys());
            require(named.all(|&person| self.has(person)), &group.id, "an entry for someone who does not exist")?;
            let in_range = standings.values().all(|standing| is_share(standing.fame) && is_share(standing.infamy));
            require(in_range, &group.id, "a standing outside 0 to 1")?;
        }
        let mut logged = self.log.iter().flat_map(|log| log.iter()).flat_map(|entry| [entry.person, entry.target]);
        require(logged.all(|person| self.has(person)), "log", "an entry for someone who does not exist")
    }

    fn check_person(&self, id: PersonId, person: &Person) -> Result<(), LoadError> {
        let require = |sound, fault| require(sound, &person.name, fault);
        person.knobs.validate()?;
        let mut shares = person.values.iter().flatten().chain([&person.mood]);
        require(shares.all(|share| is_share(share.get())), "a mood or a value outside 0 to 1")?;
        require(person.values.len() <= self.value_names.len(), "a value with no name")?;
        require(person.habits.values().all(|habit| HABIT_RANGE.contains(habit)), "a habit out of range")?;
        require(person.groups.iter().all(|group| group.index() < self.groups.len()), "a group that does not exist")?;
        if let Some(partner) = person.partner {
            let mutual = self.people.get(partner.index()).is_some_and(|partner| partner.partner == Some(id));
            require(mutual && partner != id && !person.gone, "an impossible partner")?;
        }
        require(person.records.is_sorted_by(|a, b| a.to < b.to), "records out of order")?;
        person.records.iter().try_for_each(|record: &Record| {
            require(self.has(record.to) && record.to != id, "a record of nobody else in the village")?;
            require(record.since <= self.now, "a record from the future")?;
            require(record.sentiments.len() <= self.settings.sentiments, "too many sentiments")
        })
    }

    fn restore(self) -> Fellowship {
        let mut fellowship = Fellowship {
            now: self.now,
            arrivals: self.arrivals,
            people: self.people.into_owned(),
            value_names: self.value_names.into_owned(),
            log: self.log.map(Cow::into_owned),
            ..Fellowship::new(self.seed, self.settings.into_owned())
        };
        for GroupState { group, standings, .. } in self.groups.into_owned() {
            let id = fellowship.add_group(group);
            fellowship.groups[id.index()].standings = standings;
        }
        for (id, person) in fellowship.people().zip(&fellowship.people) {
            fellowship.people_by_name.entry(person.name.clone()).or_insert(id);
            for group in person.groups.iter() {
                fellowship.groups[group.index()].roster.insert(id);
            }
        }
        fellowship
    }
}

/// Writes the whole state, under a format version.
impl Serialize for Fellowship {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let saved = Saved {
            version: VERSION,
            seed: self.seed,
            now: self.now,
            arrivals: self.arrivals,
            settings: Cow::Borrowed(&self.settings),
            value_names: Cow::Borrowed(&self.value_names),
            people: Cow::Borrowed(&self.people),
            groups: Cow::Borrowed(&self.groups),
            log: self.log.as_deref().map(Cow::Borrowed),
        };
        saved.serialize(serializer)
    }
}

/// Refuses a damaged state, or one from a newer release, with a message that says why.
impl<'de> Deserialize<'de> for Fellowship {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let saved = Saved::deserialize(deserializer)?;
        saved.check().map_err(de::Error::custom)?;
        Ok(saved.restore())
    }
}
