//! Keeping the record of which English each translation was made from.

use super::{Entries, Entry, Kind, Locale, Owner, TranslateError, entries};
use crate::project::{Analysis, FileEdit, Project, ProjectError};
use crate::suggest::did_you_mean;
use crate::text::{ENGLISH, MadeFrom, Progress, TranslationRecord, digest};

impl Entry<'_> {
    /// How far it is in a language.
    pub fn progress(&self, project: &Project, locale: &str) -> Progress {
        let text = self.translation(&project.catalog.translations, locale).map(|it| it.text.as_str());
        match project.settings.translation_record.progress(locale, self.key, self.english, text) {
            // Many names are the same in every language.
            Progress::Copy if self.kind == Kind::Name => Progress::Current,
            progress => progress,
        }
    }
}

/// The record, with each of the user's translations that it does not know taken as made from today's English. Lines that
/// are not in these packs stay in it, as they may be in others.
pub(super) fn refreshed(project: &Project, entries: &Entries) -> TranslationRecord {
    let (mut record, translations) = ((*project.settings.translation_record).clone(), &project.catalog.translations);
    let has_its_english = |it: &&Entry| it.owner != Owner::BuiltInBase && !it.english.trim().is_empty();
    for locale in translations.locales().chain(translations.asset_locales()).filter(|&it| it != ENGLISH) {
        for entry in entries.values().filter(has_its_english) {
            let Some(found) = entry.translation(translations, locale) else { continue };
            let is_new = record.of(locale, entry.key, &found.text).is_empty();
            if is_new && !project.sources.is_base(found.file) && !found.text.trim().is_empty() {
                record.set(locale, entry.key, MadeFrom::found(entry.english, &found.text));
            }
        }
    }
    record
}

pub(super) fn stored(project: &Project, record: &TranslationRecord) -> Result<Option<FileEdit>, TranslateError> {
    Ok(project.settings.store_translation_record(record).map_err(ProjectError::from)?)
}

/// The edit that adds new translations to the record, and says that those of the `accepted` keys fit today's English.
/// A key may be given by its end.
pub fn record(analysis: &Analysis, accepted: Option<(&Locale, &[String])>) -> Result<Option<FileEdit>, TranslateError> {
    let (project, entries) = (&analysis.project, entries(analysis));
    let mut record = refreshed(project, &entries);
    for (locale, typed) in accepted.iter().flat_map(|(locale, keys)| keys.iter().map(|key| (locale.code(), key))) {
        let texts =
            entries.values().filter_map(|it| Some((it, it.translation(&project.catalog.translations, locale)?)));
        let ending = format!(".{typed}");
        let fitting: Vec<_> = texts.filter(|(it, _)| it.key == typed || it.key.ends_with(&ending)).collect();
        let [(entry, translation)] = fitting[..] else {
            let hint = match fitting.first() {
                Some((first, _)) => format!("Several keys end so. Give the whole key, such as {}.", first.key),
                None => did_you_mean(typed, entries.keys().copied())
                    .map_or_else(|| "Copy the key from `townstead translate status`.".to_owned(), |it| it.text),
            };
            return Err(TranslateError::NoSuchTranslation { key: typed.clone(), locale: locale.to_owned(), hint });
        };
        record.set(locale, entry.key, MadeFrom::chosen(digest(entry.english), &translation.text));
    }
    stored(project, &record)
}
