//! Every name where it is written: from a position to the name there, and from a name to its definitions and uses.

use std::borrow::Cow;
use std::sync::OnceLock;

use indexmap::IndexMap;

use super::{Catalog, FieldScope, Owner, PartId, Slot};
use crate::format::family::{Gesture, OutcomeEntry, SourceEntry};
use crate::format::{Document, Strings, qualify};
use crate::source::{FileId, Origin, Place, Sources};

/// What a name stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum NameKind {
    Pool,
    Move,
    Pair,
    /// Or a tag of subjects, which starts with `#`.
    Subject,
    Voice,
    Culture,
    Question,
    Register,
    StateKey,
    Stage,
    Personality,
    Relationship,
    Requirement,
    Fact,
    Valence,
    Provenance,
    Event,
    /// A role of an event, where a slot is mapped to it.
    Role,
    /// One that an outcome leaves.
    Memory,
    Quality,
    Performance,
    Expression,
    /// A translation key: that of a part, a set piece or a frame.
    Text,
}

/// A name in one place.
#[derive(Debug, Clone)]
pub struct Occurrence {
    pub kind: NameKind,
    /// As written.
    pub text: String,
    /// The field that it stands in; empty for a file's own id or a part's key.
    pub field: &'static str,
    pub origin: Origin,
    /// It is the key of a map.
    pub is_key: bool,
    pub is_definition: bool,
    pub owner: Owner,
}

/// The occurrences of each kind, in load order.
type ByKind = [Vec<Occurrence>; NameKind::Text as usize + 1];

/// Each half is made when it is first needed.
#[derive(Debug, Default)]
pub(super) struct Index {
    names: OnceLock<ByKind>,
    /// The keys of the parts and of the lang files. They are many, and the rules need none of them.
    texts: OnceLock<ByKind>,
}

impl Occurrence {
    /// The name as the game compares it: an id in full, and no `!` in front.
    pub fn name(&self) -> Cow<'_, str> {
        match self.kind {
            NameKind::Pool | NameKind::Move | NameKind::Pair | NameKind::Subject | NameKind::Voice => {
                let (mark, id) = self.text.split_at(usize::from(self.text.starts_with('#')));
                [mark, &qualify(id, self.owner.namespace())].concat().into()
            }
            _ => self.text.strip_prefix('!').filter(|_| !self.is_key).unwrap_or(&self.text).into(),
        }
    }

    pub fn place(&self, sources: &Sources) -> Place {
        sources.key_or_value_place(&self.origin, self.is_key)
    }
}

impl Catalog {
    /// Makes the index of names now, for a caller with a thread to spare.
    pub fn index_names(&self) {
        self.names_written();
    }

    fn names_written(&self) -> &ByKind {
        self.index.names.get_or_init(|| {
            let mut found = ByKind::default();
            self.field_scopes().iter().for_each(|scope| add_fields(scope, &mut found));
            add_structure(self, &mut found);
            add_definitions(self, &mut found);
            found
        })
    }

    fn texts_written(&self) -> &[Occurrence] {
        &self.index.texts.get_or_init(|| texts(self))[NameKind::Text as usize]
    }

    pub fn occurrences(&self, kind: NameKind) -> impl Iterator<Item = &Occurrence> {
        let (all, texts) = (self.names_written(), if kind == NameKind::Text { self.texts_written() } else { &[] });
        all[kind as usize].iter().chain(texts)
    }

    /// The name that covers a byte of a file.
    pub fn occurrence_at(&self, sources: &Sources, file: FileId, offset: usize) -> Option<&Occurrence> {
        let in_file =
            self.names_written().iter().flatten().chain(self.texts_written()).filter(|it| it.origin.file == file);
        let around = in_file.map(|it| (it.place(sources).span, it)).filter(|(span, _)| span.contains(&offset));
        around.min_by_key(|(span, _)| span.len()).map(|(_, it)| it)
    }

    /// The definitions and the uses of a name.
    pub fn same_name(&self, occurrence: &Occurrence) -> (Vec<&Occurrence>, Vec<&Occurrence>) {
        let name = occurrence.name();
        self.occurrences(occurrence.kind).filter(|it| it.name() == name).partition(|it| it.is_definition)
    }
}

/// Adds the names in the fields of one object.
struct Fields<'f>(Origin, Owner, &'f mut ByKind);

impl Fields<'_> {
    fn add(&mut self, kind: NameKind, field: &'static str, origin: Origin, text: &str, is_key: bool) {
        let is_definition = matches!(field, "" | "register" | "asks" | "sets");
        self.2[kind as usize].push(Occurrence {
            kind,
            text: text.to_owned(),
            field,
            origin,
            is_key,
            is_definition,
            owner: self.1,
        });
    }

    fn one(&mut self, kind: NameKind, field: &'static str, text: Option<&str>) {
        text.into_iter().for_each(|text| self.add(kind, field, self.0.key(field), text, false));
    }

    fn list<'l>(&mut self, kind: NameKind, field: &'static str, list: impl Into<Option<&'l Strings>>) {
        for (index, text) in list.into().into_iter().flat_map(|list| list.iter()).enumerate() {
            self.add(kind, field, self.0.key(field).item(index), text, false);
        }
    }

    fn keys<T>(&mut self, kind: NameKind, field: &'static str, map: Option<&IndexMap<String, T>>) {
        for key in map.into_iter().flat_map(IndexMap::keys) {
            self.add(kind, field, self.0.key(field).key(key), key, true);
        }
    }

    /// The fields of an object inside this one.
    fn within(&mut self, origin: Origin) -> Fields<'_> {
        Fields(origin, self.1, self.2)
    }

    fn gestures(&mut self, speakers: &Option<Gesture>, listeners: &Option<Gesture>) {
        for (field, gesture) in [("gesture", speakers), ("listener", listeners)] {
            let Some(Gesture { performance, expression }) = gesture else { continue };
            let mut fields = self.within(self.0.key(field));
            fields.one(NameKind::Performance, "performance", performance.as_deref());
            fields.one(NameKind::Expression, "expression", expression.as_deref());
        }
    }

    fn outcome(&mut self, outcome: &OutcomeEntry) {
        self.one(NameKind::Memory, "memory", Some(&outcome.memory));
        self.one(NameKind::Memory, "initiator_memory", outcome.initiator_memory.as_deref());
        self.one(NameKind::Memory, "responder_memory", outcome.responder_memory.as_deref());
        for (list, changes) in [
            ("initiator_relationship", &outcome.initiator_relationship),
            ("responder_relationship", &outcome.responder_relationship),
        ] {
            for (index, change) in changes.iter().enumerate() {
                self.within(self.0.key(list).item(index)).one(NameKind::Quality, "quality", Some(&change.quality));
            }
        }
    }

    fn events(&mut self, source: &SourceEntry) {
        let events =
            source.settings.get("events").and_then(|it| it.as_object()).filter(|_| source.is("chronicle_account"));
        for (id, event) in events.into_iter().flatten() {
            let origin = self.0.key("events").key(id);
            self.add(NameKind::Event, "events", origin.clone(), id, true);
            self.within(origin.clone()).one(NameKind::Valence, "valence", event["valence"].as_str());
            let roles = event["roles"].as_object().into_iter().flatten();
            for (slot, role) in roles.filter_map(|(slot, role)| Some((slot, role.as_str()?))) {
                self.add(NameKind::Role, "roles", origin.key("roles").key(slot), role, false);
            }
        }
    }
}

fn add_fields(scope: &FieldScope, found: &mut ByKind) {
    use NameKind::*;
    let (mut fields, gate) = (Fields(scope.origin.clone(), scope.owner, found), scope.gate);
    fields.list(Requirement, "requires", scope.requires);
    fields.list(Fact, "context", &gate.context);
    fields.list(Relationship, "relationship", &gate.relationship);
    fields.keys(Relationship, "relationship_weights", gate.relationship_weights.as_ref());
    fields.keys(Personality, "personality_weights", gate.personality_weights.as_ref());
    let Some(part) = scope.fields else { return };
    fields.list(Personality, "personalities", &part.personalities);
    fields.one(Question, "asks", part.asks.as_deref());
    fields.one(Question, "answers", part.answers.as_deref());
    fields.list(Pair, "responds", &part.responds);
    fields.one(Pair, "opens", part.opens.as_deref());
    fields.keys(StateKey, "sets", part.sets.as_ref());
    fields.keys(StateKey, "state", part.state.as_ref());
    fields.list(Subject, "subjects", &part.subjects);
    fields.list(Register, "registers", &part.registers);
    fields.list(Stage, "stages", &part.stages);
    fields.list(Valence, "valence", &part.valence);
    fields.list(Provenance, "provenance", &part.provenance);
}

fn add_structure(catalog: &Catalog, found: &mut ByKind) {
    use NameKind::*;
    let documents = &catalog.documents;
    for Document { origin, value, .. } in &documents.lines {
        let mut fields = Fields(origin.clone(), Owner::Other, found);
        fields.one(Pool, "pool", Some(&value.pool));
        fields.one(Voice, "voice", value.voice.as_deref());
    }
    for ((id, frame), written) in catalog.frames.entries().zip(documents.frames.iter().flat_map(|it| &it.value.frames))
    {
        let mut fields = Fields(frame.origin.clone(), Owner::Frame(id), found);
        fields.one(Move, "move", Some(&written.r#move));
        fields.one(Voice, "voice", written.voice.as_deref());
        fields.one(Text, "key", written.key.as_deref());
        fields.list(Subject, "subjects", &written.subjects);
        for (index, slot) in frame.slots.iter().enumerate() {
            if let Slot::Pool(pool, _) = *slot {
                fields.add(Pool, "slots", frame.origin.key("slots").item(index), &catalog.pools[pool].id, false);
            }
        }
    }
    for Document { origin, value, .. } in &documents.moves {
        Fields(origin.clone(), Owner::Other, found).one(Move, "follow_up", value.follow_up.as_deref());
        Fields(origin.clone(), Owner::Other, found).gestures(&value.gesture, &value.listener);
    }
    for Document { origin, value, .. } in &documents.encounters {
        let lists = [("opening", &value.opening), ("opening_again", &value.opening_again), ("closing", &value.closing)];
        for (list, (index, entry)) in lists.iter().flat_map(|it| std::iter::repeat(it.0).zip(it.1.iter().enumerate())) {
            Fields(origin.key(list).item(index), Owner::Other, found).list(Move, "sequence", &entry.sequence);
        }
        Fields(origin.clone(), Owner::Other, found).one(Pool, "bridge_pool", value.bridge_pool.as_deref());
        Fields(origin.key("pause"), Owner::Other, found).one(Move, "remark_move", value.pause.remark_move.as_deref());
        let by_personality = Some(&value.chattiness.personality);
        Fields(origin.key("chattiness"), Owner::Other, found).keys(Personality, "personality", by_personality);
    }
    for (id, Document { origin, value, .. }) in catalog.subjects.ids().zip(&documents.subjects) {
        Fields(origin.clone(), Owner::Subject(id), found).one(Register, "register", value.register.as_deref());
        Fields(origin.key("source"), Owner::Subject(id), found).events(&value.source);
    }
    for ((id, topic), Document { origin, value, .. }) in catalog.topics.entries().zip(&documents.topics) {
        for (index, turn) in value.turns.values().enumerate() {
            let mut fields = Fields(topic.turn_origin(index), Owner::Turn(id, index), found);
            fields.one(Move, "move", Some(&turn.r#move));
            fields.one(Register, "register", turn.register.as_deref());
            fields.list(Text, "lines", &turn.lines);
            fields.gestures(&turn.gesture, &turn.listener);
            turn.outcome.iter().for_each(|outcome| fields.within(fields.0.key("outcome")).outcome(outcome));
        }
        let mut fields = Fields(origin.clone(), Owner::Topic(id), found);
        fields.one(Register, "register", value.register.as_deref());
        fields.list(Subject, "subjects", &value.subjects);
        fields.list(Subject, "associated", &value.associated);
        let expansions = value.expansions.as_ref().and_then(|it| it.moves.as_ref());
        Fields(origin.key("expansions"), Owner::Topic(id), found).list(Move, "moves", expansions);
    }
    for Document { origin, value, .. } in &documents.subject_tags {
        let mut fields = Fields(origin.key("values"), Owner::SubjectTag, found);
        value
            .values
            .iter()
            .enumerate()
            .for_each(|(at, id)| fields.add(Subject, "values", fields.0.item(at), id, false));
    }
    for Document { origin, value, .. } in &documents.voices {
        let mut fields = Fields(origin.clone(), Owner::Other, found);
        fields.list(Culture, "cultures", &value.cultures);
        fields.one(Voice, "extends", value.extends.as_deref());
        fields.keys(Register, "flavor", Some(&value.flavor));
        fields.keys(Stage, "stage_flavor", Some(&value.stage_flavor));
        for (index, rule) in value.flatten.iter().enumerate() {
            Fields(origin.key("flatten").item(index), Owner::Other, found).list(Fact, "context", &rule.context);
        }
    }
}

fn add_definitions(catalog: &Catalog, found: &mut ByKind) {
    fn ids<T>(kind: NameKind, mark: &str, files: &[Document<T>], found: &mut ByKind) {
        for Document { id, origin, .. } in files {
            Fields(origin.clone(), Owner::Other, found).add(kind, "", origin.clone(), &[mark, id].concat(), true);
        }
    }
    let documents = &catalog.documents;
    ids(NameKind::Pool, "", &documents.pools, found);
    ids(NameKind::Move, "", &documents.moves, found);
    ids(NameKind::Pair, "", &documents.pairs, found);
    ids(NameKind::Subject, "", &documents.subjects, found);
    ids(NameKind::Subject, "#", &documents.subject_tags, found);
    ids(NameKind::Voice, "", &documents.voices, found);
    ids(NameKind::Culture, "", &documents.cultures, found);
}

fn texts(catalog: &Catalog) -> ByKind {
    let (documents, found) = (&catalog.documents, &mut ByKind::default());
    for (id, part) in catalog.spoken_parts() {
        let owner = Owner::Parts(id, PartId(id.0 + 1));
        Fields(Origin::root(part.file), owner, found).add(NameKind::Text, "", catalog.origin(part), &part.key, true);
    }
    for Document { origin, value, .. } in documents.langs.iter().chain(&documents.asset_langs) {
        let mut fields = Fields(origin.clone(), Owner::Other, found);
        value.keys().for_each(|key| fields.add(NameKind::Text, "lang", origin.key(key), key, true));
    }
    std::mem::take(found)
}
