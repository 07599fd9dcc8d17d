//! One file on its way through the loader.

use serde_json::Value;

use super::family::LineFile;
use super::line_reader::LineReader;
use super::mods::ModGate;
use super::pheno_gates::pheno_errors;
use super::validate::{SchemaError, schema_errors};
use super::{
    Consequence, Document, Family, LoadError, LoadErrorKind, Misplacement, Placement, id_namespace, merged, qualify,
};
use crate::source::{FileId, Medium, Origin, Parsed, Place, ReadError, Sources, SyntaxProblem, game_path};

/// How many errors with one consequence are told for one file.
const MOST_ERRORS: usize = 500;

pub(super) struct Candidate<'s> {
    sources: &'s Sources,
    pub file: FileId,
    pub family: Family,
    pub id: String,
    /// What is left of it; `None` once it is out.
    pub value: Option<Value>,
    /// What a line file holds, once it has given up its `value`.
    pub lines: Vec<Document<LineFile>>,
    is_parsed: bool,
    pub gate: Option<ModGate>,
    pub load_errors: Vec<LoadError>,
    /// How many it has had with each consequence.
    error_counts: [usize; Consequence::Nothing as usize + 1],
    /// Some or all of it is left out because of an error.
    pub is_lost: bool,
    pub is_gated_off: bool,
    /// In a pool file, the fields with bad values.
    pub bad_inheritance: Vec<String>,
    /// It is rejected, but is still judged to the end so that the writer hears of every error at once.
    is_rejected: bool,
}

impl<'s> Candidate<'s> {
    /// `None` for a file that is none of our business.
    pub fn new(sources: &'s Sources, file: FileId, placement: Placement) -> Option<Self> {
        let source = sources.file(file);
        let claimed = || Family::claimed_by(&source.text);
        let is_unread = matches!(source.read_error, Some(ReadError::Unreadable(_) | ReadError::TooLarge));
        let is_needed = || source.path == crate::source::MCMETA || source.read_error != Some(ReadError::TooLarge);
        let (family, id, misplacement) = match placement {
            Placement::File(family, id) => (family, id, None),
            Placement::Misnamed(family, how) if source.path.to_lowercase().contains(".json") || claimed().is_some() => {
                (family, String::new(), Some(how))
            }
            _ if source.path == crate::source::MCMETA && !is_unread => return None,
            // A folder that cannot be listed, or the file that names the overlays.
            _ if is_unread && !source.path.to_lowercase().contains(".json") && is_needed() => {
                (Family::Line, String::new(), None)
            }
            _ => (
                claimed().or_else(|| nearly_in_folder(game_path(&source.path)))?,
                String::new(),
                Some(Misplacement::Folder),
            ),
        };
        let mut candidate = Self {
            sources,
            file,
            family,
            id,
            value: None,
            lines: Vec::new(),
            is_parsed: false,
            gate: None,
            load_errors: Vec::new(),
            error_counts: Default::default(),
            is_lost: false,
            is_gated_off: false,
            bad_inheritance: Vec::new(),
            is_rejected: false,
        };
        misplacement
            .into_iter()
            .for_each(|how| candidate.load_error(0..0, LoadErrorKind::Misplaced(how), Consequence::File));
        Some(candidate)
    }

    /// Lang files merge in stacking order; the rest load by id.
    pub fn load_order(&self) -> (Family, &str, usize) {
        (self.family, if self.family >= Family::Lang { "" } else { &self.id }, self.sources.order(self.file))
    }

    /// The built-in base is judged by a test instead.
    pub fn needs_judging(&self) -> bool {
        self.sources.pack_of(self.file).is_some_and(|pack| pack.medium != Medium::BuiltIn)
    }

    fn load_error(&mut self, span: std::ops::Range<usize>, problem: LoadErrorKind, consequence: Consequence) {
        self.is_rejected |= consequence == Consequence::File;
        self.is_lost |= consequence != Consequence::Nothing;
        self.error_counts[consequence as usize] += 1;
        if self.error_counts[consequence as usize] <= MOST_ERRORS {
            self.load_errors.push(LoadError {
                family: self.family,
                place: Place { file: self.file, span },
                problem,
                consequence,
            });
        }
    }

    /// Keeps one error for each consequence.
    pub fn keep_first_errors(&mut self) {
        self.load_errors.sort_by_key(|load_error| load_error.consequence as usize);
        self.load_errors.dedup_by_key(|load_error| load_error.consequence);
        self.load_errors.shrink_to_fit();
    }

    fn schema_error(&mut self, SchemaError { origin, is_key, problem }: SchemaError, consequence: Consequence) {
        let place = self.sources.key_or_value_place(&origin, is_key);
        self.load_error(place.span, problem, consequence);
    }

    /// Whether it may have the key `mods`, which an escape can spell too.
    pub fn may_have_gate(&self) -> bool {
        let text = &self.sources.file(self.file).text;
        self.family.takes_mods() && (text.contains("mods") || text.contains('\\'))
    }

    /// Does nothing the second time.
    pub fn parse(&mut self) {
        let source = self.sources.file(self.file);
        if std::mem::replace(&mut self.is_parsed, true) || self.is_rejected {
            return;
        }
        let parsed = crate::source::parse(&source.text, self.family.dialect());
        if let Some(read_error) = source.read_error.clone() {
            let at =
                if let ReadError::NotUtf8(at) = read_error { at..source.text.ceil_char_boundary(at + 1) } else { 0..0 };
            self.load_error(
                at,
                LoadErrorKind::Unreadable(read_error),
                if parsed.is_ok() { Consequence::Nothing } else { Consequence::File },
            );
        }
        match parsed {
            Err(_) if self.is_rejected => {}
            // UTF-16 with no byte-order mark passes for UTF-8, but is full of these.
            Err(_) if source.text.contains('\0') => {
                self.load_error(0..0, LoadErrorKind::Unreadable(ReadError::NotUtf8(0)), Consequence::File)
            }
            Err(error) => self.load_error(error.span, LoadErrorKind::Syntax(error.problem), Consequence::File),
            Ok(Parsed { long_list: Some(span), .. }) if self.family <= Family::Pool => {
                self.load_error(span, LoadErrorKind::Syntax(SyntaxProblem::ListTooLong), Consequence::File)
            }
            Ok(parsed)
                if parsed.value.as_object().is_some_and(|it| it.is_empty()) && self.family.schema_id().is_some() =>
            {
                let root = self.sources.place(&Origin::root(self.file));
                self.load_error(root.span, LoadErrorKind::EmptyObject, Consequence::File)
            }
            Ok(parsed) => {
                parsed
                    .line_break
                    .into_iter()
                    .for_each(|at| self.load_error(at, LoadErrorKind::LineBreak, Consequence::Nothing));
                for repeat in parsed.repeated_keys {
                    let earlier = Place { file: self.file, span: repeat.earlier };
                    self.load_error(
                        repeat.later,
                        LoadErrorKind::RepeatedKey { key: repeat.key, earlier },
                        Consequence::Nothing,
                    );
                }
                if let Some(mods) = parsed.value.get("mods").filter(|_| self.family.takes_mods()) {
                    self.gate = ModGate::parse(mods);
                    if self.gate.is_none() {
                        let origin = Origin::root(self.file).key("mods");
                        self.schema_error(
                            SchemaError { origin, is_key: false, problem: LoadErrorKind::MalformedMods },
                            Consequence::File,
                        );
                    }
                }
                self.value = Some(parsed.value);
            }
        }
    }

    pub fn judge(&mut self, mods: &super::ModSet, pheno_types: &[String]) {
        if !mods.loads(self.file) {
            (self.value, self.load_errors, self.is_gated_off) = (None, Vec::new(), true);
        }
        let Some(mut value) = self.value.take() else { return };
        let mut found = Vec::new();
        if self.needs_judging() {
            found = schema_errors(self.family, self.file, &value);
            found.extend(pheno_errors(self.family, self.file, &value, pheno_types));
        }
        // A file of another kind would get a complaint for every field that it has.
        if value["schema"]
            .as_str()
            .and_then(Family::claimed_by)
            .is_some_and(|it| it != self.family && self.family.schema_id().is_some())
        {
            found.retain(|schema_error| schema_error.origin.pointer == "/schema");
        }
        let mut removals = Vec::new();
        for schema_error in found {
            let (consequence, removal) = self.consequence(&schema_error, &value);
            removals.extend(removal);
            self.schema_error(schema_error, consequence);
        }
        for (parent, key) in removals {
            value.pointer_mut(&parent).and_then(Value::as_object_mut).map(|parent| parent.shift_remove(&key));
        }
        self.value = Some(value);
    }

    /// What the game does about an error and, if it goes on with the file, the parent and key of what it leaves out.
    fn consequence(&mut self, schema_error: &SchemaError, value: &Value) -> (Consequence, Option<(String, String)>) {
        let steps: Vec<_> = schema_error.origin.steps().take(3).collect();
        let top_level = steps.first().map(|key| (String::new(), key.to_string()));
        let is_value = !matches!(schema_error.problem, LoadErrorKind::UnknownField { .. });
        match (self.family, merged::inherited_field(&schema_error.origin).filter(|_| is_value)) {
            _ if steps.is_empty() => (Consequence::File, None),
            (Family::Pool, Some(field)) => {
                self.bad_inheritance.push(field.1.clone());
                (Consequence::InheritingFiles, Some(field))
            }
            (Family::Line, Some(field))
                if value.pointer(&field.0).is_some_and(|it| !merged::reaches_a_part(it, &field.1)) =>
            {
                (Consequence::Nothing, Some(field))
            }
            (Family::Move | Family::Pair, _) if steps.len() > 1 && self.family.map_key() == Some(&steps[0]) => {
                let is_bad_key = steps.len() == 2 && schema_error.is_key;
                (
                    if is_bad_key { Consequence::Crash } else { Consequence::Entry },
                    Some((format!("/{}", steps[0]), steps[1].to_string())),
                )
            }
            (Family::SubjectTag, _) if steps.len() > 1 => (Consequence::Crash, top_level),
            (family, _) if family >= Family::Building => (Consequence::Entry, top_level),
            _ => (Consequence::File, None),
        }
    }

    /// Lets a pool file off for the invalid Pheno under a field, because no part ends up with it.
    pub fn excuse_pheno(&mut self, field: &str) {
        let is_under = |pointer: &str| pointer.split('/').nth(1) == Some(field);
        for load_error in &mut self.load_errors {
            if matches!(&load_error.problem, LoadErrorKind::Pheno(problem) if is_under(&problem.pointer)) {
                load_error.consequence = Consequence::Nothing;
            }
        }
        self.is_lost = self.load_errors.iter().any(|load_error| load_error.consequence != Consequence::Nothing);
    }

    pub fn read_lines(&mut self, reader: &LineReader) {
        if self.value.is_some() {
            self.lines = self.definitions(|value| reader.file(value), |_, _| Vec::new());
        }
    }

    /// What it defines, if it passes `rules` too.
    pub fn definitions<T>(
        &mut self,
        read: impl Fn(Value) -> serde_json::Result<T>,
        rules: fn(&T, &Origin) -> Vec<SchemaError>,
    ) -> Vec<Document<T>> {
        let (root, Some(mut value)) = (Origin::root(self.file), self.value.take()) else { return Vec::new() };
        let map =
            self.family.map_key().and_then(|key| Some((key, std::mem::take(value.get_mut(key)?.as_object_mut()?))));
        let entries = match map {
            Some((key, map)) => map
                .into_iter()
                .map(|(name, it)| (qualify(&name, id_namespace(&self.id)), root.key(key).key(&name), it))
                .collect(),
            None => vec![(self.id.clone(), root, value)],
        };
        let mut documents = Vec::new();
        for (id, origin, value) in entries {
            match read(value) {
                Ok(value) => {
                    rules(&value, &origin)
                        .into_iter()
                        .for_each(|schema_error| self.schema_error(schema_error, Consequence::File));
                    documents.push(Document { id, origin, value });
                }
                Err(_) if self.is_rejected => {}
                Err(error) => {
                    let problem = LoadErrorKind::BadValue {
                        field: None,
                        expected: format!("readable ({error})"),
                        options: Vec::new(),
                    };
                    self.schema_error(SchemaError { origin, is_key: true, problem }, Consequence::File);
                }
            }
        }
        if self.is_rejected { Vec::new() } else { documents }
    }
}

/// The family whose folder this path nearly names, or names in the wrong place.
fn nearly_in_folder(path: &str) -> Option<Family> {
    let path = path.to_lowercase();
    let steps: Vec<_> = path.strip_prefix("data/").or(path.starts_with("lang/").then_some(&path))?.split('/').collect();
    match steps[..] {
        ["lang", _] | [_, "langs" | "lang" | "language" | "languages", _] => Some(Family::Lang),
        [_, "tags" | "tag", "conversation_subjects" | "conversation_subject", ..] => Some(Family::SubjectTag),
        [_, "cultures" | "culture", _] => Some(Family::Culture),
        _ => None,
    }
}
