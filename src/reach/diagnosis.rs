//! From what the prover noted to the one cause that a writer should hear of.

use indexmap::IndexMap;
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::intrinsic::judge_conditions;
use super::{Cause, Impossibility, Proof, SlotUse, Verdict, WhySubjectUnused};
use crate::catalog::{
    FrameId, GateId, Part, PartId, PoolId, Requirement, RequirementKind, SubjectId, Sym, Table, word,
};
use crate::engine::{Check, LineCheck, Reason, SubjectCheck};
use crate::world::VillageSetup;

/// What many diagnoses need to look up.
struct Diagnosis<'d> {
    proof: &'d Proof,
    unused_subjects: Table<SubjectId, Option<WhySubjectUnused>>,
    frames: Table<PoolId, Vec<FrameId>>,
    variants: FxHashSet<Sym>,
}

/// The subject of one lookup that meets a part, and the part's checks that failed there, in the game's order.
type Lookup<'d> = (Option<SubjectId>, Vec<&'d Check>);

impl Proof {
    /// Every dead part that has text, in load order, with its verdict.
    pub fn verdicts(&self) -> IndexMap<PartId, Verdict> {
        let catalog = &self.tables.catalog;
        let variants = self.tables.world.source_outputs.iter().flat_map(|given| &given.cases).map(|case| case.variant);
        let diagnosis = Diagnosis {
            proof: self,
            unused_subjects: self.unused_subjects(),
            frames: catalog.frames_by_pool(),
            variants: variants.collect(),
        };
        let dead: Vec<_> = catalog.spoken_parts().filter(|(id, _)| self.is_dead(*id)).collect();
        let causes: Vec<_> = dead.par_iter().map(|&(id, part)| diagnosis.cause(id, part)).collect();
        // An answer or a reply is dead because its askers or openers are, if it has any.
        let mut first_dead = FxHashMap::default();
        for &(id, part) in dead.iter().rev() {
            let would_cause = part.traits.asks.map(Cause::NeverAsked).or(part.traits.opens.map(Cause::NeverOpened));
            first_dead.extend(would_cause.map(|cause| (cause, id)));
        }
        let cues = self.dead_cues(&dead, &causes);
        let verdicts = dead.iter().zip(causes).map(|(&(id, _), cause)| {
            let follows = first_dead.get(&cause).or(cues.get(&id)).copied().filter(|&first| first != id);
            (id, Verdict { follows, cause })
        });
        verdicts.collect()
    }

    /// For each subject, why it never comes up, if so.
    pub fn unused_subjects(&self) -> Table<SubjectId, Option<WhySubjectUnused>> {
        let mut unused_subjects = self.tables.catalog.subjects.map(|_| Some(WhySubjectUnused::NoTopic));
        for &subject in self.tables.catalog.topics.iter().flat_map(|topic| topic.subjects.0.iter().flatten()) {
            unused_subjects[subject] = Some(WhySubjectUnused::NeverPicked);
        }
        for (subject, _) in self.tables.world.source_outputs.entries().filter(|(_, given)| given.cases.is_empty()) {
            unused_subjects[subject] = Some(WhySubjectUnused::NoInstances);
        }
        self.scopes.iter().filter_map(|scope| scope.subject()).for_each(|subject| unused_subjects[subject] = None);
        unused_subjects
    }

    /// The subjects that a part is looked at with and that its own `subjects` lets through.
    pub fn subjects_met(&self, id: PartId) -> Vec<Option<SubjectId>> {
        let (filter, mut subjects) = (&self.tables.catalog.parts[id].traits.subjects, Vec::new());
        for met in self.tables.slot_sources(id).map(|source| self.record.subjects(source)) {
            match &filter.0 {
                Some(own) => subjects.extend(own.iter().map(|&it| Some(it)).filter(|it| met.binary_search(it).is_ok())),
                None => subjects.extend(met),
            }
        }
        subjects.sort();
        subjects.dedup();
        subjects
    }

    /// Why the `requires` and gate of a topic, turn or subject can never hold, if so.
    pub fn impossibility(
        setup: &VillageSetup,
        requires: &[Requirement],
        gate: Option<GateId>,
    ) -> Option<Impossibility> {
        judge_conditions(setup, requires, gate).err()
    }
}

impl Diagnosis<'_> {
    fn cause(&self, id: PartId, part: &Part) -> Cause {
        let (met, waiting) = (self.proof.subjects_met(id), self.silent_subjects(part));
        let silent = waiting
            .first()
            .filter(|_| met.is_empty())
            .and_then(|&it| Some(Cause::Subject(it, self.unused_subjects[it]?)));
        let within_reach: Vec<_> = met.iter().copied().chain(waiting.into_iter().map(Some)).collect();
        let impossible = self.proof.impossible[id].as_deref().cloned().map(Cause::Impossible);
        let is_plain_mistake = |cause: &Cause| matches!(cause, Cause::Impossible(Impossibility::Requirement(it)) if it.needs == RequirementKind::Unknown);
        (self.misnamed_slot(part, &within_reach).or(impossible.clone().filter(is_plain_mistake)))
            .or(silent)
            .or(impossible)
            .or_else(|| self.missing_data(part, &met))
            .or_else(|| self.blocked(id, part, !met.is_empty()))
            .unwrap_or_else(|| self.never_looked_at(part))
    }

    /// The subjects that a part is written for and that never come up.
    fn silent_subjects(&self, part: &Part) -> Vec<SubjectId> {
        let catalog = &self.proof.tables.catalog;
        let of_frames =
            self.frames[part.pool].iter().flat_map(|&frame| catalog.frames[frame].subjects.0.iter().flatten());
        let named = part.traits.subjects.0.clone().unwrap_or_else(|| of_frames.copied().collect());
        named.into_iter().filter(|&subject| self.unused_subjects[subject].is_some()).collect()
    }

    /// Whether a subject's source ever fills a slot, and if so whether with a person.
    fn filled(&self, subject: SubjectId, slot: Sym) -> Option<bool> {
        let cases = self.proof.tables.world.source_outputs[subject].cases.iter();
        cases
            .filter_map(|case| if case.casts.is_empty() { Some(true) } else { Some(case.slots[case.slot(slot)?].1) })
            .max()
    }

    fn misnamed_slot(&self, part: &Part, subjects: &[Option<SubjectId>]) -> Option<Cause> {
        let (catalog, pool) = (&self.proof.tables.catalog, part.pool);
        needed_slots(part).filter(|_| !subjects.is_empty()).find_map(|(slot, usage)| {
            let mut subjects = subjects.iter().flatten();
            match subjects.clone().filter_map(|&subject| self.filled(subject, slot)).max() {
                Some(false) if usage == SlotUse::Persp => Some(Cause::NotAPerson { slot, pool }),
                None if !subjects.any(|&subject| catalog.subjects[subject].declared_slots.contains(&slot)) => {
                    Some(Cause::UnknownSlot { slot, usage, pool })
                }
                _ => None,
            }
        })
    }

    /// A variant or a declared slot that the sources do not give.
    fn missing_data(&self, part: &Part, met: &[Option<SubjectId>]) -> Option<Cause> {
        let in_state = part.traits.state.iter().filter(|test| test.key == word::VARIANT && !test.negated);
        let mut lists = in_state.map(|test| &test.values).chain([&part.traits.variants]);
        let variant = lists.find_map(|list| list.first().filter(|_| !list.iter().any(|it| self.variants.contains(it))));
        let is_unfilled = |&(slot, _): &(Sym, SlotUse)| met.iter().flatten().all(|&it| self.filled(it, slot).is_none());
        let slot = needed_slots(part).filter(|_| !met.is_empty()).find(is_unfilled);
        slot.map(|(slot, _)| Cause::UnfilledSlot(slot)).or(variant.copied().map(Cause::UnknownVariant))
    }

    fn lookups(&self, id: PartId) -> Vec<Lookup<'_>> {
        let mut lookups = Vec::new();
        for (index, bit) in self.proof.tables.places(id) {
            let block = &self.proof.tables.blocks[index];
            lookups.extend(self.proof.record.blocks[index].visits.iter().map(|visit| {
                let failed = visit.failed.iter().map(|&check| &block.checks[check as usize]);
                let mut own: Vec<_> = failed.filter(|(_, parts)| parts & bit != 0).map(|(check, _)| check).collect();
                own.sort_by_key(|check| check.reason());
                (visit.subject, own)
            }));
        }
        lookups
    }

    /// The nearest miss, if the part is ever looked at.
    fn blocked(&self, id: PartId, part: &Part, meets_own_subject: bool) -> Option<Cause> {
        let mut lookups = self.lookups(id);
        lookups.retain(|(subject, _)| !meets_own_subject || part.traits.subjects.admits(*subject));
        // A line is judged with the subject that it is for and in a slot that can hold it, if it ever is in one.
        let is_about_subject = |check: &Check| match check {
            Check::Line(LineCheck::State(test)) => test.key == word::VARIANT,
            other => matches!(other, Check::Subject(_)),
        };
        for is_basic in [is_about_subject, |check: &Check| check.reason() == Reason::Position] {
            let passes = |(_, failed): &Lookup| !failed.iter().any(|check| is_basic(check));
            if lookups.iter().any(passes) {
                lookups.retain(passes);
            }
        }
        lookups.sort_by_key(|(_, failed)| failed.len());
        let nearest = &lookups.first()?.1;
        let Some(&first) = nearest.first() else {
            let places = self.proof.tables.places(id);
            let dead_ends = places.flat_map(|(block, bit)| {
                self.proof.record.blocks[block].dead_ends.iter().filter(move |it| it.1 & bit != 0)
            });
            let later = dead_ends.map(|dead_end| dead_end.0).min();
            return Some(
                later.map_or(Cause::NotAReply(part.pool), |later| Cause::Unfinishable { pool: part.pool, later }),
            );
        };
        let always = nearest.iter().copied().find(|check| lookups.iter().all(|(_, failed)| failed.contains(check)));
        let other = || lookups.iter().find(|(_, failed)| !failed.contains(&first)).map(|(_, failed)| failed[0]);
        let (check, unless) = match always {
            Some(check) => (check, None),
            None => other().map_or((first, None), |it| {
                if it.reason() > first.reason() { (it, Some(first)) } else { (first, Some(it)) }
            }),
        };
        let is_same_everywhere = matches!(check, Check::Line(LineCheck::Introduced { said: false, .. }));
        let unless = unless.filter(|_| !matches!(check, Check::Subject(SubjectCheck::Subjects(_))));
        Some(Cause::Blocked {
            check: check.clone(),
            unless: unless.cloned(),
            pool: (!is_same_everywhere).then_some(part.pool),
        })
    }

    fn never_looked_at(&self, part: &Part) -> Cause {
        let catalog = &self.proof.tables.catalog;
        let is_bridge = catalog.encounters.iter().any(|encounter| encounter.bridge == Some(part.pool));
        let is_drawn_from = is_bridge || !self.frames[part.pool].is_empty();
        match (part.traits.answers, part.traits.responds.first()) {
            _ if is_drawn_from => Cause::UnreachedPool(part.pool),
            (Some(question), _) => Cause::NeverAsked(question),
            (None, Some(&pair)) => Cause::NeverOpened(pair),
            (None, None) => Cause::UnusedPool(part.pool),
        }
    }
}

/// The slots that a part needs its subject to have.
fn needed_slots(part: &Part) -> impl Iterator<Item = (Sym, SlotUse)> {
    let named =
        part.slots.iter().filter(|slot| !slot.name.is_ambient_slot()).map(|slot| (slot.name, SlotUse::Placeholder));
    let persp = part.traits.persp.iter().map(|(slot, _)| (slot.name, SlotUse::Persp));
    named.chain(persp).chain(part.traits.about.map(|slot| (slot.name, SlotUse::About)))
}
