//! A finding with its places as lines and columns, as other programs get it.

use serde::Serialize;

use super::{Diagnostic, Severity};
use crate::source::{Place, Sources};

#[derive(Debug, Serialize)]
pub struct Finding {
    pub rule: &'static str,
    pub severity: Severity,
    pub message: String,
    pub help: Option<String>,
    #[serde(flatten)]
    pub position: Position,
    pub related: Vec<Related>,
    /// The keys of the parts that it is about.
    pub parts: Vec<String>,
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

/// Another place that has to do with a finding.
#[derive(Debug, Serialize)]
pub struct Related {
    pub message: String,
    #[serde(flatten)]
    pub position: Position,
}

impl Position {
    pub fn of(sources: &Sources, place: &Place) -> Self {
        let [(line, column), (end_line, end_column)] =
            [place.span.start, place.span.end].map(|it| sources.file(place.file).line_and_column(it));
        Self { file: sources.display_path(place.file), line, column, end_line, end_column }
    }
}

impl Finding {
    pub fn of(sources: &Sources, diagnostic: &Diagnostic) -> Self {
        let related = diagnostic.related.iter().cloned();
        Self {
            rule: diagnostic.rule,
            severity: diagnostic.severity,
            message: diagnostic.message.clone(),
            help: diagnostic.help.clone(),
            position: Position::of(sources, &diagnostic.place),
            related: related.map(|(at, message)| Related { message, position: Position::of(sources, &at) }).collect(),
            parts: diagnostic.parts.iter().map(|part| part.key.clone()).collect(),
            fixable: diagnostic.fix.is_some(),
        }
    }
}
