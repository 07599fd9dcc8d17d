//! The files that a rename looks through.

use std::io::Read;
use std::path::PathBuf;

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::mentions::{Mention, mentions, tokens, voice_and_pool};
use super::{Kind, RenameError};
use crate::format::wanted;
use crate::project::{Project, ProjectError};
use crate::source::limits::FILE_BYTES;
use crate::source::{FileRelevance, Files, MCMETA, Medium, Pack, SourceFile};

/// A file of a pack or of the base, whether or not the game loads it.
#[derive(Debug)]
pub struct NamedFile {
    /// Its pack's folder, if it can be changed.
    pub folder: Option<PathBuf>,
    pub is_base: bool,
    pub path: String,
    /// Its path for the user.
    pub shown: String,
    /// The byte-order mark, or nothing.
    pub mark: &'static str,
    pub text: String,
    /// It is not UTF-8, or not JSON, so not all of its names are known.
    pub is_illegible: bool,
    pub mentions: Vec<Mention>,
    pub voice_and_pool: [String; 2],
}

impl NamedFile {
    fn new(pack: &Pack, path: &str, text: &str, is_whole: bool) -> Self {
        let (mark, text) = text.strip_prefix('\u{feff}').map_or(("", text), |rest| ("\u{feff}", rest));
        let tokens = tokens(&SourceFile::loose(String::new(), text)).filter(|_| is_whole);
        let known = tokens.as_deref().unwrap_or_default();
        Self {
            folder: None,
            is_base: false,
            path: path.to_owned(),
            shown: pack.display_path(path),
            mark,
            text: text.to_owned(),
            is_illegible: tokens.is_none(),
            mentions: mentions(path, known),
            voice_and_pool: voice_and_pool(known),
        }
    }
}

/// Every file that can hold a name, those of overlays for other versions of the game included.
pub fn named_files(project: &Project) -> Result<Vec<NamedFile>, RenameError> {
    let (sources, disk, mut found) = (&project.sources, &*project.settings.files, Vec::new());
    let packs = sources.base().map(|base| (base, true)).into_iter().chain(sources.given().iter().map(|it| (it, false)));
    for (pack, is_base) in packs {
        match &pack.medium {
            Medium::Folder(root) if !is_base => {
                let mut paths = Pack::game_files(disk, root).map_err(ProjectError::from)?;
                paths.retain(|path| wanted(path) != FileRelevance::Never && path != MCMETA);
                let read =
                    |path: &String| Ok(NamedFile { folder: Some(root.clone()), ..read(disk, pack, root, path)? });
                found.extend(paths.par_iter().map(read).collect::<Result<Vec<_>, RenameError>>()?);
            }
            _ => found.extend(
                sources
                    .files_of(pack)
                    .map(|(_, file)| NamedFile { is_base, ..NamedFile::new(pack, &file.path, &file.text, true) }),
            ),
        }
    }
    tell_topics_from_subjects(&mut found);
    Ok(found)
}

fn read(disk: &dyn Files, pack: &Pack, root: &std::path::Path, path: &str) -> Result<NamedFile, RenameError> {
    let mut bytes = Vec::new();
    let read = disk.open(&root.join(path)).and_then(|file| file.take(FILE_BYTES).read_to_end(&mut bytes));
    read.map_err(|source| crate::source::FileError { path: pack.display_path(path), source })?;
    let is_whole = str::from_utf8(&bytes).is_ok() && (bytes.len() as u64) < FILE_BYTES;
    Ok(NamedFile::new(pack, path, &String::from_utf8_lossy(&bytes), is_whole))
}

/// A topic with no subjects stands for itself in another topic's `associated`.
fn tell_topics_from_subjects(files: &mut [NamedFile]) {
    let [subjects, topics] = [Kind::Subject, Kind::Topic].map(|kind| {
        let defined =
            files.iter().flat_map(|file| &file.mentions).filter(|it| it.is_definition && it.name.kind == kind);
        defined.map(|it| it.name.id.clone()).collect::<FxHashSet<_>>()
    });
    for Mention { name, written, .. } in files.iter_mut().flat_map(|file| &mut file.mentions) {
        let is_associated =
            written.as_ref().is_some_and(|it| it.token.path.first().is_some_and(|it| it == "associated"));
        if is_associated && name.kind == Kind::Subject && topics.contains(&name.id) && !subjects.contains(&name.id) {
            name.kind = Kind::Topic;
        }
    }
}
