//! Where a file spells a name.
//!
//! `catalog::index` has only what the game loads. A rename must also reach the files that the game rejects, that a mod
//! gates off or that another file hides, so this reads the JSON itself. A test holds the two together.

use std::ops::Range;

use super::{Kind, Name};
use crate::catalog::key_prefix;
use crate::format::{DEFAULT_NAMESPACE, Defined, Family, Placement, id_namespace, qualify};
use crate::source::SourceFile;

/// A key, or a value that the game can read as text.
#[derive(Debug, Clone)]
pub struct Token {
    /// The keys of the objects around it, with `*` for a position in a list. A key is not in its own path.
    pub path: Vec<String>,
    pub is_key: bool,
    pub text: String,
    /// With its quotes, if it has any.
    pub span: Range<usize>,
}

/// A name in one place.
#[derive(Debug, Clone)]
pub struct Mention {
    pub name: Name,
    pub is_definition: bool,
    /// `None` where the name is the file's own id.
    pub written: Option<Written>,
}

/// How a name is spelt in a token.
#[derive(Debug, Clone)]
pub struct Written {
    pub token: Token,
    /// The part of the token's text that is the name.
    pub within: Range<usize>,
    /// The namespace that may be left out here.
    pub namespace: Option<String>,
}

/// What one file's names are read with.
struct Reader<'f> {
    family: Family,
    id: &'f str,
    /// For a line file.
    key_prefix: String,
}

/// The tokens of a file, if it is JSON.
pub(super) fn tokens(file: &SourceFile) -> Option<Vec<Token>> {
    let mut found = Vec::new();
    let visited = file.visit_texts(&mut |path, is_key, text, span| {
        found.push(Token { path: path.to_vec(), is_key, text: text.to_owned(), span });
    });
    visited.ok().map(|()| found)
}

/// The value of a field at the top of a file.
fn field<'t>(tokens: &'t [Token], name: &str) -> Option<&'t str> {
    tokens.iter().rfind(|token| !token.is_key && token.path == [name]).map(|token| token.text.as_str())
}

/// The full ids of a line file's voice and pool.
pub(super) fn voice_and_pool(tokens: &[Token]) -> [String; 2] {
    [("voice", "common"), ("pool", "")].map(|(name, or)| qualify(field(tokens, name).unwrap_or(or), DEFAULT_NAMESPACE))
}

/// The name that a file defines by its path.
fn own_name(path: &str, tokens: &[Token]) -> Option<Name> {
    let has_map = |name: &str| tokens.iter().any(|token| token.path.is_empty() && token.text == name);
    let (kind, id) = match (Placement::of(path), Defined::at(path)) {
        (Placement::File(Family::Pool, id), _) => (Kind::Pool, id),
        (Placement::File(Family::Voice, id), _) => (Kind::Voice, id),
        (Placement::File(Family::Topic, id), _) => (Kind::Topic, id),
        (Placement::File(Family::Move, id), _) if !has_map("moves") => (Kind::Move, id),
        (Placement::File(Family::Pair, id), _) if !has_map("pairs") => (Kind::Pair, id),
        (Placement::File(Family::Subject, id), _) => (Kind::Subject, id),
        (Placement::File(Family::SubjectTag, id), _) => (Kind::Tag, id),
        (Placement::File(Family::Encounter, id), _) => (Kind::Encounter, id),
        (Placement::File(Family::Culture, id), _) => (Kind::Culture, id),
        (_, Some((Defined::Memory, id))) => (Kind::Memory, id),
        (_, Some((Defined::Quality, id))) => (Kind::Quality, id),
        _ => return None,
    };
    Some(Name { kind, id })
}

/// All the names in the file at a path in a pack.
pub(super) fn mentions(path: &str, tokens: &[Token]) -> Vec<Mention> {
    let mut found =
        Vec::from_iter(own_name(path, tokens).map(|name| Mention { name, is_definition: true, written: None }));
    let (family, id) = match Placement::of(path) {
        Placement::File(family, id) => (family, id),
        Placement::Misnamed(family, _) => (family, path.to_owned()),
        _ => return found,
    };
    let [voice, pool] = voice_and_pool(tokens);
    let reader = Reader { family, id: &id, key_prefix: key_prefix(&voice, &pool) };
    found.extend(
        tokens.iter().enumerate().filter_map(|(at, token)| reader.read(token, || is_in_memory_value(tokens, at))),
    );
    found
}

/// Whether a token is a field of a Pheno value that measures memories.
fn is_in_memory_value(tokens: &[Token], at: usize) -> bool {
    let object = &tokens[at].path[..tokens[at].path.len() - 1];
    // An object's tokens stand together, but those of the next item in a list have the same path.
    let mut near: Vec<_> = tokens.iter().enumerate().filter(|(_, it)| !it.is_key).collect();
    near.retain(|(_, it)| it.path.split_last().is_some_and(|(last, rest)| last == "type" && rest == object));
    near.sort_by_key(|(other, _)| other.abs_diff(at));
    near.iter().take(2).any(|(_, it)| it.text.rsplit(':').next() == Some("memory"))
}

impl Reader<'_> {
    fn read(&self, token: &Token, is_in_memory_value: impl Fn() -> bool) -> Option<Mention> {
        use Family as F;
        let (family, text) = (self.family, token.text.as_str());
        let steps: Vec<_> = token.path.iter().map(String::as_str).filter(|step| *step != "*").collect();
        // A group, a line and a turn have much the same fields as the file around them.
        let outside_groups = &steps[steps.iter().take_while(|step| **step == "groups").count()..];
        let fields = match (family, outside_groups) {
            (F::Line, ["lines", _, fields @ ..]) | (F::Topic, ["turns", _, fields @ ..]) => fields,
            (F::Move, ["moves", _, fields @ ..]) | (F::Frame, ["frames", fields @ ..]) | (_, fields) => fields,
        };
        let spelt = |kind, within: Range<usize>, namespace: Option<&str>| {
            let id = namespace.map_or_else(|| text[within.clone()].to_owned(), |it| qualify(&text[within.clone()], it));
            let written = Some(Written { token: token.clone(), within, namespace: namespace.map(str::to_owned) });
            Mention { name: Name { kind, id }, is_definition: false, written }
        };
        let after = |mark: &str| if text.starts_with(mark) { mark.len() } else { 0 }..text.len();
        let exact = |kind| spelt(kind, after(""), None);
        // In a topic or a tag, a bare id names nothing.
        let namespace = Some(DEFAULT_NAMESPACE).filter(|_| !matches!(family, F::Topic | F::SubjectTag));
        let id = |kind| spelt(kind, after(""), namespace);
        let inside = |kind, start: &str| Mention { name: Name::new(kind, [start, text].concat()), ..exact(kind) };
        let turn = || inside(Kind::Turn, &format!("{}#", self.id));
        let defining = |mention| Mention { is_definition: true, ..mention };
        if token.is_key {
            return Some(match (family, outside_groups, fields) {
                (F::Line, ["lines"], _) => defining(inside(Kind::Line, &self.key_prefix)),
                (F::Line | F::Pool, _, ["sets" | "state"]) => exact(Kind::State),
                (F::Topic, ["turns"], _) => defining(turn()),
                (F::Move, ["moves"], _) => defining(spelt(Kind::Move, after(""), Some(id_namespace(self.id)))),
                (F::Pair, ["pairs"], _) => defining(spelt(Kind::Pair, after(""), Some(id_namespace(self.id)))),
                (F::Voice, ["flavor"], _) => exact(Kind::Register),
                (F::Lang | F::AssetLang, _, _) if token.path.is_empty() => exact(Kind::Key),
                _ => return None,
            });
        }
        Some(match (family, fields) {
            (F::Line, ["pool"]) | (F::Frame, ["slots", "pool"]) | (F::Encounter, ["bridge_pool"]) => id(Kind::Pool),
            (F::Frame, ["slots"]) => {
                let pool = text.split_whitespace().next().filter(|pool| !pool.starts_with('@'))?;
                let start = text.len() - text.trim_start().len();
                spelt(Kind::Pool, start..start + pool.len(), namespace)
            }
            (F::Line | F::Frame, ["voice"]) | (F::Voice, ["extends"]) => id(Kind::Voice),
            (F::Frame | F::Topic, ["move"] | ["expansions", "moves"])
            | (F::Move, ["follow_up"])
            | (F::Encounter, [_, "sequence" | "remark_move"]) => id(Kind::Move),
            (F::Line | F::Pool, ["opens" | "responds"]) => id(Kind::Pair),
            (F::Line | F::Pool | F::Frame | F::Topic, ["subjects" | "associated"]) | (F::SubjectTag, ["values"]) => {
                spelt(if text.starts_with('#') { Kind::Tag } else { Kind::Subject }, after("#"), namespace)
            }
            (F::Line | F::Pool, ["asks" | "answers"]) => exact(Kind::Question),
            (F::Line | F::Pool, ["thread"]) => exact(Kind::Thread),
            (F::Line | F::Pool, ["form"]) => exact(Kind::Form),
            (F::Line | F::Pool, ["registers"]) | (F::Topic | F::Subject, ["register"]) => {
                spelt(Kind::Register, after("!"), None)
            }
            (F::Line | F::Pool, ["sets" | "state", key]) => spelt(held_by(key)?, after("!"), None),
            (F::Topic, ["start" | "replies"]) => turn(),
            (F::Topic, ["lines"]) | (F::Frame, ["key"]) => defining(exact(Kind::Key)),
            (F::Topic, ["outcome", "memory" | "initiator_memory" | "responder_memory"]) => {
                defining(exact(Kind::Memory))
            }
            (F::Topic, ["outcome", _, "quality"]) => exact(Kind::Quality),
            (F::Voice, ["cultures"]) => exact(Kind::Culture),
            (F::Culture, ["parent"]) => id(Kind::Culture),
            (F::Line | F::Pool | F::Topic | F::Subject, ["context"]) | (F::Voice, ["flatten", "context"]) => {
                let facts = [("culture:", Kind::Culture), ("other_culture:", Kind::Culture), ("memory:", Kind::Memory)];
                let (start, kind) = facts.into_iter().find(|it| text.starts_with(it.0) && text != "culture:shared")?;
                spelt(kind, after(start), None)
            }
            (_, ["when" | "evaluation", .., "key"]) if is_in_memory_value() => exact(Kind::Memory),
            (_, ["when" | "evaluation", .., "quality"]) => exact(Kind::Quality),
            _ => return None,
        })
    }
}

/// What the game keeps under one of its own state keys.
fn held_by(state_key: &str) -> Option<Kind> {
    Some(match state_key {
        "pending" | "answered" => Kind::Question,
        "expects" => Kind::Pair,
        "thread" => Kind::Thread,
        "form" => Kind::Form,
        "after" => Kind::Register,
        _ => return None,
    })
}

impl Written {
    /// The name as it is to be spelt here.
    pub(super) fn spelling<'n>(&self, old: &Name, new: &'n Name) -> &'n str {
        let is_bare = !self.token.text[self.within.clone()].contains(':');
        let may_be_bare = self.namespace.as_deref() == Some(id_namespace(&new.id));
        // An id that comes from another namespace had to be in full, so its spelling tells us nothing.
        let stays_bare = may_be_bare && (is_bare || id_namespace(&old.id) != id_namespace(&new.id));
        if stays_bare || matches!(new.kind, Kind::Line | Kind::Turn) { new.short() } else { &new.id }
    }

    /// The token's text with another name in it.
    pub(super) fn text_with(&self, spelling: &str) -> String {
        [&self.token.text[..self.within.start], spelling, &self.token.text[self.within.end..]].concat()
    }

    /// The same as JSON, in the quotes that the token has in the file.
    pub(super) fn json_with(&self, spelling: &str, file: &str) -> String {
        let (was, text) = (&file[self.token.span.clone()], self.text_with(spelling));
        let is_word = text.chars().all(|it| it.is_ascii_alphanumeric() || it == '_');
        match was.chars().next() {
            Some(quote @ ('"' | '\'')) if !was.contains('\\') => format!("{quote}{text}{quote}"),
            _ if self.token.is_key && is_word && was == self.token.text => text,
            _ => serde_json::Value::from(text).to_string(),
        }
    }
}
