//! Writing a user's file so that it is either all old or all new, whatever happens meanwhile.

use std::io::Write;
use std::path::Path;

use super::ProjectError;
use crate::source::slashed;

/// Writes a file beside the target and renames it into place. A link is followed, and permissions are kept.
pub fn write_atomically(path: &Path, contents: &[u8]) -> Result<(), ProjectError> {
    let write = || -> std::io::Result<()> {
        let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        let existing = target.metadata().ok();
        if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
            return Err(std::io::Error::other("it is not a plain file"));
        }
        let folder = target.parent().unwrap_or(Path::new("."));
        std::fs::create_dir_all(folder)?;
        // Made by hand, as a temporary file is otherwise private to its owner.
        let mut file =
            tempfile::Builder::new().prefix(".townstead-").make_in(folder, |path| std::fs::File::create_new(path))?;
        file.write_all(contents)?;
        existing.map_or(Ok(()), |existing| file.as_file().set_permissions(existing.permissions()))?;
        file.as_file().sync_all()?;
        file.persist(target).map(drop).map_err(|error| error.error)
    };
    write().map_err(|source| ProjectError::Write { path: slashed(path), source })
}
