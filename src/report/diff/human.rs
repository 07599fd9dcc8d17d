//! The report for a terminal.

use super::sections::{excerpt, footnotes, sections, verdict};
use crate::diff::Diff;
use crate::report::command::Commands;
use crate::report::dialogue::setting;
use crate::report::terminal::{BAD, GOOD, NAME, Page, plain, styled};

pub(super) fn render(diff: &Diff, top: usize, commands: &Commands) -> String {
    let mut page = Page::default();
    page.heading(format!("What changes from {} to {}", diff.old, diff.new), "");
    for section in sections(diff, top, commands) {
        page.heading(section.title, "");
        page.aside(section.meaning);
        for (headline, details) in section.items.iter().filter_map(|item| item.split_first()) {
            page.line(format!("  - {headline}"));
            details.iter().for_each(|detail| page.aside(format!("    {detail}")));
        }
    }
    for example in &diff.dialogues {
        page.heading("Example:", setting(&example.dialogue));
        for line in excerpt(example) {
            page.raw(match line {
                Some((line, true)) => format!("+ {}: {}", styled(NAME, &line.speaker), styled(GOOD, &line.text)),
                Some((line, false)) => format!("  {}: {}", styled(NAME, &line.speaker), plain(&line.text)),
                None => "  ...".to_owned(),
            });
        }
        page.aside(format!("  Read all of it: {}", commands.replay(&example.dialogue.seed)));
    }
    page.raw(format!("\n{}", styled(if diff.passes() { GOOD } else { BAD }, verdict(diff))));
    footnotes(diff).iter().for_each(|line| page.aside(line));
    page.finish()
}
