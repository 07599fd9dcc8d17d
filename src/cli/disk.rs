//! The files of this computer.

use std::fs::{File, Metadata};
use std::io::{self, BufReader, ErrorKind};
use std::path::{Path, PathBuf};

use crate::source::{FileKind, Files, Listing, Reader};

/// The disk. A relative path counts from the current folder.
#[derive(Debug)]
pub struct Disk;

fn kind_of(found: Metadata) -> FileKind {
    match found.is_dir() {
        true => FileKind::Folder,
        false if found.is_file() => FileKind::File(found.len()),
        false => FileKind::Other,
    }
}

/// A path without the `\\?\` that Windows puts before a real one. Users, editors and git do not know that form, and
/// the standard library brings it back where a path is long.
pub(super) fn ordinary(path: PathBuf) -> PathBuf {
    match path.to_str().filter(|_| cfg!(windows)).and_then(|text| text.strip_prefix(r"\\?\")) {
        Some(rest) if rest.starts_with(r"UNC\") => format!(r"\{}", &rest[3..]).into(),
        Some(rest) if rest.get(1..2) == Some(":") => rest.into(),
        _ => path,
    }
}

impl Files for Disk {
    fn kind(&self, path: &Path) -> io::Result<FileKind> {
        path.metadata().map(kind_of)
    }

    fn list(&self, folder: &Path) -> io::Result<Listing> {
        let entries = folder.read_dir()?.map(|entry| {
            let entry = entry?;
            let found = entry.metadata().and_then(|it| if it.is_symlink() { entry.path().metadata() } else { Ok(it) });
            Ok((entry.file_name(), found.map(kind_of)))
        });
        entries.collect()
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Reader>> {
        Ok(Box::new(BufReader::new(File::open(path)?)))
    }

    fn real_path(&self, path: &Path) -> io::Result<PathBuf> {
        let path = std::path::absolute(path)?;
        match (path.canonicalize(), path.parent().zip(path.file_name())) {
            // A circle of links gives another error, so this comes to an end.
            (Err(error), Some((folder, name))) if error.kind() == ErrorKind::NotFound => match path.read_link() {
                Ok(link) => self.real_path(&folder.join(link)),
                Err(_) => Ok(self.real_path(folder)?.join(name)),
            },
            // Some drives, such as those in memory, cannot tell a real path.
            (Err(_), _) if cfg!(windows) && path.exists() => Ok(path),
            (real, _) => real.map(ordinary),
        }
    }
}
