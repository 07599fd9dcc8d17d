//! Subjects, and the lists that select them.

use super::{Builder, GateId, Requirement, SubjectId, Sym, word};
use crate::format::{DEFAULT_NAMESPACE, MINECRAFT, Strings, qualify};
use crate::source::Origin;

/// Something that villagers can talk about. Its row number is also its place in `Documents::subjects`.
#[derive(Debug, Clone)]
pub struct Subject {
    pub id: Sym,
    pub origin: Origin,
    /// The full id of its source.
    pub source: String,
    pub register: Sym,
    pub requires: Vec<Requirement>,
    pub gate: Option<GateId>,
    /// The slots that its file describes, which the source may not fill.
    pub declared_slots: Vec<Sym>,
}

/// A `subjects` list with its tags spelt out.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct SubjectFilter(
    /// `None` when there is no list. A list that names nothing that exists is `Some` and empty.
    pub Option<Vec<SubjectId>>,
);

impl SubjectFilter {
    /// Whether a line with this subject, or with none, gets through.
    pub fn admits(&self, subject: Option<SubjectId>) -> bool {
        self.0.as_ref().is_none_or(|listed| subject.is_some_and(|subject| listed.contains(&subject)))
    }
}

impl Builder<'_> {
    pub(super) fn add_subjects(&mut self) {
        for document in &self.documents.subjects {
            let written = &document.value;
            let subject = Subject {
                id: self.names.intern(&document.id),
                origin: document.origin.clone(),
                source: qualify(&written.source.r#type, DEFAULT_NAMESPACE),
                register: self.register(written.register.as_deref()),
                requires: self.requirements(&written.requires),
                gate: self.gate(&written.gate),
                declared_slots: written.slots.keys().map(|slot| self.names.intern(slot)).collect(),
            };
            self.catalog.subjects.find_or_add(&document.id, || subject);
        }
        for tag in &self.documents.subject_tags {
            let members = tag.value.values.iter().filter_map(|id| self.catalog.subjects.find(&qualify(id, MINECRAFT)));
            self.subject_tags.insert(&tag.id, members.collect());
        }
    }

    pub(super) fn register(&mut self, written: Option<&str>) -> Sym {
        written.map_or(word::AMBIENT, |register| self.names.intern(register))
    }

    /// Resolves a list in which a bare id takes `namespace`.
    pub(super) fn subject_filter(&self, written: &Option<Strings>, namespace: &str) -> SubjectFilter {
        let Some(entries) = written.as_deref().filter(|entries| !entries.is_empty()) else {
            return SubjectFilter(None);
        };
        let mut subjects = Vec::new();
        for entry in entries {
            match entry.strip_prefix('#') {
                Some(tag) => subjects.extend(self.subject_tags.get(&*qualify(tag, namespace)).into_iter().flatten()),
                None => subjects.extend(self.catalog.subjects.find(&qualify(entry, namespace))),
            }
        }
        subjects.sort_unstable();
        subjects.dedup();
        SubjectFilter(Some(subjects))
    }
}
