//! A message with the place that it is about, drawn by miette.

use std::ops::Range;

use miette::{
    GraphicalReportHandler, GraphicalTheme, LabeledSpan, MietteDiagnostic, MietteError, MietteSpanContents, Severity,
    SourceCode, SourceSpan, SpanContents, ThemeCharacters, ThemeStyles,
};

use super::terminal::{is_unprintable, plain, plain_lines};
use crate::config::ConfigError;
use crate::project::ProjectError;
use crate::source::{SourceFile, slashed};

const WIDTH: usize = 110;
/// How much of a long line is shown on each side of the place, in bytes.
const MARGIN: usize = 100;

/// What to draw.
pub struct Snippet<'s> {
    pub severity: crate::lint::Severity,
    pub message: &'s str,
    pub help: Option<&'s str>,
    pub path: String,
    pub file: &'s SourceFile,
    pub span: Range<usize>,
    pub label: Option<&'s str>,
}

/// One line of a file, cut to size and safe to print, that knows where it stood.
struct Excerpt {
    path: String,
    text: String,
    line: usize,
    column: usize,
}

impl SourceCode for Excerpt {
    fn read_span<'a>(
        &'a self,
        _: &SourceSpan,
        _: usize,
        _: usize,
    ) -> Result<Box<dyn SpanContents<'a> + 'a>, MietteError> {
        let whole = (0, self.text.len()).into();
        Ok(Box::new(MietteSpanContents::new_named(
            self.path.clone(),
            self.text.as_bytes(),
            whole,
            self.line - 1,
            self.column - 1,
            1,
        )))
    }
}

/// Shows an error at its place, if it is a mistake in one of the project's own files.
pub fn of_mistake<T>(error: &ProjectError, show: impl FnOnce(Snippet) -> T) -> Option<T> {
    let ProjectError::Config(ConfigError::Mistake { message, help, file, span }) = error else { return None };
    let (file, severity) = (&SourceFile::loose(slashed(&file.path), &file.text), crate::lint::Severity::Error);
    let (path, span, help) = (file.path.clone(), span.clone(), help.as_deref());
    Some(show(Snippet { severity, message, help, path, file, span, label: None }))
}

impl Snippet<'_> {
    /// The line of the place, cut to size and safe to print: what stands before the place, at it, and after it.
    pub fn source_line(&self) -> [String; 3] {
        let (text, (line, _)) = (&self.file.text, self.file.line_and_column(self.span.start));
        let whole = self.file.line_span(line).unwrap_or_default();
        let start = text.floor_char_boundary(self.span.start.min(whole.end));
        let end = text.floor_char_boundary(self.span.end.clamp(start, whole.end).min(start + 2 * MARGIN));
        let shown = text.ceil_char_boundary(start.saturating_sub(MARGIN).max(whole.start))
            ..text.floor_char_boundary((end + MARGIN).min(whole.end));
        let safe = |range: Range<usize>| text[range].replace('\t', " ").replace(is_unprintable, "\u{fffd}");
        let before = [if shown.start > whole.start { "…" } else { "" }, &safe(shown.start..start)].concat();
        let (marked, after) =
            (safe(start..end), [safe(end..shown.end).as_str(), if shown.end < whole.end { "…" } else { " " }].concat());
        [before, marked, after]
    }

    /// The drawing, in colour.
    pub fn draw(&self) -> String {
        let ([before, marked, after], (line, column)) =
            (self.source_line(), self.file.line_and_column(self.span.start));
        let label = LabeledSpan::new(self.label.map(|label| plain(label).into_owned()), before.len(), marked.len());
        let severity = [Severity::Error, Severity::Warning, Severity::Advice][self.severity as usize];
        let mut diagnostic = MietteDiagnostic::new(plain(self.message)).with_severity(severity).with_label(label);
        diagnostic.help = self.help.map(plain_lines);
        let excerpt =
            Excerpt { path: plain(&self.path).into_owned(), text: [before, marked, after].concat(), line, column };
        let theme = GraphicalTheme { characters: ThemeCharacters::unicode(), styles: ThemeStyles::ansi() };
        let handler =
            GraphicalReportHandler::new_themed(theme).with_width(WIDTH).with_context_lines(0).with_break_words(false);
        let mut drawing = String::new();
        // Writing to a string cannot fail, and the label lies within the excerpt.
        _ = handler.render_report(&mut drawing, miette::Report::new(diagnostic).with_source_code(excerpt).as_ref());
        drawing
    }
}
