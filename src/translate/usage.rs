//! How often each key is said, and a place where it is.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::status::LocaleTexts;
use super::{Entries, Entry, Kind, Scope};
use crate::catalog::{Catalog, PartId, Table};
use crate::engine::{Line, Observer};
use crate::run::{Collector, Spot};
use crate::text::{ENGLISH, Language};

/// Counts how often each key of a scope is said.
pub(super) struct Usage<'u> {
    entries: &'u Entries<'u>,
    scope: Scope,
    /// Each part's place among the entries, if it is in the scope.
    places: Table<PartId, Option<usize>>,
    by_entry: Vec<Said>,
    /// The names that lines in the scope print, by key, with their English.
    names: BTreeMap<String, (String, Said)>,
    english: Language<'u>,
    wants_examples: bool,
    spot: Spot,
    last_line: String,
    locales: &'u [LocaleTexts<'u>],
    /// The spoken lines that hold a key of the scope.
    pub lines: u64,
    /// For each locale, how many of those have no English left.
    pub whole_lines: Vec<u64>,
}

/// How often one key was said.
#[derive(Debug, Clone, Default)]
pub(super) struct Said {
    pub times: u64,
    pub example: Option<Example>,
}

/// A line that holds a key. The least is the best: the earliest of those that follow another line.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Example {
    opens_conversation: bool,
    spot: Spot,
    pub before: String,
    pub line: String,
}

impl Said {
    fn add(&mut self, more: Self) {
        self.times += more.times;
        self.example = self.example.take().into_iter().chain(more.example).min();
    }

    fn count(&mut self, spot: Spot, before: &str, line: Option<&str>) {
        self.times += 1;
        let is_better = |known: &Example| (before.is_empty(), spot) < (known.opens_conversation, known.spot);
        if let Some(line) = line.filter(|_| self.example.as_ref().is_none_or(is_better)) {
            self.example =
                Some(Example { opens_conversation: before.is_empty(), spot, before: before.into(), line: line.into() });
        }
    }
}

impl<'u> Usage<'u> {
    pub fn new(catalog: &'u Catalog, entries: &'u Entries<'u>, scope: Scope, locales: &'u [LocaleTexts<'u>]) -> Self {
        let place = |key: &str| entries.get_index_of(key).filter(|&place| scope.covers(&entries[place]));
        Self {
            entries,
            scope,
            places: catalog.parts.map(|part| place(&part.key)),
            by_entry: vec![Said::default(); entries.len()],
            names: BTreeMap::new(),
            english: catalog.translations.language(ENGLISH),
            wants_examples: false,
            spot: Spot::default(),
            last_line: String::new(),
            locales,
            lines: 0,
            whole_lines: vec![0; locales.len()],
        }
    }

    pub fn with_examples(self) -> Self {
        Self { wants_examples: true, ..self }
    }

    fn set_piece(&self, line: &Line) -> Option<usize> {
        let key = line.catalog.key(line.set_piece()?.into());
        self.entries.get_index_of(key).filter(|&place| self.scope.covers(&self.entries[place]))
    }

    /// The keys of the scope and the names that they print, the most often said first.
    pub fn ranked(&self) -> Vec<(Entry<'_>, &Said)> {
        let declared = self.entries.values().zip(&self.by_entry).filter(|(entry, _)| {
            self.scope.covers(entry) && !(entry.kind == Kind::Name && self.names.contains_key(entry.key))
        });
        let printed = self.names.iter().map(|(key, (english, said))| {
            (self.entries.get(key.as_str()).cloned().unwrap_or_else(|| Entry::name(key, english)), said)
        });
        let mut ranked: Vec<_> = declared.map(|(entry, said)| (entry.clone(), said)).chain(printed).collect();
        ranked.sort_by_key(|(_, said)| Reverse(said.times));
        ranked
    }
}

impl Observer for Usage<'_> {
    fn line(&mut self, line: &Line) {
        let text = self.wants_examples.then(|| line.text(&self.english));
        let (spot, before, whole) = (self.spot, self.last_line.as_str(), text.as_deref());
        let set_piece = self.set_piece(line).inspect(|&place| self.by_entry[place].count(spot, before, whole));
        if set_piece.is_some() || line.picks().iter().any(|pick| self.places[pick.part].is_some()) {
            self.lines += 1;
            for (count, locale) in self.whole_lines.iter_mut().zip(self.locales) {
                *count += u64::from(locale.translates_whole(line));
            }
        }
        for pick in line.picks() {
            let Some(place) = self.places[pick.part] else { continue };
            self.by_entry[place].count(spot, before, whole);
            let part = &line.catalog.parts[pick.part];
            let placeholders = part.text.iter().flat_map(|text| text.placeholders()).zip(&part.slots);
            let printed = placeholders.filter(|(placeholder, _)| placeholder.selector.is_none());
            for (placeholder, slot) in printed {
                let Some(value) = line.scene.slot(line.side, line.instance, slot.name) else { continue };
                let Some(key) = value.key else { continue };
                // An English key with a gender or form beats a translation without one, so it is the one to translate.
                let found = self.english.name(&value, placeholder.form.as_deref());
                let (key, english) = found.map_or((key, value.english), |it| (it.key, it.text()));
                let name = self.names.entry(key.into()).or_insert_with(|| (english.into(), Said::default()));
                name.1.count(spot, before, whole);
            }
        }
        self.last_line = text.unwrap_or_default();
    }
}

impl Collector for Usage<'_> {
    fn arrive(&mut self, spot: Spot) {
        self.spot = spot;
        self.last_line.clear();
    }

    fn merge(&mut self, other: Self) {
        self.by_entry.iter_mut().zip(other.by_entry).for_each(|(own, more)| own.add(more));
        self.lines += other.lines;
        self.whole_lines.iter_mut().zip(other.whole_lines).for_each(|(own, more)| *own += more);
        for (key, (english, more)) in other.names {
            self.names.entry(key).or_insert((english, Said::default())).1.add(more);
        }
    }
}
