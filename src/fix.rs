//! Applying the findings' fixes, in memory, until none is left.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::cancel::Cancelled;
use crate::format::{Family, Placement};
use crate::lint::{Correction, Diagnostic, Edit, Fingerprints, Fix};
use crate::project::{Analysis, FileEdit, Project, ProjectError};
use crate::source::{FileId, MCMETA, SourceFile, parse};

/// What fixing a project comes to.
#[derive(Debug)]
pub struct Fixed {
    /// In the order of the files.
    pub edits: Vec<FileEdit>,
    /// How many fixes were not made, as they would have made something worse.
    pub harmful: usize,
}

impl Fixed {
    /// What to say of the harmful fixes, if there were any.
    pub fn left_to_correct(&self) -> Option<String> {
        let findings = crate::english::count(self.harmful, "finding");
        (self.harmful > 0).then(|| {
            format!("You must correct {findings} by hand. The usual fix would write a key twice, or stop a line from being said.")
        })
    }
}

/// What one analysis says.
struct State {
    fixes: IndexMap<FileId, Vec<Fix>>,
    rejected: FxHashSet<FileId>,
    /// For each file, how many parts the game loads, and how many of those can be said.
    parts: FxHashMap<FileId, [usize; 2]>,
}

impl State {
    fn of(analysis: &Analysis, known: &Fingerprints) -> Self {
        let (context, all) = (&analysis.context, &analysis.findings.diagnostics);
        let added = (!known.0.is_empty()).then(|| Fingerprints::of(context, all).beyond(known));
        let rejected = analysis.project.load_report.rejected().map(|it| it.file).collect();
        let mut state = Self { fixes: IndexMap::new(), rejected, parts: FxHashMap::default() };
        for finding in all {
            let is_new = |_: &&Fix| added.as_ref().is_none_or(|added| added.touches(context, finding));
            if let Some(fix) = finding.fix.as_ref().filter(is_new) {
                state.fixes.entry(finding.place.file).or_default().push(fix.clone());
            }
        }
        state.fixes.sort_by_cached_key(|&id, _| context.sources.order(id));
        for (id, part) in context.catalog.spoken_parts() {
            let [loaded, alive] = state.parts.entry(part.file).or_default();
            (*loaded, *alive) = (*loaded + 1, *alive + usize::from(!context.proof.is_dead(id)));
        }
        state
    }

    fn is_no_worse_than(&self, before: &Self) -> bool {
        let keeps =
            |(id, was): (_, &[usize; 2])| self.parts.get(id).is_some_and(|is| is[0] >= was[0] && is[1] >= was[1]);
        self.rejected.is_subset(&before.rejected) && before.parts.iter().all(keeps)
    }
}

impl Project {
    /// As [`Self::fix`]. A pack.mcmeta that can then be read may bring in overlays, so the packs are stacked afresh with it.
    pub fn fix_and_restack(
        self,
        known: &Fingerprints,
        mut may_edit: impl FnMut(&FileEdit) -> bool,
    ) -> Result<Fixed, ProjectError> {
        let settings = self.settings.clone();
        let mut fixed = self.fix(known, &mut may_edit)?;
        let mcmetas = Vec::from_iter(fixed.edits.iter().filter(|edit| edit.path == edit.pack.join(MCMETA)).cloned());
        if !mcmetas.is_empty() {
            fixed = Self::open_perhaps_nothing(&settings.with_edits(&mcmetas))?.fix(known, &mut may_edit)?;
            fixed.edits.extend(mcmetas);
        }
        Ok(fixed)
    }

    /// Fixes the findings that are not `known`. `may_edit` is asked once about each file that has a fix.
    pub fn fix(
        mut self,
        known: &Fingerprints,
        mut may_edit: impl FnMut(&FileEdit) -> bool,
    ) -> Result<Fixed, Cancelled> {
        let mut edits = IndexMap::<FileId, Option<FileEdit>>::new();
        // A fix that comes back was no fix, and must not keep us going for ever.
        let mut made = FxHashSet::default();
        let name = |id: FileId, fix: &Fix| (id, fix.edits.first().map(|it| (it.span.start, it.text.clone())));
        let mut state = State::of(&self.analyse()?, known);
        let harmful = loop {
            let (mut syntax, mut others, mut offered) = (Vec::new(), Vec::new(), 0);
            for (id, mut fixes) in std::mem::take(&mut state.fixes) {
                if edits.entry(id).or_insert_with(|| FileEdit::of(&self.sources, id).filter(&mut may_edit)).is_none() {
                    continue;
                }
                let file = self.sources.file(id);
                fixes.retain(|fix| !made.contains(&name(id, fix)) && changes_anything(&file.text, fix));
                offered += fixes.len();
                let before = flaws(file, &file.text);
                let sound =
                    keep_passing(&disjoint(fixes), &mut |fixes| is_sound(file, before, &apply(&file.text, fixes)));
                let kind = if before.is_err() { &mut syntax } else { &mut others };
                kind.extend(sound.into_iter().map(|fix| (id, fix)));
            }
            edits.sort_by_cached_key(|&id, _| self.sources.order(id));
            let texts: IndexMap<_, _> = edits.keys().map(|&id| (id, self.sources.file(id).text.clone())).collect();
            let mut try_out = |fixes: &[(FileId, Fix)]| {
                let mut fixes = fixes.chunk_by(|one, other| one.0 == other.0).peekable();
                self = self.with_texts(texts.iter().map(|(&id, text)| {
                    let own = fixes.next_if(|fixes| fixes[0].0 == id).unwrap_or_default();
                    (id, apply(text, own.iter().map(|(_, fix)| fix)))
                }));
                self.analyse().map(|analysis| State::of(&analysis, known))
            };
            // Syntax goes first, as what a name can mean depends on the other files. Whatever it uncovers was there.
            let (mut next, is_syntax) = (None, !syntax.is_empty());
            let kept = keep_passing(if is_syntax { &syntax } else { &others }, &mut |fixes| {
                let tried = try_out(fixes).ok().filter(|tried| is_syntax || tried.is_no_worse_than(&state));
                tried.map(|tried| next = Some(tried)).is_some()
            });
            // The last trial may have been one that failed.
            if kept.len() < if is_syntax { syntax.len() } else { others.len() } {
                try_out(&kept)?;
            }
            made.extend(kept.iter().map(|(id, fix)| name(*id, fix)));
            let Some(next) = next else { break offered };
            state = next;
        };
        let edits = edits.into_iter().filter_map(|(id, edit)| {
            let file = self.sources.file(id);
            Some(edit?.to(file, &file.text)).filter(|edit| edit.before.as_ref() != Some(&edit.after))
        });
        Ok(Fixed { edits: edits.collect(), harmful })
    }
}

impl Analysis {
    /// Whether [`Project::fix`] would make this fix, if it were the only one.
    pub fn is_harmless(&self, id: FileId, fix: &Fix) -> Result<bool, Cancelled> {
        let (file, none) = (self.project.sources.file(id), Fingerprints::default());
        let (before, text) = (flaws(file, &file.text), apply(&file.text, [fix]));
        let is_sound = text != file.text && is_sound(file, before, &text);
        if !is_sound || before.is_err() {
            return Ok(is_sound);
        }
        let after = self.project.with_texts([(id, text)]).analyse()?;
        Ok(State::of(&after, &none).is_no_worse_than(&State::of(self, &none)))
    }

    /// What takes up a finding's "did you mean", unless it would write a key twice or take another file's name.
    pub fn correction(&self, finding: &Diagnostic) -> Option<Correction> {
        let (sources, id) = (&self.project.sources, finding.place.file);
        let (file, path) = (sources.file(id), FileEdit::of(sources, id)?.path);
        finding.correction(sources).filter(|correction| match correction {
            Correction::Edit(edit) => is_sound(file, flaws(file, &file.text), &Edit::apply(&file.text, [edit])),
            Correction::FileName(name) => self.project.settings.files.kind(&path.with_file_name(name)).is_err(),
        })
    }
}

/// As many of the items as pass a test together. Nearly always all do; else halving finds those that do not.
pub fn keep_passing<T: Clone>(items: &[T], passes: &mut dyn FnMut(&[T]) -> bool) -> Vec<T> {
    let (mut kept, mut waiting) = (Vec::new(), vec![items]);
    while let Some(some) = waiting.pop() {
        kept.extend_from_slice(some);
        if !some.is_empty() && !passes(&kept) {
            kept.truncate(kept.len() - some.len());
            let (first, second) = some.split_at(some.len() / 2);
            waiting.extend([second, first].into_iter().filter(|_| some.len() > 1));
        }
    }
    kept
}

/// Each fix that keeps clear of those before it. The others get their turn in the next round.
fn disjoint(mut fixes: Vec<Fix>) -> Vec<Fix> {
    let mut taken = BTreeMap::<usize, usize>::new();
    fixes.retain(|fix| {
        let is_clear =
            |edit: &Edit| taken.range(..=edit.span.end).next_back().is_none_or(|(_, &end)| end < edit.span.start);
        let is_clear = fix.edits.iter().all(is_clear);
        taken.extend(fix.edits.iter().filter(|_| is_clear).map(|edit| (edit.span.start, edit.span.end)));
        is_clear
    });
    fixes
}

fn changes_anything(text: &str, fix: &Fix) -> bool {
    fix.edits.iter().any(|edit| text.get(edit.span.clone()) != Some(&edit.text))
}

fn apply<'f>(text: &str, fixes: impl IntoIterator<Item = &'f Fix>) -> String {
    let mut edits: Vec<_> = fixes.into_iter().flat_map(|fix| &fix.edits).collect();
    edits.sort_by_key(|edit| (edit.span.start, edit.span.end));
    Edit::apply(text, edits)
}

/// Whether another text for a file has no more keys twice than it had `before`, or is nearer to being JSON.
fn is_sound(file: &SourceFile, before: Result<usize, usize>, text: &str) -> bool {
    match (before, flaws(file, text)) {
        (Ok(twice), Ok(now)) => now <= twice,
        (before, now) => now < before,
    }
}

/// How many keys stand twice in a file's text or, if it is not JSON, how many bytes are left unread. Less is better.
fn flaws(file: &SourceFile, text: &str) -> Result<usize, usize> {
    let family = if let Placement::File(family, _) = Placement::of(&file.path) { family } else { Family::Lang };
    parse(text, family.dialect()).map(|it| it.repeated_keys.len()).map_err(|error| text.len() - error.span.start)
}
