//! The CSV file, as we write it and as spreadsheets give it back.

use std::io::Read;
use std::path::Path;

use csv::{QuoteStyle, ReaderBuilder, StringRecord, Terminator, WriterBuilder};
use encoding_rs::{Encoding, UTF_8};

use super::stamp::{BadStamp, OTHERS, Stamp};
use super::{Locale, TranslateError, formula, site};
use crate::project::{ProjectError, Settings};
use crate::source::{FileError, Files, slashed};
use crate::text::tidy;

const KEY: &str = "key";
const ENGLISH: &str = "english";
const TRANSLATION: &str = "translation";
const STAMP: &str = "stamp";
/// The columns besides the English, the translation and the stamp, in the order in which a stamp has them.
const OTHER_HEADINGS: [&str; OTHERS] = [KEY, "speaker", "placeholders", "line before", "whole line"];
const HEADINGS: [&str; 8] = {
    let [key, speaker, placeholders, before, whole] = OTHER_HEADINGS;
    [key, ENGLISH, TRANSLATION, speaker, placeholders, before, whole, STAMP]
};
/// The last column. Sheets from the first release lack it, and a translator may write in it.
const TO_DO: &str = "to do";
pub(super) const IS_STALE: &str = "The English has changed. Make sure that the translation still fits.";
pub(super) const IS_COPY: &str = "The lang file has the English. If that is right here then type it again.";
const MOST_BYTES: u64 = 128 << 20;
/// How far down the headings are looked for.
const MOST_TITLE_ROWS: usize = 200;

/// What stands between cells.
#[derive(Debug, Clone, Copy)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[repr(u8)]
pub enum Separator {
    Comma = b',',
    Semicolon = b';',
    Tab = b'\t',
}

/// A sheet that has come back.
#[derive(Debug)]
pub struct Sheet {
    /// Its path for the user.
    pub(super) name: String,
    pub(super) rows: Vec<Row>,
    /// It has text outside its rows, such as a title.
    pub(super) has_notes: bool,
    /// It is a lang file from a translation site, which may give the English for what is not translated.
    pub(super) is_lang_file: bool,
    /// The locale that the name of such a file stands for.
    pub(super) named_locale: Option<Locale>,
}

/// Text that someone typed outside the translation column.
#[derive(Debug)]
pub(super) struct Typed {
    pub column: String,
    /// We did not write that column.
    pub is_added_column: bool,
    pub text: String,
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
    /// Its cells are in the wrong columns, as after a stray separator or quote.
    pub is_shifted: bool,
    pub elsewhere: Vec<Typed>,
}

/// The file's bytes, for rows whose cells are in the order of the headings.
pub(super) fn write(rows: &[[String; HEADINGS.len() + 1]], separator: Separator) -> Result<Vec<u8>, csv::Error> {
    // Without the byte-order mark, Excel takes the file for the system's own encoding.
    let start = Vec::from("\u{feff}");
    let mut writer = WriterBuilder::new()
        .delimiter(separator as u8)
        .terminator(Terminator::CRLF)
        .quote_style(QuoteStyle::Always)
        .from_writer(start);
    writer.write_record(HEADINGS.into_iter().chain([TO_DO]))?;
    for row in rows {
        writer.write_record(row.iter().map(|cell| formula::protect(&tidy(cell))))?;
    }
    Ok(writer.into_inner().map_err(csv::IntoInnerError::into_error)?)
}

/// Each record with the line on which it starts.
fn records(text: &str, separator: u8) -> impl Iterator<Item = (u64, StringRecord)> {
    // Text in memory, with rows of any length, cannot fail to be read.
    let read = move |text: &str| {
        let mut reader = ReaderBuilder::new();
        reader.delimiter(separator).has_headers(false).flexible(true);
        reader.from_reader(std::io::Cursor::new(text.to_owned())).into_records().flatten()
    };
    read(text).map(move |record| {
        // The reader's position is before the line ends that it skips.
        let (line, start) = record.position().map_or((1, 0), |it| (it.line(), it.byte() as usize));
        let line_ends = text.bytes().skip(start).take_while(|byte| b"\r\n".contains(byte));
        let line = line + line_ends.filter(|&byte| byte == b'\n').count() as u64;
        // A spreadsheet that expects another separator shows each row in one cell, and saves it so.
        let is_one_cell = record.len() == 1 && record[0].contains('✓');
        let unpacked = is_one_cell.then(|| read(&record[0]).next()).flatten().filter(|it| it.len() >= HEADINGS.len());
        (line, unpacked.unwrap_or(record))
    })
}

fn is_heading(cell: &str, heading: &str) -> bool {
    let words = cell.trim_matches(|it: char| !it.is_alphanumeric()).replace('_', " ");
    words.eq_ignore_ascii_case(heading)
}

fn are_headings(record: &StringRecord) -> bool {
    [KEY, TRANSLATION].iter().all(|heading| record.iter().any(|cell| is_heading(cell, heading)))
}

/// A file's text. It is UTF-8, unless its byte-order mark says otherwise, as that of Excel's "Unicode Text" does.
pub(super) fn read_text(files: &dyn Files, path: &Path) -> Result<String, TranslateError> {
    let (mut bytes, name) = (Vec::new(), slashed(path));
    let read = files.open(path).and_then(|file| match file.take(MOST_BYTES + 1).read_to_end(&mut bytes)? as u64 {
        ..=MOST_BYTES => Ok(()),
        _ => Err(std::io::Error::other(format!("It is over {} MiB. Is it the right file?", MOST_BYTES >> 20))),
    });
    read.map_err(|source| ProjectError::Config(FileError { path: name.clone(), source }.into()))?;
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return Err(TranslateError::Workbook(name));
    }
    let (encoding, mark) = Encoding::for_bom(&bytes).unwrap_or((UTF_8, 0));
    let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..]);
    // UTF-16 with no byte-order mark passes for UTF-8, but is full of zeros.
    let text = text.filter(|text| !text.contains('\0')).map(String::from);
    text.ok_or(if is_json(path) { TranslateError::JsonNotUtf8(name) } else { TranslateError::NotUtf8(name) })
}

fn is_json(path: &Path) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case("json"))
}

impl Sheet {
    /// Reads a CSV file, or a lang file.
    pub fn read(settings: &Settings, path: &Path) -> Result<Self, TranslateError> {
        let text = read_text(&*settings.files, path)?;
        if is_json(path) { site::sheet(settings, path, &text) } else { Self::parse(&text, &slashed(path)) }
    }

    /// Reads the text of a file of this name.
    pub fn parse(text: &str, name: &str) -> Result<Self, TranslateError> {
        let found = [b',', b';', b'\t', b'|'].into_iter().find_map(|separator| {
            let (mut records, mut has_title) = (records(text, separator), false);
            let (_, headings) = records.by_ref().take(MOST_TITLE_ROWS).find(|(_, record)| {
                let is_hint = record.get(0).is_some_and(|cell| cell.starts_with("sep="));
                has_title |= !are_headings(record) && !is_hint && record.iter().any(|cell| !cell.trim().is_empty());
                are_headings(record)
            })?;
            Some((headings, records, has_title))
        });
        let (headings, records, has_title) = found.ok_or_else(|| TranslateError::NoHeadings(name.to_owned()))?;
        let column = |heading: &'static str| {
            let mut places = (0..headings.len()).filter(|&place| is_heading(&headings[place], heading));
            match (places.next(), places.next()) {
                (only, None) => Ok(only),
                _ => Err(TranslateError::RepeatedHeading { path: name.to_owned(), heading }),
            }
        };
        let columns = [column(KEY)?, column(ENGLISH)?, column(TRANSLATION)?, column(STAMP)?];
        let ours: Vec<_> = headings.iter().map(|cell| HEADINGS.into_iter().find(|it| is_heading(cell, it))).collect();
        let mut sheet = Self {
            name: name.to_owned(),
            rows: Vec::new(),
            has_notes: has_title,
            is_lang_file: false,
            named_locale: None,
        };
        for (line, record) in records.filter(|(_, record)| !are_headings(record)) {
            let cell =
                |column: Option<usize>| formula::unprotect(&tidy(column.and_then(|it| record.get(it)).unwrap_or("")));
            let [key, english, translation, stamp] = columns.map(cell);
            let filled = || record.iter().enumerate().filter(|(_, cell)| !cell.trim().is_empty()).map(|it| it.0);
            let (stamp, is_shifted) = match Stamp::parse(&stamp) {
                Ok(stamp) => (Some(stamp), false),
                Err(BadStamp::Garbled) => return Err(TranslateError::Garbled(name.to_owned())),
                Err(BadStamp::Unreadable) => {
                    // A quote that is never closed swallows the rest of its row, or of the file.
                    let has_strays = record.iter().any(|cell| cell.contains('✓')) || translation.contains('\n');
                    (None, !stamp.is_empty() || has_strays || filled().any(|place| place >= headings.len()))
                }
            };
            let typed = filled().filter_map(|place| {
                let (text, heading) = (cell(Some(place)), ours.get(place).copied().flatten());
                let is_exported = |text: &str| match (heading, &stamp) {
                    (Some(TRANSLATION | STAMP), _) => true,
                    (None, _) => [IS_STALE, IS_COPY].contains(&text),
                    // A row for a grammatical form may be a copy of another.
                    (Some(KEY), _) if stamp.as_ref().is_none_or(|it| !it.had_translation(&translation)) => true,
                    (Some(ENGLISH), Some(stamp)) => stamp.had_english(text),
                    (Some(heading), Some(stamp)) => {
                        OTHER_HEADINGS.iter().position(|it| *it == heading).is_some_and(|it| stamp.had_other(it, text))
                    }
                    _ => false,
                };
                // Some spreadsheets swallow an apostrophe at the start of a cell.
                (!is_exported(&text) && !is_exported(&format!("'{text}"))).then(|| {
                    let named = headings.get(place).map(tidy).filter(|it| !it.is_empty());
                    let column = named.unwrap_or_else(|| (place + 1).to_string());
                    Typed { column, is_added_column: heading.is_none(), text }
                })
            });
            let elsewhere: Vec<_> = typed.collect();
            if !translation.is_empty() || stamp.is_some() || !key.is_empty() && (is_shifted || !elsewhere.is_empty()) {
                sheet.rows.push(Row { line, key, english, translation, stamp, is_shifted, elsewhere });
            } else {
                sheet.has_notes |= filled().next().is_some();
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
