//! The findings of several combinations of base and mods, each once.

use indexmap::IndexMap;
use rustc_hash::FxHashMap;

use crate::english::list;
use crate::lint::{Diagnostic, Fingerprints};
use crate::project::{Analysis, Combination};

/// One analysis, with the name of its combination. The name is empty in a job that has no matrix.
pub struct Checked<'a> {
    pub name: String,
    pub analysis: &'a Analysis,
}

/// What `check` reports.
pub struct Merged<'a> {
    /// Never empty.
    pub(super) checked: Vec<Checked<'a>>,
    pub findings: Vec<Found<'a>>,
}

/// A finding, as the first combination that has it words it.
pub struct Found<'a> {
    pub analysis: &'a Analysis,
    pub diagnostic: &'a Diagnostic,
    /// The combinations that have it.
    pub(super) holds_in: Vec<String>,
    holds_in_all: bool,
}

impl<'a> Merged<'a> {
    /// Some findings of one analysis.
    pub fn of_one(analysis: &'a Analysis, diagnostics: &'a [Diagnostic]) -> Self {
        let found = |diagnostic| Found { analysis, diagnostic, holds_in: Vec::new(), holds_in_all: true };
        let checked = vec![Checked { name: String::new(), analysis }];
        Self { checked, findings: diagnostics.iter().map(found).collect() }
    }

    /// All the findings of each combination's analysis.
    pub fn of_each(combinations: &[Combination], analyses: &'a [Analysis]) -> Self {
        Self::new(
            combinations.iter().zip(analyses).map(|(it, analysis)| Checked { name: it.name(), analysis }).collect(),
        )
    }

    /// All the findings of at least one analysis.
    pub fn new(checked: Vec<Checked<'a>>) -> Self {
        if let [Checked { name, analysis }] = &checked[..]
            && name.is_empty()
        {
            return Self::of_one(analysis, &analysis.findings.diagnostics);
        }
        let mut all = IndexMap::<_, Found>::new();
        for &Checked { ref name, analysis } in &checked {
            let mut seen = FxHashMap::<_, usize>::default();
            for diagnostic @ Diagnostic { rule, severity, place, parts, .. } in &analysis.findings.diagnostics {
                let mut keys = Vec::from_iter(parts.iter().map(|part| &part.key));
                keys.sort_unstable();
                let path = analysis.project.sources.display_path(place.file);
                let identity = (*severity as u8, path, place.span.start, *rule, place.span.end, keys);
                // A rule can have two things to say of one place.
                let number = *seen.entry(identity.clone()).and_modify(|number| *number += 1).or_default();
                let first = || Found { analysis, diagnostic, holds_in: Vec::new(), holds_in_all: false };
                let found = all.entry((identity, number)).or_insert_with(first);
                found.holds_in.push(name.clone());
                found.holds_in_all = found.holds_in.len() == checked.len();
            }
        }
        all.sort_unstable_keys();
        let findings = all.into_values().filter(|it| it.holds_in_all || !it.diagnostic.is_unused_allowance());
        Self { findings: findings.collect(), checked }
    }

    fn fingerprints(&self) -> Fingerprints {
        let each =
            self.checked.iter().map(|it| Fingerprints::of(&it.analysis.context, &it.analysis.findings.diagnostics));
        each.reduce(Fingerprints::union).unwrap_or_default()
    }

    /// Drops the findings that a baseline knows, and gives the fingerprints of all, hidden or not.
    pub fn hide(&mut self, known: &Fingerprints) -> Fingerprints {
        let present = self.fingerprints();
        let added = present.beyond(known);
        self.findings.retain(|Found { analysis: Analysis { context, .. }, diagnostic, .. }| {
            added.touches(context, diagnostic) || context.cannot_hide(diagnostic)
        });
        present
    }

    pub(super) fn first(&self) -> &'a Analysis {
        self.checked[0].analysis
    }

    pub(super) fn has_matrix(&self) -> bool {
        !self.checked[0].name.is_empty()
    }
}

impl Found<'_> {
    /// Its message, which ends by saying where it holds if that is not everywhere.
    pub fn message(&self) -> String {
        let message = &self.diagnostic.message;
        if self.holds_in_all {
            return message.clone();
        }
        format!("{message} This holds only {}.", list(self.holds_in.iter().map(|name| format!("with {name}")), "or"))
    }
}
