//! How much is translated, a sheet for a translator, and the way back into the lang files.

mod destination;
mod entry;
mod error;
mod export;
mod formula;
mod import;
mod lang_file;
mod locale;
mod progress;
mod record;
mod sheet;
mod site;
mod stamp;
mod status;
mod usage;

pub use entry::{Entries, Entry, Kind, Owner, Scope, entries};
pub use error::TranslateError;
pub use export::{Export, UnsavedWork};
pub use import::{Import, RowDiagnostic, RowProblem};
pub use locale::Locale;
pub use progress::translated_lines;
pub use record::record;
pub use sheet::{Separator, Sheet};
pub use site::EnglishFile;
pub use status::{LocaleStatus, Missing, Status};

use crate::project::{Project, ProjectError, Settings};

/// Loads the packs. One that is to hold nothing but translations of the base may still be empty.
pub fn open(settings: &Settings) -> Result<Project, ProjectError> {
    Project::open_perhaps_nothing(settings).map(Project::with_all_files)
}
