//! The files as the server sees them: the disk from one folder, read once, with the editor's texts on top.

use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use rustc_hash::FxHashMap;

use super::{Document, locked};
use crate::cli::Disk;
use crate::source::limits::FILE_BYTES;
use crate::source::{FileKind, Files, Listing, Memory, Reader};

/// A relative path counts from `folder`, so messages read as those of a command that is run there. A change on the
/// disk calls for a new one.
#[derive(Debug, Default)]
pub struct CachedDisk {
    folder: PathBuf,
    kinds: Cache<FileKind>,
    listings: Cache<Vec<(std::ffi::OsString, FileKind)>>,
    contents: Cache<Arc<[u8]>>,
    real_paths: Cache<PathBuf>,
}

#[derive(Debug)]
struct Cache<T>(Mutex<FxHashMap<std::ffi::OsString, T>>);

impl<T> Default for Cache<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T: Clone> Cache<T> {
    fn get(&self, path: &Path) -> Option<T> {
        locked(&self.0).get(path.as_os_str()).cloned()
    }

    fn put(&self, path: &Path, value: T) -> T {
        locked(&self.0).insert(path.into(), value.clone());
        value
    }

    fn get_or(&self, path: &Path, read: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
        self.get(path).map_or_else(|| Ok(self.put(path, read()?)), Ok)
    }
}

impl CachedDisk {
    pub fn new(folder: &Path) -> Arc<Self> {
        Arc::new(Self { folder: folder.to_owned(), ..Self::default() })
    }

    /// As the disk would be if these documents were saved.
    pub fn with_documents<'d>(self: &Arc<Self>, documents: impl Iterator<Item = &'d Document>) -> Arc<dyn Files> {
        let files = documents.fold(Memory::over(self.clone()), |files, document| {
            let saved = self.bytes(&document.real_path).unwrap_or_default();
            // The editor hides a file's encoding, and would keep it.
            let is_utf8 = str::from_utf8(&saved).is_ok_and(|text| !text.contains('\0'));
            if !document.is_edited && !is_utf8 {
                return files;
            }
            let mark = if saved.starts_with("\u{feff}".as_bytes()) { "\u{feff}" } else { "" };
            files.with(&document.real_path, [mark, &document.text.contents].concat())
        });
        Arc::new(files)
    }

    /// Those of a file that is small enough to keep.
    fn bytes(&self, path: &Path) -> Option<Arc<[u8]>> {
        let read = || {
            let mut bytes = Vec::new();
            Disk.open(&self.folder.join(path))?.take(FILE_BYTES).read_to_end(&mut bytes)?;
            Ok(bytes.into())
        };
        matches!(self.kind(path), Ok(FileKind::File(..FILE_BYTES))).then(|| self.contents.get_or(path, read).ok())?
    }
}

impl Files for CachedDisk {
    fn kind(&self, path: &Path) -> io::Result<FileKind> {
        self.kinds.get_or(path, || Disk.kind(&self.folder.join(path)))
    }

    fn list(&self, folder: &Path) -> io::Result<Listing> {
        if let Some(listed) = self.listings.get(folder) {
            return Ok(listed.into_iter().map(|(name, kind)| (name, Ok(kind))).collect());
        }
        let listing = Disk.list(&self.folder.join(folder))?;
        if let Some(whole) = listing.iter().map(|(name, kind)| Some((name.clone(), *kind.as_ref().ok()?))).collect() {
            self.listings.put(folder, whole);
        }
        Ok(listing)
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Reader>> {
        match self.bytes(path) {
            Some(bytes) => Ok(Box::new(Cursor::new(bytes))),
            None => Disk.open(&self.folder.join(path)),
        }
    }

    fn real_path(&self, path: &Path) -> io::Result<PathBuf> {
        self.real_paths.get_or(path, || Disk.real_path(&self.folder.join(path)))
    }
}
