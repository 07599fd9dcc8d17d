//! The parts and topics that wait for a history between the speakers, and when the player first heard each.

use std::collections::BTreeMap;

use serde::Serialize;

use super::hearing::Hearing;
use crate::catalog::{Catalog, Fact, GateId, PartId, SubjectFilter, Table, Topic};
use crate::lint::Context;

/// The subject sources that rest on history, with our word for each.
const SOURCES: [(&str, &str); 2] = [("townstead:company", "affection"), ("townstead:chronicle_account", "news")];

/// When talk that rests on history was first heard.
#[derive(Debug, Serialize)]
pub struct FirstHeard {
    /// The first conversation in which someone held each relationship tag.
    pub tags: BTreeMap<String, i32>,
    /// The given packs'.
    pub topics: Vec<Bound>,
    /// The given packs' living parts.
    pub parts: Vec<Bound>,
    /// The same parts, by what they need.
    pub needs: Vec<Need>,
}

/// A part or a topic.
#[derive(Debug, Serialize)]
pub struct Bound {
    pub id: String,
    pub needs: String,
    /// None if it was never heard.
    pub day: Option<i32>,
}

#[derive(Debug, Serialize)]
pub struct Need {
    pub needs: String,
    pub parts: usize,
    pub heard: usize,
    pub day: Option<i32>,
}

impl FirstHeard {
    pub(super) fn new(hearing: &Hearing, context: &Context, own: &Table<PartId, bool>) -> Self {
        let catalog = &context.catalog;
        let topics = own_topics(context).filter_map(|topic| {
            let id = catalog.name(topic.id);
            let needs = needs(catalog, &[topic.gate, topic.turns[topic.start].gate], &topic.subjects)?;
            Some(Bound { id: id.to_owned(), needs, day: hearing.topics.get(id).copied() })
        });
        let living = catalog.spoken_parts().filter(|&(id, _)| own[id] && !context.is_dead(id));
        let parts = living.filter_map(|(_, part)| {
            let needs = needs(catalog, &[part.traits.gate], &part.traits.subjects)?;
            Some(Bound { id: part.key.clone(), needs, day: hearing.parts.get(&part.key).map(|heard| heard.first_day) })
        });
        let [topics, parts] = [Vec::from_iter(topics), Vec::from_iter(parts)].map(|mut bound| {
            bound.sort_by(|one, other| {
                (one.day.is_none(), one.day, &one.id).cmp(&(other.day.is_none(), other.day, &other.id))
            });
            bound
        });
        let mut by_need = indexmap::IndexMap::new();
        for part in &parts {
            let first = || Need { needs: part.needs.clone(), parts: 0, heard: 0, day: part.day };
            let need = by_need.entry(&part.needs).or_insert_with(first);
            need.parts += 1;
            need.heard += usize::from(part.day.is_some());
        }
        Self { tags: hearing.tags.clone(), topics, needs: by_need.into_values().collect(), parts }
    }
}

pub(super) fn own_topics(context: &Context) -> impl Iterator<Item = &Topic> {
    context.catalog.topics.iter().filter(|topic| context.sources.is_own(topic.origin.file))
}

/// What of a history these gates and subjects call for, if anything.
fn needs(catalog: &Catalog, gates: &[Option<GateId>], subjects: &SubjectFilter) -> Option<String> {
    let subjects = subjects.0.as_deref().unwrap_or_default();
    let sole_gate = if let [subject] = subjects { catalog.subjects[*subject].gate } else { None };
    let mut words = Vec::new();
    for gate in gates.iter().flatten().chain(&sole_gate).map(|&gate| &catalog.gates[gate]) {
        words.extend(gate.relationship.iter().map(|&tag| catalog.name(tag).to_owned()));
        words.extend(gate.context.iter().filter_map(|fact| match *fact {
            Fact::Strained => Some("relationship:strained".to_owned()),
            Fact::Memory(key) => Some(format!("memory:{}", catalog.name(key))),
            _ => None,
        }));
    }
    let is_of = |source: &str| !subjects.is_empty() && subjects.iter().all(|&it| catalog.subjects[it].source == source);
    words.extend(SOURCES.iter().filter(|(source, _)| is_of(source)).map(|(_, word)| (*word).to_owned()));
    words.sort_unstable();
    words.dedup();
    (!words.is_empty()).then(|| words.join(" + "))
}
