//! What keeps the tool from doing its job.

use crate::cancel::Cancelled;
use crate::config::ConfigError;
use crate::source::PackError;

/// A path, configuration or scenario that cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum ProjectError {
    #[error(transparent)]
    Pack(#[from] PackError),
    #[error(transparent)]
    Config(#[from] ConfigError),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
    /// A word in the choice of a scene.
    #[error("{0}")]
    Scene(String),
    #[error("{path} is not a pack, but it holds {packs}. Add the pack that you mean to the command.")]
    PacksBelow { path: String, packs: String },
    #[error("{path} was not read: {why}{}. Without it, the result could be wrong. Run `townstead check` to check the other files.", if *others > 0 { format!(" (and {others} more)") } else { String::new() })]
    Unread { path: String, why: String, others: usize },
    #[error(
        "{0} cannot be the base, because it does not hold the mod's own dialogue. Give the jar of a Townstead version that has generative dialogue, or use --base builtin."
    )]
    NotABase(String),
    #[error(
        "The base is damaged, or is from a newer Townstead than this program knows: {0} does not load. Download the mod again, or use --base builtin."
    )]
    DamagedBase(String),
    #[error(
        "There is no dialogue to read in {0}. A pack keeps its lines in files such as data/mypack/dialogue_line/greeting.json. To start one, run `townstead init`."
    )]
    NothingToRead(String),
    #[error("These packs have no topic, so villagers have nothing to talk about. Add --base builtin to get some.")]
    NoTopic,
    #[error("No line has the key, id, place or words \"{what}\".{}", near.as_ref().map_or_else(String::new, |near| format!(" Did you mean {near}?")))]
    NoSuchPart { what: String, near: Option<String> },
    #[error("\"{what}\" fits {} lines. Run the command again with one of these keys:\n  {}", candidates.len(), candidates[..candidates.len().min(12)].join("\n  "))]
    SeveralParts { what: String, candidates: Vec<String> },
}
