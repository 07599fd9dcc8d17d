//! A run, as one comment.

use super::chapters::{List, chapters};
use super::{Report, Section, sentences};
use crate::report::check::base_note;
use crate::report::dialogue::setting;
use crate::report::markdown::{escaped, grid};

const ROWS: usize = 5;

pub(super) fn render(report: &Report, sections: &[Section], rows: Option<usize>) -> String {
    let (summary, mut page) = (&report.summary, "## Townstead simulation\n\n".to_owned());
    let lead = sentences::load_errors(summary).into_iter().chain(summary.gates.iter().map(sentences::gate));
    page.extend(lead.map(|line| format!("**{}**\n\n", escaped(&line))));
    page += &escaped(&format!("{}. {}. {}", sentences::run(summary), base_note(&summary.base), sentences::MODEL));
    page += &format!(" {}\n", sentences::REPLAY);
    for chapter in chapters(report, sections, rows.unwrap_or(ROWS)) {
        page += &format!("\n### {}\n\n{}\n", chapter.title, escaped(&chapter.headline));
        page.extend(chapter.lists.into_iter().map(table));
    }
    for dialogue in summary.samples.iter().filter(|_| sections.is_empty()) {
        page += &format!("\n### Dialogue `{}`\n\n{}\n\n", dialogue.seed, escaped(&setting(dialogue)));
        page.extend(
            dialogue.lines.iter().map(|line| format!("- **{}:** {}\n", escaped(&line.speaker), escaped(&line.text))),
        );
    }
    page
}

fn table(list: List) -> String {
    let rows = list.rows.into_iter();
    match list.head {
        [figure, words, ""] => grid([figure, words], rows.map(|row| [row.figure, row.words])),
        head => grid(head, rows.map(|row| [row.figure, row.words, row.reference])),
    }
}
