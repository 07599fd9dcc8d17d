//! A pack that is a folder, and the pack that a path lies in.

use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::limits::{ENTRIES, FILE_BYTES, PACK_BYTES};
use super::pack::{is_kept_without_data, may_be_stray, read_limited};
use super::{
    Dialect, Edit, FileError, FileKind, FileRelevance, Files, MCMETA, Mcmeta, Medium, Pack, PackError, ReadError,
    Relevance, SourceFile, fix_punctuation, slashed,
};

const TOP_LEVEL: [&str; 3] = ["data", "assets", MCMETA];
const MOD_MANIFESTS: [&str; 3] = ["META-INF/mods.toml", "META-INF/neoforge.mods.toml", "fabric.mod.json"];

impl Pack {
    /// Reads a folder, a zip or a jar. A file or folder inside a pack gives that pack, with a focus.
    pub fn open(files: &dyn Files, path: &Path, wanted: Relevance) -> Result<Self, PackError> {
        match enclosing_pack(files, path, wanted).filter(|_| files.kind(path).is_ok()) {
            Some((root, inside)) => Ok(Self { focus: vec![inside], ..Self::from_folder(files, &root, wanted)? }),
            None => Self::at(files, path, wanted),
        }
    }

    /// Reads the folder or archive at just this path.
    pub fn at(files: &dyn Files, path: &Path, wanted: Relevance) -> Result<Self, PackError> {
        let unreadable = FileError::at(path);
        match files.kind(path).map_err(unreadable)? {
            FileKind::File(_) => Self::from_archive(slashed(path), files.open(path).map_err(unreadable)?, wanted),
            _ if files.list(path).map_err(unreadable)?.keys().any(|name| name == "data" || name == MCMETA) => {
                Self::from_folder(files, path, wanted)
            }
            _ => Err(PackError::NoData(slashed(path))),
        }
    }

    /// Reads a folder, whether or not it looks like a pack.
    pub fn from_folder(files: &dyn Files, root: &Path, wanted: Relevance) -> Result<Self, PackError> {
        let (label, mcmeta) = (slashed(root), mcmeta_of(files, root));
        let lacks_data = mcmeta.overlays.is_empty() && !TOP_LEVEL[..2].iter().any(|it| files.is_folder(&root.join(it)));
        let want = |path: &str| match mcmeta.layer(path).map_or(FileRelevance::Never, |_| wanted(path)) {
            FileRelevance::Never if lacks_data && may_be_stray(path) => FileRelevance::Perhaps,
            relevance => relevance,
        };
        // The most that the path, or a file below it, can matter.
        let want_below = |path: &str| {
            let below = ["", "/any.json", "/lang/any.json", "/any/lang/any.json", "/data/any/lang/any.json"];
            below.into_iter().map(|rest| want(&[path, rest].concat())).max().unwrap_or(FileRelevance::Never)
        };
        let inside = |path: &Path| slashed(path.strip_prefix(root).unwrap_or(path));
        let (mut listed, mut unreadable, mut bytes, mut count) = (Vec::new(), Vec::new(), 0, 0);
        let mut folders = vec![(root.to_owned(), Vec::new())];
        while let Some((folder, mut above)) = folders.pop() {
            let real = files.real_path(&folder).unwrap_or_else(|_| folder.clone());
            // The files behind a link back to a folder above are read where they really are.
            if above.contains(&real) {
                continue;
            }
            above.push(real);
            let entries = match files.list(&folder) {
                Err(error) if folder == root => return Err(FileError::at(root)(error).into()),
                Err(error) => vec![(folder.clone(), Err(error))],
                Ok(entries) => entries.into_iter().map(|(name, kind)| (folder.join(name), kind)).collect(),
            };
            for (path, kind) in entries {
                let name = inside(&path);
                count += 1;
                match kind {
                    _ if count > ENTRIES => return Err(PackError::TooManyFiles(label)),
                    _ if folder == root && want_below(&name) == FileRelevance::Never => {}
                    Ok(FileKind::Folder) => folders.push((path, above.clone())),
                    Ok(FileKind::File(size)) if want(&name) != FileRelevance::Never => {
                        bytes += if size > FILE_BYTES { 0 } else { size };
                        listed.push((path, name, size));
                    }
                    // An editor's lock file is a link to nowhere.
                    Err(error) if want_below(&name) == FileRelevance::Always && !name.contains("/.#") => {
                        unreadable.push(SourceFile::new(name, Err(ReadError::Unreadable(error.to_string()))));
                    }
                    _ => {}
                }
            }
        }
        if bytes > PACK_BYTES {
            return Err(PackError::TooLarge(label));
        }
        let read = |(path, name, size): (PathBuf, _, _)| SourceFile::new(name, read_limited(files.open(&path), size));
        let mut read: Vec<_> = listed.into_par_iter().map(read).chain(unreadable).collect();
        read.retain(|file| !lacks_data || is_kept_without_data(file, wanted));
        let full_path = files.real_path(Path::new(".")).unwrap_or_default().join(root).components().collect();
        let pack = Self::new(label, Medium::Folder(root.to_owned()), read);
        Ok(Self { is_data_pack: is_data_pack(files, root), full_path, ..pack })
    }

    /// The sorted paths of all the files in a folder that some version of the game looks at, dialogue or not. Hidden
    /// folders, such as `.git`, are passed over.
    pub fn game_files(files: &dyn Files, root: &Path) -> Result<Vec<String>, PackError> {
        let layers = mcmeta_of(files, root).all_overlays.into_iter().filter(|name| !name.trim_matches('.').is_empty());
        let layers = layers.map(|name| name + "/").chain([String::new()]);
        let tops = layers.flat_map(|layer| ["data", "assets"].map(|top| format!("{layer}{top}")));
        let mut folders: Vec<_> =
            tops.filter(|top| files.is_folder(&root.join(top))).map(|top| (top, Vec::new())).collect();
        let mut found = Vec::from_iter([MCMETA, "pack.png"].map(str::to_owned));
        found.retain(|name| files.is_file(&root.join(name)));
        let mut count = 0;
        while let Some((folder, mut above)) = folders.pop() {
            let path = root.join(&folder);
            let real = files.real_path(&path).map_err(FileError::at(&path))?;
            // The files behind a link back to a folder above are found where they really are.
            if above.contains(&real) {
                continue;
            }
            above.push(real);
            for (name, kind) in files.list(&path).map_err(FileError::at(&path))? {
                let inside = format!("{folder}/{}", name.to_string_lossy());
                let is_hidden = name.as_encoded_bytes().starts_with(b".");
                count += 1;
                match kind {
                    _ if count > ENTRIES => return Err(PackError::TooManyFiles(slashed(root))),
                    Ok(FileKind::File(_)) => found.push(inside),
                    Ok(FileKind::Folder) if !is_hidden => folders.push((inside, above.clone())),
                    Err(error) if !is_hidden => return Err(FileError::at(&path.join(name))(error).into()),
                    _ => {}
                }
            }
        }
        found.sort_unstable();
        found.dedup();
        Ok(found)
    }

    /// The files and folders that opening this path would read, whether or not they exist yet.
    pub fn paths_read(files: &dyn Files, path: &Path, wanted: Relevance) -> Vec<PathBuf> {
        match enclosing_pack(files, path, wanted).map_or_else(|| path.to_owned(), |(root, _)| root) {
            root if files.is_folder(&root) => {
                let overlays = mcmeta_of(files, &root).overlays;
                TOP_LEVEL.into_iter().chain(overlays.iter().map(String::as_str)).map(|name| root.join(name)).collect()
            }
            archive => vec![archive],
        }
    }

    /// If a path is this folder or lies in it, widens the focus to take it in, and says so.
    pub fn absorb(&mut self, files: &dyn Files, path: &Path, wanted: Relevance) -> bool {
        let Medium::Folder(own) = &self.medium else { return false };
        let inside = enclosing_pack(files, path, wanted).filter(|(root, _)| files.is_same(own, root));
        match inside.filter(|_| files.kind(path).is_ok()) {
            _ if files.is_same(own, path) => self.focus.clear(),
            Some((_, inside)) => self.focus.extend((!self.focus.is_empty()).then_some(inside)),
            None => return false,
        }
        true
    }
}

/// Says which folders to read. Slips of punctuation are passed over here, so that `--fix` has the overlays' files too.
fn mcmeta_of(files: &dyn Files, root: &Path) -> Mcmeta {
    let path = root.join(MCMETA);
    if !files.is_file(&path) {
        return Mcmeta::default();
    }
    let text = SourceFile::new(String::new(), read_limited(files.open(&path), 0)).text;
    let text = super::mcmeta::as_built(&text);
    Mcmeta::parse(&Edit::apply(&text, &fix_punctuation(&text, Dialect::Strict)))
}

/// Whether the game would load this folder as a data pack, and not as a mod's resources or through KubeJS.
pub fn is_data_pack(files: &dyn Files, root: &Path) -> bool {
    let real = files.real_path(root).unwrap_or_else(|_| root.to_owned());
    let is_source_set = real.ends_with("resources") && real.ancestors().nth(2).is_some_and(|it| it.ends_with("src"));
    let is_loose = is_source_set || real.ends_with("resources/main") || real.ends_with("kubejs");
    !is_loose && !MOD_MANIFESTS.iter().any(|name| files.is_file(&root.join(name)))
}

/// The pack that a path lies inside, spelt as nearly as the path was, and the path in it.
pub fn enclosing_pack(files: &dyn Files, path: &Path, wanted: Relevance) -> Option<(PathBuf, String)> {
    let real = files.real_path(path).ok().filter(|real| !files.is_file(&real.join(MCMETA)))?;
    let is_overlay = |folder: &Path| {
        folder.parent().is_some_and(|root| mcmeta_of(files, root).overlays.iter().any(|name| folder.ends_with(name)))
    };
    let holds = |root: &Path, inside: &Path| match TOP_LEVEL.iter().any(|name| inside.starts_with(name)) {
        true => is_pack(files, root, wanted) && !is_overlay(root) && !is_pack(files, &real, wanted),
        false => inside.iter().next().is_some_and(|first| is_overlay(&root.join(first))),
    };
    let (root, inside) = real.ancestors().skip(1).find_map(|root| {
        real.strip_prefix(root).ok().filter(|inside| holds(root, inside)).map(|inside| (root, inside))
    })?;
    let spelt = if path.ends_with(inside) {
        path.ancestors().nth(inside.components().count())?.to_owned()
    } else {
        let here = files.real_path(Path::new(".")).ok()?;
        here.strip_prefix(root).map_or_else(|_| root.to_owned(), |below| below.components().map(|_| "..").collect())
    };
    Some((if spelt.as_os_str().is_empty() { PathBuf::from(".") } else { spelt }, slashed(inside)))
}

/// Many folders hold one called `data`. A pack has `pack.mcmeta` beside it, or one of our folders inside it.
pub fn is_pack(files: &dyn Files, root: &Path, wanted: Relevance) -> bool {
    let is_ours = |inside: &Path| wanted(&slashed(&inside.join("any.json"))) == FileRelevance::Always;
    files.is_file(&root.join(MCMETA)) || {
        let folders = files.children(&root.join("data")).into_iter().flat_map(|namespace| files.children(&namespace));
        folders.take(ENTRIES).any(|folder| folder.strip_prefix(root).is_ok_and(is_ours))
    }
}
