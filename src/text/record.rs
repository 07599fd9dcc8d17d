//! Which English each translation was made from, and so whether it still needs a translator.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{ENGLISH, Template, language_of, stable_hash};

/// Text without what spreadsheets change by themselves: the space around it, and the kind of line end.
pub fn tidy(text: &str) -> String {
    text.trim().replace("\r\n", "\n")
}

/// A short code for a text . Sheets and the record store it, so it must never change.
pub fn digest(text: &str) -> u32 {
    let hash = stable_hash(&tidy(text));
    (hash ^ (hash >> 32)) as u32
}

/// How far one key is in one language.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Progress {
    Absent,
    Blank,
    /// It is the English, and no translator has said that this is right.
    Copy,
    /// The English has changed since it was made.
    Stale,
    Current,
}

/// The digests of one translation and of the English that it was made from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct MadeFrom {
    pub english: u32,
    pub translation: u32,
    /// A translator chose the same words as the English.
    pub is_rightly_same: bool,
}

/// What is known of the translations.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct TranslationRecord {
    /// By locale and key. A merge of two branches can leave a key with several.
    pub locales: BTreeMap<String, BTreeMap<String, Vec<MadeFrom>>>,
    pub comments: Vec<String>,
}

impl Progress {
    /// Whether players read the line in their language.
    pub fn is_translated(self) -> bool {
        matches!(self, Self::Stale | Self::Current)
    }
}

impl MadeFrom {
    /// For a translation that was found in a lang file.
    pub fn found(english: &str, translation: &str) -> Self {
        Self { english: digest(english), translation: digest(translation), is_rightly_same: false }
    }

    /// For one that a translator gave for the English with this digest.
    pub fn chosen(english: u32, translation: &str) -> Self {
        let translation = digest(translation);
        Self { english, translation, is_rightly_same: english == translation }
    }
}

/// Whether a translation repeats an English text that has words to translate.
pub fn is_copy(locale: &str, english: &str, translation: &str) -> bool {
    let has_words = || Template::parse(english).literals().any(|it| english[it].contains(char::is_alphabetic));
    let is_english = language_of(locale) == language_of(ENGLISH) || ["enp", "enws"].contains(&locale);
    english.trim() == translation.trim() && !is_english && has_words()
}

impl TranslationRecord {
    /// What is recorded about this very text. Nothing once it is edited by hand, when it counts as current.
    pub fn of(&self, locale: &str, key: &str, translation: &str) -> Vec<MadeFrom> {
        let Some(all) = self.locales.get(locale).and_then(|keys| keys.get(key)) else { return Vec::new() };
        let translation = digest(translation);
        all.iter().copied().filter(|it| it.translation == translation).collect()
    }

    pub fn set(&mut self, locale: &str, key: &str, made_from: MadeFrom) {
        self.locales.entry(locale.to_owned()).or_default().insert(key.to_owned(), vec![made_from]);
    }

    pub fn progress(&self, locale: &str, key: &str, english: &str, translation: Option<&str>) -> Progress {
        let Some(translation) = translation else { return Progress::Absent };
        let known = self.of(locale, key, translation);
        match () {
            () if translation.trim().is_empty() => Progress::Blank,
            () if is_copy(locale, english, translation) && !known.iter().any(|it| it.is_rightly_same) => Progress::Copy,
            () if known.is_empty() || known.iter().any(|it| it.english == digest(english)) => Progress::Current,
            () => Progress::Stale,
        }
    }
}
