//! A run in a terminal: a short overview, or some sections in full.

use super::{List, View, gate, overview};
use crate::report::check::errors_note;
use crate::report::dialogue::script;
use crate::report::terminal::{BAD, GOOD, Page, styled};

const ITEMS: usize = 10;

pub(super) fn render(view @ View { report, .. }: &View) -> String {
    let (mut page, is_overview) = (Page::default(), view.sections.is_empty());
    errors_note(report.errors).into_iter().for_each(|errors| page.raw(styled(BAD, errors)));
    let [run, notes @ ..] = view.introduction();
    page.line(run);
    notes.iter().for_each(|note| page.aside(note));
    for chapter in view.printed_chapters(ITEMS) {
        page.heading(chapter.title, "");
        if !chapter.summary.is_empty() {
            page.wrapped("  ", &chapter.summary);
        }
        chapter.lists.iter().for_each(|it| list(&mut page, it, is_overview));
    }
    if is_overview {
        report.samples.iter().for_each(|it| script(&mut page, it, &view.commands.replay(&it.seed), false));
        page.raw("");
        page.aside(overview::MORE);
    }
    report.gates.iter().for_each(|it| page.raw(styled(if it.passed { GOOD } else { BAD }, gate(it))));
    page.finish()
}

fn list(page: &mut Page, list: &List, is_overview: bool) {
    if !is_overview && !list.title.is_empty() {
        page.line(format!("  {}:", list.title));
    }
    for item in &list.items {
        page.wrapped("  - ", &item.text);
        // Text to copy is never wrapped.
        for (words, text) in item.command.iter().chain(item.details.iter().filter(|_| !is_overview)) {
            page.aside(format!("    {words} {text}"));
        }
    }
    if !is_overview && list.has_more {
        page.aside("  Raise --top to see more.");
    }
}
