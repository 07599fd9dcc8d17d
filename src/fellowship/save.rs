//! Saving and loading through serde. People and groups go by name, and loading checks all that the module relies on.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};
use thiserror::Error;

use super::meetings::HABIT_RANGE;
use super::number::Level;
use super::{
    Activity, Fellowship, Group, GroupId, GroupKind, Knobs, LogEntry, LogEvent, PersonId, Record, Sentiment, Settings,
    SettingsError, Standing,
};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Saved {
    // First, so that a newer file is refused for its version rather than for some new field.
    #[serde(deserialize_with = "known_version")]
    version: u32,
    seed: u64,
    now: u64,
    arrivals: u64,
    settings: Settings,
    value_names: Vec<String>,
    people: Vec<SavedPerson>,
    groups: Vec<SavedGroup>,
    log: Option<Vec<SavedEntry>>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedPerson {
    name: String,
    mood: f64,
    romantic: bool,
    gone: bool,
    partner: Option<String>,
    knobs: Knobs,
    values: BTreeMap<String, f64>,
    habits: BTreeMap<Activity, f64>,
    named_groups: Vec<String>,
    joined_groups: Vec<String>,
    records: IndexMap<String, SavedRecord>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedRecord {
    base: Level,
    attraction: Level,
    meetings: u32,
    since: u64,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    sentiments: Vec<Sentiment>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedGroup {
    id: String,
    label: String,
    kind: GroupKind,
    members: Vec<String>,
    purse: f64,
    standings: IndexMap<String, Standing>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedEntry {
    minute: u64,
    person: String,
    target: String,
    event: LogEvent,
}

#[derive(Debug, Error)]
enum SaveError {
    #[error("the relationships were saved in format {0}, and this release reads format {VERSION}")]
    Version(u32),
    #[error(transparent)]
    Settings(#[from] SettingsError),
    #[error("{0:?} is the name of two people or of two groups")]
    Ambiguous(String),
    #[error("{0:?} is named, but does not exist")]
    Unknown(String),
    #[error("{owner:?} has {fault}")]
    Damaged { owner: String, fault: &'static str },
}

fn known_version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    match u32::deserialize(deserializer)? {
        VERSION => Ok(VERSION),
        other => Err(de::Error::custom(SaveError::Version(other))),
    }
}

fn require(sound: bool, owner: &str, fault: &'static str) -> Result<(), SaveError> {
    if sound { Ok(()) } else { Err(SaveError::Damaged { owner: owner.to_owned(), fault }) }
}

fn is_share(value: f64) -> bool {
    (0.0..=1.0).contains(&value)
}

/// The number of each person and group.
struct Directory<'s> {
    people: FxHashMap<&'s str, u32>,
    groups: FxHashMap<&'s str, u32>,
}

impl<'s> Directory<'s> {
    fn of(saved: &'s Saved) -> Result<Self, SaveError> {
        fn number<'s>(names: impl Iterator<Item = &'s String>) -> Result<FxHashMap<&'s str, u32>, SaveError> {
            let mut numbers = FxHashMap::default();
            let repeated = names.zip(0..).find(|&(name, number)| numbers.insert(name.as_str(), number).is_some());
            repeated.map_or(Ok(numbers), |(name, _)| Err(SaveError::Ambiguous(name.clone())))
        }
        let people = number(saved.people.iter().map(|person| &person.name))?;
        Ok(Self { people, groups: number(saved.groups.iter().map(|group| &group.id))? })
    }

    fn person(&self, name: &str) -> Result<PersonId, SaveError> {
        self.people.get(name).copied().map(PersonId).ok_or_else(|| SaveError::Unknown(name.to_owned()))
    }

    fn group(&self, id: &str) -> Result<GroupId, SaveError> {
        self.groups.get(id).copied().map(GroupId).ok_or_else(|| SaveError::Unknown(id.to_owned()))
    }
}

impl Saved {
    fn of(fellowship: &Fellowship) -> Self {
        let name = |&person: &PersonId| fellowship.name(person).to_owned();
        let ids = |groups: &[GroupId]| groups.iter().map(|&group| fellowship.group(group).id.clone()).collect();
        let record = |Record { to, base, attraction, meetings, since, sentiments }| {
            (name(&to), SavedRecord { base, attraction, meetings, since, sentiments })
        };
        let people = fellowship.people.iter().map(|person| SavedPerson {
            name: person.name.clone(),
            mood: person.mood.get(),
            romantic: person.romantic,
            gone: person.gone,
            partner: person.partner.as_ref().map(name),
            knobs: person.knobs.clone(),
            values: (fellowship.value_names.iter().zip(&person.values))
                .filter_map(|(name, value)| Some((name.clone(), value.as_ref()?.get())))
                .collect(),
            habits: person.habits.clone(),
            named_groups: ids(&person.groups.named),
            joined_groups: ids(&person.groups.joined),
            records: person.records.iter().cloned().map(record).collect(),
        });
        let groups = fellowship.groups.iter().map(|state| {
            let Group { id, label, kind, members, purse } = state.group.clone();
            let standings = state.standings.iter().map(|(subject, &standing)| (name(subject), standing)).collect();
            SavedGroup { id, label, kind, members: members.iter().map(name).collect(), purse, standings }
        });
        let entry = |LogEntry { minute, person, target, event }| SavedEntry {
            minute,
            person: name(&person),
            target: name(&target),
            event,
        };
        Self {
            version: VERSION,
            seed: fellowship.seed,
            now: fellowship.now,
            arrivals: fellowship.arrivals,
            settings: fellowship.settings.clone(),
            value_names: fellowship.value_names.iter().cloned().collect(),
            people: people.collect(),
            groups: groups.collect(),
            log: fellowship.log.clone().map(|log| log.into_iter().map(entry).collect()),
        }
    }

    fn restore(&self) -> Result<Fellowship, SaveError> {
        self.settings.validate()?;
        let directory = Directory::of(self)?;
        let entry = |entry: &SavedEntry| -> Result<_, SaveError> {
            let (person, target) = (directory.person(&entry.person)?, directory.person(&entry.target)?);
            Ok(LogEntry { minute: entry.minute, person, target, event: entry.event.clone() })
        };
        let mut fellowship = Fellowship {
            now: self.now,
            arrivals: self.arrivals,
            value_names: self.value_names.iter().cloned().collect(),
            log: self.log.as_ref().map(|log| log.iter().map(entry).collect()).transpose()?,
            ..Fellowship::new(self.seed, self.settings.clone())
        };
        self.people.iter().for_each(|person| _ = fellowship.add_person(&person.name));
        for SavedGroup { id, label, kind, members, purse, standings } in &self.groups {
            let members = members.iter().map(|name| directory.person(name)).collect::<Result<_, _>>()?;
            let group = Group { label: label.clone(), members, purse: *purse, ..Group::new(id, kind.clone()) };
            let group = fellowship.add_group(group);
            for (subject, &Standing { fame, infamy }) in standings {
                require(is_share(fame) && is_share(infamy), id, "a standing outside 0 to 1")?;
                fellowship.change_standing(group, directory.person(subject)?, fame, infamy);
            }
        }
        for (id, person) in fellowship.people().zip(&self.people) {
            self.check_person(person, &directory)?;
            person.restore(id, &directory, &mut fellowship)?;
        }
        Ok(fellowship)
    }

    fn check_person(&self, person: &SavedPerson, directory: &Directory) -> Result<(), SaveError> {
        let require = |sound, fault| require(sound, &person.name, fault);
        let mut shares = person.values.values().chain([&person.mood]);
        require(shares.all(|&share| is_share(share)), "a mood or a value outside 0 to 1")?;
        require(person.habits.values().all(|habit| HABIT_RANGE.contains(habit)), "a habit out of range")?;
        if let Some(partner) = &person.partner {
            let mutual = self.people[directory.person(partner)?.index()].partner.as_ref() == Some(&person.name);
            require(mutual && *partner != person.name && !person.gone, "an impossible partner")?;
        }
        person.records.iter().try_for_each(|(to, record)| {
            require(*to != person.name, "a record of themselves")?;
            require(record.since <= self.now, "a record from the future")?;
            require(record.sentiments.len() <= self.settings.sentiments, "too many sentiments")
        })
    }
}

impl SavedPerson {
    fn restore(&self, id: PersonId, directory: &Directory, fellowship: &mut Fellowship) -> Result<(), SaveError> {
        fellowship.set_knobs(id, self.knobs.clone())?;
        fellowship.set_mood(id, self.mood);
        self.values.iter().for_each(|(name, &value)| fellowship.set_value(id, name, value));
        for group in &self.named_groups {
            fellowship.name_group(id, directory.group(group)?);
        }
        for group in &self.joined_groups {
            fellowship.join(id, directory.group(group)?);
        }
        let person = &mut fellowship.people[id.index()];
        (person.romantic, person.gone, person.habits) = (self.romantic, self.gone, self.habits.clone());
        person.partner = self.partner.as_deref().map(|name| directory.person(name)).transpose()?;
        for (to, &SavedRecord { base, attraction, meetings, since, ref sentiments }) in &self.records {
            let (to, sentiments) = (directory.person(to)?, sentiments.clone());
            person.records.push(Record { to, base, attraction, meetings, since, sentiments });
        }
        person.records.sort_by_key(Record::to);
        Ok(())
    }
}

/// Writes the whole state, under a format version. No two people may share a name, nor two groups an id.
impl Serialize for Fellowship {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let saved = Saved::of(self);
        Directory::of(&saved).map_err(ser::Error::custom)?;
        saved.serialize(serializer)
    }
}

/// Refuses a damaged state, or one from a newer release, with a message that says why.
impl<'de> Deserialize<'de> for Fellowship {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Saved::deserialize(deserializer)?.restore().map_err(de::Error::custom)
    }
}
