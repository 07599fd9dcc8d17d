//! The file of a writer's judgements. It has one on each line, in order, so that it merges well.

use std::path::Path;

use super::{ConfigError, TomlFile};
use crate::follows::{Judgement, Judgements};
use crate::source::Files;

pub const JUDGEMENTS_FILE: &str = "townstead-proofread.txt";
const FORMAT: &str = "format 1";
const HEADER: &str =
    "# Which lines make sense after which. `townstead proofread` writes this file. Delete a line to undo it.";
/// About a million judgements.
const MOST_BYTES: u64 = 128 << 20;

pub fn read_judgements(files: &dyn Files, path: &Path) -> Result<Judgements, ConfigError> {
    parse_judgements(&TomlFile { path: path.to_owned(), text: files.text(path, MOST_BYTES)? })
}

pub fn parse_judgements(file: &TomlFile) -> Result<Judgements, ConfigError> {
    let (mut judgements, mut start) = (Judgements::default(), 0);
    for whole in file.text.split_inclusive('\n') {
        let (span, line) = (start..start + whole.trim_end().len(), whole.trim());
        start += whole.len();
        let mistake = |message: &str, help: &str| Err(file.error(span.clone(), message.into(), Some(help.into())));
        let (words, comment) = line.split_at(line.find('#').unwrap_or(line.len()));
        match words.split_whitespace().collect::<Vec<_>>()[..] {
            [] if comment.is_empty() || comment == HEADER => {}
            [] => judgements.comments.push(comment.to_owned()),
            ["format", "1"] => {}
            ["format", _] => {
                return mistake(
                    "This version of townstead reads only format 1 of this file.",
                    "Install a newer townstead to read it.",
                );
            }
            [verb @ ("accept" | "reject"), part, "after", after, ref stamp @ ..] if stamp.len() < 2 => {
                let [part, after, stamp, comment] = [part, after, &stamp.concat(), comment].map(str::to_owned);
                judgements.add(Judgement { is_accepted: verb == "accept", part, after, stamp, comment });
            }
            ["<<<<<<<" | "=======" | ">>>>>>>" | "|||||||", ..] => {
                return mistake(
                    "A merge in git has left its marks here.",
                    "Delete the lines of <, = and >. You can keep the judgements of both sides.",
                );
            }
            _ => {
                return mistake(
                    "This line is not a judgement.",
                    "Delete it, or write accept or reject, a line's key, after, and the key or pool that it follows.",
                );
            }
        }
    }
    Ok(judgements)
}

pub fn judgements_text(judgements: &Judgements) -> String {
    let top = [HEADER].into_iter().chain(judgements.comments.iter().map(String::as_str)).chain([FORMAT]);
    top.map(str::to_owned).chain(judgements.iter().map(Judgement::line)).map(|line| line + "\n").collect()
}
