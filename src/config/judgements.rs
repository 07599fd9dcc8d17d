//! The file of a writer's judgements.

use std::path::Path;

use super::{ConfigError, MOST_RECORD_BYTES, TomlFile, read_records, top_lines};
use crate::follows::{Judgement, Judgements};
use crate::source::Files;

pub const JUDGEMENTS_FILE: &str = "townstead-proofread.txt";
const HEADER: &str =
    "# Which lines make sense after which. `townstead proofread` writes this file. Delete a line to undo it.";

pub fn read_judgements(files: &dyn Files, path: &Path) -> Result<Judgements, ConfigError> {
    parse_judgements(&TomlFile { path: path.to_owned(), text: files.text(path, MOST_RECORD_BYTES)? })
}

pub fn parse_judgements(file: &TomlFile) -> Result<Judgements, ConfigError> {
    let mut judgements = Judgements::default();
    for (line, span) in read_records(file, HEADER, &mut judgements.comments)? {
        let (words, comment) = line.split_at(line.find('#').unwrap_or(line.len()));
        match words.split_whitespace().collect::<Vec<_>>()[..] {
            [verb @ ("accept" | "reject"), part, "after", after, ref stamp @ ..] if stamp.len() < 2 => {
                let [part, after, stamp, comment] = [part, after, &stamp.concat(), comment].map(str::to_owned);
                judgements.add(Judgement { is_accepted: verb == "accept", part, after, stamp, comment });
            }
            _ => {
                let help =
                    "Delete it, or write accept or reject, a line's key, after, and the key or pool that it follows.";
                return Err(file.error(span, "This line is not a judgement.".into(), Some(help.into())));
            }
        }
    }
    Ok(judgements)
}

pub fn judgements_text(judgements: &Judgements) -> String {
    let top = top_lines(HEADER, &judgements.comments);
    top.map(str::to_owned).chain(judgements.iter().map(Judgement::line)).map(|line| line + "\n").collect()
}
