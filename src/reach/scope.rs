//! The ways that a conversation can stand: a setting, and perhaps a topic with one shape of subject.

use std::collections::BTreeSet;

use super::intrinsic::{judge_conditions, narrow};
use crate::catalog::{GateId, Requirement, SubjectId, Sym, Topic, TopicId, word};
use crate::world::{Setting, SubjectShape, VillageSetup};

/// What stays the same from a topic's pick to the next one.
#[derive(Debug, Clone, Copy)]
pub struct Scope {
    pub setting: Setting,
    pub topic: Option<TopicId>,
    /// Its provenance holds every value that the case can have.
    pub shape: Option<SubjectShape>,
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
pub(super) fn list(setup: &VillageSetup) -> Vec<Scope> {
    let bare = |setting| Scope { setting, topic: None, shape: None, register: word::AMBIENT, is_opaque: false };
    let mut scopes: Vec<_> = setup.settings().map(bare).collect();
    for (id, topic) in setup.world.catalog.topics.entries() {
        for setting in setup.settings().filter_map(|setting| pickable(setup, topic, setting)) {
            let scope = Scope { topic: Some(id), register: topic.register, ..bare(setting) };
            let Some(subjects) = &topic.subjects.0 else {
                scopes.push(scope);
                continue;
            };
            // The game takes the register from any one of the subjects, whichever is talked about.
            let registers: BTreeSet<_> = subjects.iter().map(|&it| setup.world.catalog.subjects[it].register).collect();
            for register in registers {
                subjects.iter().for_each(|&it| add_shapes(setup, Scope { register, ..scope }, it, &mut scopes));
            }
        }
    }
    scopes
}

/// The moments of a setting at which these conditions can hold, if there are any.
pub(super) fn allowing(
    setup: &VillageSetup,
    setting: Setting,
    requires: &[Requirement],
    gate: Option<GateId>,
) -> Option<Setting> {
    judge_conditions(setup, requires, gate).ok()?;
    narrow(&setup.world.catalog, setting, requires, gate)
}

fn pickable(setup: &VillageSetup, topic: &Topic, setting: Setting) -> Option<Setting> {
    allowing(setup, allowing(setup, setting, &topic.requires, topic.gate)?, &[], topic.turns[topic.start].gate)
}

fn add_shapes(setup: &VillageSetup, scope: Scope, id: SubjectId, scopes: &mut Vec<Scope>) {
    let (subject, given) = (&setup.world.catalog.subjects[id], &setup.world.source_outputs[id]);
    let Some(setting) = allowing(setup, scope.setting, &subject.requires, subject.gate) else { return };
    for (index, case) in given.cases.iter().enumerate() {
        let Some(setting) = given.narrow(index, setting, setup) else { continue };
        let is_opaque = case.casts.is_empty();
        for cast in case.casts.iter().copied().chain(is_opaque.then(Default::default)) {
            let shape = SubjectShape { subject: id, case: index as u32, provenance: case.provenance, cast };
            scopes.push(Scope { setting, shape: Some(shape), is_opaque, ..scope });
        }
    }
}
