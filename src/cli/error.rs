//! Why a command could not do its job.

use crate::diff::DiffError;
use crate::project::ProjectError;
use crate::report::snippet::of_mistake;
use crate::report::terminal::{BAD, plain_lines, styled};
use crate::suggest::did_you_mean;

#[derive(Debug, thiserror::Error)]
pub(super) enum CliError {
    #[error(transparent)]
    Cancelled(#[from] crate::cancel::Cancelled),
    #[error(transparent)]
    Project(#[from] ProjectError),
    #[error(transparent)]
    File(#[from] crate::source::FileError),
    #[error(transparent)]
    Init(#[from] crate::init::NoPlaceForPack),
    #[error(transparent)]
    Translate(#[from] crate::translate::TranslateError),
    #[error(transparent)]
    Rename(#[from] crate::rename::RenameError),
    #[error(transparent)]
    Zip(#[from] crate::pack::ZipError),
    #[error(transparent)]
    Page(#[from] crate::report::html::PageError),
    #[error(transparent)]
    Write(#[from] super::write::WriteError),
    #[error("The saved village {path} cannot be opened. {source}")]
    Resume { path: String, source: crate::village::SaveError },
    #[error(transparent)]
    Diff(#[from] DiffError),
    #[error("The result could not be printed. The system says: {0}")]
    Print(std::io::Error),
    #[error("Your files cannot be watched for changes. Run the command without --watch. The system says: {0}")]
    Watch(#[from] notify::Error),
    #[error("The work could not be started. Try again with --threads 1. The system says: {0}")]
    Threads(#[from] rayon::ThreadPoolBuildError),
    #[error("There is no {what} called \"{name}\". {}", hint.as_deref().unwrap_or("Check how it is spelled."))]
    Unknown { what: &'static str, name: String, hint: Option<String> },
    #[error("No baseline was written, because only some of your files were checked. Run the command on whole packs.")]
    PartialBaseline,
    #[error("No baseline was written, because there are too many findings. Fix some of them, and try again.")]
    BaselineTooLarge,
    /// Something that was asked for cannot be had.
    #[error("{0}")]
    Unavailable(String),
}

impl CliError {
    pub fn unknown<'a>(what: &'static str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        Self::Unknown { what, name: name.to_owned(), hint: did_you_mean(name, known).map(|it| it.text) }
    }

    pub fn render(&self) -> String {
        let drawn = match self {
            Self::Project(error) | Self::Diff(DiffError::Project(error)) => of_mistake(error, |snippet| snippet.draw()),
            _ => None,
        };
        drawn.unwrap_or_else(|| format!("{} {}", styled(BAD, "error:"), plain_lines(&self.to_string())))
    }
}
