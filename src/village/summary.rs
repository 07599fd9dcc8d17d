//! A stay, as reports tell it. This is also the shape of the JSON.

use serde::Serialize;

use super::chronicle::{Repute, followed};
use super::{Details, Entry, EntryKind, Fatigue, FirstHeard, Stay};
use crate::fellowship::{Fellowship, PersonId};
use crate::lint::Severity;
use crate::project::Analysis;
use crate::world::{Tie, Village};

/// What came of a stay.
#[derive(Debug, Serialize)]
pub struct Summary<'s> {
    pub seed: u64,
    pub days: i32,
    pub base: &'s str,
    /// The errors that `check` finds.
    pub errors: usize,
    pub villagers: Vec<Resident<'s>>,
    pub census: Census,
    pub story: &'s [Entry],
    /// The followed pairs who were ever more than strangers.
    pub ties: Vec<TieHistory<'s>>,
    /// On the last day, as are the standings.
    pub relationships: Vec<Relationship<'s>>,
    pub standing: Vec<StandingRow<'s>>,
    pub first_heard: FirstHeard,
    pub fatigue: Fatigue,
    #[serde(flatten)]
    pub details: &'s Details,
}

#[derive(Debug, Serialize)]
pub struct Resident<'s> {
    pub name: &'s str,
    pub stage: &'s str,
    pub personality: &'s str,
    pub profession: &'s str,
    pub household: Option<&'s str>,
    pub partner: Option<&'s str>,
}

/// The whole village on the last day. The first five count pairs.
#[derive(Debug, Default, Serialize)]
pub struct Census {
    pub pairs: usize,
    pub acquainted: usize,
    pub friends: usize,
    pub strained: usize,
    pub partners: usize,
    pub villagers_with_a_friend: usize,
    /// These three count over the whole stay.
    pub weddings: usize,
    pub partings: usize,
    pub quarrels: u64,
}

#[derive(Debug, Serialize)]
pub struct TieHistory<'s> {
    pub between: [&'s str; 2],
    /// Each tie, after the day at whose end it first held.
    pub changes: &'s [(i32, Tie)],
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
    pub reasons: &'s [Repute],
}

impl Stay<'_> {
    /// Sums up the stay so far.
    pub fn summary<'s>(&'s self, analysis: &'s Analysis) -> Summary<'s> {
        let (village, own) = (&self.village, analysis.project.own_parts());
        Summary {
            seed: self.seed,
            days: self.days(),
            base: analysis.project.base_name(),
            errors: analysis.findings.count(Severity::Error),
            villagers: residents(village),
            census: self.census(),
            story: &self.chronicle.story,
            ties: self.ties(),
            relationships: relationships(village.fellowship()),
            standing: self.standing(),
            first_heard: FirstHeard::new(&self.hearing, &analysis.context, &own),
            fatigue: Fatigue::new(&self.hearing, &analysis.context, &own),
            details: &self.details,
        }
    }

    fn census(&self) -> Census {
        let count = self.village.people.len();
        let told = |kind| self.chronicle.story.iter().filter(|entry| entry.kind == kind).count();
        let mut census = Census {
            pairs: count * (count - 1) / 2,
            weddings: told(EntryKind::Wedding),
            partings: told(EntryKind::Parting),
            quarrels: self.chronicle.quarrels,
            ..Census::default()
        };
        let mut has_a_friend = vec![false; count];
        for pair in self.village.known_pairs() {
            match self.village.tie(pair) {
                Tie::Strangers => {}
                Tie::Acquainted => census.acquainted += 1,
                Tie::Strained => census.strained += 1,
                Tie::Partners => census.partners += 1,
                Tie::Friends => {
                    census.friends += 1;
                    pair.into_iter().for_each(|villager| has_a_friend[villager] = true);
                }
            }
        }
        Census { villagers_with_a_friend: has_a_friend.into_iter().filter(|&has| has).count(), ..census }
    }

    fn ties(&self) -> Vec<TieHistory<'_>> {
        let (people, fellowship) = (followed(&self.village), self.village.fellowship());
        let pairs = people.iter().flat_map(|&first| people.iter().map(move |&second| [first, second]));
        let histories = pairs.filter(|[first, second]| first < second).filter_map(|pair| {
            let changes = Some(&self.chronicle.pair(&self.village, pair)?.ties[..]).filter(|ties| !ties.is_empty())?;
            Some(TieHistory { between: pair.map(|who| fellowship.name(PersonId(who as u32))), changes })
        });
        histories.collect()
    }

    fn standing(&self) -> Vec<StandingRow<'_>> {
        let (fellowship, player) = (self.village.fellowship(), self.village.player());
        let rows = fellowship.groups().flat_map(|group| {
            let subjects = [player].into_iter().chain(fellowship.subjects(group).filter(move |&it| it != player));
            subjects.map(move |subject| {
                let (declared, standing) = (fellowship.group(group), fellowship.standing(group, subject));
                let reasons = self.chronicle.standing.get(&declared.id).filter(|_| subject == player);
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

fn residents<'v>(village: &'v Village) -> Vec<Resident<'v>> {
    let (names, fellowship) = (&village.setup.names, village.fellowship());
    let residents = village.people.iter().zip(fellowship.people()).map(|(villager, person)| Resident {
        name: &villager.name,
        stage: names.text(villager.stage_id),
        personality: names.text(villager.personality),
        profession: names.text(villager.profession),
        household: fellowship.household(person).map(|group| fellowship.group(group).id.as_str()),
        partner: fellowship.partner(person).map(|partner| fellowship.name(partner)),
    });
    residents.collect()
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
