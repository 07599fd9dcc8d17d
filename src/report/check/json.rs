//! Findings for a program.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::catalog::Counts;
use crate::lint::{Context, DeadPart, Diagnostic, Severity};
use crate::project::Analysis;
use crate::source::{Place, Sources};

#[derive(Serialize)]
struct Report<'r> {
    base: &'r str,
    loaded: Counts,
    diagnostics: Vec<Finding<'r>>,
    dead: &'r BTreeMap<String, DeadPart>,
}

/// A finding, with its places as lines and columns.
#[derive(Debug, Serialize)]
pub struct Finding<'f> {
    pub rule: &'f str,
    pub severity: Severity,
    pub message: &'f str,
    pub help: Option<&'f str>,
    #[serde(flatten)]
    pub position: Position,
    pub related: Vec<Related<'f>>,
    /// The keys of the parts that it is about.
    pub parts: Vec<&'f str>,
    pub fixable: bool,
}

/// Counted from 1; the end is just past the last character.
#[derive(Debug, Serialize)]
pub struct Position {
    pub file: String,
    pub line: usize,
    pub column: usize,
    pub end_line: usize,
    pub end_column: usize,
}

/// Another place that bears on a finding.
#[derive(Debug, Serialize)]
pub struct Related<'r> {
    pub message: &'r str,
    #[serde(flatten)]
    pub position: Position,
}

impl Position {
    fn of(sources: &Sources, place: &Place) -> Self {
        let [(line, column), (end_line, end_column)] =
            [place.span.start, place.span.end].map(|it| sources.file(place.file).line_and_column(it));
        Self { file: sources.display_path(place.file), line, column, end_line, end_column }
    }
}

impl<'f> Finding<'f> {
    /// Resolves a finding's places.
    pub fn of(context: &Context, diagnostic: &'f Diagnostic) -> Self {
        let related = diagnostic
            .related
            .iter()
            .map(|(place, message)| Related { message, position: Position::of(&context.sources, place) });
        Self {
            rule: diagnostic.rule,
            severity: diagnostic.severity,
            message: &diagnostic.message,
            help: diagnostic.help.as_deref(),
            position: Position::of(&context.sources, &diagnostic.place),
            related: related.collect(),
            parts: diagnostic.parts.iter().map(|part| part.key.as_str()).collect(),
            fixable: diagnostic.fix.is_some(),
        }
    }
}

pub(super) fn render(analysis: &Analysis, diagnostics: &[Diagnostic]) -> String {
    let context = &analysis.context;
    crate::report::json::document(&Report {
        base: analysis.project.base_name(),
        loaded: context.catalog.counts(),
        diagnostics: diagnostics.iter().map(|diagnostic| Finding::of(context, diagnostic)).collect(),
        dead: &analysis.findings.dead,
    })
}
