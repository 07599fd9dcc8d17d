//! What the files with one record on each line have in common. They are kept in order, so that they merge well.

use std::ops::Range;

use super::{ConfigError, TomlFile};

/// About a million records.
pub const MOST_RECORD_BYTES: u64 = 128 << 20;

/// Each record with its place. The user's own lines of comment go to `comments`.
pub fn read_records<'f>(
    file: &'f TomlFile,
    header: &str,
    comments: &mut Vec<String>,
) -> Result<Vec<(&'f str, Range<usize>)>, ConfigError> {
    let (mut records, mut start) = (Vec::new(), 0);
    for whole in file.text.split_inclusive(['\n', '\r']) {
        let (span, line) = (start..start + whole.trim_end().len(), whole.trim());
        start += whole.len();
        let mistake = |message: &str, help: &str| Err(file.error(span.clone(), message.into(), Some(help.into())));
        let mut words = line.split('#').next().unwrap_or_default().split_whitespace();
        match (words.next(), words.next()) {
            (None, _) if line.is_empty() || line == header => {}
            (None, _) => comments.push(line.to_owned()),
            (Some("format"), Some("1")) => {}
            (Some("format"), _) => {
                let why = "This version of townstead reads only format 1 of this file.";
                return mistake(why, "Install a newer townstead to read it.");
            }
            _ if line.starts_with(['<', '=', '>', '|']) => {
                let help = "Delete the lines of <, = and >. You can keep the lines of both sides.";
                return mistake("A merge in git has left its marks here.", help);
            }
            _ => records.push((line, span)),
        }
    }
    Ok(records)
}

/// The lines that stand before the records.
pub fn top_lines<'c>(header: &'c str, comments: &'c [String]) -> impl Iterator<Item = &'c str> {
    [header].into_iter().chain(comments.iter().map(String::as_str)).chain(["format 1"])
}
