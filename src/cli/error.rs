//! Why a command could not do its job.

use crate::lint::Severity;
use crate::project::ProjectError;
use crate::report::snippet::Snippet;
use crate::report::terminal::{BAD, plain_lines, styled};
use crate::source::SourceFile;
use crate::suggest::did_you_mean;

#[derive(Debug, thiserror::Error)]
pub(super) enum CliError {
    #[error(transparent)]
    Cancelled(#[from] crate::cancel::Cancelled),
    #[error(transparent)]
    Project(#[from] ProjectError),
    #[error(transparent)]
    Translate(#[from] crate::translate::TranslateError),
    #[error(transparent)]
    Page(#[from] crate::report::html::PageError),
    #[error(transparent)]
    Write(#[from] super::write::WriteError),
    #[error("cannot resume {path}: {source}")]
    Resume { path: String, source: crate::village::SaveError },
    #[error(transparent)]
    Diff(#[from] crate::diff::DiffError),
    #[error("cannot print the result: {0}")]
    Print(std::io::Error),
    #[error("cannot watch for changes: {0}")]
    Watch(#[from] notify::Error),
    #[error("cannot start the threads: {0}")]
    Threads(#[from] rayon::ThreadPoolBuildError),
    #[error("there is no {what} called \"{name}\"{}", hint.as_ref().map_or_else(String::new, |hint| format!("; {hint}")))]
    Unknown { what: &'static str, name: String, hint: Option<String> },
    #[error(
        "these packs have no topic, so villagers have nothing to talk about; put them on a base with --base builtin"
    )]
    NoTopic,
    /// Something that was asked for cannot be had.
    #[error("{0}")]
    Unavailable(String),
}

impl CliError {
    pub fn unknown<'a>(what: &'static str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        Self::Unknown { what, name: name.to_owned(), hint: did_you_mean(name, known) }
    }

    pub fn render(&self) -> String {
        let Self::Project(ProjectError::Toml { message, help, at }) = self else {
            return format!("{} {}", styled(BAD, "error:"), plain_lines(&self.to_string()));
        };
        let file = SourceFile::loose(at.path.clone(), &at.text);
        let (span, help) = (at.span.clone(), help.as_deref());
        Snippet { severity: Severity::Error, message, help, path: &at.path, file: &file, span, label: None }.draw()
    }
}
