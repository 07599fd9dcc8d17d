//! One line a finding, as compilers and editors have it.

use super::human::summary;
use crate::lint::Diagnostic;
use crate::project::Analysis;
use crate::report::terminal::Page;

pub(super) fn render(analysis: &Analysis, diagnostics: &[Diagnostic]) -> String {
    let mut page = Page::default();
    for Diagnostic { rule, severity, message, place, .. } in diagnostics {
        page.line(format!("{}: {}[{rule}]: {message}", analysis.project.sources.locate(place), severity.word()));
    }
    summary(&mut page, analysis, diagnostics);
    page.finish()
}
