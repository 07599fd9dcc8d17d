//! One slip of syntax is one finding, however many other files depend on the file that it is in.

use rustc_hash::FxHashSet;

use super::Project;
use crate::cancel::Cancelled;
use crate::format::LoadErrorKind;
use crate::lint::{Context, Diagnostic, Fingerprints};
use crate::source::guess_meant;

impl Project {
    /// Drops the findings in other files that would be gone if the files that are not JSON were as their writer meant.
    pub(super) fn drop_side_effects(
        &self,
        context: &Context,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Result<(), Cancelled> {
        let slips = self
            .load_report
            .load_errors
            .iter()
            .filter(|load_error| matches!(load_error.problem, LoadErrorKind::Syntax(_)));
        let guesses = slips.filter(|load_error| load_error.why_unread().is_none()).filter_map(|load_error| {
            Some((
                load_error.place.file,
                guess_meant(&self.sources.file(load_error.place.file).text, load_error.family.dialect())?,
            ))
        });
        let guesses: Vec<_> = guesses.collect();
        let broken: FxHashSet<_> = guesses.iter().map(|(file, _)| *file).collect();
        let stands = |finding: &Diagnostic| finding.is_unread || broken.contains(&finding.place.file);
        if broken.is_empty() || diagnostics.iter().all(stands) {
            return Ok(());
        }
        // Each guess is JSON, so this analysis has fewer slips and the recursion ends.
        let meant = self.with_texts(guesses).analyse()?;
        let lasting = Fingerprints::of(&meant.context, &meant.findings.diagnostics);
        diagnostics.retain(|finding| stands(finding) || lasting.touches(context, finding));
        Ok(())
    }
}
