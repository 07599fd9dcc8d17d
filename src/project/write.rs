//! Writing a user's file so that it is either all old or all new, whatever happens meanwhile.

use std::io::{Error, ErrorKind, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use super::ProjectError;
use crate::source::slashed;

/// Writes a file beside the target and renames it into place. A link is followed, and permissions are kept.
pub fn write_atomically(path: &Path, contents: &[u8]) -> Result<(), ProjectError> {
    let write = || {
        let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        let existing = target.metadata().ok();
        match &existing {
            Some(existing) if !existing.is_file() => return Err(Error::other("it is not a plain file")),
            Some(existing) if existing.permissions().readonly() => return Err(Error::other("it is read-only")),
            _ => {}
        }
        let file = stage(&target, contents, existing.map(|existing| existing.permissions()))?;
        file.persist(target).map(drop).map_err(|error| error.error)
    };
    write().map_err(|source| ProjectError::Write { path: slashed(path), source })
}

/// The same where nothing stands at the path yet, not even a link. Says whether it wrote.
pub fn create_atomically(path: &Path, contents: &[u8]) -> Result<bool, ProjectError> {
    let create = || match stage(&std::path::absolute(path)?, contents, None)?.persist_noclobber(path) {
        Err(refused) if refused.error.kind() == ErrorKind::AlreadyExists => Ok(false),
        written => written.map(|_| true).map_err(|refused| refused.error),
    };
    create().map_err(|source| ProjectError::Write { path: slashed(path), source })
}

/// If we are killed, this file stays. Its name is hidden and has no ending, so that nothing takes it for a pack's.
fn stage(target: &Path, contents: &[u8], permissions: Option<std::fs::Permissions>) -> std::io::Result<NamedTempFile> {
    let folder = target.parent().unwrap_or(Path::new("."));
    std::fs::create_dir_all(folder)?;
    // Made by hand, as a temporary file is otherwise private to its owner.
    let mut file =
        tempfile::Builder::new().prefix(".townstead-").make_in(folder, |path| std::fs::File::create_new(path))?;
    permissions.map_or(Ok(()), |permissions| file.as_file().set_permissions(permissions))?;
    file.write_all(contents)?;
    file.as_file().sync_all().map(|()| file)
}
