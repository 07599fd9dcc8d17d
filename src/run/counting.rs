//! Ways of counting that give the same result in whatever order villages are merged.

use std::hash::Hash;
use std::ops::AddAssign;

use rustc_hash::FxHashMap;

use super::Spot;

pub type Counts<K, V = u64> = FxHashMap<K, V>;

/// How often something happened, and where first.
#[derive(Debug, Clone, Copy)]
pub struct Occurrences {
    pub count: u64,
    pub first: Spot,
}

impl Occurrences {
    pub fn at(first: Spot) -> Self {
        Self { count: 1, first }
    }
}

impl AddAssign for Occurrences {
    fn add_assign(&mut self, more: Self) {
        *self = Self { count: self.count + more.count, first: self.first.min(more.first) };
    }
}

pub fn add<K: Hash + Eq, V: AddAssign>(counts: &mut Counts<K, V>, more: impl IntoIterator<Item = (K, V)>) {
    for (key, value) in more {
        match counts.entry(key) {
            std::collections::hash_map::Entry::Occupied(known) => *known.into_mut() += value,
            new => _ = new.insert_entry(value),
        }
    }
}

/// The entries, most frequent first.
pub fn ranked<K: Ord>(counts: impl IntoIterator<Item = (K, u64)>) -> Vec<(K, u64)> {
    let mut entries: Vec<_> = counts.into_iter().collect();
    entries.sort_unstable_by(|one, other| other.1.cmp(&one.1).then_with(|| one.0.cmp(&other.0)));
    entries
}

/// `part` out of `whole`; 0 out of nothing.
pub fn share(part: u64, whole: u64) -> f64 {
    if whole == 0 { 0.0 } else { part as f64 / whole as f64 }
}
