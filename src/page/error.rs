//! Why the page cannot do what was asked.

use serde_json::{Value, json};

use crate::project::ProjectError;
use crate::report::hosted;
use crate::report::snippet::of_mistake;
use crate::report::terminal::plain_lines;
use crate::source::PackError;

#[derive(Debug, thiserror::Error)]
pub(super) enum Refusal {
    #[error(transparent)]
    Project(#[from] ProjectError),
    #[error(transparent)]
    Cancelled(#[from] crate::cancel::Cancelled),
    #[error(transparent)]
    Page(#[from] crate::report::html::PageError),
    #[error("The zip could not be made: {0}")]
    Zip(#[from] zip::result::ZipError),
    #[error("The page has asked for something that it cannot have: {0}")]
    Request(#[from] serde_json::Error),
    #[error("Drop a pack on this page first.")]
    NothingOpen,
    #[error("No conversation has this seed. Your pack may have changed since the report was made.")]
    NoSuchSeed,
    #[error("Nothing was changed, because some files do not load. Fix the errors in the tab Findings first.")]
    LoadErrors,
}

impl Refusal {
    /// The message that a terminal would show, and what to do about it here.
    pub fn shown(&self) -> Value {
        let project = if let Self::Project(error) = self { Some(error) } else { None };
        project.and_then(|error| of_mistake(error, hosted::snippet)).unwrap_or_else(|| {
            let help = Vec::from_iter(project.and_then(help));
            json!({ "severity": "error", "message": plain_lines(&self.to_string()), "help": help })
        })
    }
}

fn help(error: &ProjectError) -> Option<&'static str> {
    Some(match error {
        ProjectError::Pack(PackError::NoData(_) | PackError::BadArchive { .. }) | ProjectError::NothingToRead(_) => {
            "On this page, drop the whole folder that holds pack.mcmeta and data, or a zip of the pack."
        }
        ProjectError::Pack(PackError::Unreadable(_)) | ProjectError::Config(_) => {
            "This page sees only what you drop on it. If townstead.toml names a file outside your folder, drop that too."
        }
        ProjectError::PacksBelow { .. } => "On this page, drop only the pack that you mean.",
        ProjectError::NotABase(_) | ProjectError::DamagedBase(_) => {
            "On this page, drop another jar, or remove this one."
        }
        ProjectError::Unread { .. } => "On this page, the tab Findings has checked the other files.",
        _ => return None,
    })
}
