//! The lang files of all packs, merged by locale, and which text a player reads for a key.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::{Joining, SlotValue, Template, frame_key};
use crate::format::family::LangFile;
use crate::format::{Document, Documents, id_namespace, id_path};
use crate::source::FileId;

/// The locale that every other falls back to.
pub const ENGLISH: &str = "en_us";

/// Minecraft's spelling of a locale that a user typed: `pt-BR` is `pt_br`.
pub fn locale_code(typed: &str) -> String {
    typed.to_lowercase().replace('-', "_")
}

/// The locale of the lang file under `data/` that has this id. The mod reads `pt-br.json` as `pt_br`.
pub fn data_locale(id: &str) -> String {
    locale_code(id_path(id))
}

/// A namespace, named after `own`, whose translations win over those of `rival`.
pub fn namespace_after(own: &str, rival: &str) -> String {
    let mut choices = [own.to_owned(), format!("zz_{own}")].into_iter();
    choices.find(|choice| choice.as_str() > rival).unwrap_or_else(|| format!("{rival}_{own}"))
}

/// The text of one key in one locale.
#[derive(Debug, Clone)]
pub struct Translation {
    pub text: String,
    /// The lang file that won.
    pub file: FileId,
}

/// Where the game looks for a key.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Lookup {
    /// Under `data/` alone: a part, a joining, or a name in a placeholder.
    Data,
    /// Under `data/`, English included, and only then in the player's resource packs: a set piece.
    DataThenAssets,
}

type Entries = FxHashMap<String, Translation>;

#[derive(Debug, Default)]
pub struct Translations {
    data: BTreeMap<String, Entries>,
    assets: BTreeMap<String, Entries>,
    /// Those of the files under `data/`.
    namespaces: FxHashMap<FileId, String>,
}

/// One locale, with English behind it.
#[derive(Debug, Clone, Copy)]
pub struct Language<'a> {
    /// In the order of the game's search: the locale and English under `data/`, then both under `assets/`.
    tables: [Option<&'a Entries>; 4],
}

/// The text that a player reads for a key.
#[derive(Debug, Clone, Copy)]
pub struct Resolved<'a> {
    /// For a name, it has the gender and form that were found.
    pub key: &'a str,
    pub translation: &'a Translation,
    /// It is in the player's own locale, and not the English behind it.
    pub is_in_locale: bool,
}

impl Translations {
    /// Merges the lang files. Under `data/` the namespace that sorts last wins; under `assets/`, the topmost pack.
    pub fn new(documents: &Documents) -> Self {
        let mut in_data: Vec<_> = documents.langs.iter().collect();
        in_data.sort_by_key(|file| (id_namespace(&file.id), id_path(&file.id)));
        Self {
            namespaces: in_data.iter().map(|file| (file.origin.file, id_namespace(&file.id).to_owned())).collect(),
            data: merge(in_data, data_locale),
            assets: merge(&documents.asset_langs, |id| id_path(id).to_owned()),
        }
    }

    /// The locales that have a lang file under `data/`, sorted.
    pub fn locales(&self) -> impl Iterator<Item = &str> {
        self.data.keys().map(String::as_str)
    }

    /// The locales that have a lang file in a resource pack, sorted.
    pub fn asset_locales(&self) -> impl Iterator<Item = &str> {
        self.assets.keys().map(String::as_str)
    }

    /// A locale's keys under `data/` and `assets/`, in no order.
    pub fn keys(&self, locale: &str) -> impl Iterator<Item = &str> {
        [self.data.get(locale), self.assets.get(locale)]
            .into_iter()
            .flatten()
            .flat_map(|it| it.keys())
            .map(String::as_str)
    }

    /// Whether any lang file has this locale.
    pub fn has_locale(&self, locale: &str) -> bool {
        self.data.contains_key(locale) || self.assets.contains_key(locale)
    }

    /// A key's text under `data/` in exactly this locale.
    pub fn get(&self, locale: &str, key: &str) -> Option<&Translation> {
        self.data.get(locale)?.get(key)
    }

    /// A key's text in exactly this locale, under `data/` or else `assets/`, whether or not the game looks there.
    pub fn saved(&self, locale: &str, key: &str) -> Option<&Translation> {
        self.get(locale, key).or_else(|| self.assets.get(locale)?.get(key))
    }

    /// The namespace of a lang file under `data/`.
    pub fn namespace(&self, file: FileId) -> Option<&str> {
        self.namespaces.get(&file).map(String::as_str)
    }

    /// What a player with this locale reads.
    pub fn language(&self, locale: &str) -> Language<'_> {
        let Self { data, assets, .. } = self;
        Language { tables: [data.get(locale), data.get(ENGLISH), assets.get(locale), assets.get(ENGLISH)] }
    }
}

fn merge<'d>(
    files: impl IntoIterator<Item = &'d Document<LangFile>>,
    locale_of: fn(&str) -> String,
) -> BTreeMap<String, Entries> {
    let mut locales = BTreeMap::<String, Entries>::new();
    for file in files {
        let translation = |text: &str| Translation { text: text.to_owned(), file: file.origin.file };
        let entries = file.value.iter().map(|(key, text)| (key.clone(), translation(text)));
        locales.entry(locale_of(&file.id)).or_default().extend(entries);
    }
    locales
}

impl<'a> Resolved<'a> {
    pub fn text(self) -> &'a str {
        &self.translation.text
    }
}

impl<'a> Language<'a> {
    /// What the game finds for a key. Every other lookup goes through this one.
    pub fn resolve(&self, key: &str, lookup: Lookup) -> Option<Resolved<'a>> {
        let tables = if lookup == Lookup::Data { &self.tables[..2] } else { &self.tables[..] };
        tables.iter().enumerate().find_map(|(place, &entries)| {
            let (key, translation) = entries?.get_key_value(key)?;
            Some(Resolved { key, translation, is_in_locale: place % 2 == 0 })
        })
    }

    /// A key's text, if players read it in their own locale.
    pub fn translation(&self, key: &str, lookup: Lookup) -> Option<&'a Translation> {
        self.resolve(key, lookup).filter(|found| found.is_in_locale).map(|found| found.translation)
    }

    /// A part's text, if a lang file has it.
    pub fn part(&self, key: &str) -> Option<Template> {
        self.resolve(key, Lookup::Data).map(|found| Template::parse(found.text()))
    }

    /// The text of a key that may also live in a resource pack, as a set piece's may.
    pub fn anywhere(&self, key: &str) -> Option<&'a str> {
        self.resolve(key, Lookup::DataThenAssets).map(Resolved::text)
    }

    /// A slot's value in the nearest gender and form that a lang file has. A nearer one in English beats the locale's.
    pub fn name(&self, value: &SlotValue, form: Option<&str>) -> Option<Resolved<'a>> {
        let key = value.key?;
        let endings = [(value.gender, form), (None, form), (value.gender, None), (None, None)];
        let endings = if form.is_some() { &endings[..] } else { &endings[2..] };
        endings.iter().find_map(|&(gender, form)| {
            self.resolve(&[Some(key), gender, form].into_iter().flatten().collect::<Vec<_>>().join("."), Lookup::Data)
        })
    }

    /// The filled parts as one line.
    pub fn join(&self, own_key: Option<&str>, parts: &[String]) -> String {
        let own = own_key.and_then(|key| self.resolve(key, Lookup::Data));
        match own.or_else(|| self.resolve(&frame_key(parts.len()), Lookup::Data)) {
            Some(pattern) => Joining::parse(pattern.text()).join(parts),
            None => parts.join(" "),
        }
    }
}
