//! What keeps the tool from doing its job.

use std::ops::Range;

use crate::source::PackError;

/// A path, configuration or scenario that cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum ProjectError {
    #[error(transparent)]
    Pack(#[from] PackError),
    #[error("{path} is not a pack, but it holds {packs}. Add the one that you mean to the command")]
    PacksBelow { path: String, packs: String },
    #[error("{path} was not read: {why}{}. Without it no result would be true; `townstead check` checks the other files", if *others > 0 { format!(" (and {others} more)") } else { String::new() })]
    Unread { path: String, why: String, others: usize },
    #[error(
        "{0} cannot be the base, because it does not hold the mod's own dialogue. Give the jar of a Townstead version that has generative dialogue, or use --base builtin"
    )]
    NotABase(String),
    #[error(
        "the base is damaged, or is from a newer Townstead than this program knows: {0} does not load. Download the mod again, or use --base builtin"
    )]
    DamagedBase(String),
    #[error("{folder} is not the place for a new pack: {why}. Run `townstead init {instead}` instead")]
    NoPlaceForPack { folder: String, why: &'static str, instead: String },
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
