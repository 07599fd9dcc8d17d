//! Why a sheet cannot be made or taken in.

use crate::project::ProjectError;

const SAVE_AS: &str = "In your spreadsheet, choose Save As, and then the type \"CSV UTF-8\".";

/// Nothing has been written when one of these is returned.
#[derive(Debug, thiserror::Error)]
pub enum TranslateError {
    #[error(transparent)]
    Cancelled(#[from] crate::cancel::Cancelled),
    #[error(transparent)]
    Project(#[from] ProjectError),
    #[error("The sheet could not be made: {0}")]
    Csv(#[from] csv::Error),
    #[error("These packs have no lines to translate. To translate the mod's own lines, add --include-base.")]
    NothingToTranslate,
    #[error("Players never see the built-in base. To translate the mod's own lines, add --base path/to/townstead.jar")]
    NoRealBase,
    #[error("{0} is not saved as UTF-8, so it cannot be read. {SAVE_AS}")]
    NotUtf8(String),
    #[error("{0} is not saved as UTF-8, so it cannot be read. Save it again, and choose UTF-8 as the encoding.")]
    JsonNotUtf8(String),
    #[error("{0} is a workbook, which townstead cannot read. {SAVE_AS}")]
    Workbook(String),
    #[error("{path} cannot be read as JSON. {why}")]
    NotJson { path: String, why: String },
    #[error("The game cannot load {0}, so its lines would be left out. Run `townstead check`, and fix it first.")]
    UnloadedFile(String),
    #[error("\"{key}\" does not name one line that has a translation in {locale}. {hint}")]
    NoSuchTranslation { key: String, locale: String, hint: String },
    #[error(
        "Minecraft has no language {typed}, so no player would read this translation. Did you mean {meant}? If a \
         resource pack adds {typed}, add --custom-locale."
    )]
    MisspeltLocale { typed: String, meant: &'static str },
    #[error("{0} was once opened or saved without UTF-8, so some of its letters may be wrong. {SAVE_AS}")]
    Garbled(String),
    #[error(
        "{0} has no columns called \"key\" and \"translation\". Make a sheet with `townstead translate export`. If your \
         spreadsheet showed each row in one cell, add --separator semicolon to that command."
    )]
    NoHeadings(String),
    #[error("{path} has two columns called \"{heading}\". Rename the one that you do not want to import.")]
    RepeatedHeading { path: String, heading: &'static str },
    #[error("{0} holds no translations, so there is nothing to import. Check that it is the right file.")]
    NoRows(String),
    #[error("{0} does not say which language it is in. Add the language to the command, such as --locale de_de.")]
    UnknownLocale(String),
    #[error("Line {line} of {path} was exported for {found}, not for {expected}. Use one sheet for each language.")]
    OtherLocale { path: String, line: u64, found: String, expected: String },
    #[error("{0} has a mistake, so its translations cannot be read. Run `townstead check`, fix it, and try again.")]
    BrokenLangFile(String),
    #[error(
        "Translations cannot be written into a zip, a jar or the base. Add a pack folder at the end of the command."
    )]
    NowhereToWrite,
}
