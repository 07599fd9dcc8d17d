//! What keeps the tool from doing its job.

use std::ops::Range;

use crate::source::PackError;

/// A path, configuration or scenario that cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum ProjectError {
    #[error(transparent)]
    Pack(#[from] PackError),
    #[error("there is no dialogue to read in {0}: expected files such as data/<namespace>/dialogue_line/<name>.json")]
    NothingToRead(String),
    #[error("cannot read {path}: {source}")]
    Read { path: String, source: std::io::Error },
    #[error("no line has the key, id, place or words \"{what}\"{}", near.as_ref().map_or_else(String::new, |near| format!("; did you mean {near}?")))]
    NoSuchPart { what: String, near: Option<String> },
    #[error("\"{what}\" fits {} lines; name one by its key:\n  {}", candidates.len(), candidates[..candidates.len().min(12)].join("\n  "))]
    SeveralParts { what: String, candidates: Vec<String> },
    /// A mistake in the configuration or in a scenario.
    #[error("{message}")]
    Toml { message: String, help: Option<String>, at: Box<Location> },
}

/// A place in a TOML file.
#[derive(Debug, Clone)]
pub struct Location {
    pub path: String,
    pub text: String,
    pub span: Range<usize>,
}
