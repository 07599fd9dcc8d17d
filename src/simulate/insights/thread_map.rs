//! Which thread follows which.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

use super::Sources;

/// The thread steps from one thread to another, or to itself.
#[derive(Debug, Serialize)]
pub struct Transition {
    pub from: String,
    pub to: String,
    pub count: u64,
    pub forced: u64,
}

/// The most frequent first.
pub(super) fn list(sources: &Sources) -> Vec<Transition> {
    let (world, mut pairs) = (&sources.run.tables.world, BTreeMap::<_, [u64; 2]>::new());
    for (&(from, to, forced), times) in &sources.survey.habits.steps {
        pairs.entry((world.name(from), world.name(to))).or_default()[usize::from(forced)] += times;
    }
    let pairs = pairs.into_iter().map(|((from, to), [free, forced])| Transition {
        from: from.to_owned(),
        to: to.to_owned(),
        count: free + forced,
        forced,
    });
    let mut pairs: Vec<_> = pairs.collect();
    pairs.sort_by_key(|it| Reverse(it.count));
    pairs
}
