//! `[life]`, `[fellowship]`, `[[group]]`, `[[deed]]`, and what a `[[villager]]` has to do with them.

use std::collections::BTreeMap;

use indexmap::IndexMap;

use super::{ScriptedEvent, VillageSetup};
use crate::catalog::{Names, Sym};
use crate::fellowship::{Deed, Fellowship, Group, Knobs, PLAYER, Settings, SettingsError};
use crate::world::rules::bond::person;
use crate::world::scenario::error::{Within, each, ranged};
use crate::world::scenario::file::{GroupEntry, LifeEntry, VillagerEntry};
use crate::world::{Scenario, ScenarioError, Villager};

/// The most villagers that can be drawn.
pub const MOST_POPULATION: u16 = 10_000;
const TALKS_PER_DAY: f64 = 1.0;
const QUARREL: &str = "quarrel";
const QUARREL_REGARD: f64 = -0.2;
const QUARREL_INFAMY: f64 = 0.03;

/// How the villages of a setup live together.
#[derive(Debug)]
pub struct Society {
    pub population: Option<usize>,
    pub talks_per_day: f64,
    /// These two multiply our rates.
    pub quarrels: f32,
    pub news: f32,
    pub settings: Settings,
    pub quarrel: Deed,
    pub events: Vec<ScriptedEvent>,
    /// A role that no subject maps.
    pub unmapped_role: Sym,
    groups: IndexMap<String, Group>,
}

/// A listed villager's place in society.
#[derive(Debug, Clone, Default)]
pub struct Social {
    pub partner: Option<usize>,
    values: BTreeMap<String, f64>,
    /// Places in the society's groups.
    groups: Vec<usize>,
    knobs: Option<Knobs>,
}

impl Society {
    pub(super) fn usual(names: &mut Names) -> Self {
        Self {
            population: None,
            talks_per_day: TALKS_PER_DAY,
            quarrels: 1.0,
            news: 1.0,
            settings: Settings::default(),
            quarrel: Deed {
                id: QUARREL.to_owned(),
                regard: Some(QUARREL_REGARD),
                infamy: Some(QUARREL_INFAMY),
                ..Deed::default()
            },
            events: Vec::new(),
            unmapped_role: names.intern("(someone else)"),
            groups: IndexMap::new(),
        }
    }
}

pub(super) fn at_setting(result: Result<(), SettingsError>) -> Result<(), ScenarioError> {
    result.or_else(|error| Err(ScenarioError::new(error.to_string())).within(error.setting()))
}

impl VillageSetup {
    /// The villagers must be listed by now.
    pub(super) fn add_society(&mut self, scenario: &Scenario) -> Result<(), ScenarioError> {
        self.check_life(&scenario.life).within("life")?;
        at_setting(scenario.fellowship.validate()).within("fellowship")?;
        self.society.settings = scenario.fellowship.clone();
        each("group", &scenario.group, |entry| self.add_group(entry))?;
        each("villager", &scenario.villager, |entry| self.add_social(entry))?;
        let mut deeds = IndexMap::new();
        each("deed", &scenario.deed, |deed| {
            at_setting(deed.validate())?;
            let earlier = deeds.insert(deed.id.clone(), deed.clone());
            earlier
                .map_or(Ok(()), |_| {
                    Err(ScenarioError::new(format!("Two deeds have the id \"{}\". Rename one.", deed.id)))
                })
                .within("id")
        })?;
        self.society.quarrel = deeds.entry(QUARREL.to_owned()).or_insert(self.society.quarrel.clone()).clone();
        self.add_scripted_events(&scenario.event, &deeds)
    }

    fn check_life(&mut self, life: &LifeEntry) -> Result<(), ScenarioError> {
        if let Some(population) = life.population {
            if !self.cast.is_empty() {
                let message = "The listed villagers are the whole village. Remove `population`, or remove the list.";
                return Err(ScenarioError::new(message)).within("population");
            }
            ranged(population.into(), 2.0, MOST_POPULATION.into()).within("population")?;
        }
        let society = &mut self.society;
        society.population = life.population.map(|population| population as usize);
        society.talks_per_day =
            ranged(life.talks_per_day.unwrap_or(TALKS_PER_DAY), 0.01, 50.0).within("talks_per_day")?;
        society.quarrels = ranged(life.quarrels.unwrap_or(1.0), 0.0, 100.0).within("quarrels")? as f32;
        society.news = ranged(life.news.unwrap_or(1.0), 0.0, 100.0).within("news")? as f32;
        Ok(())
    }

    fn add_group(&mut self, entry: &GroupEntry) -> Result<(), ScenarioError> {
        let group = Group {
            label: entry.label.clone().unwrap_or_else(|| entry.id.clone()),
            members: each("members", &entry.members, |name| self.someone(name).map(person))?,
            purse: ranged(entry.purse.unwrap_or(0.0), -1e12, 1e12).within("purse")?,
            ..Group::new(&entry.id, entry.kind.as_deref().unwrap_or("group"))
        };
        if self.cast.is_empty() && !group.members.is_empty() {
            return Err(ScenarioError::new("Members must be villagers that you list. Add a [[villager]] for each."))
                .within("members");
        }
        let problem = match self.society.groups.insert(entry.id.clone(), group) {
            Some(_) => format!("Two groups have the id \"{}\". Rename one.", entry.id),
            None if entry.id.trim().is_empty() => "This id is empty. Write one, such as \"guild\".".to_owned(),
            None => return Ok(()),
        };
        Err(ScenarioError::new(problem)).within("id")
    }

    fn add_social(&mut self, entry: &VillagerEntry) -> Result<(), ScenarioError> {
        if entry.name == PLAYER && !self.frozen {
            return Err(ScenarioError::new("This name means the player. Give the villager another name."))
                .within("name");
        }
        for (name, &value) in &entry.values {
            ranged(value, 0.0, 1.0).within(name).within("values")?;
        }
        entry.tune.as_ref().map_or(Ok(()), |knobs| at_setting(knobs.validate())).within("tune")?;
        let (groups, own) = (each("groups", &entry.groups, |id| self.group(id))?, self.villager(&entry.name)?);
        let social = &mut self.cast[own].social;
        *social = Social { partner: social.partner, values: entry.values.clone(), groups, knobs: entry.tune.clone() };
        entry.partner.as_deref().map_or(Ok(()), |partner| self.add_couple(own, partner)).within("partner")
    }

    fn add_couple(&mut self, own: usize, partner: &str) -> Result<(), ScenarioError> {
        let partner = self.villager(partner)?;
        for (one, other) in [(own, partner), (partner, own)] {
            let member = &mut self.cast[one];
            let problem = match member.social.partner.replace(other) {
                _ if one == other => "A villager cannot be their own partner. Write another villager's name.",
                Some(earlier) if earlier != other => "One of these two already has a partner. Remove one `partner`.",
                _ if member.stage_id.is_some_and(|stage| !Villager::is_grown_at(stage)) => {
                    "One of these two is too young for a partner. Change their `stage`, or remove `partner`."
                }
                _ => continue,
            };
            return Err(ScenarioError::new(problem));
        }
        Ok(())
    }

    /// A declared group's place among them.
    pub(super) fn group(&self, id: &str) -> Result<usize, ScenarioError> {
        let groups = &self.society.groups;
        groups
            .get_index_of(id)
            .ok_or_else(|| ScenarioError::unknown("[[group]]", id, groups.keys().map(String::as_str)))
    }

    /// The place of a listed villager or, after them, of the player.
    pub(super) fn someone(&self, name: &str) -> Result<usize, ScenarioError> {
        let known = self.cast.keys().map(String::as_str).chain([PLAYER]);
        let found = self.cast.get_index_of(name).or((name == PLAYER).then_some(self.cast.len()));
        found.ok_or_else(|| ScenarioError::unknown("[[villager]]", name, known))
    }

    /// Adds the player, the groups and the listed villagers' partners and values to a fellowship that has only the villagers.
    pub(in crate::world) fn add_society_to(&self, fellowship: &mut Fellowship) {
        fellowship.add_platonic_person(PLAYER);
        let groups: Vec<_> = self.society.groups.values().map(|group| fellowship.add_group(group.clone())).collect();
        for (index, member) in self.cast.values().enumerate() {
            let (own, social) = (person(index), &member.social);
            social.values.iter().for_each(|(name, &value)| fellowship.set_value(own, name, value));
            social.groups.iter().for_each(|&group| fellowship.name_group(own, groups[group]));
            social.partner.into_iter().for_each(|partner| fellowship.set_partners(own, person(partner)));
            if let Some(knobs) = &social.knobs {
                // They were checked with the setup.
                _ = fellowship.set_knobs(own, knobs.clone());
            }
        }
    }
}
