//! How much is translated, a sheet for a translator, and the way back into the lang files.

mod destination;
mod entry;
mod error;
mod export;
mod formula;
mod import;
mod lang_file;
mod locale;
mod sheet;
mod stamp;
mod status;
mod usage;

pub use entry::{Entry, Holder, Kind, Scope, entries};
pub use error::TranslateError;
pub use export::Export;
pub use import::{Import, Remark, Snag};
pub use locale::Locale;
pub use sheet::{Separator, Sheet};
pub use status::{LocaleStatus, Status};

use crate::format;
use crate::project::{Project, ProjectError, Settings};
use crate::source::{Medium, Pack, PackError, slashed};

/// Loads the packs. One that is to hold nothing but translations of the base may still be empty.
pub fn open(settings: &Settings) -> Result<Project<'_>, ProjectError> {
    Project::of_perhaps_nothing(settings, read_packs(settings)?)
}

fn read_packs(settings: &Settings) -> Result<Vec<Pack>, ProjectError> {
    let read_one = |path: &std::path::PathBuf| match Pack::open(path, format::wanted) {
        Err(PackError::NoData { .. }) if path.join("pack.mcmeta").is_file() => {
            Ok(Pack { medium: Medium::Folder(path.clone()), ..Pack::from_files(&slashed(path), []) })
        }
        opened => Ok(opened?),
    };
    match Project::read_packs(&settings.packs) {
        Err(ProjectError::Pack(PackError::NoData { .. })) => settings.packs.iter().map(read_one).collect(),
        read => read,
    }
}
