//! A review as one comment.

use super::sections::{excerpt, figure, sections, small_print, verdict};
use crate::diff::{Diff, Example};
use crate::english::{count, number};
use crate::report::dialogue::setting;
use crate::report::markdown::{escaped, table};

/// GitHub refuses a comment of more than 65,536 characters.
const MOST_BYTES: usize = 60_000;
const MOST_LETTERS_IN_A_CELL: usize = 400;

pub(super) fn render(diff: &Diff, mut rows: usize) -> String {
    loop {
        let comment = comment(diff, rows);
        if comment.len() <= MOST_BYTES || rows == 0 {
            return comment;
        }
        rows = rows * 2 / 3;
    }
}

fn clipped(text: &str) -> String {
    text.char_indices()
        .nth(MOST_LETTERS_IN_A_CELL)
        .map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

fn words(text: &str) -> String {
    escaped(&clipped(text))
}

fn comment(diff: &Diff, rows: usize) -> String {
    let mut page =
        format!("## Townstead: from {} to {}\n\n**{}**\n", words(&diff.old), words(&diff.new), verdict(diff));
    page += &table("Figures", ["Figure", "Old", "New", "Change"], diff.figures.figures.iter().map(figure));
    for section in sections(diff, rows) {
        let title = format!("{} ({})", section.title, number(section.rows.len() + section.more));
        let shown = section.rows.iter().map(|row| row.each_ref().map(|cell| clipped(cell)));
        let more =
            (section.more > 0).then(|| [String::new(), format!("and {} more", number(section.more)), String::new()]);
        page += &table(&title, section.columns, shown.chain(more));
    }
    if let shown @ [_, ..] = &diff.dialogues[..rows.min(diff.dialogues.len())] {
        let (summary, dialogues) = (count(shown.len(), "dialogue"), shown.iter().map(dialogue).collect::<String>());
        page += &format!("\n<details><summary>The added lines in {summary}</summary>\n{dialogues}\n</details>\n");
    }
    page.extend(small_print(diff).iter().map(|line| format!("\n{}\n", words(line))));
    page
}

fn dialogue(example: &Example) -> String {
    let lines = excerpt(example).into_iter().map(|line| match line {
        Some((line, true)) => format!("- {}: <ins>{}</ins>\n", words(&line.speaker), words(&line.text)),
        Some((line, false)) => format!("- {}: {}\n", words(&line.speaker), words(&line.text)),
        None => "- …\n".to_owned(),
    });
    let (seed, setting) = (&example.dialogue.seed, words(&setting(&example.dialogue)));
    format!("\n`townstead sample --replay {seed}`: {setting}\n\n{}", lines.collect::<String>())
}
