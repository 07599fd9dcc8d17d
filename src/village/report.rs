//! A run, as reports tell it. This is also the shape of the JSON.

use serde::Serialize;
use serde_json::{Value, json};

use super::history::{StandingChange, followed};
use super::{Details, Event, EventKind, FirstHeard, Repetition, VillageRun};
use crate::fellowship::{Fellowship, PersonId};
use crate::lint::Severity;
use crate::project::Analysis;
use crate::world::{Tie, Village};

/// What came of a run.
#[derive(Debug, Serialize)]
pub struct Report<'s> {
    pub seed: u64,
    pub days: i32,
    pub base: &'s str,
    /// The errors that `check` finds.
    pub errors: usize,
    pub villagers: Vec<Value>,
    #[serde(rename = "census")]
    pub totals: Totals,
    #[serde(rename = "story")]
    pub events: &'s [Event],
    /// The followed pairs who were ever more than strangers, with the day at whose end each tie first held.
    #[serde(rename = "ties")]
    pub relationship_history: Vec<Value>,
    /// On the last day, as are the standings.
    pub relationships: Vec<Relationship<'s>>,
    pub standing: Vec<StandingRow<'s>>,
    pub first_heard: FirstHeard,
    #[serde(rename = "fatigue")]
    pub repetition: Repetition,
    #[serde(flatten)]
    pub details: &'s Details,
}

/// The whole village on the last day. The first five count pairs.
#[derive(Debug, Serialize)]
pub struct Totals {
    pub pairs: usize,
    pub acquainted: usize,
    pub friends: usize,
    pub strained: usize,
    pub partners: usize,
    /// These three count over the whole run.
    pub weddings: usize,
    pub breakups: usize,
    pub quarrels: u64,
}

#[derive(Debug, Serialize)]
pub struct Relationship<'s> {
    pub from: &'s str,
    pub to: &'s str,
    pub regard: f64,
    pub attraction: f64,
    pub meetings: u32,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub sentiments: Vec<&'s str>,
}

/// A group's view of the player, or of a villager of whom it has one.
#[derive(Debug, Serialize)]
pub struct StandingRow<'s> {
    pub group: &'s str,
    pub group_label: &'s str,
    pub subject: &'s str,
    pub fame: f64,
    pub infamy: f64,
    pub label: &'s str,
    /// Kept for the player alone.
    pub reasons: &'s [StandingChange],
}

impl VillageRun<'_> {
    /// Sums up the run so far.
    pub fn report<'s>(&'s self, analysis: &'s Analysis) -> Report<'s> {
        let (village, own) = (&self.village, analysis.project.own_sayables());
        Report {
            seed: self.seed,
            days: self.days(),
            base: analysis.project.base_name(),
            errors: analysis.findings.count(Severity::Error),
            villagers: villagers(village),
            totals: self.totals(),
            events: &self.history.events,
            relationship_history: self.relationship_history(),
            relationships: relationships(village.fellowship()),
            standing: self.standing(),
            first_heard: FirstHeard::new(&self.player_log, &analysis.context, &own),
            repetition: Repetition::new(&self.player_log, &analysis.context, &own, self.locale),
            details: &self.details,
        }
    }

    fn totals(&self) -> Totals {
        let count = self.village.people.len();
        let told = |kind| self.history.events.iter().filter(|entry| entry.kind == kind).count();
        let ties = Vec::from_iter(self.village.known_pairs().into_iter().map(|pair| self.village.tie(pair)));
        let kinds = [Tie::Acquainted, Tie::Friends, Tie::Strained, Tie::Partners];
        let [acquainted, friends, strained, partners] = kinds.map(|tie| ties.iter().filter(|&&it| it == tie).count());
        let (weddings, breakups, quarrels) =
            (told(EventKind::Wedding), told(EventKind::Breakup), self.history.quarrels);
        Totals { pairs: count * (count - 1) / 2, acquainted, friends, strained, partners, weddings, breakups, quarrels }
    }

    fn relationship_history(&self) -> Vec<Value> {
        let (people, fellowship) = (followed(&self.village), self.village.fellowship());
        let pairs = people.iter().flat_map(|&first| people.iter().map(move |&second| [first, second]));
        let histories = pairs.filter(|[first, second]| first < second).filter_map(|pair| {
            let changes = Some(&self.history.pair(&self.village, pair)?.ties[..]).filter(|ties| !ties.is_empty())?;
            Some(json!({ "between": pair.map(|who| fellowship.name(PersonId(who as u32))), "changes": changes }))
        });
        histories.collect()
    }

    fn standing(&self) -> Vec<StandingRow<'_>> {
        let (fellowship, player) = (self.village.fellowship(), self.village.player());
        let rows = fellowship.groups().flat_map(|group| {
            let subjects = [player].into_iter().chain(fellowship.subjects(group).filter(move |&it| it != player));
            subjects.map(move |subject| {
                let (declared, standing) = (fellowship.group(group), fellowship.standing(group, subject));
                let reasons = self.history.standing.get(&declared.id).filter(|_| subject == player);
                StandingRow {
                    group: &declared.id,
                    group_label: &declared.label,
                    subject: fellowship.name(subject),
                    fame: standing.fame,
                    infamy: standing.infamy,
                    label: fellowship.standing_label(group, subject),
                    reasons: reasons.map_or(&[], Vec::as_slice),
                }
            })
        });
        rows.collect()
    }
}

fn villagers(village: &Village) -> Vec<Value> {
    let (names, fellowship) = (&village.setup.names, village.fellowship());
    Vec::from_iter(village.people.iter().zip(fellowship.people()).map(|(villager, person)| {
        json!({
            "name": villager.name,
            "stage": names.text(villager.stage_id),
            "personality": names.text(villager.personality),
            "profession": names.text(villager.profession),
            "household": fellowship.household(person).map(|group| &fellowship.group(group).id),
            "partner": fellowship.partner(person).map(|partner| fellowship.name(partner)),
        })
    }))
}

fn relationships(fellowship: &Fellowship) -> Vec<Relationship<'_>> {
    let records =
        fellowship.people().flat_map(|from| fellowship.records(from).iter().map(move |record| (from, record)));
    Vec::from_iter(records.map(|(from, record)| Relationship {
        from: fellowship.name(from),
        to: fellowship.name(record.to()),
        regard: fellowship.regard(from, record.to()),
        attraction: record.attraction(),
        meetings: record.meetings(),
        sentiments: fellowship.sentiments(from, record.to()).map(|sentiment| sentiment.label()).collect(),
    }))
}
