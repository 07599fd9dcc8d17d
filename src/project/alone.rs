//! Linting one file by itself, which takes no longer in a large project than in a small one.

use std::sync::Arc;

use super::{Analysis, Project};
use crate::format::{Family, ModSet, Placement};
use crate::lint::{Context, Findings, Rule};
use crate::source::FileId;

/// The rules whose findings no other file can change. Those about texts come last: whether a translation's text is
/// looked at depends on the line that it translates.
const RULES: [&str; 11] = [
    "invalid-json",
    "unknown-field",
    "missing-field",
    "invalid-value",
    "repeated-key",
    "broken-topic",
    "invalid-pheno",
    "broken-selector",
    "stray-braces",
    "percent-placeholder",
    "doubled-article",
];
const ABOUT_FILES: usize = 7;

impl Project {
    /// The findings that one of the writer's files gives by itself with this text, and the rules that were asked.
    pub fn analyse_alone(&self, file: FileId, text: &str) -> Option<(Analysis, &'static [&'static str])> {
        let source =
            Some(self.sources.file(file)).filter(|it| it.replaced_by.is_none() && self.sources.is_own(file))?;
        let Placement::File(family, _) = Placement::of(&source.path) else { return None };
        let names = if family == Family::Line { &RULES[..] } else { &RULES[..ABOUT_FILES] };
        let (sources, mods) = (Arc::new(self.sources.only(file, text)?), ModSet::new(&self.settings.mods));
        let settings = Arc::new(super::Settings { cancel: Default::default(), ..(*self.settings).clone() });
        let project = Self::load(settings, sources.clone(), self.policy.clone(), &mods);
        let proof = project.prove().ok()?;
        let context = Context::new(sources, project.load_report.clone(), proof.clone(), Arc::default());
        let rules = Vec::from_iter(names.iter().copied().filter_map(Rule::named));
        let mut findings = Findings::of_rules(&context, &rules).finish(&context, &self.policy);
        findings.diagnostics.retain(|finding| names.contains(&finding.rule));
        Some((Analysis { project, tables: proof.tables.clone(), proof, context, findings }, names))
    }
}
