//! One pack, wherever its files come from.

use std::io::Read;
use std::path::{Path, PathBuf};

use include_dir::{Dir, File, include_dir};

use super::json::hold_more_values;
use super::limits::{ENTRIES, FILE_BYTES, PACK_BYTES, PACK_VALUES};
use super::{Damage, SourceFile, archive, folder};

static BUILT_IN_BASE: Dir = include_dir!("$CARGO_MANIFEST_DIR/base");

/// The files that a pack holds for us.
#[derive(Debug)]
pub struct Pack {
    /// Its path as the user gave it, with `/`.
    pub label: String,
    pub medium: Medium,
    /// The files and folders in it that the user named; empty for all of it.
    pub focus: Vec<String>,
    /// The folder in which an archive holds the pack, where the game does not look.
    pub extra_folder: Option<String>,
    /// An archive names its files with `\`, so the game finds none of them.
    pub has_backslashes: bool,
    /// Sorted by path.
    pub files: Vec<SourceFile>,
}

/// Where a pack's files are.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Medium {
    Folder(PathBuf),
    Archive,
    BuiltIn,
    Memory,
}

/// How much a file matters to the caller.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Want {
    Never,
    /// The game does not read it, but a writer may have meant it to. It is not read from a jar.
    Perhaps,
    Always,
}

/// Says, by its path in the pack, how much a file matters.
pub type Wanted = fn(&str) -> Want;

/// A pack that cannot be read at all.
#[derive(Debug, thiserror::Error)]
pub enum PackError {
    #[error("cannot read {path}: {source}")]
    Unreadable { path: String, source: std::io::Error },
    #[error("{path} is not a pack: it is no folder, and cannot be read as a zip or jar ({source})")]
    BadArchive { path: String, source: zip::result::ZipError },
    #[error("{path} is not a pack: it has no folder called data{}", inner.as_ref().map_or_else(String::new, |inner| format!("; did you mean {inner}?")))]
    NoData { path: String, inner: Option<String> },
    #[error("{0} holds more than {ENTRIES} files, which is the most that townstead reads")]
    TooManyFiles(String),
    #[error("{0} holds more than {mebibytes} MiB of dialogue files, which is the most that townstead reads", mebibytes = PACK_BYTES >> 20)]
    TooLarge(String),
    #[error("{0} holds more than {PACK_VALUES} JSON values, which is the most that townstead reads")]
    TooManyValues(String),
}

/// A path with `/`, on any system.
pub fn slashed(path: &Path) -> String {
    path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}

/// Every file in or below a folder that is built into the binary.
pub fn embedded_files<'d>(folder: &Dir<'d>) -> Vec<&'d File<'d>> {
    folder.files().chain(folder.dirs().flat_map(embedded_files)).collect()
}

/// Reads up to one byte more than a file may have.
pub(super) fn read_limited(opened: std::io::Result<impl Read>, stated_size: u64) -> Result<Vec<u8>, Damage> {
    if stated_size > FILE_BYTES {
        return Err(Damage::TooLarge);
    }
    let mut bytes = Vec::with_capacity(stated_size as usize + 1);
    let read = opened.and_then(|reader| reader.take(FILE_BYTES + 1).read_to_end(&mut bytes));
    match read.map_err(|error| Damage::Unreadable(error.to_string()))? as u64 {
        ..=FILE_BYTES => Ok(bytes),
        _ => Err(Damage::TooLarge),
    }
}

impl Pack {
    /// Reads a folder, a zip or a jar. A file or folder inside a pack gives that pack, with a focus.
    pub fn open(path: &Path, wanted: Wanted) -> Result<Self, PackError> {
        let unreadable = |source| PackError::Unreadable { path: slashed(path), source };
        let is_folder = path.metadata().map_err(unreadable)?.is_dir();
        if is_folder && path.join("data").is_dir() {
            folder::read(path, wanted)
        } else if let Some((root, inside)) = folder::enclosing_pack(path, wanted) {
            Ok(Self { focus: vec![inside], ..folder::read(&root, wanted)? })
        } else if is_folder {
            path.read_dir().map_err(unreadable)?;
            Err(PackError::NoData { path: slashed(path), inner: folder::inner_pack(path).as_deref().map(slashed) })
        } else if path.is_file() {
            let file = std::fs::File::open(path).map_err(unreadable)?;
            Self::from_archive(slashed(path), std::io::BufReader::new(file), wanted)
        } else {
            Err(unreadable(std::io::ErrorKind::InvalidInput.into()))
        }
    }

    /// The files and folders that opening this path would read, whether or not they exist yet.
    pub fn contents_on_disk(path: &Path, wanted: Wanted) -> Vec<PathBuf> {
        let enclosing = folder::enclosing_pack(path, wanted).filter(|_| !path.join("data").is_dir());
        match enclosing.map_or_else(|| path.to_owned(), |(root, _)| root) {
            root if root.is_dir() => folder::TOP_LEVEL.map(|name| root.join(name)).into(),
            archive => vec![archive],
        }
    }

    /// Reads a zip or a jar.
    pub fn from_archive(label: String, reader: impl Read + std::io::Seek, wanted: Wanted) -> Result<Self, PackError> {
        archive::read(label, reader, wanted)
    }

    /// A pack of files that are already in memory, each with its path in the pack.
    pub fn from_files(label: &str, files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Self {
        let files = files.into_iter().map(|(path, bytes)| SourceFile::new(path, Ok(bytes)));
        Self::new(label.to_owned(), Medium::Memory, files.collect())
    }

    /// Our stand-in for the mod's own data.
    pub fn built_in() -> Self {
        let files = embedded_files(&BUILT_IN_BASE).into_iter().map(|it| (slashed(it.path()), it.contents().to_vec()));
        Self { medium: Medium::BuiltIn, ..Self::from_files("builtin", files) }
    }

    pub(super) fn new(label: String, medium: Medium, mut files: Vec<SourceFile>) -> Self {
        files.sort_by(|one, other| one.path.cmp(&other.path));
        Self { label, medium, focus: Vec::new(), extra_folder: None, has_backslashes: false, files }
    }

    /// Refuses a pack whose files, once parsed, would fill the memory.
    pub fn check_size(&self, wanted: Wanted) -> Result<(), PackError> {
        let parsed = self.files.iter().filter(|file| wanted(&file.path) == Want::Always).map(|file| file.text.as_str());
        if hold_more_values(parsed, PACK_VALUES) { Err(PackError::TooManyValues(self.label.clone())) } else { Ok(()) }
    }

    /// If a path is this folder or lies in it, widens the focus to take it in, and says so.
    pub fn absorb(&mut self, path: &Path, wanted: Wanted) -> bool {
        let Medium::Folder(own) = &self.medium else { return false };
        let is_own =
            |other: &Path| other.canonicalize().is_ok_and(|other| own.canonicalize().is_ok_and(|own| own == other));
        if is_own(path) {
            self.focus.clear();
        } else if let Some((_, inside)) = folder::enclosing_pack(path, wanted).filter(|(root, _)| is_own(root)) {
            self.focus.extend((!self.focus.is_empty()).then_some(inside));
        } else {
            return false;
        }
        true
    }

    /// What the user named: the pack, or the first file or folder in it.
    pub fn named_as(&self) -> String {
        self.focus.first().map_or_else(|| self.label.clone(), |focus| self.display_path(focus))
    }

    pub(super) fn has_in_focus(&self, path: &str) -> bool {
        self.focus.is_empty() || self.focus.iter().any(|focus| Path::new(path).starts_with(focus))
    }

    pub(super) fn display_path(&self, path: &str) -> String {
        let label = Some(self.label.trim_end_matches('/')).filter(|_| self.label != ".");
        label.into_iter().chain(self.extra_folder.as_deref()).chain([path]).collect::<Vec<_>>().join("/")
    }
}
