//! One slip of syntax is one finding, however many other files depend on the file that it is in.

use rustc_hash::FxHashSet;

use super::Project;
use crate::cancel::Cancelled;
use crate::format::{LoadError, LoadErrorKind, UnloadedFile};
use crate::lint::{Context, Diagnostic, Fingerprints};
use crate::source::{FileId, guess_meant, is_cut_short};

impl Project {
    /// The files that hold back findings in others until they are whole. One that is cut short does not if an `earlier`
    /// text says what it held, or if the user has chosen to live with it.
    pub(super) fn incomplete_files(&self, context: &Context, earlier: &[(FileId, String)]) -> Vec<UnloadedFile> {
        let slips = self.load_report.load_errors.iter().filter(|it| matches!(it.problem, LoadErrorKind::Syntax(_)));
        let not_json: FxHashSet<_> = slips.map(|it| it.place.file).collect();
        let is_incomplete = |&&UnloadedFile { file: id, .. }: &&UnloadedFile| {
            let file = self.sources.file(id);
            let is_illegible = file.text.is_empty() && file.read_error.is_some() || file.text.contains('\0');
            let is_settled = || earlier.iter().any(|it| it.0 == id) || self.policy.excuses(context, "invalid-json", id);
            is_illegible || not_json.contains(&id) && is_cut_short(&file.text) && !is_settled()
        };
        self.load_report.rejected().filter(is_incomplete).cloned().collect()
    }

    /// Drops the findings in other files that would be gone if the files that are not JSON were as their writer meant.
    pub(super) fn drop_side_effects(
        &self,
        context: &Context,
        earlier: Vec<(FileId, String)>,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Result<(), Cancelled> {
        let slips = self
            .load_report
            .load_errors
            .iter()
            .filter(|load_error| matches!(load_error.problem, LoadErrorKind::Syntax(_)));
        let needs_guess =
            |it: &&LoadError| it.why_unread().is_none() && earlier.iter().all(|(file, _)| *file != it.place.file);
        let guesses = slips.filter(needs_guess).filter_map(|load_error| {
            Some((
                load_error.place.file,
                guess_meant(&self.sources.file(load_error.place.file).text, load_error.family.dialect())?,
            ))
        });
        let mut guesses: Vec<_> = guesses.collect();
        guesses.extend(earlier);
        let broken: FxHashSet<_> = guesses.iter().map(|(file, _)| *file).collect();
        let stands = |finding: &Diagnostic| finding.is_unread || broken.contains(&finding.place.file);
        if broken.is_empty() || diagnostics.iter().all(stands) {
            return Ok(());
        }
        // Each guess is JSON and each earlier text is used once, so the recursion ends.
        let meant = self.with_texts(guesses).analyse()?;
        let lasting = Fingerprints::of(&meant.context, &meant.findings.diagnostics);
        diagnostics.retain(|finding| stands(finding) || lasting.touches(context, finding));
        Ok(())
    }
}
