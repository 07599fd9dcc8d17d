//! The lines that came, went, changed, became dead or stopped being dead.

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;

use super::Outcome;
use crate::catalog::Sayable;
use crate::lint::{Position, Severity};
use crate::project::Analysis;
use crate::translate::{Entries, Entry, Kind, Owner, entries};

/// The parts and set pieces of both sides.
pub(super) struct Comparison<'k> {
    pub old: Side<'k>,
    pub new: Side<'k>,
    /// Each old key whose very words now stand under a new one.
    pub renamed: FxHashMap<&'k str, &'k str>,
    /// The same, from the new key to the old.
    pub old_keys: FxHashMap<&'k str, &'k str>,
    pub have_one_base: bool,
}

pub(super) struct Side<'s> {
    pub analysis: &'s Analysis,
    pub entries: Entries<'s>,
}

/// A part or a set piece, with its place on the new side if it is there.
#[derive(Debug, Serialize)]
pub struct Line {
    pub key: String,
    pub text: String,
    #[serde(flatten)]
    pub position: Option<Position>,
    /// Its key or its text on the old side, if that was another.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub was: Option<String>,
    /// For an added line.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outcome: Option<Outcome>,
}

/// A dead line that was not dead before, or was not there.
#[derive(Debug, Serialize)]
pub struct DeadLine {
    #[serde(flatten)]
    pub line: Line,
    /// `None` for a set piece that is not the user's doing.
    pub reason: Option<String>,
    /// The configuration silences the finding that says so.
    pub allowed: bool,
}

/// Each list is in the order of the files.
#[derive(Debug, Default, Serialize)]
pub struct LineChanges {
    pub added: Vec<Line>,
    pub removed: Vec<Line>,
    pub renamed: Vec<Line>,
    pub reworded: Vec<Line>,
    pub newly_dead: Vec<DeadLine>,
    pub revived: Vec<Line>,
}

impl<'s> Side<'s> {
    /// The base's lines are kept, where both sides have them, to see what the packs do to them.
    fn new(analysis: &'s Analysis, with_base: bool) -> Self {
        let mut entries = entries(analysis);
        entries.retain(|_, entry| match entry.owner {
            _ if entry.kind == Kind::Name => false,
            Owner::Own => true,
            Owner::OutOfFocus => false,
            Owner::Base | Owner::BuiltInBase => with_base,
        });
        Self { analysis, entries }
    }

    pub fn sayable(&self, entry: &Entry) -> Option<Sayable> {
        self.analysis.project.catalog.sayable_by_key(entry.key)
    }

    pub fn line(&self, entry: &Entry) -> Line {
        let sources = &self.analysis.project.sources;
        let position = entry.origin(self.analysis).map(|origin| Position::of(sources, &sources.place(&origin)));
        Line { key: entry.key.to_owned(), text: entry.english.to_owned(), position, was: None, outcome: None }
    }

    /// Its entries whose keys the other side lacks.
    pub fn not_in(&self, other: &Self) -> impl Iterator<Item = &Entry<'s>> {
        self.entries.values().filter(|entry| !other.entries.contains_key(entry.key))
    }
}

impl<'k> Comparison<'k> {
    pub fn new(old: &'k Analysis, new: &'k Analysis) -> Self {
        let have_one_base = old.project.base_name() == new.project.base_name();
        let [old, new] = [old, new].map(|analysis| Side::new(analysis, have_one_base));
        let mut by_text = FxHashMap::<&str, VecDeque<&str>>::default();
        for entry in new.not_in(&old).filter(|entry| !entry.english.is_empty()) {
            by_text.entry(entry.english).or_default().push_back(entry.key);
        }
        let renamed = old.not_in(&new).filter_map(|it| Some((it.key, by_text.get_mut(it.english)?.pop_front()?)));
        let renamed: FxHashMap<_, _> = renamed.collect();
        let old_keys = renamed.iter().map(|(&old, &new)| (new, old)).collect();
        Self { renamed, old_keys, old, new, have_one_base }
    }

    /// Each line that both sides have, under whichever key.
    pub fn kept(&self) -> impl Iterator<Item = [&Entry<'k>; 2]> {
        let successor = |key: &'k str| self.new.entries.get(self.renamed.get(key).copied().unwrap_or(key));
        self.old.entries.values().filter_map(move |old| Some([old, successor(old.key)?]))
    }

    /// The lines that only the old version has, under any key.
    pub fn removed(&self) -> impl Iterator<Item = &Entry<'k>> {
        self.old.not_in(&self.new).filter(|entry| !self.renamed.contains_key(entry.key))
    }

    /// The lines that only the new version has, under any key.
    pub fn added(&self) -> impl Iterator<Item = &Entry<'k>> {
        self.new.not_in(&self.old).filter(|entry| !self.old_keys.contains_key(entry.key))
    }
}

impl LineChanges {
    pub(super) fn new(keys: &Comparison) -> Self {
        let (mut changes, mut dead) = (Self::default(), Vec::new());
        let changed_from = |was: &str, entry| Line { was: Some(was.to_owned()), ..keys.new.line(entry) };
        for [old, new] in keys.kept() {
            changes.renamed.extend((old.key != new.key).then(|| changed_from(old.key, new)));
            changes.reworded.extend((old.english != new.english).then(|| changed_from(old.english, new)));
            changes.revived.extend((old.is_dead && !new.is_dead).then(|| keys.new.line(new)));
            dead.extend((!old.is_dead && new.is_dead).then_some(new));
        }
        for entry in keys.added() {
            changes.added.push(Line { outcome: entry.is_dead.then_some(Outcome::Dead), ..keys.new.line(entry) });
            dead.extend(entry.is_dead.then_some(entry));
        }
        changes.removed = keys.removed().map(|entry| keys.old.line(entry)).collect();
        changes.newly_dead = dead_lines(&keys.new, &dead);
        changes
    }
}

fn dead_lines(side: &Side, dead: &[&Entry]) -> Vec<DeadLine> {
    let findings = &side.analysis.findings;
    let failing = || findings.diagnostics.iter().filter(|it| it.severity != Severity::Note);
    let reported: FxHashSet<_> = failing().flat_map(|it| &it.dead).collect();
    let reported_files: FxHashSet<_> = failing().map(|it| it.place.file).collect();
    let lines = dead.iter().map(|entry| {
        let allowed = match entry.kind {
            Kind::Part(part) => findings.dead_part_finding(part).is_some() && !reported.contains(&part),
            _ => {
                let is_reported = entry.file.is_some_and(|topic| reported_files.contains(&topic));
                entry.owner == Owner::Own && !is_reported
            }
        };
        let reason = side.sayable(entry).and_then(|line| side.analysis.why_dead(line)).map(|why| why.detail);
        DeadLine { line: side.line(entry), reason, allowed }
    });
    lines.collect()
}
