//! What a group as a whole thinks of someone.

use serde::{Deserialize, Serialize};

use super::number::settle;
use super::{Fellowship, GroupId, PersonId};

/// A reputation. Its two sides run from 0 to 1, and neither cancels the other.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Standing {
    pub fame: f64,
    pub infamy: f64,
}

impl Fellowship {
    /// A subject's reputation in a group, to which they need not belong.
    pub fn standing(&self, group: GroupId, subject: PersonId) -> Standing {
        self.groups[group.index()].standings.get(&subject).copied().unwrap_or_default()
    }

    /// Everyone whose standing in a group has ever been changed, by id.
    pub fn subjects(&self, group: GroupId) -> impl Iterator<Item = PersonId> {
        self.groups[group.index()].standings.keys().copied()
    }

    /// The word for that reputation, such as "familiar". It is empty only under invalid settings.
    pub fn standing_label(&self, group: GroupId, subject: PersonId) -> &str {
        let Standing { fame, infamy } = self.standing(group, subject);
        let band = |value: f64| self.settings.bands.iter().filter(|&&threshold| value >= threshold).count();
        self.settings.labels.get(band(fame)).and_then(|row| row.get(band(infamy))).map_or("", AsRef::as_ref)
    }

    /// Adds to a subject's fame and infamy in a group.
    pub fn change_standing(&mut self, group: GroupId, subject: PersonId, fame: f64, infamy: f64) {
        assert!(subject.index() < self.people.len(), "{subject:?} is not of this fellowship");
        let standing = self.groups[group.index()].standings.entry(subject).or_default();
        for (value, amount) in [(&mut standing.fame, fame), (&mut standing.infamy, infamy)] {
            if !amount.is_nan() {
                *value = settle(*value + amount, 0.0, 1.0);
            }
        }
    }
}
