//! The oddities of a survey, by kind.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

use super::{Oddity, Sources};
use crate::simulate::Occurrences;
use crate::simulate::ownership::own_first;
use crate::simulate::survey::Culprit;

const MOST_CAUSES: usize = 10;

/// One kind of odd talk.
#[derive(Debug, Serialize)]
pub struct Incoherence {
    pub kind: Oddity,
    pub count: u64,
    /// That of its first cause.
    pub seed: String,
    pub causes: Vec<Cause>,
    pub own: bool,
}

#[derive(Debug, Serialize)]
pub struct Cause {
    /// A part's key, a topic's id or a move's id; none if no one thing is to blame.
    pub name: Option<String>,
    pub count: u64,
    pub seed: String,
    pub own: bool,
}

pub(super) fn list(sources: &Sources) -> Vec<Incoherence> {
    let (catalog, ownership) = (&sources.run.tables.catalog, &sources.ownership);
    let mut kinds = BTreeMap::<_, Vec<_>>::new();
    for ((kind, culprit), seen) in Occurrences::ranked(&sources.survey.oddities.found) {
        let (name, own) = match culprit {
            Culprit::Nothing => (None, sources.analysis.project.sources.base().is_none()),
            Culprit::Part(part) => (Some(catalog.parts[part].key.as_str()), ownership.parts[part]),
            Culprit::Topic(topic) => (Some(catalog.name(catalog.topics[topic].id)), ownership.has_topic(topic)),
            Culprit::Step(failure) => (Some(catalog.moves[failure.makes].id.as_str()), ownership.has_failure(&failure)),
        };
        let seed = sources.start.seed_of(seen.first).to_string();
        kinds.entry(kind).or_default().push(Cause { name: name.map(str::to_owned), count: seen.count, seed, own });
    }
    let kinds = kinds.into_iter().map(|(kind, causes)| {
        let count = causes.iter().map(|cause| cause.count).sum();
        let mut causes = own_first(causes, |cause| cause.own);
        causes.truncate(MOST_CAUSES);
        Incoherence { kind, count, seed: causes[0].seed.clone(), own: causes[0].own, causes }
    });
    let mut kinds: Vec<_> = kinds.collect();
    kinds.sort_by_key(|it| (!it.own, Reverse(it.count)));
    kinds
}
