//! `[[event]]`.

use indexmap::{IndexMap, IndexSet};

use super::VillageSetup;
use super::society::at_setting;
use crate::fellowship::{Condition, Deed, Effect, Fellowship, LanguageError, LanguageProblem, Scope, SettingsError};
use crate::world::ScenarioError;
use crate::world::scenario::error::{Within, each, ranged};
use crate::world::scenario::file::EventEntry;

/// An event whose names, conditions and effects are known to be sound.
#[derive(Debug)]
pub struct ScriptedEvent {
    pub(in crate::world) entry: EventEntry,
    /// What reports call it.
    pub label: String,
    pub(in crate::world) conditions: Vec<Condition>,
    pub(in crate::world) effects: Vec<Effect>,
    pub(in crate::world) deed: Option<Deed>,
}

impl ScriptedEvent {
    /// The names of those whom it is about.
    pub fn people(&self) -> impl Iterator<Item = &str> {
        let entry = &self.entry;
        let named = [&entry.by, &entry.receiver, &entry.who, &entry.toward].into_iter().flatten();
        IndexSet::<&str>::from_iter(named.map(String::as_str)).into_iter()
    }

    pub(in crate::world) fn scope(&self, fellowship: &Fellowship) -> Scope {
        let [person, target] = [&self.entry.who, &self.entry.toward].map(|name| fellowship.person(name.as_deref()?));
        Scope { person, target }
    }

    /// Tunes the knobs of `who`, or else the world's settings, all at once.
    pub(in crate::world) fn tune(&self, fellowship: &mut Fellowship) -> Result<(), SettingsError> {
        let mut changes = self.entry.tune.iter();
        if let Some(person) = self.scope(fellowship).person {
            return changes.try_for_each(|(knob, &value)| fellowship.tune_person(person, knob, value));
        }
        if self.entry.tune.is_empty() {
            return Ok(());
        }
        let mut settings = fellowship.settings().clone();
        changes.try_for_each(|(name, &value)| settings.set(name, value))?;
        fellowship.set_settings(settings)
    }
}

impl VillageSetup {
    /// The scenario's events, in order.
    pub fn events(&self) -> &[ScriptedEvent] {
        &self.society.events
    }

    pub(super) fn add_scripted_events(
        &mut self,
        entries: &[EventEntry],
        deeds: &IndexMap<String, Deed>,
    ) -> Result<(), ScenarioError> {
        if entries.is_empty() {
            return Ok(());
        }
        if self.frozen {
            return Err(ScenarioError::new("Events never happen here, because no days pass. Remove `frozen`."))
                .within("frozen");
        }
        // Each event is tried on this copy.
        let mut trial = Fellowship::new(0, self.society.settings.clone());
        self.cast.keys().for_each(|name| _ = trial.add_person(name));
        self.add_society_to(&mut trial);
        let mut number = 0;
        self.society.events = each("event", entries, |entry| {
            number += 1;
            let label = entry.label.clone().or_else(|| entry.deed.clone()).unwrap_or_else(|| format!("event {number}"));
            self.check_event(entry, label, deeds, &mut trial)
        })?;
        Ok(())
    }

    fn check_event(
        &self,
        entry: &EventEntry,
        label: String,
        deeds: &IndexMap<String, Deed>,
        trial: &mut Fellowship,
    ) -> Result<ScriptedEvent, ScenarioError> {
        for (key, days) in [("day", entry.day), ("every", entry.every)] {
            ranged(days.unwrap_or(1).into(), 1.0, u16::MAX.into()).within(key)?;
        }
        for (key, name) in [("by", &entry.by), ("for", &entry.receiver), ("who", &entry.who), ("toward", &entry.toward)]
        {
            name.as_deref().map(|name| self.someone(name)).transpose().within(key)?;
        }
        each("seen_by", &entry.seen_by, |name| self.someone(name))?;
        for (key, id) in [("join", &entry.join), ("leave", &entry.leave)] {
            id.as_deref().map(|id| self.group(id)).transpose().within(key)?;
        }
        let deed = entry.deed.as_deref().map(|id| {
            deeds
                .get(id)
                .cloned()
                .ok_or_else(|| ScenarioError::unknown("[[deed]]", id, deeds.keys().map(String::as_str)))
        });
        let deed = deed.transpose().within("deed")?;
        check_shape(entry)?;

        let mut event =
            ScriptedEvent { entry: entry.clone(), label, conditions: Vec::new(), effects: Vec::new(), deed };
        let scope = event.scope(trial);
        event.conditions = each("when", entry.when.as_slice(), |text| {
            let condition = text.parse().and_then(|it| trial.check_condition(&it, scope).map(|()| it));
            condition.map_err(in_event_terms)
        })?;
        event.effects = each("effects", entry.effects.as_slice(), |text| {
            text.parse().and_then(|it| trial.check_effect(&it, scope).map(|()| it)).map_err(in_event_terms)
        })?;
        at_setting(event.tune(trial)).within("tune")?;
        Ok(event)
    }
}

/// Refuses an event whose keys do not go together.
fn check_shape(entry: &EventEntry) -> Result<(), ScenarioError> {
    let (has_deed, has_people) = (entry.deed.is_some(), [entry.by.is_some(), entry.receiver.is_some()]);
    let regroups = entry.join.is_some() || entry.leave.is_some();
    let problem = match () {
        () if entry.day.is_none() && entry.every.is_none() && entry.when.as_slice().is_empty() => {
            "This event does not say when it happens. Add `day`, `when` or `every`."
        }
        () if has_deed && has_people != [true; 2] => {
            "A deed needs two people. Write who does it in `by`, and who gets it in `for`."
        }
        () if has_deed && entry.by == entry.receiver => {
            "A deed needs two people. Write different names in `by` and `for`."
        }
        () if !has_deed && (has_people != [false; 2] || !entry.seen_by.is_empty()) => {
            "`by`, `for` and `seen_by` work only with a `deed`. For conditions and effects, use `who` and `toward`."
        }
        () if regroups && entry.who.is_none() => "This event does not say who joins or leaves. Add `who`.",
        () if !has_deed
            && !regroups
            && entry.effects.as_slice().is_empty()
            && entry.tune.is_empty()
            && entry.label.is_none() =>
        {
            "This event does nothing. Add `deed`, `effects`, `join`, `leave`, `tune` or `label`."
        }
        () => return Ok(()),
    };
    Err(ScenarioError::new(problem))
}

fn in_event_terms(error: LanguageError) -> ScenarioError {
    ScenarioError::new(match error.problem {
        LanguageProblem::NoPerson => "This is about a person. Add `who`, with their name.".to_owned(),
        LanguageProblem::NoTarget => {
            "This needs a second person. Add `toward`, or write the name as in `regard:NAME`.".to_owned()
        }
        problem => problem.to_string(),
    })
}
