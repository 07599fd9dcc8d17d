//! Findings for a writer at a terminal.

use rayon::prelude::*;

use super::base_note;
use crate::english::{count, list};
use crate::lint::{Diagnostic, Severity};
use crate::project::Analysis;
use crate::report::snippet::Snippet;
use crate::report::terminal::{BAD, GOOD, HEADING, Page, styled};
use crate::source::Sources;

const RELATED_SHOWN: usize = 4;

pub(super) fn render(analysis: &Analysis, diagnostics: &[Diagnostic]) -> String {
    let mut page = Page::default();
    let drawings: Vec<_> =
        diagnostics.par_iter().map(|diagnostic| draw(&analysis.project.sources, diagnostic)).collect();
    drawings.iter().for_each(|drawing| page.raw(drawing));
    summary(&mut page, analysis, diagnostics);
    page.finish()
}

/// One line for each finding, in the form that editors read.
pub(super) fn concise(analysis: &Analysis, diagnostics: &[Diagnostic]) -> String {
    let mut page = Page::default();
    for Diagnostic { rule, severity, message, place, .. } in diagnostics {
        page.line(format!("{}: {}[{rule}]: {message}", analysis.project.sources.locate(place), severity.word()));
    }
    summary(&mut page, analysis, diagnostics);
    page.finish()
}

fn draw(sources: &Sources, diagnostic: &Diagnostic) -> String {
    let snippet = Snippet {
        severity: diagnostic.severity,
        message: &diagnostic.message,
        help: diagnostic.help.as_deref(),
        path: &sources.display_path(diagnostic.place.file),
        file: sources.file(diagnostic.place.file),
        span: diagnostic.place.span.clone(),
        label: diagnostic.label.as_deref(),
    };
    let mut page = Page::default();
    page.raw(snippet.draw().trim_end().trim_start_matches('\n'));
    for (place, words) in diagnostic.related.iter().take(RELATED_SHOWN) {
        page.line(format!("   see: {} ({words})", sources.locate(place)));
    }
    if let more @ 1.. = diagnostic.related.len().saturating_sub(RELATED_SHOWN) {
        page.line(format!("        and {}", count(more, "more place")));
    }
    let fixable = if diagnostic.fix.is_some() { ". Add --fix to fix this automatically." } else { "" };
    page.aside(format!("  rule: {} ({}){fixable}", diagnostic.rule, diagnostic.severity.word()));
    page.finish()
}

pub(super) fn summary(page: &mut Page, analysis: &Analysis, diagnostics: &[Diagnostic]) {
    let (context, loaded) = (&analysis.context, analysis.context.catalog.counts());
    let tallies = [Severity::Error, Severity::Warning, Severity::Note].map(|severity| {
        let found = diagnostics.iter().filter(|diagnostic| diagnostic.severity == severity).count();
        (found > 0).then(|| count(found, severity.word()))
    });
    let verdict = match &tallies {
        [None, None, None] => styled(GOOD, "No findings."),
        [errors, ..] => {
            styled(if errors.is_some() { BAD } else { HEADING }, format!("{}.", list(tallies.iter().flatten(), "and")))
        }
    };
    let dead = context.own_sayables().filter(|&it| context.is_dead(it)).count();
    let dead = if dead == 0 { String::new() } else { format!(" {} can never be said.", count(dead, "line")) };
    page.raw(format!("{verdict} Checked {}.{dead}", count(context.own_sayables().count(), "line")));
    page.aside(format!(
        "In all, the game would load {}, {}, {}, {}, {} in {}, {} and {}.",
        count(loaded.moves, "move"),
        count(loaded.subjects, "subject"),
        count(loaded.encounters, "encounter"),
        count(loaded.frames, "frame"),
        count(loaded.parts, "part"),
        count(loaded.pools, "pool"),
        count(loaded.voices, "voice"),
        count(loaded.topics, "topic"),
    ));
    page.aside(base_note(analysis.project.base_name()));
}
