//! The file that says which English each translation was made from. It has one on each line, in order, so that it
//! merges well.

use std::io::Read;
use std::path::{Path, PathBuf};

use super::{FileEdit, Settings};
use crate::config::{ConfigError, TomlFile};
use crate::source::{FileError, slashed};
use crate::text::{MadeFrom, TranslationRecord};

const FILE: &str = "townstead-translations.txt";
const HEADER: &str = "# Which English each translation was made from. `townstead translate` writes this file.";
const MOST_BYTES: u64 = 128 << 20;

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
        parse(&TomlFile { text: self.files.text(&path, MOST_BYTES)?, path })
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
    let (mut record, mut start) = (TranslationRecord::default(), 0);
    for whole in file.text.split_inclusive('\n') {
        let (span, line) = (start..start + whole.trim_end().len(), whole.trim());
        start += whole.len();
        let mistake = |message: &str, help: &str| file.error(span.clone(), message.into(), Some(help.into()));
        if line.is_empty() || line == HEADER || line == "format 1" {
            continue;
        } else if line.starts_with('#') {
            record.comments.push(line.to_owned());
        } else if line.starts_with("format ") {
            let why = "This version of townstead reads only format 1 of this file.";
            return Err(mistake(why, "Install a newer townstead to read it."));
        } else if line.starts_with(['<', '=', '>', '|']) {
            let help = "Delete the lines of <, = and >. You can keep the lines of both sides.";
            return Err(mistake("A merge in git has left its marks here.", help));
        } else {
            let help = "Delete it. Its translation will then count as current.";
            let (locale, key, made_from) =
                entry(line).ok_or_else(|| mistake("This line does not describe a translation.", help))?;
            record.locales.entry(locale.to_owned()).or_default().entry(key.to_owned()).or_default().push(made_from);
        }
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
    let top = [HEADER].into_iter().chain(record.comments.iter().map(String::as_str)).chain(["format 1"]);
    let mut text: String = top.flat_map(|line| [line, line_end]).collect();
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
