//! Every place where the writer put part fields or a gate, as written: a mistake is one whether or not a line that
//! inherits it can be said.

use std::rc::Rc;

use indexmap::IndexMap;
use rustc_hash::FxHashMap;

use super::name_ref::NameRef;
use crate::catalog::{Part, PartId, SubjectId};
use crate::format::Strings;
use crate::format::family::{GateFields, Group, Line, PartFields};
use crate::lint::Context;
use crate::reach::{Cause, WhySubjectUnused};
use crate::source::Origin;

/// A pool file, line file, group, line, subject, topic or turn.
pub struct FieldScope<'c> {
    pub origin: Origin,
    /// `None` for a subject, topic or turn.
    pub fields: Option<&'c PartFields>,
    pub gate: &'c GateFields,
    pub requires: &'c Option<Strings>,
    /// The parts in it. For a subject or topic, those that are dead because it is never picked.
    pub parts: Rc<[PartId]>,
}

impl<'c> FieldScope<'c> {
    fn of_parts(origin: Origin, fields: &'c PartFields, parts: impl Into<Rc<[PartId]>>) -> Self {
        Self { origin, fields: Some(fields), gate: &fields.gate, requires: &fields.requires, parts: parts.into() }
    }

    /// One value of it.
    pub fn name_ref(&self, origin: Origin, text: &'c str) -> NameRef<'c> {
        NameRef { parts: Rc::clone(&self.parts), is_inherited: self.fields.is_some(), ..NameRef::new(origin, text) }
    }

    /// The entries of one of its lists.
    pub fn listed(&self, field: &str, list: &'c Option<Strings>) -> Vec<NameRef<'c>> {
        let entries = list.iter().flat_map(|list| list.iter()).enumerate();
        entries.map(|(index, text)| self.name_ref(self.origin.key(field).item(index), text)).collect()
    }

    /// The keys of one of its maps.
    pub fn keys<T>(&self, field: &str, map: &'c Option<IndexMap<String, T>>) -> Vec<NameRef<'c>> {
        let keys = map.iter().flat_map(IndexMap::keys);
        keys.map(|key| NameRef { is_key: true, ..self.name_ref(self.origin.key(field).key(key), key) }).collect()
    }
}

/// The pool files, line files, groups and lines, each with its fields. Most lines matter to no given rule, and it is
/// cheaper to pass over them here.
pub fn part_scopes<'c>(
    context: &'c Context,
    matters: &dyn Fn(&PartFields) -> bool,
) -> impl Iterator<Item = (FieldScope<'c>, &'c PartFields)> + use<'c> {
    let (catalog, mut found) = (&context.catalog, Vec::new());
    for pool in catalog.pools.iter() {
        let file = pool.document.map(|index| &catalog.documents.pools[index]).filter(|it| context.is_own(&it.origin));
        found.extend(file.map(|file| FieldScope::of_parts(file.origin.clone(), &file.value.fields, &pool.parts[..])));
    }
    let parts: Vec<_> = catalog.parts.entries().collect();
    let by_file: FxHashMap<_, _> = parts.chunk_by(|a, b| a.1.file == b.1.file).map(|it| (it[0].1.file, it)).collect();
    for file in catalog.documents.lines.iter().filter(|file| context.is_own(&file.origin)) {
        let mut waiting = by_file.get(&file.origin.file).copied().unwrap_or_default();
        add_group(file.origin.clone(), &file.value.group, matters, &mut waiting, &mut found);
    }
    found.into_iter().filter_map(|scope| scope.fields.map(|fields| (scope, fields)))
}

/// `waiting` holds the file's remaining parts, in the order of this walk; a line that the game drops is not there.
fn add_group<'c>(
    origin: Origin,
    group: &'c Group,
    matters: &dyn Fn(&PartFields) -> bool,
    waiting: &mut &[(PartId, &Part)],
    found: &mut Vec<FieldScope<'c>>,
) {
    let before = *waiting;
    let mut take = |id: &str| {
        let is_next = waiting.first().is_some_and(|(_, part)| part.line_id() == id);
        is_next.then(|| waiting.split_off_first()).flatten().map(|part| part.0)
    };
    if group.empty.is_some() {
        take("");
    }
    for (id, line) in &group.lines {
        if let (part, Line::Detailed(line)) = (take(id), line)
            && matters(&line.fields)
        {
            found.push(FieldScope::of_parts(origin.key("lines").key(id), &line.fields, part.as_slice()));
        }
    }
    for (index, inner) in group.groups.iter().enumerate() {
        add_group(origin.key("groups").item(index), inner, matters, waiting, found);
    }
    if matters(&group.fields) {
        let parts = before[..before.len() - waiting.len()].iter().map(|part| part.0).collect::<Rc<[_]>>();
        found.push(FieldScope::of_parts(origin, &group.fields, parts));
    }
}

/// The subjects, topics and turns, and those holders of parts whose fields matter.
pub fn gate_holders<'c>(context: &'c Context, matters: &dyn Fn(&PartFields) -> bool) -> Vec<FieldScope<'c>> {
    let unpicked = context.dead_groups().iter().filter_map(|group| match group.cause {
        Cause::Subject(subject, WhySubjectUnused::NeverPicked) => Some((subject, &group.parts)),
        _ => None,
    });
    let unpicked: FxHashMap<_, _> = unpicked.collect();
    let scope = |origin: Origin, gate, requires, subjects: &[SubjectId]| {
        let parts = subjects.iter().filter_map(|subject| unpicked.get(subject).copied()).flatten().copied().collect();
        FieldScope { origin, fields: None, gate, requires, parts }
    };
    let (catalog, mut found) = (&context.catalog, Vec::new());
    for (id, file) in catalog.subjects.ids().zip(&catalog.documents.subjects) {
        found.push(scope(file.origin.clone(), &file.value.gate, &file.value.requires, &[id]));
    }
    for (topic, file) in catalog.topics.iter().zip(&catalog.documents.topics) {
        let subjects = topic.subjects.0.as_deref().unwrap_or_default();
        found.push(scope(file.origin.clone(), &file.value.gate, &file.value.requires, subjects));
        for (index, turn) in file.value.turns.values().enumerate() {
            let subjects = if index == topic.start { subjects } else { &[] };
            found.push(scope(topic.turn_origin(index), &turn.gate, &None, subjects));
        }
    }
    found.retain(|scope| context.is_own(&scope.origin));
    found.extend(part_scopes(context, matters).map(|(scope, _)| scope));
    found
}

/// The entries of one list field of the parts.
pub fn part_entries<'c>(
    context: &'c Context,
    field: &str,
    list: fn(&PartFields) -> &Option<Strings>,
) -> Vec<NameRef<'c>> {
    part_scopes(context, &|fields| list(fields).is_some())
        .flat_map(|(scope, fields)| scope.listed(field, list(fields)))
        .collect()
}

/// Every entry of `requires`.
pub fn requirements<'c>(context: &'c Context) -> Vec<NameRef<'c>> {
    gate_holders(context, &|fields| fields.requires.is_some())
        .iter()
        .flat_map(|scope| scope.listed("requires", scope.requires))
        .collect()
}

/// Every context fact, in gates and in voices.
pub fn facts<'c>(context: &'c Context) -> Vec<NameRef<'c>> {
    let mut found: Vec<_> = gate_holders(context, &|fields| fields.gate.context.is_some())
        .iter()
        .flat_map(|it| it.listed("context", &it.gate.context))
        .collect();
    for voice in context.catalog.documents.voices.iter().filter(|voice| context.is_own(&voice.origin)) {
        for (index, rule) in voice.value.flatten.iter().enumerate() {
            found.extend(NameRef::items(&voice.origin.key("flatten").item(index).key("context"), &rule.context));
        }
    }
    found
}
