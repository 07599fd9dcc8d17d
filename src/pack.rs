//! A pack's folder as a zip that the game loads. The same files always give the same bytes.

use std::io::{Cursor, Read, Write};
use std::path::Path;

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipWriter};

use crate::format::wanted;
use crate::project::{Project, ProjectError};
use crate::source::limits::PACK_BYTES;
use crate::source::{FileError, FileRelevance, Files, MCMETA, Medium, Pack, PackError, game_path, slashed};

/// The zip's comment, by which we know one that we may replace.
const COMMENT: &str = "Made by townstead pack";
/// How the names of backups, notes, sheets and settings end.
const NOT_FOR_THE_GAME: [&str; 17] = [
    "~",
    "#",
    ".bak",
    ".orig",
    ".old",
    ".rej",
    ".swp",
    ".tmp",
    ".disabled",
    ".md",
    ".toml",
    ".csv",
    ".tsv",
    ".xlsx",
    ".schema.json",
    "thumbs.db",
    "desktop.ini",
];

/// A finished zip.
#[derive(Debug)]
pub struct Zipped {
    pub bytes: Vec<u8>,
    pub file_count: usize,
    /// The files beside the game's that are not in it.
    pub left_out: Vec<String>,
}

/// Why no zip was made.
#[derive(Debug, thiserror::Error)]
pub enum ZipError {
    #[error(transparent)]
    Project(#[from] ProjectError),
    #[error(transparent)]
    Pack(#[from] PackError),
    #[error(transparent)]
    File(#[from] FileError),
    #[error("A zip holds one pack, but there are several: {0}. Add the one that you mean to the command.")]
    SeveralPacks(String),
    #[error("{0} is already a zip or a jar. Give the pack's folder.")]
    NoFolder(String),
    #[error("{0} has no pack.mcmeta, so the game would not load its zip. Add one beside the folder data.")]
    NoMcmeta(String),
    #[error("{0} is behind a link that leads out of the pack. Copy it into the pack, or remove the link.")]
    OutsidePack(String),
    #[error("{0} has a \\ in its name, which the game cannot read. Rename it.")]
    Backslash(String),
    #[error("{0} holds more than {mebibytes} MiB, which is the most that townstead puts in a zip.", mebibytes = PACK_BYTES >> 20)]
    TooLarge(String),
    #[error("The game would not load the zip as it loads the folder {0}. Is its pack.mcmeta filled in by a build?")]
    Differs(String),
    #[error("The zip could not be made: {0}")]
    Zip(#[from] zip::result::ZipError),
}

/// Whether these are the bytes of a zip that we made.
pub fn is_our_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK") && bytes.ends_with(COMMENT.as_bytes())
}

fn is_for_the_game(path: &str) -> bool {
    let name = path.rsplit('/').next().unwrap_or(path).to_lowercase();
    // A resource pack can have a font in a zip.
    let is_archive = name.ends_with(".zip") && !game_path(path).starts_with("assets/");
    let is_ours = name.starts_with("townstead-") && name.ends_with(".txt");
    let is_other =
        name.starts_with('.') || is_archive || is_ours || NOT_FOR_THE_GAME.iter().any(|it| name.ends_with(it));
    wanted(path) == FileRelevance::Always || !is_other
}

impl Project {
    /// The folder of the one pack that was given.
    pub fn only_folder(&self) -> Result<&Path, ZipError> {
        match self.sources.given() {
            [Pack { medium: Medium::Folder(root), .. }] => Ok(root),
            [other] => Err(ZipError::NoFolder(other.label.clone())),
            several => Err(ZipError::SeveralPacks(crate::english::list(several.iter().map(|it| &it.label), "and"))),
        }
    }

    /// Zips the one pack that was given, and makes sure that the zip loads as the folder does.
    pub fn zip(&self) -> Result<Zipped, ZipError> {
        let root = self.only_folder()?;
        let zipped = zip_folder(&*self.settings.files, root)?;
        let pack = Pack::from_archive("pack.zip".to_owned(), Cursor::new(&zipped.bytes), wanted)?;
        let loaded = Self::of_perhaps_nothing(&self.settings, vec![pack])?;
        let is_same =
            loaded.catalog.counts() == self.catalog.counts() && loaded.has_load_errors() <= self.has_load_errors();
        if is_same { Ok(zipped) } else { Err(ZipError::Differs(slashed(root))) }
    }
}

fn zip_folder(files: &dyn Files, root: &Path) -> Result<Zipped, ZipError> {
    let (paths, mut left_out): (Vec<_>, Vec<_>) =
        Pack::game_files(files, root)?.into_iter().partition(|it| is_for_the_game(it));
    if !paths.iter().any(|path| path == MCMETA) {
        return Err(ZipError::NoMcmeta(slashed(root)));
    }
    // Nothing comes from the clock or the system. At lower levels, the way of compressing can depend on the processor.
    let options = SimpleFileOptions::default()
        .compression_method(CompressionMethod::Deflated)
        .compression_level(Some(9))
        .last_modified_time(DateTime::default())
        .system(System::Unix)
        .unix_permissions(0o644);
    let real_root = files.real_path(root).map_err(|source| FileError { path: slashed(root), source })?;
    let (mut zip, mut room, mut file_count) = (ZipWriter::new(Cursor::new(Vec::new())), PACK_BYTES, 0);
    for inside in paths {
        let (path, mut bytes) = (root.join(&inside), Vec::new());
        let unreadable = |source| FileError { path: slashed(&path), source };
        if !files.real_path(&path).map_err(unreadable)?.starts_with(&real_root) {
            return Err(ZipError::OutsidePack(slashed(&path)));
        } else if inside.contains('\\') {
            return Err(ZipError::Backslash(slashed(&path)));
        }
        let size =
            files.open(&path).and_then(|file| file.take(room + 1).read_to_end(&mut bytes)).map_err(unreadable)?;
        room = room.checked_sub(size as u64).ok_or_else(|| ZipError::TooLarge(slashed(root)))?;
        if is_our_zip(&bytes) {
            left_out.push(inside);
            continue;
        }
        zip.start_file(inside, options)?;
        zip.write_all(&bytes).map_err(zip::result::ZipError::from)?;
        file_count += 1;
    }
    zip.set_comment(COMMENT)?;
    Ok(Zipped { bytes: zip.finish()?.into_inner(), file_count, left_out })
}
