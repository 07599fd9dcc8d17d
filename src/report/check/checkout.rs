//! Paths as a code host needs them.

use std::path::Path;

use crate::source::slashed;

/// In GitHub Actions, a file's path from the top of the repository, whichever folder the job runs in. Elsewhere, the
/// path as it is.
pub(super) fn path_in_checkout(path: &str) -> String {
    let from_top = || {
        let top = Path::new(&std::env::var_os("GITHUB_WORKSPACE")?).canonicalize().ok()?;
        Path::new(path).canonicalize().ok()?.strip_prefix(top).ok().map(slashed)
    };
    from_top().unwrap_or_else(|| path.trim_start_matches("./").to_owned())
}
