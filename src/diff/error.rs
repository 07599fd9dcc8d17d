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
    #[error("there is no file or folder called {name}, and it cannot be read as a git revision: {reason}")]
    NoRepository { name: String, reason: String },
    #[error(
        "{0} is neither a path nor a revision of this git repository; a shallow clone, as CI often makes, must fetch it \
         first"
    )]
    NoSuchSide(String),
    #[error("{0} is both a path and a git revision; write ./{0} for the path, or {0}~0 for the revision")]
    Ambiguous(String),
    #[error("git keeps none of the packs, so they have no revision {0}")]
    NothingInGit(String),
    #[error("{path} is a link or a submodule at {revision}; check that revision out, and give its path instead")]
    Link { path: String, revision: String },
    #[error("{0}")]
    Git(#[from] GitError),
}

/// What git, or the system, said.
#[derive(Debug, thiserror::Error)]
pub enum GitError {
    #[error("cannot run git: {0}")]
    Start(#[from] std::io::Error),
    #[error("git says \"{0}\"")]
    Refused(String),
}
