//! Findings for a writer at a terminal.

use rayon::prelude::*;

use super::{Checked, Found, Merged, base_note};
use crate::english::{count, list};
use crate::lint::{Diagnostic, Severity};
use crate::project::Analysis;
use crate::report::snippet::Snippet;
use crate::report::terminal::{BAD, GOOD, HEADING, Page, styled};

pub(super) const RELATED_SHOWN: usize = 4;

pub(super) fn render(merged: &Merged) -> String {
    let mut page = Page::default();
    let drawings: Vec<_> = merged.findings.par_iter().map(draw).collect();
    drawings.iter().for_each(|drawing| page.raw(drawing));
    summary(&mut page, merged);
    page.finish()
}

/// One line for each finding, in the form that editors read.
pub(super) fn concise(merged: &Merged) -> String {
    let mut page = Page::default();
    for found in &merged.findings {
        let (analysis, message) = (found.analysis, found.message());
        let Diagnostic { rule, severity, place, .. } = found.diagnostic;
        page.line(format!("{}: {}[{rule}]: {message}", analysis.project.sources.locate(place), severity.word()));
    }
    summary(&mut page, merged);
    page.finish()
}

pub(super) fn snippet<'s>(found: &Found<'s>, message: &'s str) -> Snippet<'s> {
    let (sources, diagnostic) = (&found.analysis.project.sources, found.diagnostic);
    Snippet {
        severity: diagnostic.severity,
        message,
        help: diagnostic.help.as_deref(),
        path: sources.display_path(diagnostic.place.file),
        file: sources.file(diagnostic.place.file),
        span: diagnostic.place.span.clone(),
        label: diagnostic.label.as_deref(),
    }
}

fn draw(found: &Found) -> String {
    let (sources, diagnostic) = (&found.analysis.project.sources, found.diagnostic);
    let message = found.message();
    let mut page = Page::default();
    page.raw(snippet(found, &message).draw().trim_end().trim_start_matches('\n'));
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

pub(super) fn summary(page: &mut Page, merged: &Merged) {
    let tallies = [Severity::Error, Severity::Warning, Severity::Note].map(|severity| {
        let found = merged.findings.iter().filter(|it| it.diagnostic.severity == severity).count();
        (found > 0).then(|| count(found, severity.word()))
    });
    let verdict = match &tallies {
        [None, None, None] => styled(GOOD, "No findings."),
        [errors, ..] => {
            styled(if errors.is_some() { BAD } else { HEADING }, format!("{}.", list(tallies.iter().flatten(), "and")))
        }
    };
    if merged.has_matrix() {
        page.raw(verdict);
        for Checked { name, analysis } in &merged.checked {
            page.line(format!("With {name}: {}", lines_checked(analysis)));
        }
        page.aside("A finding holds with each of these, unless it says otherwise.");
        if merged.checked.iter().all(|it| it.analysis.project.base_name() == merged.first().project.base_name()) {
            page.aside(base_note(merged.first().project.base_name()));
        }
        return;
    }
    let (analysis, loaded) = (merged.first(), merged.first().project.catalog.counts());
    page.raw(format!("{verdict} {}", lines_checked(analysis)));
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

fn lines_checked(Analysis { context, .. }: &Analysis) -> String {
    let dead = context.own_sayables().filter(|&it| context.is_dead(it)).count();
    let dead = if dead == 0 { String::new() } else { format!(" {} can never be said.", count(dead, "line")) };
    format!("Checked {}.{dead}", count(context.own_sayables().count(), "line"))
}
