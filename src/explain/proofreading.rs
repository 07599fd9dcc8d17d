//! The combinations that players will read: a question with its answers, and a part with its neighbours.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;
use serde::Serialize;

use super::study::{Study, Tie, ranked};
use crate::catalog::PartId;
use crate::engine::SlotSource;
use crate::reach::Proof;

/// One part, with what is read next to it; each list has the most frequent first.
#[derive(Debug, Serialize)]
pub struct Companions {
    #[serde(flatten)]
    pub own: Companion,
    /// Heard just before it in one line.
    pub before: Vec<Companion>,
    /// Heard just after it in one line.
    pub after: Vec<Companion>,
    /// Those that can follow it, heard or not.
    pub answers: Vec<Companion>,
    /// Those that it was heard to answer.
    pub questions: Vec<Companion>,
}

/// A part, and how often it was heard there.
#[derive(Debug, Serialize)]
pub struct Companion {
    pub part: String,
    pub text: String,
    pub count: u64,
}

pub(super) fn companion(proof: &Proof, (id, count): (PartId, u64)) -> Companion {
    let part = &proof.tables.catalog.parts[id];
    Companion { part: part.key.clone(), text: part.source().to_owned(), count }
}

/// The companions of those of these parts that have any, the most said first.
pub(super) fn list(proof: &Proof, study: &Study, parts: &[PartId]) -> Vec<Companions> {
    let mut lists = BTreeMap::<PartId, [BTreeMap<PartId, u64>; 4]>::new();
    for (&(one, tie, other), &count) in &study.ties {
        lists.entry(one).or_default()[tie as usize].insert(other, count);
        if tie == Tie::AnsweredBy {
            lists.entry(other).or_default()[3].insert(one, count);
        }
    }
    let companions = ranked(parts.iter().map(|&part| (part, study.said[part]))).into_iter().map(|(part, said)| {
        let mut lists = lists.remove(&part).unwrap_or_default();
        possible_answers(proof, part).for_each(|answer| _ = lists[Tie::AnsweredBy as usize].entry(answer).or_default());
        let [before, after, answers, questions] =
            lists.map(|list| ranked(list).into_iter().map(|it| companion(proof, it)).collect());
        Companions { own: companion(proof, (part, said)), before, after, answers, questions }
    });
    companions
        .filter(|it| [&it.before, &it.after, &it.answers, &it.questions].iter().any(|list| !list.is_empty()))
        .collect()
}

/// The answers that might be given on a topic on which this part might ask.
fn possible_answers(proof: &Proof, asker: PartId) -> impl Iterator<Item = PartId> {
    let question = proof.tables.effect(asker).asks;
    let scopes: FxHashSet<_> = question.iter().flat_map(|_| proof.routes(asker)).map(|route| route.scope).collect();
    let routes = question.into_iter().flat_map(|question| proof.routes_through(SlotSource::Answers(question)));
    routes.filter(move |(route, _)| scopes.contains(&route.scope)).flat_map(|(_, parts)| parts)
}
