//! The one way in which the library reaches files: on a disk, in a git revision, or in memory.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::io::{self, Cursor, ErrorKind, Read, Seek};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use super::slashed;

/// An open file. An archive is read by seeking in it.
pub trait Reader: Read + Seek {}
impl<T: Read + Seek> Reader for T {}

/// What a path leads to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FileKind {
    /// With its size.
    File(u64),
    Folder,
    /// A device or a pipe.
    Other,
}

/// What a folder holds, by name.
pub type Listing = BTreeMap<OsString, io::Result<FileKind>>;

/// Files and folders that can be read. Links are followed.
pub trait Files: std::fmt::Debug + Send + Sync {
    fn kind(&self, path: &Path) -> io::Result<FileKind>;
    fn list(&self, folder: &Path) -> io::Result<Listing>;
    fn open(&self, path: &Path) -> io::Result<Box<dyn Reader>>;
    /// The absolute path, without links or `..`. Its end need not exist yet.
    fn real_path(&self, path: &Path) -> io::Result<PathBuf>;

    fn is_file(&self, path: &Path) -> bool {
        matches!(self.kind(path), Ok(FileKind::File(_)))
    }

    fn is_folder(&self, path: &Path) -> bool {
        matches!(self.kind(path), Ok(FileKind::Folder))
    }

    fn is_same(&self, one: &Path, other: &Path) -> bool {
        self.real_path(one).is_ok_and(|one| self.real_path(other).is_ok_and(|other| one == other))
    }

    /// What a folder holds that is not hidden, in order of name.
    fn children(&self, folder: &Path) -> Vec<PathBuf> {
        let names = self.list(folder).unwrap_or_default().into_keys();
        names.filter(|name| !name.as_encoded_bytes().starts_with(b".")).map(|name| folder.join(name)).collect()
    }

    /// A file's text, less any byte-order mark. `most_bytes` keeps a wrong path from filling the memory.
    fn text(&self, path: &Path, most_bytes: u64) -> Result<String, FileError> {
        let read = || {
            let mut bytes = Vec::new();
            if self.open(path)?.take(most_bytes + 1).read_to_end(&mut bytes)? as u64 > most_bytes {
                return Err(io::Error::other(format!("It is over {} MiB. Is it the right file?", most_bytes >> 20)));
            }
            // UTF-16 with no byte-order mark passes for UTF-8, but is full of zeros.
            let text = String::from_utf8(bytes).ok().filter(|text| !text.contains('\0')).ok_or_else(|| {
                let advice = "It is not saved as UTF-8. Save it again, and choose UTF-8 as the encoding.";
                io::Error::new(ErrorKind::InvalidData, advice)
            })?;
            Ok(text.strip_prefix('\u{feff}').map(str::to_owned).unwrap_or(text))
        };
        read().map_err(FileError::at(path))
    }
}

/// A file or folder that cannot be read.
#[derive(Debug, thiserror::Error)]
#[error("{path} cannot be read. {}", match source.kind() {
    ErrorKind::NotFound => "There is no file or folder of that name. Check how it is spelled. In a command, a name with spaces needs quotes.".to_owned(),
    _ => source.to_string(),
})]
pub struct FileError {
    pub path: String,
    pub source: io::Error,
}

impl FileError {
    pub(super) fn at(path: &Path) -> impl Fn(io::Error) -> Self + Copy {
        move |source| Self { path: slashed(path), source }
    }
}

/// Files in memory: by themselves, or on top of others, as an editor's unsaved buffers are.
#[derive(Debug, Clone, Default)]
pub struct Memory {
    /// By real path.
    files: BTreeMap<PathBuf, Arc<[u8]>>,
    below: Option<Arc<dyn Files>>,
    /// The real paths of the files below that count as gone.
    removed: BTreeSet<PathBuf>,
}

impl Memory {
    pub fn over(below: Arc<dyn Files>) -> Self {
        Self { below: Some(below), ..Self::default() }
    }

    /// Adds a file, or hides the one at that path.
    pub fn with(mut self, path: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> Self {
        let path = self.real_path(path.as_ref()).unwrap_or_else(|_| path.as_ref().to_owned());
        self.files.insert(path, contents.as_ref().into());
        self
    }

    /// Takes a file away.
    pub fn without(mut self, path: &Path) -> Self {
        // Its folder lists it under its own name, even if it is a link.
        let folder = path.parent().and_then(|folder| self.real_path(folder).ok()).unwrap_or_default();
        let path = folder.join(path.file_name().unwrap_or_default());
        self.files.remove(&path);
        self.removed.insert(path);
        self
    }

    /// What lies below, unless the file at this path was taken away.
    fn below_at(&self, path: &Path) -> io::Result<&dyn Files> {
        let is_removed = !self.removed.is_empty() && self.removed.contains(&self.real_path(path)?);
        if is_removed { Err(ErrorKind::NotFound.into()) } else { self.below() }
    }

    /// The files at or below a real path, each with the rest of its path and its size.
    fn under<'m>(&'m self, real: &'m Path) -> impl Iterator<Item = (&'m Path, u64)> {
        let later = self.files.range(real.to_owned()..);
        later.map_while(move |(path, bytes)| Some((path.strip_prefix(real).ok()?, bytes.len() as u64)))
    }

    fn below(&self) -> io::Result<&dyn Files> {
        self.below.as_deref().ok_or(ErrorKind::NotFound.into())
    }
}

impl Files for Memory {
    fn kind(&self, path: &Path) -> io::Result<FileKind> {
        match self.under(&self.real_path(path)?).next() {
            Some((rest, size)) if rest.as_os_str().is_empty() => Ok(FileKind::File(size)),
            Some(_) => Ok(FileKind::Folder),
            None => self.below_at(path)?.kind(path),
        }
    }

    fn list(&self, folder: &Path) -> io::Result<Listing> {
        let real = self.real_path(folder)?;
        let own = self.under(&real).filter_map(|(rest, size)| {
            let kind = if rest.iter().count() == 1 { FileKind::File(size) } else { FileKind::Folder };
            Some((rest.iter().next()?.to_owned(), Ok(kind)))
        });
        let (own, mut below) = (own.collect::<Listing>(), self.below().and_then(|below| below.list(folder)));
        below.iter_mut().for_each(|listing| listing.retain(|name, _| !self.removed.contains(&real.join(name))));
        if own.is_empty() { below } else { Ok(below.unwrap_or_default().into_iter().chain(own).collect()) }
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Reader>> {
        match self.files.get(&self.real_path(path)?) {
            Some(bytes) => Ok(Box::new(Cursor::new(bytes.clone()))),
            None => self.below_at(path)?.open(path),
        }
    }

    /// With nothing below, the current folder is the root.
    fn real_path(&self, path: &Path) -> io::Result<PathBuf> {
        if let Some(below) = &self.below {
            return below.real_path(path);
        }
        let mut real = PathBuf::from("/");
        for step in path.components().filter(|step| *step != Component::CurDir) {
            if step == Component::ParentDir { _ = real.pop() } else { real.push(step) }
        }
        Ok(real)
    }
}
