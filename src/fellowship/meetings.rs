//! Time spent together, and the habits that people pick up from it.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::number::{hash, limit, settle};
use super::{Fellowship, LogEvent, PersonId};

const SHORTEST_MEETING: f64 = 3.0;
const ORDINARY_MEETING: f64 = 30.0;
const MET_ON_ARRIVAL: usize = 3;
pub(super) const HABIT_RANGE: RangeInclusive<f64> = 0.25..=4.0;

/// Something that people do and can form a habit of, such as visiting a place. The caller chooses the numbers.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Activity(pub u32);

/// Someone at a meeting, and what they are doing there.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Presence {
    pub person: PersonId,
    pub doing: Option<Activity>,
}

impl From<PersonId> for Presence {
    fn from(person: PersonId) -> Self {
        Self { person, doing: None }
    }
}

impl Fellowship {
    /// Two people spend time together. Less than three minutes does not count, nor does time with someone who is
    /// gone. The clock does not move.
    pub fn meet(&mut self, a: PersonId, b: PersonId, minutes: f64) {
        self.meet_doing(a.into(), b.into(), minutes);
    }

    /// A [meeting](Self::meet) in which each may take up what the other is doing.
    pub fn meet_doing(&mut self, a: Presence, b: Presence, minutes: f64) {
        if self.can_meet(a.person, b.person, minutes) {
            let compat = self.compat(a.person, b.person);
            self.feel_meeting(a.person, b, minutes, compat);
            self.feel_meeting(b.person, a, minutes, compat);
        }
    }

    /// A newcomer meets up to three of those present, drawn at random. Returns whom they met.
    pub fn arrive(&mut self, newcomer: Presence, present: &[Presence], minutes: f64) -> SmallVec<[PersonId; 3]> {
        self.arrivals = self.arrivals.wrapping_add(1);
        // Each holds a ticket and the lowest win, so the order of `present` does not matter.
        let mut drawn = SmallVec::<[(u64, Presence); MET_ON_ARRIVAL + 1]>::new();
        for &other in present.iter().filter(|other| self.can_meet(newcomer.person, other.person, minutes)) {
            let ticket = hash([!self.seed, self.arrivals, other.person.0.into()]);
            if let Err(place) = drawn.binary_search_by_key(&ticket, |&(ticket, _)| ticket) {
                drawn.insert(place, (ticket, other));
                drawn.truncate(MET_ON_ARRIVAL);
            }
        }
        for &(_, other) in &drawn {
            self.meet_doing(newcomer, other, minutes);
        }
        drawn.iter().map(|(_, other)| other.person).collect()
    }

    /// How strongly a person leans toward an activity, from 0.25 to 4. It starts at 1.
    pub fn habit(&self, person: PersonId, activity: Activity) -> f64 {
        self.people[person.index()].habits.get(&activity).copied().unwrap_or(1.0)
    }

    /// Sets a [habit](Self::habit).
    pub fn set_habit(&mut self, person: PersonId, activity: Activity, strength: f64) {
        self.people[person.index()].habits.insert(activity, settle(strength, *HABIT_RANGE.start(), *HABIT_RANGE.end()));
    }

    fn can_meet(&self, a: PersonId, b: PersonId, minutes: f64) -> bool {
        a != b && minutes.is_finite() && minutes >= SHORTEST_MEETING && !self.is_gone(a) && !self.is_gone(b)
    }

    fn feel_meeting(&mut self, from: PersonId, other: Presence, minutes: f64, compat: f64) {
        let (settings, person, now) = (&self.settings, &self.people[from.index()], self.now);
        let warmth = 1.0 + compat * settings.meet_compat + (person.mood.get() - 0.5) * settings.meet_mood;
        let gain = settings.meet_gain * minutes / ORDINARY_MEETING * warmth;
        let regard = limit(gain, settings.meet_min, settings.meet_max) * settings.friendship * person.knobs.friendship;
        if compat > settings.attract_at && person.partner.is_none() {
            self.attract(from, other.person, gain * settings.attract_gain * settings.romance * person.knobs.romance);
        }

        let Some(record) = self.write_record(from, other.person) else { return };
        record.base.add(regard);
        record.meetings = record.meetings.saturating_add(1);
        record.since = now;
        if let Some(activity) = other.doing
            && record.regard(now) > self.settings.imitate_at
        {
            self.set_habit(from, activity, self.habit(from, activity) + self.settings.imitation);
        }
        self.note(from, other.person, || LogEvent::Met { minutes });
    }
}
