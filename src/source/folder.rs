//! A pack that is a folder.

use std::fs::File;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use walkdir::WalkDir;

use super::limits::{ENTRIES, FILE_BYTES, PACK_BYTES};
use super::pack::read_limited;
use super::{Damage, Medium, Pack, PackError, SourceFile, Want, Wanted, slashed};

pub(super) const TOP_LEVEL: [&str; 3] = ["data", "assets", "pack.mcmeta"];

pub(super) fn read(root: &Path, wanted: Wanted) -> Result<Pack, PackError> {
    let label = slashed(root);
    let data = root.join("data");
    data.read_dir().map_err(|source| PackError::Unreadable { path: slashed(&data), source })?;
    let inside = |path: &Path| slashed(path.strip_prefix(root).unwrap_or(path));
    let is_ours =
        |entry: &walkdir::DirEntry| entry.depth() != 1 || TOP_LEVEL.iter().any(|name| entry.file_name() == *name);
    let (mut listed, mut damaged, mut bytes) = (Vec::new(), Vec::new(), 0);
    for (count, entry) in WalkDir::new(root).follow_links(true).into_iter().filter_entry(is_ours).enumerate() {
        match entry {
            _ if count >= ENTRIES => return Err(PackError::TooManyFiles(label)),
            Ok(entry) if entry.file_type().is_file() && wanted(&inside(entry.path())) != Want::Never => {
                let size = entry.metadata().map_or(0, |metadata| metadata.len());
                bytes += if size > FILE_BYTES { 0 } else { size };
                listed.push((entry.into_path(), size));
            }
            Ok(_) => {}
            // The files behind a link back to a folder above are read where they really are.
            Err(error) if error.loop_ancestor().is_some() => {}
            Err(error) => {
                let path = inside(error.path().unwrap_or(root));
                let reason = error.io_error().map_or_else(|| error.to_string(), ToString::to_string);
                if [path.clone(), format!("{path}/any.json"), format!("{path}/lang/any.json")]
                    .iter()
                    .any(|it| wanted(it) == Want::Always)
                {
                    damaged.push(SourceFile::new(path, Err(Damage::Unreadable(reason))));
                }
            }
        }
        if bytes > PACK_BYTES {
            return Err(PackError::TooLarge(label));
        }
    }
    damaged.par_extend(
        listed.par_iter().map(|(path, size)| SourceFile::new(inside(path), read_limited(File::open(path), *size))),
    );
    Ok(Pack::new(label, Medium::Folder(root.to_owned()), damaged))
}

/// The pack that a path lies in, spelt as nearly as the path was, and the path inside it.
pub(super) fn enclosing_pack(path: &Path, wanted: Wanted) -> Option<(PathBuf, String)> {
    let real = path.canonicalize().ok()?;
    let (root, inside) = real.ancestors().skip(1).find_map(|root| {
        let inside =
            real.strip_prefix(root).ok().filter(|inside| TOP_LEVEL.iter().any(|name| inside.starts_with(name)))?;
        is_pack(root, wanted).then_some((root, inside))
    })?;
    let spelt = if path.ends_with(inside) {
        path.ancestors().nth(inside.components().count())?.to_owned()
    } else {
        let here = std::env::current_dir().and_then(|here| here.canonicalize()).ok()?;
        here.strip_prefix(root).map_or_else(|_| root.to_owned(), |below| below.components().map(|_| "..").collect())
    };
    Some((if spelt.as_os_str().is_empty() { PathBuf::from(".") } else { spelt }, slashed(inside)))
}

/// Many folders are called `data`; a pack's has `pack.mcmeta` beside it, or one of our folders inside it.
fn is_pack(root: &Path, wanted: Wanted) -> bool {
    let mut folders = WalkDir::new(root.join("data")).min_depth(2).max_depth(2).into_iter().flatten().take(ENTRIES);
    let is_ours =
        |path: &Path| path.strip_prefix(root).is_ok_and(|it| wanted(&slashed(&it.join("any.json"))) == Want::Always);
    root.join("data").is_dir() && (root.join("pack.mcmeta").is_file() || folders.any(|entry| is_ours(entry.path())))
}

/// A folder directly inside this one that looks like a pack.
pub(super) fn inner_pack(folder: &Path) -> Option<PathBuf> {
    let entries = folder.read_dir().ok()?.flatten().take(ENTRIES).map(|entry| entry.path());
    entries.filter(|inner| inner.join("data").is_dir()).min()
}
