//! Files with some paths taken from elsewhere.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{FileKind, Files, Listing, Reader};

/// Reads what lies at or below some paths from `inside`, and everything else from `rest`.
#[derive(Debug)]
pub struct Mounted {
    /// Real paths, as `rest` has them.
    roots: Vec<PathBuf>,
    inside: Arc<dyn Files>,
    rest: Arc<dyn Files>,
}

impl Mounted {
    pub fn new(paths: &[PathBuf], inside: Arc<dyn Files>, rest: Arc<dyn Files>) -> Self {
        Self { roots: paths.iter().filter_map(|path| rest.real_path(path).ok()).collect(), inside, rest }
    }

    fn files_at(&self, path: &Path) -> &dyn Files {
        let is_below = |root| self.rest.real_path(path).is_ok_and(|real| real.starts_with(root));
        if self.roots.iter().any(is_below) { &*self.inside } else { &*self.rest }
    }

    /// The names in a folder that lead to one of the paths.
    fn ways_from(&self, folder: &Path) -> impl Iterator<Item = &std::ffi::OsStr> {
        let real = self.rest.real_path(folder).ok();
        self.roots.iter().filter_map(move |root| root.strip_prefix(real.as_ref()?).ok()?.iter().next())
    }
}

impl Files for Mounted {
    fn kind(&self, path: &Path) -> io::Result<FileKind> {
        self.files_at(path)
            .kind(path)
            .or_else(|error| self.ways_from(path).next().map(|_| FileKind::Folder).ok_or(error))
    }

    fn list(&self, folder: &Path) -> io::Result<Listing> {
        let own: Listing =
            self.ways_from(folder).map(|name| (name.to_owned(), self.kind(&folder.join(name)))).collect();
        let listed = self.files_at(folder).list(folder);
        if own.is_empty() { listed } else { Ok(listed.unwrap_or_default().into_iter().chain(own).collect()) }
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Reader>> {
        self.files_at(path).open(path)
    }

    fn real_path(&self, path: &Path) -> io::Result<PathBuf> {
        self.rest.real_path(path)
    }
}
