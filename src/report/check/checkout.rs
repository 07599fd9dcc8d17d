//! Paths as a code host needs them.

use std::path::Path;

use crate::project::Settings;
use crate::source::slashed;

/// In GitHub Actions, a file's path from the top of the repository, whichever folder the job runs in. Elsewhere, the
/// path as it is.
pub(super) fn path_in_checkout(Settings { files, checkout, .. }: &Settings, path: &str) -> String {
    let from_top = || {
        let top = files.real_path(checkout.as_ref()?).ok()?;
        let real = files.real_path(Path::new(path)).ok().filter(|real| files.is_file(real))?;
        real.strip_prefix(top).ok().map(slashed)
    };
    from_top().unwrap_or_else(|| path.trim_start_matches("./").to_owned())
}
