//! Why a side cannot be read.

use crate::project::ProjectError;
use crate::source::PackError;

/// A side that is no pack and no usable revision.
#[derive(Debug, thiserror::Error)]
pub enum DiffError {
    #[error(transparent)]
    Cancelled(#[from] crate::cancel::Cancelled),
    #[error(transparent)]
    Project(#[from] ProjectError),
    #[error(transparent)]
    Pack(#[from] PackError),
    #[error("There is no file or folder called {name}. Check how it is spelled. If you meant a git revision: {reason}")]
    NoRepository { name: String, reason: String },
    #[error(
        "There is no file, folder or git revision called {0}. Check how it is spelled. In CI, fetch the revision first, \
         for example with `fetch-depth: 0`."
    )]
    NoSuchSide(String),
    #[error("{0} is both a path and a git revision. Write ./{0} for the path, or {0}~0 for the revision.")]
    Ambiguous(String),
    #[error("Your packs are not in git, so they have no revision {0}. Commit them, or compare two folders.")]
    NothingInGit(String),
    #[error("{0}")]
    Git(#[from] GitError),
}

/// What git, or the system, said.
#[derive(Debug, thiserror::Error)]
pub enum GitError {
    #[error("Git could not be started. Is it installed? The system says: {0}")]
    Start(#[from] std::io::Error),
    #[error("Git says \"{0}\"")]
    Refused(String),
}
