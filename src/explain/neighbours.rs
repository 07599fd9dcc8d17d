//! The combinations that players will read: a question with its answers, and a part with its neighbours.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;
use serde::Serialize;

use super::observer::{Link, PartObserver};
use crate::catalog::{PartId, Sayable};
use crate::engine::SlotSource;
use crate::reach::Proof;
use crate::run::{Counts, add, ranked};

/// One part, with what is read next to it; each list has the most frequent first.
#[derive(Debug, Serialize)]
pub struct Neighbours {
    #[serde(flatten)]
    pub own: CountedPart,
    /// Heard just before it in one line.
    pub before: Vec<CountedPart>,
    /// Heard just after it in one line.
    pub after: Vec<CountedPart>,
    /// Those that can follow it, heard or not.
    pub answers: Vec<CountedPart>,
    /// Those that it was heard to answer.
    pub questions: Vec<CountedPart>,
}

/// A part or a set piece line, and how often it was heard there.
#[derive(Debug, Serialize)]
pub struct CountedPart {
    pub part: String,
    pub text: String,
    pub count: u64,
}

pub(super) fn counted(proof: &Proof, (id, count): (impl Into<Sayable>, u64)) -> CountedPart {
    let (catalog, id) = (&proof.tables.catalog, id.into());
    CountedPart { part: catalog.key(id).to_owned(), text: catalog.english(id).to_owned(), count }
}

/// The neighbours of those of these parts that have any, the most said first.
pub(super) fn list(proof: &Proof, seen: &PartObserver, parts: &[PartId]) -> Vec<Neighbours> {
    let mut links = BTreeMap::<_, Counts<_>>::new();
    for (&(one, link, other), &count) in &seen.links {
        links.entry((one, link)).or_default().insert(other, count);
    }
    let parts = ranked(parts.iter().map(|&part| (part, seen.said(part))));
    Vec::from_iter(parts.into_iter().filter_map(|(part, said)| {
        add(links.entry((part, Link::AnsweredBy)).or_default(), possible_answers(proof, part).map(|it| (it, 0)));
        let kinds = [Link::Before, Link::After, Link::AnsweredBy, Link::Answers];
        let lists = kinds.map(|link| ranked(links.remove(&(part, link)).unwrap_or_default()));
        lists.iter().find(|list| !list.is_empty())?;
        let [before, after, answers, questions] = lists.map(|it| it.into_iter().map(|it| counted(proof, it)).collect());
        Some(Neighbours { own: counted(proof, (part, said)), before, after, answers, questions })
    }))
}

/// The answers that might be given on a topic on which this part might ask.
fn possible_answers(proof: &Proof, asker: PartId) -> impl Iterator<Item = PartId> {
    let question = proof.tables.effect(asker).asks;
    let scopes: FxHashSet<_> = question.iter().flat_map(|_| proof.routes(asker)).map(|route| route.scope).collect();
    let routes = question.into_iter().flat_map(|question| proof.routes_through(SlotSource::Answers(question)));
    routes.filter(move |(route, _)| scopes.contains(&route.scope)).flat_map(|(_, parts)| parts)
}
