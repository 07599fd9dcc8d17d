//! One slip of syntax is one finding, however many other files depend on the file that it is in.

use rustc_hash::FxHashSet;

use super::Project;
use super::mod_sets::Loaded;
use crate::format::{ModSet, Problem};
use crate::lint::{Context, Diagnostic, Fingerprints};
use crate::source::guess_meant;

impl Project<'_> {
    /// Drops the findings in other files that would be gone if the files that are not JSON were as their writer meant.
    pub(super) fn drop_side_effects(&self, context: &Context, diagnostics: &mut Vec<Diagnostic>) {
        let slips = self.verdicts.faults.iter().filter(|fault| matches!(fault.problem, Problem::Syntax(_)));
        let guesses = slips.filter(|fault| fault.why_unread().is_none()).filter_map(|fault| {
            Some((fault.place.file, guess_meant(&self.sources.file(fault.place.file).text, fault.family.dialect())?))
        });
        let guesses: Vec<_> = guesses.collect();
        let broken: FxHashSet<_> = guesses.iter().map(|(file, _)| *file).collect();
        let stands = |finding: &Diagnostic| finding.is_unread || broken.contains(&finding.place.file);
        if broken.is_empty() || diagnostics.iter().all(stands) {
            return;
        }
        let mut sources = self.sources.clone();
        guesses.into_iter().for_each(|(file, text)| sources.set_text(file, text));
        let Loaded { catalog, verdicts, rest } =
            Loaded::new(&sources, &ModSet::new(&self.settings.mods), &self.catalog.vocabulary);
        let meant = Project {
            settings: self.settings,
            sources,
            verdicts,
            catalog,
            other_mods: rest,
            policy: self.policy.clone(),
        };
        // Each guess is JSON, so this analysis has fewer slips and the recursion ends.
        let lasting = meant.analyse(|meant| Fingerprints::of(&meant.context, &meant.findings.diagnostics));
        diagnostics.retain(|finding| stands(finding) || lasting.touches(context, finding));
    }
}
