//! How well two people suit each other, and so how much they seek each other out.

use super::number::{Level, hash, limit, settle};
use super::{Fellowship, PersonId};

impl Fellowship {
    /// Says how much a person cares for something, such as tradition, from 0 to 1.
    pub fn set_value(&mut self, person: PersonId, name: &str, strength: f64) {
        let place = self.value_names.get_index_of(name).unwrap_or_else(|| self.value_names.insert_full(name.into()).0);
        let values = &mut self.people[person.index()].values;
        values.resize(values.len().max(place + 1), None);
        values[place] = Some(Level::new(limit(strength, 0.0, 1.0)));
    }

    /// How well two people suit each other, from -1 to 1: part chance, fixed by the seed, and part shared values.
    /// It is the same in both directions.
    pub fn compat(&self, a: PersonId, b: PersonId) -> f64 {
        let bits = hash([self.seed, a.min(b).0.into(), a.max(b).0.into()]);
        let chance = f64::from((bits >> 32) as u32) / f64::from(u32::MAX) * 2.0 - 1.0;
        settle(chance * self.settings.compat_spread + self.agreement(a, b) * self.settings.compat_values, -1.0, 1.0)
    }

    /// How much `from` seeks `to` out. An indifferent stranger weighs 1.
    pub fn social_weight(&self, from: PersonId, to: PersonId) -> f64 {
        let settings = &self.settings;
        let pull = self.regard(from, to) * settings.social_regard + self.compat(from, to) * settings.social_compat;
        settle(1.0 + pull, settings.social_min, settings.social_max)
    }

    fn agreement(&self, a: PersonId, b: PersonId) -> f64 {
        let pairs = self.people[a.index()].values.iter().zip(&self.people[b.index()].values);
        let (sum, shared) = pairs
            .filter_map(|(ours, theirs)| ours.zip(*theirs))
            .map(|(ours, theirs)| 1.0 - 2.0 * (ours.get() - theirs.get()).abs())
            .fold((0.0, 0_u32), |(sum, shared), agreement| (sum + agreement, shared + 1));
        sum / f64::from(shared.max(1))
    }
}
