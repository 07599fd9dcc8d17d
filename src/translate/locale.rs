//! The language that is being translated into.

use std::str::FromStr;

use super::TranslateError;
use crate::format::{Family, Placement, id_path};
use crate::project::Project;
use crate::source::SourceFile;
use crate::text::{ENGLISH, data_locale, is_minecraft_locale, locale_code, locale_meant};

/// A locale as Minecraft spells it, other than English.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Locale(String);

/// Text that is no such locale.
#[derive(Debug, thiserror::Error)]
pub enum BadLocale {
    #[error("Write the language and the country as Minecraft does, such as de_de or pt_br.")]
    Malformed,
    #[error("Write the language as Minecraft does. Did you mean {0}?")]
    Misspelt(&'static str),
    #[error("Your lines are already in {ENGLISH}. Give the language to translate them into, such as de_de.")]
    English,
}

impl FromStr for Locale {
    type Err = BadLocale;

    fn from_str(text: &str) -> Result<Self, BadLocale> {
        let code = locale_code(text.trim());
        let has_letters = |word: &str, count: std::ops::RangeInclusive<usize>| {
            count.contains(&word.len()) && word.bytes().all(|byte| byte.is_ascii_lowercase())
        };
        // A few, such as `tok`, have no country.
        let is_well_formed = code.split_once('_').map_or(has_letters(&code, 3..=4), |(language, country)| {
            has_letters(language, 2..=4) && has_letters(country, 2..=4)
        });
        match is_well_formed {
            true if code == ENGLISH => Err(BadLocale::English),
            true => Ok(Self(code)),
            false => Err(locale_meant(&code).map_or(BadLocale::Malformed, BadLocale::Misspelt)),
        }
    }
}

impl Locale {
    /// As it stands in a lang file's name.
    pub fn code(&self) -> &str {
        &self.0
    }

    /// Refuses a name that looks like a slip for one of Minecraft's, unless the packs already use it.
    pub fn require_no_slip(&self, project: &Project) -> Result<(), TranslateError> {
        let is_known = is_minecraft_locale(&self.0) || project.catalog.translations.has_locale(&self.0);
        let meant = locale_meant(&self.0).filter(|_| !is_known);
        meant.map_or(Ok(()), |meant| Err(TranslateError::MisspeltLocale { typed: self.0.clone(), meant }))
    }

    /// The family of a file, if it is one of this locale's lang files.
    pub(super) fn family_of(&self, file: &SourceFile) -> Option<Family> {
        match Placement::of(&file.path) {
            Placement::File(Family::Lang, id) if data_locale(&id) == self.0 => Some(Family::Lang),
            Placement::File(Family::AssetLang, id) if id_path(&id) == self.0 => Some(Family::AssetLang),
            _ => None,
        }
    }

    /// Refuses to go on while one of the user's lang files for it cannot be read whole.
    pub(super) fn require_readable_files(&self, project: &Project) -> Result<(), TranslateError> {
        let sources = &project.sources;
        let is_lost = |id| project.load_report.lost.iter().any(|lost| lost.file == id);
        let mut files = sources.files().filter(|(id, file)| !sources.is_base(*id) && self.family_of(file).is_some());
        let broken = files.find(|(id, file)| file.read_error.is_some() || is_lost(*id));
        broken.map_or(Ok(()), |(id, _)| Err(TranslateError::BrokenLangFile(sources.display_path(id))))
    }
}
