//! What has happened in the village so far, and why. It is part of the save file.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::fellowship::{LogEntry, LogEvent, PersonId, Standing};
use crate::world::{Happening, Tie, Village};

/// The ties of only this many villagers are followed from day to day, as there is one for each pair.
pub const FOLLOWED: usize = 40;
const REASONS_TOLD: usize = 3;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct History {
    #[serde(rename = "story")]
    pub events: Vec<Event>,
    /// By the names of the earlier and the later of the two.
    pub pairs: BTreeMap<String, BTreeMap<String, Pair>>,
    /// For each group's id, what moved the player's standing there.
    pub standing: BTreeMap<String, Vec<StandingChange>>,
    /// In the whole village.
    pub quarrels: u64,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Event {
    pub day: i32,
    pub kind: EventKind,
    pub who: Vec<String>,
    /// A scripted event's.
    pub label: Option<String>,
    /// The pair's, since their last event.
    pub conversations: u32,
    /// What moved their regard most in that time.
    pub reasons: Vec<Reason>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum EventKind {
    Friendship,
    /// A friendship ended without a feud.
    Cooling,
    Feud,
    Truce,
    Wedding,
    #[serde(rename = "parting")]
    Breakup,
    Forgotten,
    /// One of the scenario's.
    #[serde(rename = "event")]
    Scripted,
}

/// A topic, a deed or a sentiment.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reason {
    pub what: String,
    /// What it added to the regard of both together.
    pub regard: f64,
}

/// What one kind of event did for the player's standing in one group.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StandingChange {
    pub what: String,
    pub first_day: i32,
    pub times: u32,
    pub fame: f64,
    pub infamy: f64,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Pair {
    /// Each tie, with the day at whose end it first held. Day 0 is the start.
    pub ties: Vec<(i32, Tie)>,
    /// These two count since the pair's last event.
    conversations: u32,
    regard: BTreeMap<String, f64>,
}

fn rounded(value: f64) -> f64 {
    (value * 1e4).round() / 1e4
}

/// The followed villagers, and then the player.
pub(super) fn followed(village: &Village) -> Vec<usize> {
    (0..village.people.len().min(FOLLOWED)).chain([village.player().index()]).collect()
}

fn names<'v>(village: &'v Village, pair: [usize; 2]) -> [&'v str; 2] {
    pair.map(|who| village.fellowship().name(PersonId(who as u32)))
}

impl History {
    pub fn new(village: &Village) -> Self {
        let mut history = Self::default();
        history.follow_ties(village, 0);
        history
    }

    pub fn close_day(&mut self, village: &Village, happenings: &[Happening], log: &[LogEntry]) {
        for entry in log {
            let people = [entry.person, entry.target].map(PersonId::index);
            let Some(pair) = self.pair_mut(village, people) else { continue };
            match &entry.event {
                // Each of the two logs it.
                LogEvent::Met { .. } => {
                    pair.conversations = pair.conversations.saturating_add((entry.person < entry.target).into())
                }
                LogEvent::Regard { amount, reason: what }
                | LogEvent::Sentiment { size: amount, label: what, minutes: None } => {
                    let total = pair.regard.entry(what.clone()).or_default();
                    *total = rounded(*total + amount);
                }
                LogEvent::Sentiment { .. } => {}
            }
        }
        for happening in happenings {
            match happening {
                Happening::Wedding(pair) => self.add_event(village, EventKind::Wedding, *pair),
                Happening::Breakup(pair) => self.add_event(village, EventKind::Breakup, *pair),
                Happening::Quarrel => self.quarrels = self.quarrels.saturating_add(1),
                Happening::Scripted { event, standing } => {
                    let event = &village.setup.events()[*event];
                    self.events.push(Event {
                        day: village.day,
                        kind: EventKind::Scripted,
                        who: event.people().map(str::to_owned).collect(),
                        label: Some(event.label.clone()),
                        conversations: 0,
                        reasons: Vec::new(),
                    });
                    for &(group, change) in standing {
                        self.add_standing(&village.fellowship().group(group).id, &event.label, village.day, change);
                    }
                }
            }
        }
        self.follow_ties(village, village.day);
    }

    fn add_standing(&mut self, group: &str, what: &str, first_day: i32, change: Standing) {
        let changes = self.standing.entry(group.to_owned()).or_default();
        let place = changes.iter().position(|known| known.what == what).unwrap_or_else(|| {
            changes.push(StandingChange { what: what.to_owned(), first_day, times: 0, fame: 0.0, infamy: 0.0 });
            changes.len() - 1
        });
        let sum = &mut changes[place];
        sum.times = sum.times.saturating_add(1);
        (sum.fame, sum.infamy) = (rounded(sum.fame + change.fame), rounded(sum.infamy + change.infamy));
    }

    fn follow_ties(&mut self, village: &Village, day: i32) {
        let people = followed(village);
        for (place, &first) in people.iter().enumerate() {
            for pair in people[place + 1..].iter().map(|&second| [first, second]) {
                let last = self.pair(village, pair).and_then(|pair| pair.ties.last());
                let (before, now) = (last.map_or(Tie::Strangers, |last| last.1), village.tie(pair));
                if before == now {
                    continue;
                }
                self.pair_mut(village, pair).into_iter().for_each(|pair| pair.ties.push((day, now)));
                if let Some(kind) = event_kind(before, now).filter(|_| day > 0) {
                    self.add_event(village, kind, pair);
                }
            }
        }
    }

    /// The earlier of the two must come first.
    pub fn pair(&self, village: &Village, pair: [usize; 2]) -> Option<&Pair> {
        let [first, second] = names(village, pair);
        self.pairs.get(first)?.get(second)
    }

    /// The pair's record, new if need be, unless they are not followed.
    fn pair_mut(&mut self, village: &Village, mut pair: [usize; 2]) -> Option<&mut Pair> {
        pair.iter().all(|&who| who < FOLLOWED || who == village.player().index()).then_some(())?;
        pair.sort_unstable();
        let [first, second] = names(village, pair).map(str::to_owned);
        Some(self.pairs.entry(first).or_default().entry(second).or_default())
    }

    fn add_event(&mut self, village: &Village, kind: EventKind, pair: [usize; 2]) {
        let spent = |pair: &mut Pair| (std::mem::take(&mut pair.conversations), std::mem::take(&mut pair.regard));
        let (conversations, regard) = self.pair_mut(village, pair).map(spent).unwrap_or_default();
        let explains = |regard: f64| match kind {
            EventKind::Friendship | EventKind::Truce | EventKind::Wedding => regard > 0.0,
            EventKind::Forgotten => false,
            _ => regard < 0.0,
        };
        let mut reasons = Vec::from_iter(regard.into_iter().map(|(what, regard)| Reason { what, regard }));
        reasons.retain(|reason| explains(reason.regard));
        reasons.sort_by(|one, other| other.regard.abs().total_cmp(&one.regard.abs()));
        reasons.truncate(REASONS_TOLD);
        let who = names(village, pair).map(str::to_owned).into();
        self.events.push(Event { day: village.day, kind, who, label: None, conversations, reasons });
    }
}

/// The event that a change of relationship makes. Weddings and break-ups are added as they happen.
fn event_kind(before: Tie, now: Tie) -> Option<EventKind> {
    match (before, now) {
        (Tie::Partners, _) | (_, Tie::Partners) => None,
        (_, Tie::Friends) => Some(EventKind::Friendship),
        (_, Tie::Strained) => Some(EventKind::Feud),
        (_, Tie::Strangers) => Some(EventKind::Forgotten),
        (Tie::Friends, Tie::Acquainted) => Some(EventKind::Cooling),
        (Tie::Strained, Tie::Acquainted) => Some(EventKind::Truce),
        (_, Tie::Acquainted) => None,
    }
}
