//! Read-only copies of the files in a jar, a zip or the built-in base, which an editor cannot open where they are.
//!
//! They lie in the user's cache folder. A file's copy always has the same path, so copies do not pile up.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use sha2::{Digest, Sha256};

use crate::cli::Disk;
use crate::cli::file_name::is_reserved;
use crate::source::{Files, Pack};

static FOLDER: LazyLock<Option<PathBuf>> = LazyLock::new(|| {
    let given = |name| std::env::var_os(name).map(PathBuf::from).filter(|it| it.is_absolute());
    let in_home = if cfg!(target_os = "macos") { "Library/Caches" } else { ".cache" };
    let cache = given("XDG_CACHE_HOME").or_else(|| given("LOCALAPPDATA").filter(|_| cfg!(windows)));
    Some(cache.or_else(|| Some(std::env::home_dir()?.join(in_home)))?.join("townstead").join("read-only"))
});

pub fn is_copy(real_path: &Path) -> bool {
    FOLDER.as_ref().and_then(|it| Disk.real_path(it).ok()).is_some_and(|it| real_path.starts_with(it))
}

/// Where the copy of a pack's file belongs. `project` is the folder that the pack's label counts from.
pub fn path(project: &Path, pack: &Pack, inside: &str) -> Option<PathBuf> {
    let name = pack.label.rsplit('/').next().unwrap_or_default().chars().take(40);
    let name: String = name.map(|it| if it.is_ascii_alphanumeric() { it } else { '-' }).collect();
    let whose = digest(&format!("{}\n{}", project.display(), pack.label));
    // A zip can hold any name at all.
    let inside = if inside.split('/').all(is_plain) { inside.to_owned() } else { format!("{}.json", digest(inside)) };
    Some(inside.split('/').fold(FOLDER.as_ref()?.join(format!("{name}-{whose}")), |path, step| path.join(step)))
}

fn digest(text: &str) -> String {
    Sha256::digest(text).iter().take(6).map(|byte| format!("{byte:02x}")).collect()
}

/// Whether a step of a path names one file of its own on every system.
fn is_plain(step: &str) -> bool {
    let has_plain_letters = step.bytes().all(|it| matches!(it, b'a'..=b'z' | b'0'..=b'9' | b'_' | b'-' | b'.'));
    has_plain_letters && !is_reserved(step) && (1..200).contains(&step.len())
}

/// Gives a copy this text, unless it has it.
pub fn write(path: &Path, text: &str) -> io::Result<()> {
    let (top, folder) = FOLDER.as_ref().zip(path.parent()).ok_or(io::ErrorKind::NotFound)?;
    make_private(top)?;
    let found = path.symlink_metadata().ok().filter(|it| it.is_file() && it.permissions().readonly());
    if found.is_some_and(|it| it.len() == text.len() as u64) && std::fs::read(path)? == text.as_bytes() {
        return Ok(());
    }
    std::fs::create_dir_all(folder)?;
    let mut staged = tempfile::NamedTempFile::new_in(folder)?;
    staged.write_all(text.as_bytes())?;
    // Windows replaces no read-only file, and clears that mark when it keeps a temporary one.
    if cfg!(windows) {
        _ = std::fs::remove_file(path);
    }
    let file = staged.persist(path)?;
    let mut permissions = file.metadata()?.permissions();
    permissions.set_readonly(true);
    file.set_permissions(permissions)
}

fn make_private(folder: &Path) -> io::Result<()> {
    std::fs::create_dir_all(folder)?;
    if folder.is_symlink() {
        return Err(io::Error::other("Its folder is a link."));
    }
    // Only its owner can do this, so it also refuses a folder that someone else has made.
    #[cfg(unix)]
    std::fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
    Ok(())
}
