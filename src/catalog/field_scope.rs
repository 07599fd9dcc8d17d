//! Every place where part fields or a gate are written.

use super::{Catalog, FrameId, Part, PartId, PoolId, SubjectId, TopicId};
use crate::format::family::{GateFields, Group, Line, PartFields};
use crate::format::{DEFAULT_NAMESPACE, MINECRAFT, Strings};
use crate::source::Origin;

/// What a value is written on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    Pool(PoolId),
    /// A line file, group or line, with its first part and the one after its last.
    Parts(PartId, PartId),
    Frame(FrameId),
    Subject(SubjectId),
    Topic(TopicId),
    /// By its place in the topic.
    Turn(TopicId, usize),
    SubjectTag,
    Other,
}

/// A pool file, line file, group, line, subject, topic or turn.
pub struct FieldScope<'c> {
    pub origin: Origin,
    pub owner: Owner,
    /// `None` for a subject, topic or turn.
    pub fields: Option<&'c PartFields>,
    pub gate: &'c GateFields,
    pub requires: &'c Option<Strings>,
}

impl Owner {
    /// The namespace that a bare id takes here. Topics and tags are read by Minecraft's own reader of ids.
    pub fn namespace(self) -> &'static str {
        if matches!(self, Self::Topic(_) | Self::Turn(..) | Self::SubjectTag) { MINECRAFT } else { DEFAULT_NAMESPACE }
    }
}

impl<'c> FieldScope<'c> {
    fn of_parts(origin: Origin, owner: Owner, fields: &'c PartFields) -> Self {
        Self { origin, owner, fields: Some(fields), gate: &fields.gate, requires: &fields.requires }
    }
}

impl Catalog {
    /// As written: a mistake is one whether or not a line that inherits it can be said.
    pub fn field_scopes(&self) -> Vec<FieldScope<'_>> {
        self.field_scopes_with(&|_| true)
    }

    /// The same, but for the pool files, line files, groups and lines whose fields are not wanted. Most are not, and
    /// this spares making their origins.
    pub fn field_scopes_with(&self, wanted: &dyn Fn(&PartFields) -> bool) -> Vec<FieldScope<'_>> {
        let (documents, mut found) = (&self.documents, Vec::new());
        let gated = |origin, owner, gate, requires| FieldScope { origin, owner, fields: None, gate, requires };
        for (id, file) in self.subjects.ids().zip(&documents.subjects) {
            found.push(gated(file.origin.clone(), Owner::Subject(id), &file.value.gate, &file.value.requires));
        }
        for ((id, topic), file) in self.topics.entries().zip(&documents.topics) {
            found.push(gated(file.origin.clone(), Owner::Topic(id), &file.value.gate, &file.value.requires));
            let turns = file.value.turns.values().enumerate();
            found.extend(turns.map(|(at, turn)| gated(topic.turn_origin(at), Owner::Turn(id, at), &turn.gate, &None)));
        }
        for (id, file) in self.pools.entries().filter_map(|(id, pool)| Some((id, &documents.pools[pool.document?]))) {
            let fields = Some(&file.value.fields).filter(|fields| wanted(fields));
            found.extend(fields.map(|fields| FieldScope::of_parts(file.origin.clone(), Owner::Pool(id), fields)));
        }
        for (document, file) in documents.lines.iter().enumerate().filter(|it| has_any(&it.1.value.group, wanted)) {
            let is_earlier = |part: &Part| part.address.as_ref().is_none_or(|address| address.document < document);
            let next = PartId(self.parts.iter().as_slice().partition_point(is_earlier) as u32);
            let mut walk = Walk { catalog: self, wanted, document, groups: Vec::new(), next, found: &mut found };
            walk.add_group(file.origin.clone(), &file.value.group);
        }
        found
    }

    /// Those that have a `when` or an `evaluation`.
    pub fn pheno_scopes(&self) -> impl Iterator<Item = FieldScope<'_>> {
        let has_pheno = |gate: &GateFields| gate.when.is_some() || gate.evaluation.is_some();
        self.field_scopes_with(&|fields| has_pheno(&fields.gate)).into_iter().filter(move |it| has_pheno(it.gate))
    }

    /// The parts that can inherit a field from its owner.
    pub fn parts_of(&self, owner: Owner) -> impl Iterator<Item = PartId> {
        let in_pool = if let Owner::Pool(pool) = owner { &self.pools[pool].parts[..] } else { &[] };
        let in_file = if let Owner::Parts(first, end) = owner { first.0..end.0 } else { 0..0 };
        in_pool.iter().copied().chain(in_file.map(PartId))
    }

    /// The parts with text on which a value is in force.
    pub fn parts_inheriting(&self, owner: Owner, value: &Origin) -> impl Iterator<Item = PartId> {
        let holds_it = |field: &Origin| field.file == value.file && value.pointer.starts_with(&field.pointer);
        self.parts_of(owner).filter(move |&id| {
            let part = &self.parts[id];
            !part.is_empty() && self.written(part).iter().any(|field| holds_it(&field.origin))
        })
    }
}

fn has_any(group: &Group, wanted: &dyn Fn(&PartFields) -> bool) -> bool {
    wanted(&group.fields)
        || group.lines.values().any(|line| matches!(line, Line::Detailed(line) if wanted(&line.fields)))
        || group.groups.iter().any(|inner| has_any(inner, wanted))
}

/// Goes through one line file. Its parts stand in the same order, but a line that the game drops is not among them.
struct Walk<'c, 'w> {
    catalog: &'c Catalog,
    wanted: &'w dyn Fn(&PartFields) -> bool,
    document: usize,
    /// The way to the group under way.
    groups: Vec<usize>,
    next: PartId,
    found: &'w mut Vec<FieldScope<'c>>,
}

impl<'c> Walk<'c, '_> {
    fn add_group(&mut self, origin: Origin, group: &'c Group) {
        let first = self.next;
        self.take(None);
        for (index, (id, line)) in group.lines.iter().enumerate() {
            if let (owner, Line::Detailed(line)) = (self.take(Some(index)), line)
                && (self.wanted)(&line.fields)
            {
                self.found.push(FieldScope::of_parts(origin.key("lines").key(id), owner, &line.fields));
            }
        }
        for (index, inner) in group.groups.iter().enumerate() {
            self.groups.push(index);
            self.add_group(origin.key("groups").item(index), inner);
            self.groups.pop();
        }
        if (self.wanted)(&group.fields) {
            self.found.push(FieldScope::of_parts(origin, Owner::Parts(first, self.next), &group.fields));
        }
    }

    /// Passes the part that a line of this group makes, or with `None` its `empty`, if there is one.
    fn take(&mut self, line: Option<usize>) -> Owner {
        let (from, parts) = (self.next, self.catalog.parts.iter().as_slice());
        let address = parts.get(from.0 as usize).and_then(|part| part.address.as_ref());
        let is_it =
            address.is_some_and(|it| (it.document, it.line) == (self.document, line) && *it.groups == *self.groups);
        self.next.0 += u32::from(is_it);
        Owner::Parts(from, self.next)
    }
}
