//! Why a sheet cannot be made or taken in.

use crate::project::ProjectError;

/// Nothing has been written when one of these is returned.
#[derive(Debug, thiserror::Error)]
pub enum TranslateError {
    #[error(transparent)]
    Cancelled(#[from] crate::cancel::Cancelled),
    #[error(transparent)]
    Project(#[from] ProjectError),
    #[error("cannot make the sheet: {0}")]
    Csv(#[from] csv::Error),
    #[error("there is nothing to translate in these packs; to translate the mod's own lines, add --include-base")]
    NothingToTranslate,
    #[error(
        "--include-base needs the mod's own lines, as no player hears the stand-in's; add --base path/to/townstead.jar"
    )]
    NoRealBase,
    #[error("{0} is not UTF-8 text; in your spreadsheet, choose Save As and the type \"CSV UTF-8\"")]
    NotUtf8(String),
    #[error(
        "{0} was opened or saved in an encoding other than UTF-8, which spoils letters without a word; go back to the \
         spreadsheet, and choose Save As and the type \"CSV UTF-8\""
    )]
    Garbled(String),
    #[error(
        "{0} has no row of headings with a \"key\" and a \"translation\" column; start from `townstead translate export`. \
         If your spreadsheet showed each row in one cell, export with --separator semicolon"
    )]
    NoHeadings(String),
    #[error("{path} has two columns called \"{heading}\"; rename the one that is not to be imported")]
    RepeatedHeading { path: String, heading: &'static str },
    #[error("{0} has no rows under its headings")]
    NoRows(String),
    #[error("{0} does not say which language it is in; add --locale, such as --locale de_de")]
    UnknownLocale(String),
    #[error("{path}:{line} was exported for {found}, not for {expected}; export a sheet for each language")]
    OtherLocale { path: String, line: u64, found: String, expected: String },
    #[error(
        "{0} cannot be read as a lang file, so its translations would be lost; `townstead check` shows the mistake"
    )]
    BrokenLangFile(String),
    #[error(
        "translations are written only into a folder of your own, never into a zip, a jar or the base; add one as the last pack"
    )]
    NowhereToWrite,
}
