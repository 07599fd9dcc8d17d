//! The CSV file, as we write it and as spreadsheets give it back.

use std::io::ErrorKind;
use std::path::Path;

use csv::{QuoteStyle, ReaderBuilder, StringRecord, Terminator, WriterBuilder};

use super::stamp::{BadStamp, Stamp, tidy};
use super::{TranslateError, formula};
use crate::project::{ProjectError, read_text};
use crate::source::slashed;

const KEY: &str = "key";
const ENGLISH: &str = "english";
const TRANSLATION: &str = "translation";
const STAMP: &str = "stamp";
const HEADINGS: [&str; 8] = [KEY, ENGLISH, TRANSLATION, "speaker", "placeholders", "line before", "whole line", STAMP];
const MOST_BYTES: u64 = 128 << 20;
/// How far down the headings are looked for.
const MOST_TITLE_ROWS: usize = 200;

/// What stands between cells.
#[derive(Debug, Clone, Copy, clap::ValueEnum)]
#[repr(u8)]
pub enum Separator {
    Comma = b',',
    Semicolon = b';',
    Tab = b'\t',
}

/// A sheet that has come back.
#[derive(Debug)]
pub(super) struct Sheet {
    pub rows: Vec<Row>,
    /// It has text in a column that we did not write.
    pub has_notes: bool,
}

/// One row, with its cells tidied and their protection off.
#[derive(Debug)]
pub(super) struct Row {
    /// The line of the file on which it starts.
    pub line: u64,
    pub key: String,
    pub english: String,
    pub translation: String,
    pub stamp: Option<Stamp>,
    /// Its cells have slipped, as they do after a stray separator or quote.
    pub is_askew: bool,
}

/// The file's bytes, for rows whose cells are in the order of the headings.
pub(super) fn write(rows: &[[String; HEADINGS.len()]], separator: Separator) -> Result<Vec<u8>, csv::Error> {
    // Without the byte-order mark, Excel takes the file for the system's own encoding.
    let mut bytes = Vec::from("\u{feff}");
    let mut writer = WriterBuilder::new()
        .delimiter(separator as u8)
        .terminator(Terminator::CRLF)
        .quote_style(QuoteStyle::Always)
        .from_writer(&mut bytes);
    writer.write_record(HEADINGS)?;
    for row in rows {
        writer.write_record(row.iter().map(|cell| formula::protect(&tidy(cell))))?;
    }
    writer.flush()?;
    drop(writer);
    Ok(bytes)
}

/// Each record with the line on which it starts.
fn records(text: &str, separator: u8) -> impl Iterator<Item = (u64, StringRecord)> {
    let reader =
        ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    // Text in memory, with rows of any length, cannot fail to be read.
    reader.into_records().flatten().map(|record| {
        // The reader's position is before the line ends that it skips.
        let (line, start) = record.position().map_or((1, 0), |it| (it.line(), it.byte() as usize));
        let line_ends = text.bytes().skip(start).take_while(|byte| b"\r\n".contains(byte));
        (line + line_ends.filter(|&byte| byte == b'\n').count() as u64, record)
    })
}

fn is_heading(cell: &str, heading: &str) -> bool {
    let words = cell.trim_matches(|it: char| !it.is_alphanumeric()).replace('_', " ");
    words.eq_ignore_ascii_case(heading)
}

fn are_headings(record: &StringRecord) -> bool {
    [KEY, TRANSLATION].iter().all(|heading| record.iter().any(|cell| is_heading(cell, heading)))
}

impl Sheet {
    pub fn read(path: &Path) -> Result<Self, TranslateError> {
        let text = read_text(path, MOST_BYTES).map_err(|error| match error {
            ProjectError::Read { path, source } if source.kind() == ErrorKind::InvalidData => {
                TranslateError::NotUtf8(path)
            }
            other => other.into(),
        })?;
        let found = [b',', b';', b'\t', b'|'].into_iter().find_map(|separator| {
            let mut records = records(&text, separator);
            let (_, headings) = records.by_ref().take(MOST_TITLE_ROWS).find(|(_, record)| are_headings(record))?;
            Some((headings, records))
        });
        let (headings, records) = found.ok_or_else(|| TranslateError::NoHeadings(slashed(path)))?;
        let column = |heading: &'static str| {
            let mut places = (0..headings.len()).filter(|&place| is_heading(&headings[place], heading));
            match (places.next(), places.next()) {
                (only, None) => Ok(only),
                _ => Err(TranslateError::RepeatedHeading { path: slashed(path), heading }),
            }
        };
        let columns = [column(KEY)?, column(ENGLISH)?, column(TRANSLATION)?, column(STAMP)?];
        let is_ours: Vec<_> = headings.iter().map(|cell| HEADINGS.iter().any(|it| is_heading(cell, it))).collect();
        let mut sheet = Self { rows: Vec::new(), has_notes: false };
        for (line, record) in records.filter(|(_, record)| !are_headings(record)) {
            let cell =
                |column: Option<usize>| formula::unprotect(&tidy(column.and_then(|it| record.get(it)).unwrap_or("")));
            let [key, english, translation, stamp] = columns.map(cell);
            let filled = || record.iter().enumerate().filter(|(_, cell)| !cell.trim().is_empty()).map(|it| it.0);
            sheet.has_notes |= filled().any(|place| is_ours.get(place) != Some(&true));
            let (stamp, is_askew) = match Stamp::parse(&stamp) {
                Ok(stamp) => (Some(stamp), false),
                Err(BadStamp::Garbled) => return Err(TranslateError::Garbled(slashed(path))),
                Err(BadStamp::Damaged) => {
                    // A quote that is never closed swallows the rest of its row, or of the file.
                    let has_strays = record.iter().any(|cell| cell.contains('✓')) || translation.contains('\n');
                    (None, !stamp.is_empty() || has_strays || filled().any(|place| place >= headings.len()))
                }
            };
            if !translation.is_empty() || stamp.is_some() || is_askew && !key.is_empty() {
                sheet.rows.push(Row { line, key, english, translation, stamp, is_askew });
            }
        }
        Ok(sheet)
    }
}

impl Row {
    /// Whether the translator wrote something that was not there at the export.
    pub fn is_edited(&self) -> bool {
        !self.translation.is_empty() && self.stamp.as_ref().is_none_or(|it| !it.had_translation(&self.translation))
    }
}
