//! Ways of counting that give the same result in whatever order villages are merged.

use std::cmp::Reverse;
use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::Spot;

/// A part is a repeat if its village heard it in this conversation or in this many before.
pub(super) const REPEAT_WINDOW: u32 = 20;

/// How often something happened, and where first.
#[derive(Debug, Clone, Copy)]
pub struct Occurrences {
    pub count: u64,
    pub first: Spot,
}

impl Occurrences {
    /// Adds `more` under a key.
    pub fn add<K: Hash + Eq>(map: &mut FxHashMap<K, Self>, key: K, more: Self) {
        let known = map.entry(key).or_insert(Self { count: 0, ..more });
        *known = Self { count: known.count + more.count, first: known.first.min(more.first) };
    }

    /// One occurrence.
    pub fn at(spot: Spot) -> Self {
        Self { count: 1, first: spot }
    }

    /// Adds one map to another.
    pub fn merge<K: Hash + Eq>(map: &mut FxHashMap<K, Self>, more: FxHashMap<K, Self>) {
        more.into_iter().for_each(|(key, more)| Self::add(map, key, more));
    }

    /// The entries, most frequent first.
    pub fn ranked<K: Ord + Copy>(map: &FxHashMap<K, Self>) -> Vec<(K, Self)> {
        let mut entries: Vec<_> = map.iter().map(|(&key, &seen)| (key, seen)).collect();
        entries.sort_unstable_by_key(|&(key, seen)| (Reverse(seen.count), key));
        entries
    }
}

/// `part` out of `whole`; 0 out of nothing.
pub fn share(part: u64, whole: u64) -> f64 {
    if whole == 0 { 0.0 } else { part as f64 / whole as f64 }
}

/// How often something happens in a hundred conversations.
pub(super) fn per_100(times: u64, conversations: u64) -> f64 {
    share(times * 100, conversations)
}
