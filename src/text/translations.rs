//! The lang files of all packs, merged by locale.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::{Joining, SlotValue, Template, frame_key};
use crate::format::family::LangFile;
use crate::format::{Document, Documents, id_path};
use crate::source::FileId;

/// The locale that every other falls back to.
pub const ENGLISH: &str = "en_us";

/// Minecraft's spelling of a locale that a user typed: `pt-BR` is `pt_br`.
pub fn locale_code(typed: &str) -> String {
    typed.to_lowercase().replace('-', "_")
}

/// The text of one key in one locale.
#[derive(Debug, Clone)]
pub struct Translation {
    pub text: String,
    /// The lang file that won.
    pub file: FileId,
}

type Entries = FxHashMap<String, Translation>;

#[derive(Debug, Default)]
pub struct Translations {
    data: BTreeMap<String, Entries>,
    assets: BTreeMap<String, Entries>,
}

/// One locale, with English behind it.
#[derive(Debug, Clone, Copy)]
pub struct Language<'a> {
    data: [Option<&'a Entries>; 2],
    assets: [Option<&'a Entries>; 2],
}

impl Translations {
    /// Merges the lang files; a later one wins.
    pub fn new(documents: &Documents) -> Self {
        Self { data: merge(&documents.langs), assets: merge(&documents.asset_langs) }
    }

    /// The locales that have a lang file under `data/`, sorted.
    pub fn locales(&self) -> impl Iterator<Item = &str> {
        self.data.keys().map(String::as_str)
    }

    /// The locales that have a lang file in a resource pack, sorted.
    pub fn asset_locales(&self) -> impl Iterator<Item = &str> {
        self.assets.keys().map(String::as_str)
    }

    /// Whether any lang file has this locale.
    pub fn has_locale(&self, locale: &str) -> bool {
        self.data.contains_key(locale) || self.assets.contains_key(locale)
    }

    /// A key's text under `data/` in exactly this locale.
    pub fn get(&self, locale: &str, key: &str) -> Option<&Translation> {
        self.data.get(locale)?.get(key)
    }

    /// A key's text in a resource pack in exactly this locale.
    pub fn get_asset(&self, locale: &str, key: &str) -> Option<&Translation> {
        self.assets.get(locale)?.get(key)
    }

    /// A locale with no English behind it.
    pub fn language_alone(&self, locale: &str) -> Language<'_> {
        Language { data: [self.data.get(locale), None], assets: [self.assets.get(locale), None] }
    }

    /// What a player with this locale reads.
    pub fn language(&self, locale: &str) -> Language<'_> {
        let locales = [locale, ENGLISH];
        Language { data: locales.map(|each| self.data.get(each)), assets: locales.map(|each| self.assets.get(each)) }
    }
}

fn merge(files: &[Document<LangFile>]) -> BTreeMap<String, Entries> {
    let mut locales = BTreeMap::<String, Entries>::new();
    for file in files {
        let translation = |text: &str| Translation { text: text.to_owned(), file: file.origin.file };
        let entries = file.value.iter().map(|(key, text)| (key.clone(), translation(text)));
        locales.entry(id_path(&file.id).to_owned()).or_default().extend(entries);
    }
    locales
}

impl<'a> Language<'a> {
    fn first(tables: &[Option<&'a Entries>], key: &str) -> Option<&'a str> {
        tables.iter().flatten().find_map(|entries| entries.get(key)).map(|found| found.text.as_str())
    }

    /// A part's text, if a lang file has it.
    pub fn part(&self, key: &str) -> Option<Template> {
        Self::first(&self.data, key).map(Template::parse)
    }

    /// The text of a key that may also live in a resource pack, as a set piece's may.
    pub fn anywhere(&self, key: &str) -> Option<&'a str> {
        Self::first(&[self.data[0], self.assets[0], self.data[1], self.assets[1]], key)
    }

    /// A slot's value in this language, in the nearest form that has been translated.
    pub fn name(&self, value: &SlotValue, form: Option<&str>) -> Option<&'a str> {
        let key = value.key?;
        let endings = [(value.gender, form), (None, form), (value.gender, None), (None, None)];
        let endings = if form.is_some() { &endings[..] } else { &endings[3..] };
        endings.iter().find_map(|&(gender, form)| {
            self.anywhere(&[Some(key), gender, form].into_iter().flatten().collect::<Vec<_>>().join("."))
        })
    }

    /// The filled parts as one line.
    pub fn join(&self, own_key: Option<&str>, parts: &[String]) -> String {
        let own = own_key.and_then(|key| Self::first(&self.data, key));
        match own.or_else(|| Self::first(&self.data, &frame_key(parts.len()))) {
            Some(pattern) => Joining::parse(pattern).join(parts),
            None => parts.join(" "),
        }
    }
}
