//! Plain lang files, as translation sites such as Crowdin and Weblate take them and give them back.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use jsonc_parser::ast::{Object, Value};
use jsonc_parser::common::Ranged;
use jsonc_parser::{CollectOptions, ParseOptions, parse_to_ast};

use super::sheet::{Row, Sheet, read_text};
use super::status::unloaded_files;
use super::{Locale, Scope, TranslateError, entries};
use crate::project::{Analysis, Settings};
use crate::source::slashed;
use crate::text::{ENGLISH, locale_spelt, tidy};

const ENGLISH_FILE: &str = "en_us.json";

/// The English of every line that can be said, by key.
#[derive(Debug, Default)]
pub struct EnglishFile(pub BTreeMap<String, String>);

impl EnglishFile {
    pub fn new(analysis: &Analysis, scope: Scope) -> Result<Self, TranslateError> {
        // A site drops the translations of keys that go missing.
        if let Some(file) = unloaded_files(&analysis.project).pop() {
            return Err(TranslateError::UnloadedFile(file));
        }
        let covered = entries(analysis).into_values().filter(|it| scope.covers(it));
        let texts: BTreeMap<_, _> = covered.map(|it| (it.key.to_owned(), it.english.to_owned())).collect();
        if texts.is_empty() { Err(TranslateError::NothingToTranslate) } else { Ok(Self(texts)) }
    }

    /// In the chosen folder, or else in `translations` beside the record.
    pub fn path(settings: &Settings, folder: Option<&Path>) -> PathBuf {
        let usual = || settings.translation_record_path().with_file_name("translations");
        folder.map_or_else(usual, Path::to_owned).join(ENGLISH_FILE)
    }

    pub fn read(settings: &Settings, path: &Path) -> Option<Self> {
        Self::parse(&read_text(&*settings.files, path).ok()?)
    }

    fn parse(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok().map(Self)
    }

    pub fn text(&self) -> String {
        format!("{:#}\n", serde_json::json!(self.0))
    }

    /// Whether a file is laid out as we write it, and is about dialogue.
    pub fn may_replace(&self, text: &str) -> bool {
        Self::parse(text).is_some_and(|old| {
            let is_ours = |key: &String| self.0.contains_key(key) || key.starts_with("dialogue.");
            tidy(&old.text()) == tidy(text) && 2 * old.0.keys().filter(|key| is_ours(key)).count() > old.0.len()
        })
    }

    /// The keys that only one of the two has, or whose texts differ.
    pub fn differences<'e>(&'e self, other: &'e Self) -> Vec<&'e str> {
        let changed = self.0.iter().filter(|(key, text)| other.0.get(*key) != Some(text)).map(|(key, _)| key);
        changed.chain(other.0.keys().filter(|key| !self.0.contains_key(*key))).map(String::as_str).collect()
    }
}

/// Reads a lang file as a sheet without stamps. Its English is that of the nearest English file.
pub(super) fn sheet(settings: &Settings, path: &Path, text: &str) -> Result<Sheet, TranslateError> {
    let name = slashed(path);
    let root = parse_to_ast(text, &CollectOptions::default(), &ParseOptions::default());
    let root = root.map_err(|error| TranslateError::NotJson { path: name.clone(), why: error.to_string() })?.value;
    let mut texts = Vec::new();
    root.iter().filter_map(Value::as_object).for_each(|object| flatten(object, "", &mut texts));
    let near = path.ancestors().skip(1).take(2).map(|folder| folder.join(ENGLISH_FILE));
    let english = near.chain([EnglishFile::path(settings, None)]).filter(|it| settings.files.is_file(it));
    let english = english.filter(|it| it != path).find_map(|it| EnglishFile::read(settings, &it));
    let line_ends: Vec<_> = text.match_indices('\n').map(|(at, _)| at).collect();
    let rows = texts.into_iter().map(|(start, key, translation)| Row {
        line: 1 + line_ends.partition_point(|&end| end < start) as u64,
        english: english.as_ref().and_then(|it| it.0.get(&key)).map(|it| tidy(it)).unwrap_or_default(),
        key,
        translation,
        stamp: None,
        is_shifted: false,
        elsewhere: Vec::new(),
    });
    Ok(Sheet { rows: rows.collect(), name, has_notes: false, is_lang_file: true, named_locale: named_locale(path) })
}

/// Each text, with its key and where that starts. A site may nest keys at their dots.
fn flatten(object: &Object, start: &str, texts: &mut Vec<(usize, String, String)>) {
    for property in &object.properties {
        let key = [start, property.name.as_str()].concat();
        match &property.value {
            Value::Object(inner) => flatten(inner, &(key + "."), texts),
            Value::StringLit(text) => texts.push((property.start(), key, tidy(&text.value))),
            _ => {}
        }
    }
}

/// The locale in a path such as `de.json` or `pt-BR/en_us.json`.
fn named_locale(path: &Path) -> Option<Locale> {
    let names = [path.file_stem(), path.parent().and_then(Path::file_name)].into_iter().flatten();
    names.filter_map(|name| locale_spelt(name.to_str()?)).find(|&it| it != ENGLISH)?.parse().ok()
}
