//! The pairs that a writer has accepted or rejected.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::catalog::{Catalog, PartId, Sayable, stable_hash};
use crate::english::simplified;

/// What the writer thinks of a pair.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    New,
    Accepted,
    Rejected,
}

/// One line of the writer's file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Judgement {
    pub is_accepted: bool,
    /// The reply's key.
    pub part: String,
    /// The cue's key, or the id of a whole [group](group_of).
    pub after: String,
    /// Of the words that were judged. One that was written by hand may have none, and then always holds.
    pub stamp: String,
    /// What the writer added after a `#`.
    pub comment: String,
}

/// By reply and then by cue. A merge can leave several for one pair.
#[derive(Debug, Clone, Default)]
pub struct Judgements {
    entries: BTreeMap<String, BTreeMap<String, Vec<Judgement>>>,
    /// The lines that hold only a comment.
    pub comments: Vec<String>,
}

/// A part's pool, or a set piece's topic.
pub fn group_of(catalog: &Catalog, cue: Sayable) -> &str {
    match cue {
        Sayable::Part(part) => &catalog.pools[catalog.parts[part].pool].id,
        Sayable::SetPiece(line) => catalog.name(catalog.topics[catalog.set_pieces[line].listings[0].topic].id),
    }
}

/// Changes when the reply or the cue is reworded, but not for a capital or a comma. Users store it, so it must stay.
pub fn stamp(catalog: &Catalog, reply: PartId, cue: Option<Sayable>) -> String {
    let texts =
        [Some(reply.into()), cue].map(|line| line.map_or_else(String::new, |it| simplified(catalog.english(it))));
    format!("{:06x}", stable_hash(&texts.join("\n")) & 0xff_ffff)
}

impl Judgement {
    pub fn of_pair(catalog: &Catalog, is_accepted: bool, reply: PartId, cue: Sayable) -> Self {
        let (part, after) = (catalog.parts[reply].key.clone(), catalog.key(cue).to_owned());
        Self { is_accepted, part, after, stamp: stamp(catalog, reply, Some(cue)), comment: String::new() }
    }

    /// It also holds for lines that join the group later.
    pub fn against_group(catalog: &Catalog, reply: PartId, group: &str) -> Self {
        let (part, after) = (catalog.parts[reply].key.clone(), group.to_owned());
        Self { is_accepted: false, part, after, stamp: stamp(catalog, reply, None), comment: String::new() }
    }

    /// As the file has it.
    pub fn line(&self) -> String {
        let Self { is_accepted, part, after, stamp, comment } = self;
        let words = [if *is_accepted { "accept" } else { "reject" }, part, "after", after, stamp, comment];
        Vec::from_iter(words.into_iter().filter(|word| !word.is_empty())).join(" ")
    }
}

impl Judgements {
    pub fn iter(&self) -> impl Iterator<Item = &Judgement> {
        self.entries.values().flat_map(BTreeMap::values).flatten()
    }

    pub fn of_reply(&self, key: &str) -> impl Iterator<Item = &Judgement> {
        self.entries.get(key).into_iter().flat_map(BTreeMap::values).flatten()
    }

    /// The parts that have a judgement of this kind.
    pub fn replies(&self, catalog: &Catalog, is_accepted: bool) -> Vec<PartId> {
        let judged = self.entries.keys().filter(|key| self.of_reply(key).any(|it| it.is_accepted == is_accepted));
        judged.filter_map(|key| catalog.part_by_key(key)).collect()
    }

    /// Adds one beside any that the pair has.
    pub fn add(&mut self, judgement: Judgement) {
        let same = self.entries.entry(judgement.part.clone()).or_default().entry(judgement.after.clone()).or_default();
        if !same.contains(&judgement) {
            same.push(judgement);
        }
    }

    /// Adds one in place of all that it covers.
    pub fn set(&mut self, catalog: &Catalog, mut judgement: Judgement) {
        let of_reply = self.entries.entry(judgement.part.clone()).or_default();
        if let Some(old) = of_reply.remove(&judgement.after).and_then(|mut old| old.pop()) {
            judgement.comment = if judgement.comment.is_empty() { old.comment } else { judgement.comment };
        }
        of_reply
            .retain(|cue, _| catalog.sayable_by_key(cue).is_none_or(|cue| group_of(catalog, cue) != judgement.after));
        self.add(judgement);
    }

    pub fn replace_reply(&mut self, key: &str, judgements: Vec<Judgement>) {
        self.entries.remove(key);
        judgements.into_iter().for_each(|judgement| self.add(judgement));
    }

    pub fn remove(&mut self, part: &str, after: &str) {
        self.entries.get_mut(part).map(|of_reply| of_reply.remove(after));
    }

    /// A pair's own judgement goes before its group's. Of two that a merge has left, the rejection counts.
    pub fn status(&self, catalog: &Catalog, reply: PartId, cue: Sayable) -> Status {
        let Some(of_reply) = self.entries.get(&catalog.parts[reply].key) else { return Status::New };
        let found =
            [(catalog.key(cue), Some(cue)), (group_of(catalog, cue), None)].into_iter().find_map(|(after, cue)| {
                let (all, stamp) = (of_reply.get(after)?, stamp(catalog, reply, cue));
                let current = all.iter().filter(|it| it.stamp.is_empty() || it.stamp == stamp);
                current.map(|it| if it.is_accepted { Status::Accepted } else { Status::Rejected }).max()
            });
        found.unwrap_or(Status::New)
    }

    /// Whether a pair was ever judged, in these words or in others.
    pub fn mentions(&self, catalog: &Catalog, reply: PartId, cue: Sayable) -> bool {
        let of_reply = self.entries.get(&catalog.parts[reply].key);
        of_reply.is_some_and(|it| it.contains_key(catalog.key(cue)) || it.contains_key(group_of(catalog, cue)))
    }
}
