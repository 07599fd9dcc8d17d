//! Findings as the commands that make GitHub Actions annotate a pull request.

use super::checkout::path_in_checkout;
use super::human::summary;
use super::json::{Finding, Position};
use crate::lint::Diagnostic;
use crate::project::Analysis;
use crate::report::terminal::{Page, plain};

pub(super) fn render(analysis: &Analysis, diagnostics: &[Diagnostic]) -> String {
    let mut page = Page::default();
    for diagnostic in diagnostics {
        let Finding { rule, severity, message, help, position, .. } = Finding::of(&analysis.context, diagnostic);
        let Position { file, line, column, end_line, end_column } = position;
        let file = path_in_checkout(&file);
        // GitHub refuses columns on an annotation of several lines.
        let columns = if line == end_line { format!(",col={column},endColumn={end_column}") } else { String::new() };
        let properties = format!("file={},line={line},endLine={end_line}{columns},title={rule}", property(&file));
        // The log shows the text alone, so the text names the place too.
        let headline = format!("{file}:{line}:{column}: {message}");
        let text: Vec<_> = [headline.as_str()].into_iter().chain(help.unwrap_or_default().lines()).map(data).collect();
        page.raw(format!("::{} {properties}::{}", ["error", "warning", "notice"][severity as usize], text.join("%0A")));
    }
    summary(&mut page, analysis, diagnostics);
    page.finish()
}

fn data(text: &str) -> String {
    plain(text).replace('%', "%25")
}

fn property(text: &str) -> String {
    data(text).replace(':', "%3A").replace(',', "%2C")
}
