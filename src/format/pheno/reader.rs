//! Reading conditions and values as the game does.

use serde_json::Value;

use super::declaration::INVERTED;
use super::fields::{Object, spelling};
use super::node::{Content, canonical};
use super::{Language, Name, Node, Operand, Problem, ProblemKind, Sort};
use crate::format::{DEFAULT_NAMESPACE, MINECRAFT, id_namespace, id_path};

/// Whether an id is in a namespace that no other mod would use.
pub(super) fn is_in_game_namespace(id: &str) -> bool {
    ["pheno", DEFAULT_NAMESPACE, MINECRAFT, ""].contains(&id_namespace(id))
}

/// Reads on after an error, and keeps all that it notices.
#[derive(Debug, Default)]
pub struct Reader {
    pub problems: Vec<Problem>,
    pub names: Vec<Name>,
    /// How many of the problems make something invalid.
    errors: usize,
}

impl Reader {
    /// `pointer` is put in front of every pointer that comes of it.
    pub fn condition(&mut self, json: &Value, pointer: &str, shorthands: bool) -> Option<Node> {
        self.node(json, pointer, Sort::Condition, shorthands)
    }

    pub fn value(&mut self, json: &Value, pointer: &str, shorthands: bool) -> Option<Operand> {
        match json.as_f64() {
            Some(number) => Some(Operand::Number(number)),
            None => self.node(json, pointer, Sort::Value, shorthands).map(Operand::Node),
        }
    }

    /// Reads the Pheno of the part, topic, turn or subject at `pointer`, only for what there is to notice.
    pub fn gate(&mut self, when: Option<&Value>, evaluation: Option<&Value>, pointer: &str) {
        when.map(|json| self.condition(json, &format!("{pointer}/when"), true));
        evaluation.map(|json| self.value(json, &format!("{pointer}/evaluation"), true));
    }

    /// Gives `None`, for the caller that has nothing to return.
    pub(super) fn report<T>(&mut self, pointer: &str, kind: ProblemKind) -> Option<T> {
        self.push(pointer, false, kind);
        None
    }

    pub(super) fn note(&mut self, pointer: &str, kind: ProblemKind) {
        self.push(pointer, false, kind);
    }

    pub(super) fn note_key(&mut self, parent: &str, key: &str, kind: ProblemKind) {
        self.push(&format!("{parent}/{}", key.replace('~', "~0").replace('/', "~1")), true, kind);
    }

    fn push(&mut self, pointer: &str, is_key: bool, kind: ProblemKind) {
        self.errors += usize::from(kind.is_invalid());
        self.problems.push(Problem { pointer: pointer.to_owned(), is_key, kind });
    }

    /// What `read` gives, unless it found something invalid.
    pub(super) fn if_valid<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> Option<T> {
        let before = self.errors;
        Some(read(self)).filter(|_| self.errors == before)
    }

    fn type_of(&mut self, json: &Value, pointer: &str, noun: &'static str) -> Option<String> {
        match json.get("type") {
            Some(name) => spelling(name)
                .filter(|name| !name.trim().is_empty())
                .or_else(|| self.report(&format!("{pointer}/type"), ProblemKind::NoType(noun))),
            None => self.report(pointer, ProblemKind::NoType(noun)),
        }
    }

    fn node(&mut self, json: &Value, pointer: &str, sort: Sort, shorthands: bool) -> Option<Node> {
        let written = self.type_of(json, pointer, sort.noun())?;
        let (name, map) = (written.to_lowercase(), json.as_object()?);
        let declared = sort.find(&name);
        let is_inverted = map.get("inverted").and_then(spelling).is_some_and(|it| it.eq_ignore_ascii_case("true"));
        let mut node = Node {
            name: name.clone(),
            inverted: sort == Sort::Condition && is_inverted,
            pointer: pointer.to_owned(),
            declared,
            entries: Vec::new(),
            opaque: String::new(),
        };
        let Some(declared) = declared else {
            let at = format!("{pointer}/type");
            if id_namespace(&name).is_empty() {
                return self.report(&at, ProblemKind::BareType { name, sort });
            } else if sort.opposite().find(&name).is_some() {
                return self.report(&at, ProblemKind::WrongSort { name, wanted: sort });
            }
            self.note(&at, ProblemKind::UndeclaredType { name, sort });
            let fields = map.iter().filter(|(key, _)| !["type", "inverted"].contains(&key.as_str()));
            node.opaque = canonical(fields.map(|(key, value)| (key.clone(), value.clone())).collect());
            return Some(node);
        };
        let object = Object { map, pointer, sort: Some(sort), shorthands, is_lower_case: written == name };
        self.if_valid(|reader| {
            if let Some(inverted) = map.get("inverted").filter(|_| sort == Sort::Condition) {
                reader.flag(&INVERTED, inverted, &format!("{pointer}/inverted"));
            }
            node.entries = reader.fields_of(declared, &object);
            node
        })
    }

    /// Only the type is checked.
    pub(super) fn test(&mut self, json: &Value, pointer: &str, language: Language) -> Option<Content> {
        let name = self.type_of(json, pointer, language.noun())?.to_lowercase();
        let path = id_path(&name);
        let is_logic = language == Language::TwoParty && ["and", "or", "not", "constant"].contains(&path);
        if !is_logic && !language.types().any(|known| known == path) {
            let is_about_villager =
                is_in_game_namespace(&name) && Sort::Condition.types().any(|it| id_path(it.name) == path);
            let is_invalid = match language {
                Language::Block | Language::Item => is_about_villager,
                Language::Biome => is_in_game_namespace(&name),
                Language::TwoParty => false,
            };
            self.note(&format!("{pointer}/type"), ProblemKind::UnknownTest { name, language, is_invalid });
        }
        Some(Content::Opaque(canonical(json.clone())))
    }
}
