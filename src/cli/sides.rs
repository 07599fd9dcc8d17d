//! From the two names that the user gave to two loaded projects.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::Disk;
use super::git::Repository;
use crate::diff::{Absence, DiffError, Gaps, GitError, Sides};
use crate::format::wanted;
use crate::project::{Project, Settings, discover};
use crate::source::{Files, MCMETA, Medium, Pack, PackError, is_data_pack, slashed};

/// What the new side is called when the user names none.
const WORKING_TREE: &str = "the working tree";

struct Reader<'r> {
    settings: &'r Settings,
    /// The configuration's folder, else the current one.
    home: PathBuf,
    gaps: Gaps,
}

/// Reads each name as a path or as a revision. With no new one, that side is the configured packs as they are.
pub(super) fn open(settings: &Settings, old: &Path, new: Option<&Path>) -> Result<Sides, DiffError> {
    let home = Path::new(".").join(settings.config.resolve("."));
    let mut reader = Reader { settings, home, gaps: Gaps::default() };
    let names = [slashed(old), new.map_or_else(|| WORKING_TREE.to_owned(), slashed)];
    let old_on_disk = reader.on_disk(old)?;
    let new_on_disk = match new {
        Some(new) => reader.on_disk(new)?,
        None => Some(settings.read_packs(&settings.packs)?),
    };
    let old = match old_on_disk {
        Some(packs) => packs,
        None => reader.at_revision(&names[0], new_on_disk.as_deref())?,
    };
    let new = match new_on_disk {
        Some(packs) => packs,
        None => reader.at_revision(&names[1], Some(&old))?,
    };
    // The change that brings in the first pack has nothing on its old side.
    let was_in_git = old.iter().all(|pack| pack.medium == Medium::Memory);
    let old = if was_in_git { Project::of_perhaps_nothing(settings, old) } else { Project::of(settings, old) };
    Ok(Sides { projects: [old?, Project::of(settings, new)?], names, gaps: reader.gaps })
}

impl Reader<'_> {
    /// The packs at a path, if there is such a path. The configuration's folder stands for the configured packs.
    fn on_disk(&self, path: &Path) -> Result<Option<Vec<Pack>>, DiffError> {
        if !path.exists() {
            return Ok(None);
        }
        let name = slashed(path);
        if Repository::around(&self.home).is_ok_and(|repository| repository.tree(&name).is_some()) {
            return Err(DiffError::Ambiguous(name));
        }
        let own = discover::expand(&Disk, &[path.to_owned()]);
        Ok(Some(self.settings.read_packs(if Disk.is_same(path, &self.home) { &self.settings.packs } else { &own })?))
    }

    /// The configured packs at a revision; or, to compare like with like, just the folder that the other side is.
    fn at_revision(&mut self, revision: &str, other_side: Option<&[Pack]>) -> Result<Vec<Pack>, DiffError> {
        let configured = &self.settings.packs;
        let holds_a_pack = |path: &PathBuf| path.is_file() || path.join("data").is_dir() || path.join(MCMETA).is_file();
        let stands_alone = |root: &PathBuf| {
            configured.iter().any(|pack| Disk.is_same(pack, root)) || !configured.iter().any(holds_a_pack)
        };
        let (paths, focus) = match other_side {
            Some([Pack { medium: Medium::Folder(root), focus, .. }]) if stands_alone(root) => {
                (std::slice::from_ref(root), focus.as_slice())
            }
            _ => (configured.as_slice(), [].as_slice()),
        };
        let repository = self
            .repository(paths)
            .map_err(|reason| DiffError::NoRepository { name: revision.to_owned(), reason: reason.to_string() })?;
        let tree = repository.tree(revision).ok_or_else(|| DiffError::NoSuchSide(revision.to_owned()))?;
        let kept: Vec<_> = paths.iter().map(|path| repository.kept_path(path)).collect();
        if kept.iter().all(Option::is_none) {
            return Err(DiffError::NothingInGit(revision.to_owned()));
        }
        let mut packs = Vec::new();
        for (path, inside) in paths.iter().zip(kept) {
            if let Some(inside) = inside {
                let pack = match Pack::at(
                    &repository.files(&tree, &inside, revision)?,
                    &Path::new(".").join(inside),
                    wanted,
                ) {
                    Err(PackError::NoData(_)) => Pack::default(),
                    Err(PackError::Unreadable(error)) if error.source.kind() == ErrorKind::NotFound => Pack::default(),
                    opened => opened?,
                };
                if pack.files.is_empty() {
                    self.gaps.absent.push(Absence { pack: slashed(path), revision: revision.to_owned() });
                }
                let (medium, is_data_pack) = match pack.medium {
                    Medium::Archive => (Medium::Archive, pack.is_data_pack),
                    _ => (Medium::Memory, is_data_pack(&Disk, path)),
                };
                packs.push(Pack { label: slashed(path), medium, focus: focus.to_vec(), is_data_pack, ..pack });
            } else {
                self.gaps.outside_git.insert(slashed(path));
                packs.extend(self.settings.read_packs(std::slice::from_ref(path))?);
            }
        }
        Ok(packs)
    }

    /// That of a lone pack; of several, that of the configuration, else that of the topmost.
    fn repository(&self, packs: &[PathBuf]) -> Result<Repository, GitError> {
        match packs {
            [only] => Repository::around(only),
            _ => Repository::around(&self.home).or_else(|_| Repository::around(packs.last().unwrap_or(&self.home))),
        }
    }
}
