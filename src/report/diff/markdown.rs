//! The report as one comment on a pull request.

use super::sections::{excerpt, footnotes, sections, verdict};
use crate::diff::{Diff, Example};
use crate::english::count;
use crate::report::command::Commands;
use crate::report::dialogue::setting;
use crate::report::markdown::{code, escaped};

/// GitHub refuses a comment of more than 65,536 characters.
const MOST_BYTES: usize = 60_000;
const MOST_LETTERS_IN_A_LINE: usize = 600;

pub(super) fn render(diff: &Diff, top: usize, commands: &Commands) -> String {
    let mut page = format!("## Townstead: from {} to {}\n\n**{}**\n", text(&diff.old), text(&diff.new), verdict(diff));
    for section in sections(diff, top, commands) {
        page += &format!("\n### {}\n\n{}\n\n", section.title, section.meaning);
        let items = section.items.iter().map(|item| Vec::from_iter(item.iter().map(|line| text(line))).join("<br>"));
        page.extend(items.map(|item| format!("- {item}\n")));
    }
    if let shown @ [_, ..] = &diff.dialogues[..top.min(diff.dialogues.len())] {
        let (summary, all) = (count(shown.len(), "conversation"), shown.iter().map(|it| dialogue(it, commands)));
        page += &format!("\n<details><summary>See the added lines in {summary}</summary>\n");
        page.extend(all.chain(["\n</details>\n".to_owned()]));
    }
    page.extend(footnotes(diff).iter().map(|line| format!("\n{}\n", text(line))));
    if page.len() <= MOST_BYTES || top == 0 { page } else { render(diff, top * 2 / 3, commands) }
}

/// A user's text, escaped and cut to size.
fn text(text: &str) -> String {
    let end = text.char_indices().nth(MOST_LETTERS_IN_A_LINE);
    end.map_or_else(|| escaped(text), |(end, _)| escaped(&text[..end]) + "…")
}

fn dialogue(example: &Example, commands: &Commands) -> String {
    let lines = excerpt(example).into_iter().map(|line| match line {
        Some((line, true)) => format!("- {}: <ins>{}</ins>\n", text(&line.speaker), text(&line.text)),
        Some((line, false)) => format!("- {}: {}\n", text(&line.speaker), text(&line.text)),
        None => "- …\n".to_owned(),
    });
    let (command, setting) = (code(&commands.replay(&example.dialogue.seed)), text(&setting(&example.dialogue)));
    format!("\n{setting}:\n\n{}\nRead all of it: {command}\n", lines.collect::<String>())
}
