//! The outline of a file, and the search for a name in all packs.

use std::ops::Range;

use rustc_hash::FxHashSet;
use serde_json::Value;

use crate::catalog::NameKind;
use crate::format::{Family, Placement};
use crate::project::Project;
use crate::source::{Dialect, Origin, Place, Sources, parse};

/// An editor takes seconds to draw a longer outline.
const MOST_IN_A_LIST: usize = 5000;
const MOST_FOUND: usize = 200;
const LONGEST_DETAIL: usize = 100;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum SymbolKind {
    Line,
    Group,
    Pool,
    Frame,
    Voice,
    Topic,
    Turn,
    Move,
    Pair,
    Subject,
    Encounter,
    Culture,
    Question,
    Register,
    State,
    Event,
    Translation,
    Field,
}

/// One entry of an outline.
#[derive(Debug)]
pub struct Symbol {
    pub kind: SymbolKind,
    /// Never blank.
    pub name: String,
    pub detail: String,
    pub span: Range<usize>,
    pub name_span: Range<usize>,
    pub children: Vec<Symbol>,
}

/// A name that a search found.
#[derive(Debug)]
pub struct Found {
    pub kind: SymbolKind,
    pub name: String,
    pub place: Place,
}

/// The outline of the file at a path in a pack. Nothing if the text is not JSON.
pub fn outline(path: &str, text: &str) -> Option<Vec<Symbol>> {
    let (value, mut sources) = (parse(text, Dialect::Lenient).ok()?.value, Sources::default());
    let origin = Origin::root(sources.add_loose(String::new(), text));
    let (Placement::File(family, _) | Placement::Misnamed(family, _)) = Placement::of(path) else {
        return Some(Vec::new());
    };
    let top = Node { sources: &sources, origin, value: &value, name: String::new() };
    let mut symbols = match family {
        Family::Line => lines(&top),
        Family::Frame => top.get("frames").map(|it| it.named_by("move").symbol(SymbolKind::Frame, &it.value["slots"])),
        Family::Topic => top.get("turns").map(turn),
        Family::Move if value.get("moves").is_some() => top.get("moves").map(|it| it.whole(SymbolKind::Move)),
        Family::Pair if value.get("pairs").is_some() => top.get("pairs").map(|it| it.whole(SymbolKind::Pair)),
        Family::Lang | Family::AssetLang => top.map(|it| it.whole(SymbolKind::Translation)),
        _ => top.map(field),
    };
    symbols.retain(|it| it.kind != SymbolKind::Field || it.name != "schema");
    symbols.sort_by_key(|it| it.span.start);
    Some(symbols)
}

fn lines(parent: &Node) -> Vec<Symbol> {
    let lines = parent.get("lines").map(|it| it.symbol(SymbolKind::Line, it.value.get("text").unwrap_or(it.value)));
    let groups = parent.get("groups").map(|group| {
        let fields = group.value.as_object().into_iter().flatten().filter(|it| it.0 != "lines" && it.0 != "groups");
        let name = shortened(&Vec::from_iter(fields.map(|(key, it)| format!("{key}: {}", words(it)))).join("; "));
        let name = if name.is_empty() { format!("group {}", group.name) } else { name };
        Symbol { name, children: self::lines(group), ..group.symbol(SymbolKind::Group, &Value::Null) }
    });
    let mut all = Vec::from_iter(lines.into_iter().chain(groups));
    all.sort_by_key(|it| it.span.start);
    all
}

fn turn(turn: &Node) -> Symbol {
    let set_piece = |it: &Node| it.named(it.value).symbol(SymbolKind::Line, &Value::Null);
    Symbol { children: turn.get("lines").map(set_piece), ..turn.symbol(SymbolKind::Turn, &turn.value["move"]) }
}

fn field(field: &Node) -> Symbol {
    let sequence = |it: &Node| it.named_by("sequence").symbol(SymbolKind::Move, &Value::Null);
    let children = match &*field.name {
        "source" => field.get("events").map(|it| it.whole(SymbolKind::Event)),
        "opening" | "opening_again" | "closing" => field.map(sequence),
        _ => Vec::new(),
    };
    Symbol { children, ..field.whole(SymbolKind::Field) }
}

/// A value in a file.
#[derive(Clone)]
struct Node<'f> {
    sources: &'f Sources,
    origin: Origin,
    value: &'f Value,
    /// Its key, or its position in its list, counted from 1.
    name: String,
}

impl Node<'_> {
    fn get(&self, key: &str) -> Self {
        Self { sources: self.sources, origin: self.origin.key(key), value: &self.value[key], name: key.to_owned() }
    }

    /// A symbol for each entry of a map or a list. A text stands for a list of one.
    fn map(&self, symbol: impl Fn(&Node) -> Symbol) -> Vec<Symbol> {
        let keys = self.value.as_object().into_iter().flat_map(|it| it.keys()).map(|key| self.get(key));
        let items = self.value.as_array().into_iter().flatten().enumerate().map(|(at, value)| Self {
            sources: self.sources,
            origin: self.origin.item(at),
            value,
            name: (at + 1).to_string(),
        });
        let alone = self.value.is_string().then(|| self.clone());
        keys.chain(items).chain(alone).take(MOST_IN_A_LIST).map(|it| symbol(&it)).collect()
    }

    fn named(&self, name: &Value) -> Self {
        Self { name: if name.is_null() { self.name.clone() } else { words(name) }, ..self.clone() }
    }

    fn named_by(&self, field: &str) -> Self {
        self.named(&self.value[field])
    }

    fn whole(&self, kind: SymbolKind) -> Symbol {
        self.symbol(kind, self.value)
    }

    fn symbol(&self, kind: SymbolKind, detail: &Value) -> Symbol {
        let (name_span, value) = (self.sources.key_place(&self.origin).span, self.sources.place(&self.origin).span);
        let name = if self.name.trim().is_empty() { format!("\"{}\"", self.name) } else { self.name.clone() };
        let span = name_span.start..value.end.max(name_span.end);
        Symbol { kind, name, detail: shortened(&words(detail)), span, name_span, children: Vec::new() }
    }
}

/// A value without its quotes and brackets.
fn words(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(items) => Vec::from_iter(items.iter().map(words)).join(", "),
        Value::Object(map) => Vec::from_iter(map.iter().map(|(key, it)| format!("{key} {}", words(it)))).join(", "),
        other => other.to_string(),
    }
}

/// For one line of an outline.
fn shortened(text: &str) -> String {
    let letters = text.chars().take(LONGEST_DETAIL).map(|it| if it.is_control() { ' ' } else { it });
    letters.chain(text.chars().nth(LONGEST_DETAIL).map(|_| '…')).collect()
}

/// The names that best fit what was typed, each once. Among equals, the writer's go before the base's.
pub fn search(project: &Project, typed: &str) -> Vec<Found> {
    use NameKind as N;
    use SymbolKind as S;
    let (sources, catalog, typed) = (&project.sources, &project.catalog, typed.to_lowercase().replace(' ', ""));
    let kinds = [
        (N::Pool, S::Pool),
        (N::Voice, S::Voice),
        (N::Subject, S::Subject),
        (N::Move, S::Move),
        (N::Pair, S::Pair),
        (N::Culture, S::Culture),
        (N::Question, S::Question),
        (N::Register, S::Register),
        (N::StateKey, S::State),
        (N::Text, S::Line),
    ];
    let indexed = kinds.into_iter().flat_map(|(name_kind, kind)| {
        let defined = catalog.occurrences(name_kind).filter(|it| it.is_definition);
        // A pool needs no file, and a set piece has its key in a turn.
        let others = catalog.occurrences(name_kind).filter(|it| matches!(it.field, "pool" | "lines"));
        defined.chain(others).map(move |it| (kind, it.name(), &it.origin, it.is_key))
    });
    let topics = catalog.documents.topics.iter().map(|it| (S::Topic, &it.id, &it.origin));
    let encounters = catalog.documents.encounters.iter().map(|it| (S::Encounter, &it.id, &it.origin));
    let files = topics.chain(encounters).map(|(kind, id, origin)| (kind, id.as_str().into(), origin, true));
    let mut seen = FxHashSet::default();
    let fitting = files.chain(indexed).filter_map(|it| Some((rank(&typed, &it.1.to_lowercase())?, it)));
    let mut all = Vec::from_iter(fitting.filter(|(_, (kind, name, ..))| seen.insert((*kind, name.clone()))));
    all.sort_by_key(|(rank, (_, _, origin, _))| (*rank, sources.is_base(origin.file)));
    let found = all.into_iter().take(MOST_FOUND).map(|(_, (kind, name, origin, is_key))| Found {
        kind,
        name: name.into_owned(),
        place: sources.key_or_value_place(origin, is_key),
    });
    found.filter(|it| !it.name.trim().is_empty()).collect()
}

/// 0 for the best fit. Nothing unless the name has the typed letters in their order.
fn rank(typed: &str, name: &str) -> Option<usize> {
    let is_its_end = name.strip_suffix(typed).is_some_and(|it| it.is_empty() || it.ends_with([':', '.', '/']));
    let mut letters = name.chars();
    let has_letters = typed.chars().all(|wanted| letters.any(|it| it == wanted));
    [is_its_end, name.contains(typed), has_letters].iter().position(|&fits| fits)
}
