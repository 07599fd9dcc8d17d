//! A sheet for a translator.

use super::sheet::{self, Row, Sheet};
use super::stamp::Stamp;
use super::status::unloaded_files;
use super::usage::Usage;
use super::{Entry, Locale, Scope, Separator, TranslateError, entries};
use crate::project::{Analysis, Project};
use crate::run::Run;
use crate::text::{Progress, tidy};
use crate::world::WorldModel;

/// The rows of a sheet, the most often said first.
#[derive(Debug)]
pub struct Export {
    pub rows: Vec<[String; 9]>,
    pub untranslated: usize,
    /// The translations whose English has changed.
    pub stale: usize,
    /// The user's files that do not load, whose lines are missing.
    pub unloaded_files: Vec<String>,
}

/// What would be lost if a sheet were replaced.
#[derive(Debug)]
pub enum UnsavedWork {
    /// The file cannot be read as a sheet.
    Unknown,
    /// So many of its translations are not in the lang files.
    Translations(usize),
    /// Someone typed in a column other than the translation's.
    Text { column: String, line: u64 },
    /// It has text outside its rows.
    Notes,
}

impl UnsavedWork {
    pub fn find(project: &Project, locale: &Locale, sheet: Option<&Sheet>) -> Option<Self> {
        let Some(sheet) = sheet else { return Some(Self::Unknown) };
        let is_saved = |row: &Row, text: &str| {
            let code = row.stamp.as_ref().map_or(locale, |stamp| &stamp.locale).code();
            project.catalog.translations.saved(code, &row.key).is_some_and(|it| tidy(&it.text) == text)
        };
        let unsaved =
            sheet.rows.iter().filter(|row| row.is_shifted || row.is_edited() && !is_saved(row, &row.translation));
        let text = |row: &Row| {
            let typed = row.elsewhere.iter().find(|it| !is_saved(row, &it.text))?;
            Some(Self::Text { column: typed.column.clone(), line: row.line })
        };
        match unsaved.count() {
            0 => sheet.rows.iter().find_map(text).or(sheet.has_notes.then_some(Self::Notes)),
            count => Some(Self::Translations(count)),
        }
    }
}

impl Export {
    /// A row for each key of the scope, or for each that needs work. `notes` gives its speaker and placeholders cells.
    pub fn new(
        analysis: &Analysis,
        run: &Run,
        scope: Scope,
        locale: &Locale,
        only_missing: bool,
        notes: fn(&WorldModel, &Entry) -> [String; 2],
        progress: impl Fn(u64) + Sync,
    ) -> Result<Self, TranslateError> {
        let (project, entries) = (&analysis.project, entries(analysis));
        locale.require_readable_files(project)?;
        let catalog = &project.catalog;
        let usage = run.collect(|| Usage::new(catalog, &entries, scope, &[]).with_examples(), progress)?;
        let (ranked, unloaded_files) = (usage.ranked(), unloaded_files(project));
        if ranked.is_empty() && unloaded_files.is_empty() {
            return Err(TranslateError::NothingToTranslate);
        }
        let mut export = Self { rows: Vec::new(), untranslated: 0, stale: 0, unloaded_files };
        for (entry, said) in ranked {
            let progress = entry.progress(project, locale.code());
            export.untranslated += usize::from(!progress.is_translated());
            export.stale += usize::from(progress == Progress::Stale);
            let to_do = match progress {
                Progress::Current if only_missing => continue,
                Progress::Stale => sheet::IS_STALE,
                Progress::Copy => sheet::IS_COPY,
                _ => "",
            };
            let translation =
                entry.translation(&catalog.translations, locale.code()).filter(|_| progress.is_translated());
            let translation = translation.map_or("", |it| &it.text);
            let [speaker, placeholders] = notes(&analysis.tables.world, &entry);
            let (before, whole) = said.example.clone().map(|it| (it.before, it.line)).unwrap_or_default();
            let whole = if whole == entry.english { String::new() } else { whole };
            let others = [entry.key, &speaker, &placeholders, &before, &whole];
            let stamp = Stamp::new(locale, entry.english, translation, others).to_string();
            let cells =
                [entry.key, entry.english, translation, &speaker, &placeholders, &before, &whole, &stamp, to_do];
            export.rows.push(cells.map(str::to_owned));
        }
        Ok(export)
    }

    /// The CSV file.
    pub fn bytes(&self, separator: Separator) -> Result<Vec<u8>, TranslateError> {
        Ok(sheet::write(&self.rows, separator)?)
    }
}
