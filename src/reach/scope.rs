//! The ways that a conversation can stand: a setting, and perhaps a topic with one shape of subject.

use std::collections::BTreeSet;

use super::intrinsic::{judge_conditions, narrow};
use crate::catalog::{GateId, Requirement, SubjectId, Sym, Topic, TopicId, word};
use crate::world::{Plan, Setting, Shape};

/// What stays the same from a topic's pick to the next one.
#[derive(Debug, Clone, Copy)]
pub struct Scope {
    pub setting: Setting,
    pub topic: Option<TopicId>,
    /// Its provenance holds every value that the case can have.
    pub shape: Option<Shape>,
    /// That of a line whose turn has none of its own.
    pub register: Sym,
    /// The source's instances cannot be listed, so any condition on the subject may hold.
    pub is_opaque: bool,
}

impl Scope {
    /// The subject, if there is one.
    pub fn subject(&self) -> Option<SubjectId> {
        self.shape.map(|shape| shape.subject)
    }
}

/// First each context with no topic, then each topic with each shape that it can be picked with.
pub(super) fn list(plan: &Plan) -> Vec<Scope> {
    let bare = |setting| Scope { setting, topic: None, shape: None, register: word::AMBIENT, is_opaque: false };
    let mut scopes: Vec<_> = plan.settings().map(bare).collect();
    for (id, topic) in plan.lore.catalog.topics.entries() {
        for setting in plan.settings().filter_map(|setting| pickable(plan, topic, setting)) {
            let scope = Scope { topic: Some(id), register: topic.register, ..bare(setting) };
            let Some(subjects) = &topic.subjects.0 else {
                scopes.push(scope);
                continue;
            };
            // The game takes the register from any one of the subjects, whichever is talked about.
            let registers: BTreeSet<_> = subjects.iter().map(|&it| plan.lore.catalog.subjects[it].register).collect();
            for register in registers {
                subjects.iter().for_each(|&it| add_shapes(plan, Scope { register, ..scope }, it, &mut scopes));
            }
        }
    }
    scopes
}

/// The moments of a setting at which these conditions can hold, if there are any.
pub(super) fn allowing(
    plan: &Plan,
    setting: Setting,
    requires: &[Requirement],
    gate: Option<GateId>,
) -> Option<Setting> {
    judge_conditions(plan, requires, gate).ok()?;
    narrow(plan.lore.catalog, setting, requires, gate)
}

fn pickable(plan: &Plan, topic: &Topic, setting: Setting) -> Option<Setting> {
    allowing(plan, allowing(plan, setting, &topic.requires, topic.gate)?, &[], topic.turns[topic.start].gate)
}

fn add_shapes(plan: &Plan, scope: Scope, id: SubjectId, scopes: &mut Vec<Scope>) {
    let (subject, given) = (&plan.lore.catalog.subjects[id], &plan.lore.yields[id]);
    let Some(setting) = allowing(plan, scope.setting, &subject.requires, subject.gate) else { return };
    for (index, case) in given.cases.iter().enumerate() {
        let Some(setting) = given.narrow(index, setting, plan) else { continue };
        let is_opaque = case.casts.is_empty();
        for cast in case.casts.iter().copied().chain(is_opaque.then(Default::default)) {
            let shape = Shape { subject: id, case: index as u32, provenance: case.provenance, cast };
            scopes.push(Scope { setting, shape: Some(shape), is_opaque, ..scope });
        }
    }
}
