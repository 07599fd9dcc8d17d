//! Packs on disk: folders, and the files of archives. The rest of `source` never touches the disk.

use std::fs::File;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use walkdir::WalkDir;

use super::limits::{ENTRIES, FILE_BYTES, PACK_BYTES};
use super::pack::read_limited;
use super::{
    Dialect, Edit, MCMETA, Mcmeta, Medium, Pack, PackError, ReadError, SourceFile, Want, Wanted, mend_punctuation,
    slashed,
};

const TOP_LEVEL: [&str; 3] = ["data", "assets", MCMETA];
const MOD_MANIFESTS: [&str; 3] = ["META-INF/mods.toml", "META-INF/neoforge.mods.toml", "fabric.mod.json"];

impl Pack {
    /// Reads a folder, a zip or a jar. A file or folder inside a pack gives that pack, with a focus.
    pub fn open(path: &Path, wanted: Wanted) -> Result<Self, PackError> {
        let unreadable = |source| PackError::Unreadable { path: slashed(path), source };
        let is_folder = path.metadata().map_err(unreadable)?.is_dir();
        if let Some((root, inside)) = enclosing_pack(path, wanted) {
            Ok(Self { focus: vec![inside], ..read_folder(&root, wanted)? })
        } else if is_folder {
            path.read_dir().map_err(unreadable)?;
            let has_top_level = path.join("data").is_dir() || path.join(MCMETA).is_file();
            if has_top_level { read_folder(path, wanted) } else { Err(PackError::NoData(slashed(path))) }
        } else if path.is_file() {
            Self::from_archive(slashed(path), std::io::BufReader::new(File::open(path).map_err(unreadable)?), wanted)
        } else {
            Err(unreadable(std::io::ErrorKind::InvalidInput.into()))
        }
    }

    /// The files and folders that opening this path would read, whether or not they exist yet.
    pub fn contents_on_disk(path: &Path, wanted: Wanted) -> Vec<PathBuf> {
        match enclosing_pack(path, wanted).map_or_else(|| path.to_owned(), |(root, _)| root) {
            root if root.is_dir() => {
                let overlays = mcmeta_of(&root).overlays;
                TOP_LEVEL.into_iter().chain(overlays.iter().map(String::as_str)).map(|name| root.join(name)).collect()
            }
            archive => vec![archive],
        }
    }

    /// If a path is this folder or lies in it, widens the focus to take it in, and says so.
    pub fn absorb(&mut self, path: &Path, wanted: Wanted) -> bool {
        let Medium::Folder(own) = &self.medium else { return false };
        let is_own =
            |other: &Path| other.canonicalize().is_ok_and(|other| own.canonicalize().is_ok_and(|own| own == other));
        if is_own(path) {
            self.focus.clear();
        } else if let Some((_, inside)) = enclosing_pack(path, wanted).filter(|(root, _)| is_own(root)) {
            self.focus.extend((!self.focus.is_empty()).then_some(inside));
        } else {
            return false;
        }
        true
    }
}

fn read_file(path: &Path, inside: String, size: u64) -> SourceFile {
    SourceFile::new(inside, read_limited(File::open(path), size))
}

/// Says which folders to read. Slips of punctuation are passed over here, so that `--fix` has the overlays' files too.
fn mcmeta_of(root: &Path) -> Mcmeta {
    let path = Some(root.join(MCMETA)).filter(|path| path.is_file());
    let Some(SourceFile { text, .. }) = path.map(|path| read_file(&path, String::new(), 0)) else {
        return Mcmeta::default();
    };
    Mcmeta::parse(&Edit::apply(&text, &mend_punctuation(&text, Dialect::Strict)))
}

fn read_folder(root: &Path, wanted: Wanted) -> Result<Pack, PackError> {
    let (label, mcmeta) = (slashed(root), mcmeta_of(root));
    let inside = |path: &Path| slashed(path.strip_prefix(root).unwrap_or(path));
    let want = |path: &str| if mcmeta.layer(path).is_some() { wanted(path) } else { Want::Never };
    // The most that the path, or a file below it, can matter.
    let want_below = |path: &str| {
        let below = ["", "/any.json", "/lang/any.json", "/any/lang/any.json", "/data/any/lang/any.json"];
        below.into_iter().map(|rest| want(&[path, rest].concat())).max().unwrap_or(Want::Never)
    };
    let is_ours = |entry: &walkdir::DirEntry| entry.depth() != 1 || want_below(&inside(entry.path())) != Want::Never;
    let (mut listed, mut files, mut bytes) = (Vec::new(), Vec::new(), 0);
    for (count, entry) in WalkDir::new(root).follow_links(true).into_iter().filter_entry(is_ours).enumerate() {
        match entry {
            _ if count >= ENTRIES => return Err(PackError::TooManyFiles(label)),
            Ok(entry) if entry.file_type().is_file() && want(&inside(entry.path())) != Want::Never => {
                let size = entry.metadata().map_or(0, |metadata| metadata.len());
                bytes += if size > FILE_BYTES { 0 } else { size };
                listed.push((entry.into_path(), size));
            }
            Ok(_) => {}
            // The files behind a link back to a folder above are read where they really are.
            Err(error) if error.loop_ancestor().is_some() => {}
            Err(error) if error.depth() == 0 => {
                return Err(PackError::Unreadable { path: label, source: error.into() });
            }
            Err(error) => {
                let path = inside(error.path().unwrap_or(root));
                let reason = error.io_error().map_or_else(|| error.to_string(), ToString::to_string);
                // An editor's lock file is a link to nowhere.
                if want_below(&path) == Want::Always && !path.contains("/.#") {
                    files.push(SourceFile::new(path, Err(ReadError::Unreadable(reason))));
                }
            }
        }
        if bytes > PACK_BYTES {
            return Err(PackError::TooLarge(label));
        }
    }
    files.par_extend(listed.par_iter().map(|(path, size)| read_file(path, inside(path), *size)));
    Ok(Pack { is_data_pack: is_data_pack(root), ..Pack::new(label, Medium::Folder(root.to_owned()), files) })
}

/// Whether the game would load this folder as a data pack, and not as a mod's resources or through KubeJS.
pub fn is_data_pack(root: &Path) -> bool {
    let real = root.canonicalize().unwrap_or_else(|_| root.to_owned());
    let is_source_set = real.ends_with("resources") && real.ancestors().nth(2).is_some_and(|it| it.ends_with("src"));
    let is_loose = is_source_set || real.ends_with("resources/main") || real.ends_with("kubejs");
    !is_loose && !MOD_MANIFESTS.iter().any(|name| root.join(name).is_file())
}

/// The pack that a path lies inside, spelt as nearly as the path was, and the path in it.
pub fn enclosing_pack(path: &Path, wanted: Wanted) -> Option<(PathBuf, String)> {
    let real = path.canonicalize().ok().filter(|real| !real.join(MCMETA).is_file())?;
    let holds = |root: &Path, inside: &Path| match TOP_LEVEL.iter().any(|name| inside.starts_with(name)) {
        true => is_pack(root, wanted) && !is_overlay(root) && !is_pack(&real, wanted),
        false => inside.iter().next().is_some_and(|first| is_overlay(&root.join(first))),
    };
    let (root, inside) = real.ancestors().skip(1).find_map(|root| {
        real.strip_prefix(root).ok().filter(|inside| holds(root, inside)).map(|inside| (root, inside))
    })?;
    let spelt = if path.ends_with(inside) {
        path.ancestors().nth(inside.components().count())?.to_owned()
    } else {
        let here = std::env::current_dir().and_then(|here| here.canonicalize()).ok()?;
        here.strip_prefix(root).map_or_else(|_| root.to_owned(), |below| below.components().map(|_| "..").collect())
    };
    Some((if spelt.as_os_str().is_empty() { PathBuf::from(".") } else { spelt }, slashed(inside)))
}

fn is_overlay(folder: &Path) -> bool {
    folder.parent().is_some_and(|root| mcmeta_of(root).overlays.iter().any(|name| folder.ends_with(name)))
}

/// Many folders hold one called `data`. A pack has `pack.mcmeta` beside it, or one of our folders inside it.
pub fn is_pack(root: &Path, wanted: Wanted) -> bool {
    let mut folders = WalkDir::new(root.join("data")).min_depth(2).max_depth(2).into_iter().flatten().take(ENTRIES);
    let is_ours =
        |path: &Path| path.strip_prefix(root).is_ok_and(|it| wanted(&slashed(&it.join("any.json"))) == Want::Always);
    root.join(MCMETA).is_file() || folders.any(|entry| is_ours(entry.path()))
}
