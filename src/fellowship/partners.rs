//! Couples, and deaths.

use super::{Fellowship, PersonId};

impl Fellowship {
    /// A person's partner, whose partner they are in turn.
    pub fn partner(&self, person: PersonId) -> Option<PersonId> {
        self.people[person.index()].partner
    }

    /// Makes a couple of two living people, and ends any that either was in.
    pub fn set_partners(&mut self, a: PersonId, b: PersonId) {
        if a == b || self.is_gone(a) || self.is_gone(b) {
            return;
        }
        for (person, partner) in [(a, b), (b, a)] {
            self.end_partnership(person);
            self.people[person.index()].partner = Some(partner);
        }
    }

    /// Leaves a person, and any partner of theirs, single.
    pub fn end_partnership(&mut self, person: PersonId) {
        if let Some(partner) = self.people[person.index()].partner.take() {
            self.people[partner.index()].partner = None;
        }
    }

    /// A person dies or leaves for good. They have no more partner, meetings or place among a group's members, but
    /// others still remember them.
    pub fn mark_gone(&mut self, person: PersonId) {
        self.end_partnership(person);
        self.people[person.index()].gone = true;
    }

    /// Whether a person has died or left for good.
    pub fn is_gone(&self, person: PersonId) -> bool {
        self.people[person.index()].gone
    }
}
