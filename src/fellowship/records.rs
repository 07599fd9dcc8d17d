//! What one person feels toward another.

use super::number::{Level, settle};
use super::people::Person;
use super::{Fellowship, LogEvent, PersonId, Sentiment};

const FRIENDS_LISTED: usize = 3;

/// One person's side of a relationship.
#[derive(Debug, Clone, PartialEq)]
pub struct Record {
    pub(super) to: PersonId,
    pub(super) base: Level,
    pub(super) attraction: Level,
    pub(super) meetings: u32,
    /// The last meeting or, before any, the making of the record.
    pub(super) since: u64,
    pub(super) sentiments: Vec<Sentiment>,
}

impl Record {
    /// Whom the record is about.
    pub fn to(&self) -> PersonId {
        self.to
    }

    /// Regard without the sentiments.
    pub fn base_regard(&self) -> f64 {
        self.base.get()
    }

    /// Attraction, from -1 to 1.
    pub fn attraction(&self) -> f64 {
        self.attraction.get()
    }

    /// How often the two have met.
    pub fn meetings(&self) -> u32 {
        self.meetings
    }

    /// The minute of the last meeting.
    pub fn last_met(&self) -> Option<u64> {
        (self.meetings > 0).then_some(self.since)
    }

    pub(super) fn regard(&self, now: u64) -> f64 {
        if self.sentiments.is_empty() {
            return self.base.get();
        }
        settle(self.base.get() + self.active_sentiments(now).map(Sentiment::size).sum::<f64>(), -1.0, 1.0)
    }
}

/// Someone known, and the regard for them.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Relation {
    pub person: PersonId,
    pub regard: f64,
}

impl Person {
    fn find_record(&self, to: PersonId) -> Result<usize, usize> {
        self.records.binary_search_by_key(&to, Record::to)
    }
}

impl Fellowship {
    /// What `from` holds about `to`, if they know them.
    pub fn record(&self, from: PersonId, to: PersonId) -> Option<&Record> {
        let person = &self.people[from.index()];
        person.find_record(to).ok().map(|place| &person.records[place])
    }

    /// All that a person holds about others, by id.
    pub fn records(&self, from: PersonId) -> &[Record] {
        &self.people[from.index()].records
    }

    /// Whether `from` has a record of `to`. It need not be mutual.
    pub fn knows(&self, from: PersonId, to: PersonId) -> bool {
        self.record(from, to).is_some()
    }

    /// How much `from` likes `to`, from -1 to 1, with sentiments. It is 0 for a stranger.
    pub fn regard(&self, from: PersonId, to: PersonId) -> f64 {
        self.record(from, to).map_or(0.0, |record| record.regard(self.now))
    }

    /// How much `from` is drawn to `to`, from -1 to 1. It is 0 for a stranger.
    pub fn attraction(&self, from: PersonId, to: PersonId) -> f64 {
        self.record(from, to).map_or(0.0, Record::attraction)
    }

    /// Whether regard has reached `friend_at`.
    pub fn is_friend(&self, from: PersonId, to: PersonId) -> bool {
        self.regard(from, to) >= self.settings.friend_at
    }

    /// Whether regard has sunk to `foe_at`.
    pub fn is_foe(&self, from: PersonId, to: PersonId) -> bool {
        self.regard(from, to) <= self.settings.foe_at
    }

    /// Everyone whom a person knows, best liked first, and by id among equals.
    pub fn relations(&self, from: PersonId) -> Vec<Relation> {
        let relation = |record: &Record| Relation { person: record.to, regard: record.regard(self.now) };
        let mut relations: Vec<_> = self.records(from).iter().map(relation).collect();
        relations.sort_by(|a, b| b.regard.total_cmp(&a.regard));
        relations
    }

    /// Up to three best-liked relations, all above `like_above`.
    pub fn friends(&self, from: PersonId) -> Vec<Relation> {
        let liked = self.relations(from).into_iter().filter(|relation| relation.regard > self.settings.like_above);
        liked.take(FRIENDS_LISTED).collect()
    }

    /// Sets base regard. Sentiments still count on top of it.
    pub fn set_base_regard(&mut self, from: PersonId, to: PersonId, value: f64) {
        if let Some(record) = self.write_record(from, to) {
            record.base = Level::new(value);
        }
    }

    /// Adds to base regard. Only a change with a reason is logged.
    pub fn adjust_regard(&mut self, from: PersonId, to: PersonId, amount: f64, reason: Option<&str>) {
        let Some(record) = self.write_record(from, to) else { return };
        record.base.add(amount);
        if let Some(reason) = reason {
            self.note(from, to, || LogEvent::Regard { amount: settle(amount, -2.0, 2.0), reason: reason.to_owned() });
        }
    }

    /// Adds to attraction, if both people are [romantic](Self::is_romantic).
    pub fn attract(&mut self, from: PersonId, to: PersonId, amount: f64) {
        if self.is_romantic(from)
            && self.is_romantic(to)
            && let Some(record) = self.write_record(from, to)
        {
            record.attraction.add(amount);
        }
    }

    pub(super) fn clear_attraction(&mut self, from: PersonId, to: PersonId) {
        let person = &mut self.people[from.index()];
        if let Ok(place) = person.find_record(to) {
            person.records[place].attraction = Level::default();
        }
    }

    /// The record to write to, made if need be. Nobody has one of themselves.
    pub(super) fn write_record(&mut self, from: PersonId, to: PersonId) -> Option<&mut Record> {
        assert!(to.index() < self.people.len(), "{to:?} is not of this fellowship");
        if from == to {
            return None;
        }
        let person = &mut self.people[from.index()];
        let place = person.find_record(to).unwrap_or_else(|place| {
            let zero = Level::default();
            let record = Record { to, base: zero, attraction: zero, meetings: 0, since: self.now, sentiments: vec![] };
            person.records.insert(place, record);
            place
        });
        Some(&mut person.records[place])
    }
}
