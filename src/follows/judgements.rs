//! The pairs that a writer has accepted or rejected.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::catalog::{Catalog, PartId, Sayable, stable_hash};
use crate::english::simplified;
use crate::source::Sources;
use crate::world::mix;

/// What the writer thinks of a pair.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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

/// Changes when a line is reworded, but not for a capital or a comma.
pub fn words(catalog: &Catalog, line: Sayable) -> u64 {
    stable_hash(&simplified(catalog.english(line)))
}

/// From the [`words`] of a reply and of its cue, if it has one. Users store it, so the way it is made must stay.
pub fn stamp(reply: u64, cue: Option<u64>) -> String {
    format!("{:06x}", mix(reply, cue.unwrap_or(0)) & 0xff_ffff)
}

fn stamp_of(catalog: &Catalog, reply: PartId, cue: Option<Sayable>) -> String {
    stamp(words(catalog, reply.into()), cue.map(|cue| words(catalog, cue)))
}

pub fn is_of_base(catalog: &Catalog, sources: &Sources, line: Sayable) -> bool {
    catalog.files_of(line).all(|file| sources.is_base(file))
}

impl Judgement {
    pub fn of_pair(catalog: &Catalog, is_accepted: bool, reply: PartId, cue: Sayable) -> Self {
        let (part, after) = (catalog.parts[reply].key.clone(), catalog.key(cue).to_owned());
        Self { is_accepted, part, after, stamp: stamp_of(catalog, reply, Some(cue)), comment: String::new() }
    }

    /// A rejection holds for every line of the group, now and later. An acceptance holds only for the base's, so that a
    /// line which the writer adds is new.
    pub fn of_group(catalog: &Catalog, is_accepted: bool, reply: PartId, group: &str) -> Self {
        let (part, after) = (catalog.parts[reply].key.clone(), group.to_owned());
        Self { is_accepted, part, after, stamp: stamp_of(catalog, reply, None), comment: String::new() }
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

    /// Adds one in place of the earlier one. A group's rejection also takes the place of its pairs' judgements.
    pub fn set(&mut self, catalog: &Catalog, mut judgement: Judgement) {
        let of_reply = self.entries.entry(judgement.part.clone()).or_default();
        if let Some(old) = of_reply.remove(&judgement.after).and_then(|mut old| old.pop()) {
            judgement.comment = if judgement.comment.is_empty() { old.comment } else { judgement.comment };
        }
        if !judgement.is_accepted {
            self.clear_group(catalog, &judgement.part, &judgement.after);
        }
        self.add(judgement);
    }

    /// Sets all that were made on the page for proofreading.
    pub fn import(&mut self, catalog: &Catalog, new: &Self) {
        let mut new = Vec::from_iter(new.iter().cloned());
        // A pair's own judgement is an exception to its pool's, so the pools go first.
        new.sort_by_key(|it| catalog.sayable_by_key(&it.after).is_some());
        new.into_iter().for_each(|judgement| self.set(catalog, judgement));
    }

    /// Forgets what was said of one pair. Its group's judgement stays.
    pub fn clear(&mut self, part: &str, cue: &str) {
        self.entries.get_mut(part).and_then(|of_reply| of_reply.remove(cue));
    }

    /// Forgets what was said of a reply after a group, and after each of its lines.
    pub fn clear_group(&mut self, catalog: &Catalog, part: &str, group: &str) {
        let is_in_it = |cue: &str| catalog.sayable_by_key(cue).map_or(cue, |cue| group_of(catalog, cue)) == group;
        self.entries.get_mut(part).into_iter().for_each(|of_reply| of_reply.retain(|cue, _| !is_in_it(cue)));
    }

    pub fn replace_reply(&mut self, key: &str, judgements: Vec<Judgement>) {
        self.entries.remove(key);
        judgements.into_iter().for_each(|judgement| self.add(judgement));
    }

    /// A pair's own judgement goes before its group's. Of two that a merge has left, the rejection counts.
    pub fn status(&self, catalog: &Catalog, sources: &Sources, reply: PartId, cue: Sayable) -> Status {
        let mut statuses = self.covering(catalog, sources, reply, cue).filter_map(|(all, stamped)| {
            let current =
                all.into_iter().filter(|it| it.stamp.is_empty() || it.stamp == stamp_of(catalog, reply, stamped));
            current.map(|it| if it.is_accepted { Status::Accepted } else { Status::Rejected }).max()
        });
        statuses.next().unwrap_or(Status::New)
    }

    /// Whether a pair was ever judged, in these words or in others.
    pub fn mentions(&self, catalog: &Catalog, sources: &Sources, reply: PartId, cue: Sayable) -> bool {
        self.covering(catalog, sources, reply, cue).any(|(all, _)| !all.is_empty())
    }

    /// The judgements of a pair and then of its group, each with the cue whose words are in their stamp.
    fn covering<'j>(
        &'j self,
        catalog: &'j Catalog,
        sources: &'j Sources,
        reply: PartId,
        cue: Sayable,
    ) -> impl Iterator<Item = (Vec<&'j Judgement>, Option<Sayable>)> {
        let of_reply = self.entries.get(&catalog.parts[reply].key);
        [(catalog.key(cue), Some(cue)), (group_of(catalog, cue), None)].into_iter().filter_map(
            move |(after, stamped)| {
                let covers =
                    |it: &&Judgement| stamped.is_some() || !it.is_accepted || is_of_base(catalog, sources, cue);
                Some((of_reply?.get(after)?.iter().filter(covers).collect(), stamped))
            },
        )
    }
}
