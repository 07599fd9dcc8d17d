//! The file that says which English each translation was made from.

use std::io::Read;
use std::path::{Path, PathBuf};

use super::{FileEdit, Settings};
use crate::config::{ConfigError, MOST_RECORD_BYTES, TomlFile, read_records, top_lines};
use crate::source::{FileError, slashed};
use crate::text::{MadeFrom, TranslationRecord};

const FILE: &str = "townstead-translations.txt";
const HEADER: &str = "# Which English each translation was made from. `townstead translate` writes this file.";

impl Settings {
    /// Beside the judgements.
    pub fn translation_record_path(&self) -> PathBuf {
        self.judgements_path().with_file_name(FILE)
    }

    /// The record as it is on disk; an empty one if there is none.
    pub fn read_translation_record(&self) -> Result<TranslationRecord, ConfigError> {
        let path = self.translation_record_path();
        if !self.files.is_file(&path) {
            return Ok(TranslationRecord::default());
        }
        parse(&TomlFile { text: self.files.text(&path, MOST_RECORD_BYTES)?, path })
    }

    /// The edit that stores a record, unless it is the one that was read.
    pub fn store_translation_record(&self, record: &TranslationRecord) -> Result<Option<FileEdit>, ConfigError> {
        if *record == *self.translation_record {
            return Ok(None);
        }
        let (path, mut before) = (self.translation_record_path(), None::<String>);
        if self.files.is_file(&path) {
            // `Files::text` would drop a byte-order mark.
            let read = self.files.open(&path).and_then(|mut file| file.read_to_string(before.insert(String::new())));
            read.map_err(|source| FileError { path: slashed(&path), source })?;
        }
        let old = TomlFile { path, text: before.as_deref().unwrap_or("").trim_start_matches('\u{feff}').to_owned() };
        if parse(&old)? != *self.translation_record {
            let why = "Someone saved this file while townstead was working. Nothing was written.";
            return Err(old.error(0..0, why.into(), Some("Run the command again.".into())));
        }
        let after = text(record, if old.text.contains("\r\n") { "\r\n" } else { "\n" });
        let pack = Path::new(".").join(&old.path).with_file_name("");
        Ok(Some(FileEdit { pack, path: old.path, moved_from: None, before, after }))
    }
}

fn parse(file: &TomlFile) -> Result<TranslationRecord, ConfigError> {
    let mut record = TranslationRecord::default();
    for (line, span) in read_records(file, HEADER, &mut record.comments)? {
        let Some((locale, key, made_from)) = entry(line) else {
            let help = "Delete it. Its translation will then count as current.";
            return Err(file.error(span, "This line does not describe a translation.".into(), Some(help.into())));
        };
        record.locales.entry(locale.to_owned()).or_default().entry(key.to_owned()).or_default().push(made_from);
    }
    Ok(record)
}

/// Reads `LOCALE KEY ENGLISH-TRANSLATION`, which may end in `same`.
fn entry(line: &str) -> Option<(&str, &str, MadeFrom)> {
    let (line, is_rightly_same) = line.strip_suffix(" same").map_or((line, false), |line| (line, true));
    let (locale, rest) = line.split_once(char::is_whitespace)?;
    let (key, digests) = rest.rsplit_once(char::is_whitespace)?;
    let (english, translation) = digests.split_once('-')?;
    let [english, translation] = [english, translation].map(|it| u32::from_str_radix(it, 16).ok());
    Some((locale, key.trim(), MadeFrom { english: english?, translation: translation?, is_rightly_same }))
}

fn text(record: &TranslationRecord, line_end: &str) -> String {
    let mut text: String = top_lines(HEADER, &record.comments).flat_map(|line| [line, line_end]).collect();
    // A name that would not be read back as it is written is left out, and so counts as current.
    let locales = record.locales.iter().filter(|(locale, _)| {
        !locale.is_empty() && *locale != "format" && locale.chars().all(|it| it.is_ascii_alphanumeric() || it == '_')
    });
    for (locale, keys) in locales {
        for (key, all) in keys.iter().filter(|(key, _)| !key.contains(char::is_control)) {
            for MadeFrom { english, translation, is_rightly_same } in all {
                let same = if *is_rightly_same { " same" } else { "" };
                text += &format!("{locale} {key} {english:08x}-{translation:08x}{same}{line_end}");
            }
        }
    }
    text
}
