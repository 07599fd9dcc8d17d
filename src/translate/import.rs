//! Merging a sheet into the lang files.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;

use super::destination::{Destination, Destinations};
use super::sheet::{Row, Sheet};
use super::{Entries, Entry, Kind, Locale, Owner, TranslateError, entries, formula, lang_file, record};
use crate::lint::Severity;
use crate::project::{Analysis, FileEdit, Project};
use crate::source::{Origin, Place, slashed};
use crate::text::{MadeFrom, Progress, digest, is_copy, tidy};

/// The keys that the game makes up, which no pack declares.
const GAME_KEYS: [&str; 3] = ["townstead.biome_phrase.", "townstead.mob_name.", "townstead.frame."];

/// What a sheet does to the lang files.
#[derive(Debug, Serialize)]
pub struct Import {
    pub base: String,
    pub sheet: String,
    pub locale: String,
    /// The keys that had no translation, and those that had another.
    pub added: Vec<String>,
    pub changed: Vec<String>,
    /// The keys that needed work, and whose text the translator has seen and kept.
    pub confirmed: Vec<String>,
    pub files: Vec<String>,
    /// In the order of the sheet.
    pub diagnostics: Vec<RowDiagnostic>,
    #[serde(skip)]
    pub edits: Vec<FileEdit>,
}

/// Something to be said about a row.
#[derive(Debug, Serialize)]
pub struct RowDiagnostic {
    /// The line of the sheet.
    pub line: u64,
    pub key: String,
    /// The translator's work in this row was not written.
    pub refused: bool,
    #[serde(flatten)]
    pub problem: RowProblem,
}

/// What is the matter with a row.
#[derive(Debug, Serialize)]
#[serde(tag = "reason", rename_all = "kebab-case")]
pub enum RowProblem {
    /// Its cells are in the wrong columns.
    ShiftedColumns,
    /// Its key is empty, or no line has it.
    UnknownKey,
    /// Its key is one of the mod's own, and the mod's jar is not the base.
    NeedsRealBase,
    /// Another row has this key.
    RepeatedKey { other_line: u64 },
    /// The cell holds a spreadsheet's error, such as `#NAME?`.
    FailedFormula,
    /// Someone typed over a cell that we wrote, and left the translation as it was.
    WrongColumn { column: String },
    /// This and other rows have text in a column that someone added, and no new translation.
    AddedColumn { column: String, rows: usize },
    /// The English has changed since the export.
    EnglishChanged { english: String },
    /// The lang file has changed since the export, and the cell has not.
    Outdated { current: String },
    /// Both have.
    Conflict { current: String },
    /// The row has no stamp, so it cannot be told which is the newer.
    Unstamped { current: String },
    /// The lint has something to say about the new text.
    Finding { rule: &'static str, message: String, help: Option<String> },
    /// The game would not use it where it can be written.
    WouldNotShow,
}

/// A row that is to be written.
struct Change<'c> {
    row: &'c Row,
    entry: Entry<'c>,
    is_new: bool,
    destination: Destination,
}

impl Row {
    fn report(&self, refused: bool, problem: RowProblem) -> RowDiagnostic {
        RowDiagnostic { line: self.line, key: self.key.clone(), refused, problem }
    }

    /// Its translation, with the English that the translator saw.
    fn made_from(&self, entry: &Entry) -> MadeFrom {
        let shown = if self.english.is_empty() { entry.english } else { &self.english };
        MadeFrom::chosen(self.stamp.as_ref().map_or_else(|| digest(shown), |it| it.english), &self.translation)
    }

    /// Whether a translator who left the lang file's text as it is has thereby said that it fits today's English.
    fn confirms(&self, entry: &Entry, progress: Progress) -> bool {
        self.stamp.as_ref().is_some_and(|it| it.had_english(entry.english))
            && (progress == Progress::Stale || progress == Progress::Copy && self.is_edited())
    }
}

impl Import {
    /// Works out the new lang files, and writes nothing. With `force`, an edited cell wins over the lang file.
    pub fn new(
        analysis: &Analysis,
        sheet: &Sheet,
        locale: Option<&Locale>,
        force: bool,
    ) -> Result<Self, TranslateError> {
        let (project, entries) = (&analysis.project, entries(analysis));
        let locale = locale_of(sheet, locale)?;
        locale.require_readable_files(project)?;
        let mut destinations = Destinations::new(project, locale);
        let (mut diagnostics, mut changes) = (Vec::new(), Vec::new());
        let (mut record, mut confirmed) = (record::refreshed(project, &entries), Vec::new());
        note_text_elsewhere(project, locale, sheet, &mut diagnostics);
        for row in one_for_each_key(&sheet.rows, &mut diagnostics) {
            let Some(entry) = find(project, &entries, locale, &row.key) else {
                if sheet.is_lang_file && (row.translation.is_empty() || row.translation == row.english) {
                    continue;
                }
                let may_be_the_mods = project.is_on_built_in_base() && row.key.starts_with("dialogue.townstead");
                let problem = if may_be_the_mods { RowProblem::NeedsRealBase } else { RowProblem::UnknownKey };
                diagnostics.push(row.report(row.is_edited(), problem));
                continue;
            };
            let current = entry.translation(&project.catalog.translations, locale.code()).map(|it| tidy(&it.text));
            let (current, progress) = (current.unwrap_or_default(), entry.progress(project, locale.code()));
            let is_english = |english| is_copy(locale.code(), english, &row.translation);
            if sheet.is_lang_file
                && (row.translation.is_empty() || is_english(&row.english) || is_english(entry.english))
            {
                continue;
            }
            // A blank or a copy of the English is nobody's work.
            let work = if progress.is_translated() { current.as_str() } else { "" };
            let force = force || sheet.is_lang_file && progress == Progress::Stale;
            if row.translation == current && row.confirms(&entry, progress) {
                record.set(locale.code(), &row.key, row.made_from(&entry));
                confirmed.push(row.key.clone());
            } else if is_to_be_written(row, &entry, [&current, work], force, &mut diagnostics) {
                changes.push(Change { row, is_new: work.is_empty(), destination: destinations.of(&entry)?, entry });
            }
        }
        // New keys go into the file in the order of the packs, however the sheet was sorted.
        changes.sort_by_key(|it| (entries.get_index_of(it.entry.key).unwrap_or(usize::MAX), it.entry.key));
        let texts = loop {
            let texts = edited_texts(project, &changes)?;
            let found = try_out(project, locale, &changes, &texts)?;
            let refused: FxHashSet<_> = found.iter().filter(|it| it.refused).map(|it| it.line).collect();
            diagnostics.extend(found.into_iter().filter(|it| it.refused || refused.is_empty()));
            if refused.is_empty() {
                break texts;
            }
            changes.retain(|change| !refused.contains(&change.row.line));
        };
        diagnostics.sort_by_key(|it| it.line);
        for Change { row, entry, .. } in changes.iter().filter(|it| it.entry.file.is_some()) {
            record.set(locale.code(), &row.key, row.made_from(entry));
        }
        let keys = |is_new| changes.iter().filter(|it| it.is_new == is_new).map(|it| it.row.key.clone()).collect();
        let shown =
            |destination: &Destination| slashed(destination.on_disk.strip_prefix(".").unwrap_or(&destination.on_disk));
        Ok(Self {
            base: project.base_name().to_owned(),
            sheet: sheet.name.clone(),
            locale: locale.code().to_owned(),
            added: keys(true),
            changed: keys(false),
            confirmed,
            files: texts.keys().map(shown).collect(),
            diagnostics,
            edits: texts.into_values().chain(record::stored(project, &record)?).collect(),
        })
    }

    /// How many rows hold work that was not written.
    pub fn refused(&self) -> usize {
        self.diagnostics.iter().filter(|it| it.refused).map(|it| it.line).collect::<FxHashSet<_>>().len()
    }
}

fn locale_of<'l>(sheet: &'l Sheet, given: Option<&'l Locale>) -> Result<&'l Locale, TranslateError> {
    if sheet.rows.is_empty() {
        return Err(TranslateError::NoRows(sheet.name.clone()));
    }
    let mut stamped = sheet.rows.iter().filter_map(|row| Some((row.line, &row.stamp.as_ref()?.locale)));
    let locale = given
        .or(sheet.named_locale.as_ref())
        .or_else(|| Some(stamped.next()?.1))
        .ok_or_else(|| TranslateError::UnknownLocale(sheet.name.clone()))?;
    stamped.find(|(_, found)| *found != locale).map_or(Ok(locale), |(line, found)| {
        let [found, expected] = [found, locale].map(|it| it.code().to_owned());
        Err(TranslateError::OtherLocale { path: sheet.name.clone(), line, found, expected })
    })
}

/// Names what may be a translation in the wrong place. An added column may as well hold notes, so it is named once, and
/// counts as refused only if the sheet has nothing else to give.
fn note_text_elsewhere(project: &Project, locale: &Locale, sheet: &Sheet, diagnostics: &mut Vec<RowDiagnostic>) {
    let mut added = IndexMap::<&str, Vec<&Row>>::new();
    for row in sheet.rows.iter().filter(|row| !row.is_edited() && !row.is_shifted) {
        let saved = project.catalog.translations.saved(locale.code(), &row.key).map(|it| tidy(&it.text));
        for typed in row.elsewhere.iter().filter(|it| saved.as_ref() != Some(&it.text)) {
            if typed.is_added_column {
                added.entry(&typed.column).or_default().push(row);
            } else if row.stamp.is_some() {
                diagnostics.push(row.report(true, RowProblem::WrongColumn { column: typed.column.clone() }));
            }
        }
    }
    let is_unedited = !sheet.rows.iter().any(Row::is_edited);
    diagnostics.extend(added.into_iter().map(|(column, rows)| {
        let refused = is_unedited && rows.iter().any(|row| row.translation.is_empty());
        rows[0].report(refused, RowProblem::AddedColumn { column: column.to_owned(), rows: rows.len() })
    }));
}

/// The usable rows. Of those that share a key the edited one counts, and none if the edits differ.
fn one_for_each_key<'r>(rows: &'r [Row], diagnostics: &mut Vec<RowDiagnostic>) -> Vec<&'r Row> {
    let mut by_key = IndexMap::<&str, Vec<&Row>>::new();
    for row in rows {
        match row {
            Row { is_shifted: true, .. } => diagnostics.push(row.report(true, RowProblem::ShiftedColumns)),
            _ if row.key.is_empty() => diagnostics.push(row.report(row.is_edited(), RowProblem::UnknownKey)),
            _ => by_key.entry(&row.key).or_default().push(row),
        }
    }
    let chosen = by_key.into_values().filter_map(|mut rows| {
        rows.sort_by_key(|row| !row.is_edited());
        let (&first, others) = rows.split_first()?;
        let rival = others.iter().find(|other| other.is_edited() && other.translation != first.translation);
        let mut repeats = |row: &Row, other: &Row| {
            let refused = rival.is_some() && row.is_edited();
            diagnostics.push(row.report(refused, RowProblem::RepeatedKey { other_line: other.line }));
        };
        others.iter().for_each(|other| repeats(other, first));
        rival.inspect(|rival| repeats(first, rival)).is_none().then_some(first)
    });
    chosen.collect()
}

/// The entry for a key that the game can use, or that the lang files already have.
fn find<'e>(project: &Project, entries: &Entries<'e>, locale: &Locale, key: &'e str) -> Option<Entry<'e>> {
    if let Some(entry) = entries.get(key) {
        return (entry.owner != Owner::BuiltInBase).then(|| entry.clone());
    }
    let mut stems = key.rmatch_indices('.').take(3).map(|(dot, _)| &key[..dot]);
    let is_known = GAME_KEYS.iter().any(|start| key.starts_with(start))
        || stems.any(|stem| entries.get(stem).is_some_and(|it| it.kind == Kind::Name))
        || project.catalog.frames.iter().any(|frame| frame.key.as_deref() == Some(key))
        || !key.starts_with("dialogue.") && project.catalog.translations.get(locale.code(), key).is_some();
    is_known.then(|| Entry::name(key, ""))
}

/// Compares the cell, the lang file's `current` text, and what both were at the export. `work` is that text if it
/// is a translation.
fn is_to_be_written(
    row: &Row,
    entry: &Entry,
    [current, work]: [&str; 2],
    force: bool,
    diagnostics: &mut Vec<RowDiagnostic>,
) -> bool {
    let has_its_english = match &row.stamp {
        Some(stamp) => stamp.had_english(entry.english),
        None => row.english.is_empty() || row.english == tidy(entry.english),
    };
    if !has_its_english && entry.file.is_some() {
        diagnostics.push(row.report(false, RowProblem::EnglishChanged { english: entry.english.to_owned() }));
    }
    if row.translation.is_empty() || row.translation == current {
        return false;
    }
    let current = current.to_owned();
    let problem = match &row.stamp {
        _ if !row.is_edited() => RowProblem::Outdated { current },
        _ if formula::is_failure(&row.translation) => RowProblem::FailedFormula,
        _ if force || work.is_empty() => return true,
        Some(stamp) if stamp.had_translation(&current) => return true,
        Some(_) => RowProblem::Conflict { current },
        None => RowProblem::Unstamped { current },
    };
    diagnostics.push(row.report(row.is_edited(), problem));
    false
}

/// The edit of each file that changes.
fn edited_texts(project: &Project, changes: &[Change]) -> Result<IndexMap<Destination, FileEdit>, TranslateError> {
    let mut by_file = IndexMap::<&Destination, Vec<(&str, &str)>>::new();
    for Change { row, destination, .. } in changes {
        by_file.entry(destination).or_default().push((&row.key, &row.translation));
    }
    by_file.sort_by_key(|&it, _| (it.pack, &it.path));
    let texts = by_file.into_iter().map(|(destination, keys)| {
        let edit = match destination.existing {
            Some(id) => {
                let file = project.sources.file(id);
                FileEdit::of(&project.sources, id)
                    .zip(lang_file::with_keys(&file.text, &keys))
                    .map(|(edit, text)| edit.to(file, &text))
            }
            None => lang_file::with_keys("{}\n", &keys).map(|after| FileEdit {
                pack: destination.root.clone(),
                path: destination.on_disk.clone(),
                moved_from: None,
                before: None,
                after,
            }),
        };
        Ok((destination.clone(), edit.ok_or_else(|| TranslateError::BrokenLangFile(slashed(&destination.on_disk)))?))
    });
    texts.collect()
}

/// Loads and lints the packs with the new files in place, in memory, and says what comes of each change.
fn try_out(
    project: &Project,
    locale: &Locale,
    changes: &[Change],
    texts: &IndexMap<Destination, FileEdit>,
) -> Result<Vec<RowDiagnostic>, TranslateError> {
    if changes.is_empty() {
        return Ok(Vec::new());
    }
    let settings = project.settings.with_edits(texts.values());
    let mut packs = settings.read_packs(&settings.packs)?;
    packs.iter_mut().for_each(|pack| pack.focus.clear());
    let trial = Project::of_perhaps_nothing(&settings, packs)?.with_all_files();
    let mut diagnostics = Vec::new();
    // By file and first byte: each row that the game would use, with its last byte.
    let mut spans = BTreeMap::<(usize, usize), (usize, &Row)>::new();
    for Change { row, entry, .. } in changes {
        match entry.translation(&trial.catalog.translations, locale.code()).filter(|it| it.text == row.translation) {
            Some(translation) => {
                let origin = Origin::root(translation.file).key(&row.key);
                let (key, value) = (trial.sources.key_place(&origin), trial.sources.place(&origin));
                spans.insert((trial.sources.order(key.file), key.span.start), (value.span.end, row));
            }
            None => diagnostics.push(row.report(true, RowProblem::WouldNotShow)),
        }
    }
    let row_at = |place: &Place| {
        let file = trial.sources.order(place.file);
        let (_, &(end, row)) = spans.range((file, 0)..=(file, place.span.start)).next_back()?;
        (place.span.start < end).then_some(row)
    };
    let analysis = &trial.analyse()?;
    for finding in analysis.findings.diagnostics.iter().filter(|it| it.severity != Severity::Note) {
        let places = [&finding.place].into_iter().chain(finding.related.iter().map(|(place, _)| place));
        let rows: FxHashMap<_, _> = places.filter_map(row_at).map(|row| (row.line, row)).collect();
        diagnostics.extend(rows.into_values().map(|row| {
            let (rule, message, help) = (finding.rule, finding.message.clone(), finding.help.clone());
            row.report(finding.severity == Severity::Error, RowProblem::Finding { rule, message, help })
        }));
    }
    Ok(diagnostics)
}
