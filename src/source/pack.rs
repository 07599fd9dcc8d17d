//! One pack, wherever its files come from.

use std::io::Read;
use std::path::{Path, PathBuf};

use include_dir::{Dir, File, include_dir};

use super::archive::Unopenable;
use super::json::hold_more_values;
use super::limits::{ENTRIES, FILE_BYTES, PACK_BYTES, PACK_VALUES};
use super::{FileError, MCMETA, Mcmeta, ReadError, SourceFile};

static BUILT_IN_BASE: Dir = include_dir!("$CARGO_MANIFEST_DIR/base");

/// The files that a pack holds for us.
#[derive(Debug, Clone, Default)]
pub struct Pack {
    /// Its path as the user gave it, with `/`.
    pub label: String,
    pub medium: Medium,
    /// For a folder, its absolute path.
    pub full_path: PathBuf,
    pub misplacement: Option<PackMisplacement>,
    /// The files and folders in it that the user named; empty for all of it.
    pub focus: Vec<String>,
    /// The folder in which an archive holds the pack, where the game does not look.
    pub extra_folder: Option<String>,
    /// An archive names its files with `\`, so the game finds none of them.
    pub has_backslashes: bool,
    /// It is no part of a mod, so the game needs its `pack.mcmeta`.
    pub is_data_pack: bool,
    /// Empty until the pack is stacked, and if it has none.
    pub mcmeta: Mcmeta,
    /// Sorted by path.
    pub files: Vec<SourceFile>,
}

/// Where a pack's files are.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum Medium {
    Folder(PathBuf),
    Archive,
    BuiltIn,
    #[default]
    Memory,
}

/// Why the game passes over a pack in a folder of packs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PackMisplacement {
    TooDeep,
    /// Its files lie directly in the folder of packs.
    NoOwnFolder,
    /// Its name does not end in a lower-case `.zip`.
    Extension,
}

/// How much a file matters to the caller.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum FileRelevance {
    Never,
    /// The game does not read it, but a writer may have meant it to. It is not read from a jar.
    Perhaps,
    Always,
}

/// Says, by its path in the pack, how much a file matters.
pub type Relevance = fn(&str) -> FileRelevance;

/// A pack that cannot be read at all.
#[derive(Debug, thiserror::Error)]
pub enum PackError {
    #[error(transparent)]
    Unreadable(#[from] FileError),
    #[error("{path} cannot be read as a zip or jar ({}). Give a pack's folder, or zip the pack again.", match source {
        zip::result::ZipError::InvalidArchive(_) => "it is another kind of file, or it is damaged".to_owned(),
        other => other.to_string(),
    })]
    BadArchive { path: String, source: zip::result::ZipError },
    #[error("The game cannot open {path}, so it loads nothing from it. {why}")]
    Unopenable { path: String, why: Unopenable },
    #[error("{0} is not a pack, because it has no folder called data. To start a pack, run `townstead init`.")]
    NoData(String),
    #[error("{0} holds more than {ENTRIES} files. {SPLIT}")]
    TooManyFiles(String),
    #[error("{0} holds more than {mebibytes} MiB of dialogue files. {SPLIT}", mebibytes = PACK_BYTES >> 20)]
    TooLarge(String),
    #[error("{0} holds more than {PACK_VALUES} JSON values. {SPLIT}")]
    TooManyValues(String),
}

const SPLIT: &str = "That is the most that townstead reads. Split it into smaller packs.";

/// A path with `/`, on any system.
pub fn slashed(path: &Path) -> String {
    path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}

/// Every file in or below a folder that is built into the binary.
pub fn embedded_files<'d>(folder: &Dir<'d>) -> Vec<&'d File<'d>> {
    folder.files().chain(folder.dirs().flat_map(embedded_files)).collect()
}

/// In a pack with no `data` folder, a file anywhere may be dialogue that was meant to be in one.
pub(super) fn may_be_stray(path: &str) -> bool {
    path.ends_with(".json") && !path.split('/').any(|step| step.starts_with('.'))
}

pub(super) fn is_kept_without_data(file: &SourceFile, wanted: Relevance) -> bool {
    wanted(&file.path) != FileRelevance::Never || !may_be_stray(&file.path) || file.text.contains("townstead:")
}

/// Reads up to one byte more than a file may have.
pub(super) fn read_limited(opened: std::io::Result<impl Read>, stated_size: u64) -> Result<Vec<u8>, ReadError> {
    if stated_size > FILE_BYTES {
        return Err(ReadError::TooLarge);
    }
    let mut bytes = Vec::with_capacity(stated_size as usize + 1);
    let read = opened.and_then(|reader| reader.take(FILE_BYTES + 1).read_to_end(&mut bytes));
    match read.map_err(|error| ReadError::Unreadable(error.to_string()))? as u64 {
        ..=FILE_BYTES => Ok(bytes),
        _ => Err(ReadError::TooLarge),
    }
}

impl Pack {
    /// A pack of files that are already in memory, each with its path in the pack.
    pub fn from_files(label: &str, files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Self {
        let files = files.into_iter().map(|(path, bytes)| SourceFile::new(path, Ok(bytes)));
        Self::new(label.to_owned(), Medium::Memory, files.collect())
    }

    /// The built-in base, in place of the mod's own data.
    pub fn built_in() -> Self {
        let files = embedded_files(&BUILT_IN_BASE).into_iter().map(|it| (slashed(it.path()), it.contents().to_vec()));
        Self { medium: Medium::BuiltIn, ..Self::from_files("builtin", files) }
    }

    pub(super) fn new(label: String, medium: Medium, mut files: Vec<SourceFile>) -> Self {
        files.sort_by(|one, other| one.path.cmp(&other.path));
        Self { label, medium, files, ..Self::default() }
    }

    /// Refuses a pack whose files, once parsed, would fill the memory.
    pub fn check_size(&self, wanted: Relevance) -> Result<(), PackError> {
        let parsed =
            self.files.iter().filter(|file| wanted(&file.path) == FileRelevance::Always).map(|file| file.text.as_str());
        if hold_more_values(parsed, PACK_VALUES) { Err(PackError::TooManyValues(self.label.clone())) } else { Ok(()) }
    }

    /// Reads its `pack.mcmeta` as it is now.
    pub fn read_mcmeta(&self) -> Mcmeta {
        self.files
            .iter()
            .find(|file| file.path == MCMETA)
            .map_or_else(Mcmeta::default, |file| self.parse_mcmeta(&file.text))
    }

    pub(super) fn parse_mcmeta(&self, text: &str) -> Mcmeta {
        let is_built_later = !self.is_data_pack && self.medium != Medium::Archive;
        if is_built_later { Mcmeta::parse(&super::mcmeta::as_built(text)) } else { Mcmeta::parse(text) }
    }

    /// What the user named: the pack, or the first file or folder in it.
    pub fn named_as(&self) -> String {
        self.focus.first().map_or_else(|| self.label.clone(), |focus| self.display_path(focus))
    }

    pub(super) fn has_in_focus(&self, path: &str) -> bool {
        self.focus.is_empty() || self.focus.iter().any(|focus| Path::new(path).starts_with(focus))
    }

    /// The path of one of its files, for the user.
    pub fn display_path(&self, path: &str) -> String {
        let label = Some(self.label.trim_end_matches('/')).filter(|_| self.label != ".");
        label.into_iter().chain(self.extra_folder.as_deref()).chain([path]).collect::<Vec<_>>().join("/")
    }
}
