//! What was dropped on the page. A file is read only when someone opens it, and only as far as they read.

use std::collections::BTreeMap;
use std::io::{self, BufReader, ErrorKind, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Deserialize;

use crate::config::{CONFIG_FILE, DEFAULT_BASELINE, JUDGEMENTS_FILE};
use crate::project::{Choices, ProjectError, Settings};
use crate::source::{FileKind, Files, Listing, MCMETA, Memory, Reader};

/// Each read is a call to the browser, so most files should need only one.
const BUFFER_BYTES: u64 = 1 << 20;
const UNREADABLE: &str = "It has changed or moved since you dropped it, or the browser may not read it. Drop it again.";

/// Gives so many bytes from an offset in the file of this number, or none if it cannot be read.
pub type ReadBytes = Arc<dyn Fn(usize, u64, usize) -> Option<Vec<u8>> + Send + Sync>;

/// The files by number, each with its path and size.
#[derive(Debug, Deserialize)]
pub struct Listed {
    files: Vec<(PathBuf, u64)>,
    /// The path of the one that is the mod's jar.
    jar: Option<String>,
}

struct Dropped {
    /// The same files, empty, for their folders.
    tree: Memory,
    /// By real path: the number and the size.
    files: BTreeMap<PathBuf, (usize, u64)>,
    read: ReadBytes,
}

struct Opened {
    number: usize,
    size: u64,
    offset: u64,
    read: ReadBytes,
}

impl Listed {
    /// Those of a terminal in the folder that holds what was dropped, with all of it named in the command.
    pub fn settings(self, read: ReadBytes) -> Result<Settings, ProjectError> {
        let tree = self.files.iter().fold(Memory::default(), |tree, (path, _)| tree.with(path, []));
        let numbered = self.files.iter().enumerate();
        let files = numbered.filter_map(|(number, (path, size))| Some((tree.real_path(path).ok()?, (number, *size))));
        let files = Arc::new(Dropped { files: files.collect(), tree, read });
        let is_one_of = |path: &Path, names: &[&str]| names.iter().any(|name| path == Path::new(name));
        let mut packs = Vec::from_iter(files.list(Path::new(".")).unwrap_or_default().into_keys().map(PathBuf::from));
        packs.retain(|path| !is_one_of(path, &[CONFIG_FILE, JUDGEMENTS_FILE, DEFAULT_BASELINE]));
        // A jar by itself is what the user wants checked.
        let base = self.jar.filter(|_| packs.len() > 1);
        packs.retain(|path| !is_one_of(path, base.as_deref().as_slice()));
        // These are the inside of a pack.
        if packs.iter().any(|path| is_one_of(path, &["data", MCMETA])) {
            packs.clear();
        }
        let config = packs.iter().map(|pack| pack.join(CONFIG_FILE)).find(|path| files.is_file(path));
        // A folder's own settings may name the packs in it.
        if let ([_], Some(config)) = (&packs[..], &config)
            && !crate::config::Config::find(&*files, Some(config))?.packs.is_empty()
        {
            packs.clear();
        }
        let has_jar = base.is_some();
        let mut settings = Settings::resolve(files, Choices { packs, base, config, ..Choices::default() })?;
        settings.config.matrix.bases.retain(|_| !has_jar);
        Ok(settings)
    }
}

impl Dropped {
    fn file(&self, path: &Path) -> io::Result<(usize, u64)> {
        self.files.get(&self.real_path(path)?).copied().ok_or(ErrorKind::NotFound.into())
    }

    fn with_size(&self, path: &Path, kind: FileKind) -> io::Result<FileKind> {
        Ok(if kind == FileKind::Folder { kind } else { FileKind::File(self.file(path)?.1) })
    }
}

impl std::fmt::Debug for Dropped {
    fn fmt(&self, output: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.files.fmt(output)
    }
}

impl Files for Dropped {
    fn kind(&self, path: &Path) -> io::Result<FileKind> {
        self.with_size(path, self.tree.kind(path)?)
    }

    fn list(&self, folder: &Path) -> io::Result<Listing> {
        let entries = self.tree.list(folder)?.into_iter();
        Ok(entries
            .map(|(name, kind)| (name.clone(), kind.and_then(|it| self.with_size(&folder.join(name), it))))
            .collect())
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Reader>> {
        let (number, size) = self.file(path)?;
        let opened = Opened { number, size, offset: 0, read: self.read.clone() };
        Ok(Box::new(Buffered(BufReader::with_capacity(size.min(BUFFER_BYTES) as usize, opened))))
    }

    fn real_path(&self, path: &Path) -> io::Result<PathBuf> {
        self.tree.real_path(path)
    }
}

impl Read for Opened {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let length = self.size.saturating_sub(self.offset).min(into.len() as u64) as usize;
        if length > 0 {
            let bytes = (self.read)(self.number, self.offset, length).filter(|bytes| bytes.len() == length);
            into[..length].copy_from_slice(&bytes.ok_or_else(|| io::Error::other(UNREADABLE))?);
        }
        self.offset += length as u64;
        Ok(length)
    }
}

impl Seek for Opened {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let offset = match to {
            SeekFrom::Start(offset) => Some(offset),
            SeekFrom::End(step) => self.size.checked_add_signed(step),
            SeekFrom::Current(step) => self.offset.checked_add_signed(step),
        };
        self.offset = offset.ok_or(ErrorKind::InvalidInput)?;
        Ok(self.offset)
    }
}

/// Keeps its buffer when it seeks nearby, as is done for each entry of a zip.
struct Buffered(BufReader<Opened>);

impl Read for Buffered {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        self.0.read(into)
    }
}

impl Seek for Buffered {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let step = match to {
            SeekFrom::Start(offset) => offset.checked_signed_diff(self.0.stream_position()?),
            SeekFrom::Current(step) => Some(step),
            SeekFrom::End(_) => None,
        };
        let Some(step) = step else { return self.0.seek(to) };
        self.0.seek_relative(step)?;
        self.0.stream_position()
    }
}
