//! The subjects that the line at the cursor can be about, and their slots and variants.

use std::collections::{BTreeMap, BTreeSet};

use super::cursor::strings;
use super::help::{Help, Offer};
use super::{Site, words};
use crate::catalog::{Catalog, PoolId, SubjectId};
use crate::engine::SlotSource;
use crate::format::{DEFAULT_NAMESPACE, Family, MINECRAFT, Strings, qualify, short_id};
use crate::lint::Context;

/// `None` stands for a line with no subject.
type Subjects = Vec<Option<SubjectId>>;

/// A slot that some of a line's subjects fill.
pub struct Slot<'c> {
    pub name: &'c str,
    pub is_person: bool,
    pub help: Help,
}

impl Site<'_> {
    /// The slots of the line's subjects, in the variants that it allows.
    pub(super) fn slots<'c>(&self, context: &'c Context) -> Vec<Slot<'c>> {
        let (subjects, mut variants) = (self.subjects(context), self.inherited("variant"));
        variants.extend(self.inherited("variants"));
        let mut filled = BTreeMap::<_, (bool, BTreeSet<_>)>::new();
        for &subject in subjects.iter().flatten() {
            let cases = context.world.source_outputs[subject].cases.iter();
            let cases = cases.filter(|case| variants.is_empty() || variants.contains(&context.name(case.variant)));
            for &(slot, is_person) in cases.flat_map(|case| &case.slots) {
                let entry = filled.entry(context.name(slot)).or_default();
                entry.0 |= is_person;
                entry.1.insert(subject_name(context, subject));
            }
        }
        let slots = filled.into_iter().map(|(name, (is_person, mut filled_by))| {
            let usual = if is_person {
                "The name of a person whom the talk is about."
            } else {
                "A word that the subject fills in."
            };
            // A translation does not decide when its line is said.
            if filled_by.len() == subjects.len() || self.family == Family::Lang {
                filled_by.clear();
            }
            let help = Help::new(words::meaning("slot", name).unwrap_or(usual));
            Slot { name, is_person, help: help.listing("With it, the line is said only about:", filled_by) }
        });
        slots.collect()
    }

    pub(super) fn slot_names<'c>(&self, context: &'c Context) -> Vec<&'c str> {
        self.slots(context).iter().map(|slot| slot.name).collect()
    }

    pub(super) fn slot_offers(&self, context: &Context, people_only: bool) -> Vec<Offer> {
        let slots = self.slots(context).into_iter().filter(|slot| slot.is_person || !people_only);
        slots.map(|slot| Offer::new(slot.name, slot.help)).collect()
    }

    pub(super) fn variants(&self, context: &Context) -> Vec<Offer> {
        let mut variants = BTreeMap::<_, Vec<_>>::new();
        for subject in self.subjects(context).into_iter().flatten() {
            for case in &context.world.source_outputs[subject].cases {
                variants.entry(context.name(case.variant)).or_default().push(subject_name(context, subject));
            }
        }
        let help =
            |subjects| Help::new("A variant, which is one case of a subject.").listing("It belongs to:", subjects);
        variants.into_iter().map(|(name, subjects)| Offer::new(name, help(subjects))).collect()
    }

    fn subjects(&self, context: &Context) -> Subjects {
        let catalog = &context.catalog;
        let pool = match self.family {
            Family::Subject => return vec![catalog.subjects.find(&self.id)],
            Family::Lang => {
                let part = self.cursor.key(0).and_then(|key| catalog.part_by_key(key));
                return part.map(|part| context.proof.subjects_met(part)).unwrap_or_default();
            }
            Family::Pool => catalog.pools.find(&self.id),
            _ => self.cursor.root()["pool"].as_str().and_then(|id| catalog.pools.find(&qualify(id, DEFAULT_NAMESPACE))),
        };
        let shared =
            pool.and_then(|pool| catalog.pools[pool].document).map(|it| &catalog.documents.pools[it].value.fields);
        let field = |name: &str, in_pool_file: Option<&[String]>| match self.inherited(name) {
            own if own.is_empty() => in_pool_file.unwrap_or_default().to_vec(),
            own => own.into_iter().map(str::to_owned).collect(),
        };
        let list = |list: Option<&Option<Strings>>| list.and_then(|it| it.as_deref()).map(<[String]>::to_vec);
        let shared_answer = shared.and_then(|it| it.answers.as_deref()).map(|it| vec![it.to_owned()]);
        let questions =
            Vec::from_iter(field("answers", shared_answer.as_deref()).iter().filter_map(|it| catalog.names.find(it)));
        let pairs = field("responds", list(shared.map(|it| &it.responds)).as_deref());
        let pairs = Vec::from_iter(pairs.iter().filter_map(|id| catalog.pairs.find(&qualify(id, DEFAULT_NAMESPACE))));
        let written = named(catalog, &field("subjects", list(shared.map(|it| &it.subjects)).as_deref()));

        let sources = questions
            .iter()
            .map(|&it| SlotSource::Answers(it))
            .chain(pairs.iter().map(|&it| SlotSource::Responses(it)));
        let sources = sources.chain(pool.map(SlotSource::Pool));
        let mut met = BTreeSet::from_iter(sources.flat_map(|source| context.proof.subjects_at(source)));
        // The proof knows nothing of a pool, question or pair that has no parts yet.
        if met.is_empty() {
            let prompts = catalog.parts.entries().filter(|(_, part)| {
                part.traits.asks.is_some_and(|it| questions.contains(&it))
                    || part.traits.opens.is_some_and(|it| pairs.contains(&it))
            });
            met.extend(prompts.flat_map(|(id, _)| context.proof.subjects_met(id)));
            met.extend(pool.into_iter().flat_map(|pool| of_frames(catalog, pool)));
        }
        if !written.is_empty() {
            met.retain(|subject| written.contains(subject));
        }
        if met.is_empty() { written } else { met.into_iter().collect() }
    }

    /// The nearest value of a field that lines inherit, from the objects around the cursor.
    fn inherited(&self, field: &str) -> Vec<&str> {
        let levels = self.cursor.levels.iter();
        // In a map, the same word is a line's id or a state key.
        let is_map = |index: usize| {
            index > 0
                && matches!(self.cursor.levels[index - 1].key.as_deref(), Some("lines" | "state" | "sets" | "persp"))
        };
        let mut values = levels.enumerate().filter(|it| !is_map(it.0)).filter_map(|it| it.1.others.get(field));
        values.next_back().into_iter().flat_map(strings).collect()
    }
}

fn subject_name(context: &Context, subject: SubjectId) -> &str {
    short_id(context.name(context.catalog.subjects[subject].id))
}

/// Those in a `subjects` list.
fn named(catalog: &Catalog, entries: &[String]) -> Subjects {
    let ids =
        entries.iter().flat_map(|entry| match entry.strip_prefix('#').map(|tag| qualify(tag, DEFAULT_NAMESPACE)) {
            Some(id) => {
                let tags = catalog.documents.subject_tags.iter().filter(|tag| tag.id == id);
                tags.flat_map(|tag| &tag.value.values).map(|member| qualify(member, MINECRAFT)).collect()
            }
            None => vec![qualify(entry, DEFAULT_NAMESPACE)],
        });
    BTreeSet::from_iter(ids.filter_map(|id| catalog.subjects.find(&id))).into_iter().map(Some).collect()
}

/// Those of the frames that draw from a pool, or else of the topics that make those frames' moves.
fn of_frames(catalog: &Catalog, pool: PoolId) -> Subjects {
    let frames = catalog.frames.iter().filter(|frame| frame.pools().any(|it| it == pool));
    let subjects = frames.flat_map(|frame| {
        let topics = catalog.topics.iter().filter(|topic| topic.turns.iter().any(|turn| turn.makes == frame.serves));
        frame
            .subjects
            .0
            .clone()
            .unwrap_or_else(|| topics.flat_map(|it| it.subjects.0.iter().flatten().copied()).collect())
    });
    subjects.map(Some).collect()
}
