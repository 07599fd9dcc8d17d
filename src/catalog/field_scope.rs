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
            found.push(FieldScope::of_parts(file.origin.clone(), Owner::Pool(id), &file.value.fields));
        }
        let mut next = self.parts.iter().take_while(|part| part.address.is_none()).count() as u32;
        for file in &documents.lines {
            self.add_group(file.origin.clone(), &file.value.group, &mut next, &mut found);
        }
        found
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

    /// The parts stand in the order of this walk, but a line that the game drops is not among them.
    fn add_group<'c>(&self, origin: Origin, group: &'c Group, next: &mut u32, found: &mut Vec<FieldScope<'c>>) {
        let first = PartId(*next);
        let mut take = |id: &str| {
            let (from, is_it) = (PartId(*next), |part: &Part| part.file == origin.file && part.line_id() == id);
            *next += u32::from((*next as usize) < self.parts.len() && is_it(&self.parts[from]));
            Owner::Parts(from, PartId(*next))
        };
        group.empty.inspect(|_| _ = take(""));
        for (id, line) in &group.lines {
            if let (owner, Line::Detailed(line)) = (take(id), line) {
                found.push(FieldScope::of_parts(origin.key("lines").key(id), owner, &line.fields));
            }
        }
        for (index, inner) in group.groups.iter().enumerate() {
            self.add_group(origin.key("groups").item(index), inner, next, found);
        }
        found.push(FieldScope::of_parts(origin, Owner::Parts(first, PartId(*next)), &group.fields));
    }
}
