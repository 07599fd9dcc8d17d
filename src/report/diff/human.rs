//! A review for a terminal.

use super::sections::{excerpt, figure, sections, small_print, verdict};
use crate::diff::Diff;
use crate::english::number;
use crate::report::dialogue::setting;
use crate::report::terminal::{BAD, GOOD, NAME, Page, plain, styled};

pub(super) fn render(diff: &Diff, rows: usize) -> String {
    let mut page = Page::default();
    page.heading(format!("From {} to {}", diff.old, diff.new), "");
    for section in sections(diff, rows) {
        page.heading(section.title, number(section.rows.len() + section.more));
        section.rows.iter().for_each(|[figure, words, reference]| page.row(figure, words, reference));
        if section.more > 0 {
            page.row("", format!("and {} more", number(section.more)), "--top shows more");
        }
    }
    for example in &diff.dialogues {
        page.heading(format!("Seed {}", example.dialogue.seed), format!(" {}", setting(&example.dialogue)));
        for line in excerpt(example) {
            let Some((line, is_added)) = line else {
                page.aside("  ...");
                continue;
            };
            let (mark, text) = if is_added { ('+', styled(GOOD, &line.text)) } else { (' ', plain(&line.text).into()) };
            page.raw(format!("{mark} {} {text}", styled(NAME, format!("{}:", line.speaker))));
        }
    }
    if !diff.figures.figures.is_empty() {
        page.heading("Figures", "");
    }
    for [name, old, new, verdict] in diff.figures.figures.iter().map(figure) {
        page.line(format!("  {name:<12} {old:>6} to {new:>6}  {verdict}"));
    }
    page.raw("");
    page.raw(styled(if diff.is_well() { GOOD } else { BAD }, verdict(diff)));
    small_print(diff).iter().for_each(|line| page.aside(line));
    page.finish()
}
