//! Findings as the commands that make GitHub Actions annotate a pull request.

use super::Merged;
use super::checkout::path_in_checkout;
use super::human::summary;
use crate::lint::{Diagnostic, Position};
use crate::report::terminal::{Page, plain};

pub(super) fn render(merged: &Merged) -> String {
    let mut page = Page::default();
    for found in &merged.findings {
        let (analysis, message) = (found.analysis, found.message());
        let Diagnostic { rule, severity, help, place, .. } = found.diagnostic;
        let Position { file, line, column, end_line, end_column } = Position::of(&analysis.project.sources, place);
        let file = path_in_checkout(&analysis.project.settings, &file);
        // GitHub refuses columns on an annotation of several lines.
        let columns = if line == end_line { format!(",col={column},endColumn={end_column}") } else { String::new() };
        let properties = format!("file={},line={line},endLine={end_line}{columns},title={rule}", property(&file));
        // The log shows the text alone, so the text names the place too.
        let headline = format!("{file}:{line}:{column}: {message}");
        let text = Vec::from_iter([&*headline].into_iter().chain(help.iter().flat_map(|it| it.lines())).map(data));
        page.raw(format!(
            "::{} {properties}::{}",
            ["error", "warning", "notice"][*severity as usize],
            text.join("%0A")
        ));
    }
    summary(&mut page, merged);
    page.finish()
}

fn data(text: &str) -> String {
    plain(text).replace('%', "%25")
}

fn property(text: &str) -> String {
    data(text).replace(':', "%3A").replace(',', "%2C")
}
