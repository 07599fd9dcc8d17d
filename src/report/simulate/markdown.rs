//! A run, as one comment.

use super::{View, gate};
use crate::report::check::errors_note;
use crate::report::dialogue::setting;
use crate::report::markdown::{code, escaped};

const ITEMS: usize = 5;

pub(super) fn render(view @ View { report, .. }: &View) -> String {
    let mut page = "## Townstead simulation\n\n".to_owned();
    let lead = errors_note(report.errors).into_iter().chain(report.gates.iter().map(gate));
    page.extend(lead.map(|line| format!("**{}**\n\n", escaped(&line))));
    page += &view.introduction().map(|line| escaped(&line) + "\n").join("\n");
    for chapter in view.printed_chapters(ITEMS) {
        page += &format!("\n### {}\n", chapter.title);
        page.extend((!chapter.summary.is_empty()).then(|| format!("\n{}\n", escaped(&chapter.summary))));
        for list in chapter.lists.into_iter().filter(|it| !it.items.is_empty()) {
            page += &if list.title.is_empty() { "\n".to_owned() } else { format!("\n**{}**\n\n", list.title) };
            for item in list.items {
                let command = item.command.map(|(words, command)| format!(" {words} {}", code(&command)));
                page += &format!("- {}{}\n", escaped(&item.text), command.unwrap_or_default());
            }
        }
    }
    for dialogue in report.samples.iter().filter(|_| view.sections.is_empty()) {
        page += &format!("\n### {}\n\n", escaped(&setting(dialogue)));
        page.extend(dialogue.lines.iter().map(|it| format!("- **{}:** {}\n", escaped(&it.speaker), escaped(&it.text))));
        page += &format!("\nRead it again: {}\n", code(&view.commands.replay(&dialogue.seed)));
    }
    page
}
