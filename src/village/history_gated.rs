//! The parts and topics that wait for a history between the speakers, and when the player first heard each.

use std::collections::BTreeMap;

use serde::Serialize;

use super::player_log::PlayerLog;
use crate::catalog::{BySayable, Catalog, Fact, GateId, SubjectFilter};
use crate::lint::Context;

/// The subject sources that rest on history, with our word for each.
const SOURCES: [(&str, &str); 2] = [("townstead:company", "affection"), ("townstead:chronicle_account", "news")];

/// When talk that rests on history was first heard.
#[derive(Debug, Serialize)]
pub struct FirstHeard {
    /// The first conversation in which someone held each relationship tag.
    pub tags: BTreeMap<String, i32>,
    /// The given packs'.
    pub topics: Vec<GatedTalk>,
    /// The given packs' parts that can be said.
    pub parts: Vec<GatedTalk>,
    /// The same parts, by what they need.
    pub needs: Vec<Requirement>,
}

/// A part or a topic.
#[derive(Debug, Serialize)]
pub struct GatedTalk {
    pub id: String,
    pub needs: String,
    /// None if it was never heard.
    pub day: Option<i32>,
}

#[derive(Debug, Serialize)]
pub struct Requirement {
    pub needs: String,
    pub parts: usize,
    pub heard: usize,
    pub day: Option<i32>,
}

impl FirstHeard {
    pub(super) fn new(player_log: &PlayerLog, context: &Context, own: &BySayable<bool>) -> Self {
        let catalog = &context.catalog;
        let own_topics = catalog.topics.iter().filter(|topic| context.sources.is_own(topic.origin.file));
        let topics = own_topics.filter_map(|topic| {
            let id = catalog.name(topic.id);
            let needs = needs(catalog, &[topic.gate, topic.turns[topic.start].gate], &topic.subjects)?;
            Some(GatedTalk { id: id.to_owned(), needs, day: player_log.topics.get(id).copied() })
        });
        let living = catalog.spoken_parts().filter(|&(id, _)| own[id] && !context.is_dead(id));
        let parts = living.filter_map(|(_, part)| {
            let needs = needs(catalog, &[part.traits.gate], &part.traits.subjects)?;
            Some(GatedTalk {
                id: part.key.clone(),
                needs,
                day: player_log.parts.get(&part.key).map(|heard| heard.first_day),
            })
        });
        let [mut topics, mut parts] = [Vec::from_iter(topics), Vec::from_iter(parts)];
        for list in [&mut topics, &mut parts] {
            list.sort_by_cached_key(|it| (it.day.is_none(), it.day, it.id.clone()));
        }
        let mut by_need = indexmap::IndexMap::new();
        for part in &parts {
            let first = || Requirement { needs: part.needs.clone(), parts: 0, heard: 0, day: part.day };
            let need = by_need.entry(&part.needs).or_insert_with(first);
            need.parts += 1;
            need.heard += usize::from(part.day.is_some());
        }
        Self { tags: player_log.tags.clone(), topics, needs: by_need.into_values().collect(), parts }
    }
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
