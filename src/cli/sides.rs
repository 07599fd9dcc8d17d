//! From the two names that the user gave to two projects, both loaded with the old side's settings.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Disk;
use super::git::Repository;
use super::side::{Side, home, without_dots};
use crate::config::{CONFIG_FILE, ConfigError};
use crate::diff::{ConfigChanges, DiffError, Gaps, Sides};
use crate::format::wanted;
use crate::project::{Base, Choices, Combination, Project, ProjectError, Settings};
use crate::source::{Files, MCMETA, Mounted, Pack, slashed};

/// What the new side is called when the user names none.
const WORKING_TREE: &str = "the working tree";

/// Both sides' files, which can be loaded under any combination of base and mods.
pub(super) struct Versions {
    /// The settings that judge the change.
    pub judging: Settings,
    /// Those that the new side has itself.
    of_new: Settings,
    packs: [Vec<Pack>; 2],
    old_may_be_empty: bool,
    names: [String; 2],
    gaps: Gaps,
}

impl Versions {
    pub fn load(&self, combination: &Combination) -> Result<Sides, ProjectError> {
        let open = if self.old_may_be_empty { Project::of_perhaps_nothing } else { Project::of };
        let projects = [open(&self.settings(combination), self.packs[0].clone())?, self.load_new(combination)?];
        Ok(Sides { projects, names: self.names.clone(), gaps: self.gaps.clone() })
    }

    fn load_new(&self, combination: &Combination) -> Result<Project, ProjectError> {
        Project::of(&judged(&self.of_new, &self.settings(combination)), self.packs[1].clone())
    }

    fn settings(&self, combination: &Combination) -> Settings {
        let mut judging = self.judging.under(combination);
        // A base that git does not keep may have been replaced by another.
        if matches!(&judging.base, Base::Path(path) if judging.files.kind(path).is_err()) {
            let of_new = self.of_new.under(combination);
            judging.files = mount_base(&of_new, &judging);
            judging.base = of_new.base;
        }
        judging
    }
}

/// Reads each name as a path or as a revision. With no new one, that side is the configured packs as they are.
pub(super) fn open(
    today: &Settings,
    flags: &Choices,
    old: &Path,
    new: Option<&Path>,
) -> Result<(Versions, ConfigChanges), DiffError> {
    let (mut gaps, mut changes) = (Gaps::default(), ConfigChanges::default());
    let names = [slashed(old), new.map_or_else(|| WORKING_TREE.to_owned(), slashed)];
    let ([old, new], focus) = locate(today, flags, old, new, &mut gaps)?;
    let mut of_new = new.settings()?;
    let (mut of_old, is_compared) = match old.settings() {
        Err(ProjectError::Config(ConfigError::Mistake { file, .. })) if file.path.ends_with(CONFIG_FILE) => {
            changes.note_unreadable_config();
            (old.with_config(&file.path, &of_new.config.file.text).settings()?, false)
        }
        settings => (settings?, true),
    };
    let is_first = !old.has_config() && new.has_config();
    let are_projects = old.is_project() && new.is_project();
    if are_projects {
        // A mistyped path on the new side is named, and does not pass for a pack that was deleted.
        let absent = of_new.packs.iter().filter(|pack| new.revision.is_none() && of_new.files.kind(pack).is_err());
        of_new.read_packs(&Vec::from_iter(absent.cloned()))?;
        share_packs([&mut of_old, &mut of_new], [old.root(today), new.root(today)], is_first, &mut changes);
    }
    let is_lenient = |side: &Side| side.revision.is_some() || are_projects;
    let mut read = |side: &Side, settings: &Settings| {
        let mut packs = if is_lenient(side) {
            side.packs_present(settings, &mut gaps)?
        } else {
            settings.read_packs(&settings.packs)?
        };
        if let (Some(_), [only]) = (&side.revision, &mut packs[..]) {
            only.focus.clone_from(&focus);
        }
        Ok::<_, ProjectError>(packs)
    };
    let (old_packs, new_packs) = (read(&old, &of_old)?, read(&new, &of_new)?);
    // The change that brings in the first pack has nothing on its old side that could judge it.
    let is_start = is_first && old_packs.iter().all(|pack| pack.files.is_empty());
    let judging = if is_start { Settings { packs: of_old.packs.clone(), ..of_new.clone() } } else { of_old.clone() };
    let versions =
        Versions { judging, of_new, packs: [old_packs, new_packs], old_may_be_empty: is_lenient(&old), names, gaps };
    // Few changes to the settings need the packs to be loaded.
    let (of_new, load) = (&versions.of_new, || versions.load_new(&Combination::default()));
    if is_first {
        changes.note_first_config(is_start);
    } else if is_compared {
        changes.note_new_rejections(&of_old.judgements, &of_new.judgements);
        let is_on_built_in_base = of_old.config.base != of_new.config.base && load()?.is_on_built_in_base();
        changes.compare_configs(&of_old, of_new, is_on_built_in_base).map_err(ProjectError::from)?;
    }
    // A zip has no judgements of its own, so it has not lost any.
    let has_judgements = !of_new.packs.iter().all(|pack| of_new.files.is_file(pack)) || new.has_config();
    if has_judgements && of_old.judgements.iter().ne(of_new.judgements.iter()) {
        changes.compare_judgements(&of_old.judgements, &of_new.judgements, &load()?);
    }
    Ok((versions, changes))
}

/// The two sides, and the files in a pack to which the user has limited the comparison.
fn locate(
    today: &Settings,
    flags: &Choices,
    old: &Path,
    new: Option<&Path>,
    gaps: &mut Gaps,
) -> Result<([Side; 2], Vec<String>), DiffError> {
    let on_disk = |path: &Path| match path.exists() {
        true if Repository::around(&home(today)).is_ok_and(|it| it.tree(&slashed(path)).is_some()) => {
            Err(DiffError::Ambiguous(slashed(path)))
        }
        exists => Ok(exists.then(|| Side::at(path, today, flags))),
    };
    let (old_on_disk, new_on_disk) = (on_disk(old)?, new.map_or(Ok(Some(Side::here(flags))), on_disk)?);
    let (template, focus) = revision_template(today, flags, old_on_disk.as_ref().or(new_on_disk.as_ref()));
    let mut read =
        |side: Option<Side>, name| side.map_or_else(|| template.at_revision(&slashed(name), flags, gaps), Ok);
    let (mut old_side, new_side) = (read(old_on_disk, old)?, read(new_on_disk, new.unwrap_or(old))?);
    // Against a checkout, a folder with no configuration at or above it is that checkout before it had one.
    let is_bare = old_side.revision.is_none() && !old_side.is_project() && old_side.choices.config.is_none();
    if is_bare && old.is_dir() && new_side.is_project() && new_side.has_config() {
        let [folder, here] = [old, &home(today)].map(|it| Disk.real_path(it).unwrap_or_default());
        if !folder.starts_with(here) || !Side::here(flags).has_config() {
            old_side = Side::checkout(old, flags);
        }
    }
    Ok(([old_side, new_side], focus))
}

/// What to read of a revision: the project around the current folder, or just the folder that the other side is.
fn revision_template(today: &Settings, flags: &Choices, other: Option<&Side>) -> (Side, Vec<String>) {
    let holds_a_pack = |path: &PathBuf| path.is_file() || path.join("data").is_dir() || path.join(MCMETA).is_file();
    let stands_alone = |root: &PathBuf| {
        today.packs.iter().any(|pack| Disk.is_same(pack, root)) || !today.packs.iter().any(holds_a_pack)
    };
    let found = other.and_then(|other| {
        let root = other.checkout.clone().or_else(|| other.lone_pack()).filter(stands_alone)?;
        let (mut template, mut focus) = (other.clone(), Vec::new());
        for named in template.choices.packs.iter_mut().filter(|named| **named != root) {
            focus = Pack::open(&Disk, &std::mem::replace(named, root.clone()), wanted).ok()?.focus;
        }
        Some((template, focus))
    });
    found.unwrap_or_else(|| (Side::here(flags), Vec::new()))
}

/// Gives both sides the packs of either. So a pack cannot leave the review by leaving the list, and one that joins the
/// list does not bring its old findings in as new.
fn share_packs(mut sides: [&mut Settings; 2], roots: [PathBuf; 2], is_first: bool, changes: &mut ConfigChanges) {
    let from_root = |pack: &PathBuf, root| without_dots(pack).strip_prefix(root).map_or(pack.clone(), Path::to_owned);
    let [old, new] = [0, 1].map(|it| Vec::from_iter(sides[it].packs.iter().map(|pack| from_root(pack, &roots[it]))));
    let path_on = |side: usize, pack: &PathBuf| {
        let path = without_dots(&roots[side].join(pack));
        if path.as_os_str().is_empty() { PathBuf::from(".") } else { path }
    };
    let has = |side: usize, pack: &PathBuf| {
        let (files, path) = (&*sides[side].files, path_on(side, pack));
        files.is_file(&path) || files.is_folder(&path.join("data")) || files.is_file(&path.join(MCMETA))
    };
    let mut all = Vec::from_iter(old.iter().filter(|pack| has(0, pack)).cloned());
    if !is_first && sides[0].config.packs != sides[1].config.packs {
        changes.compare_packs(&all, &new, |pack| has(1, pack));
    }
    let mut next = 0;
    for pack in &new {
        next = all.iter().position(|it| it == pack).unwrap_or_else(|| {
            all.insert(next, pack.clone());
            next
        }) + 1;
    }
    let has_found_packs = sides.iter().any(|it| it.has_found_packs);
    for (side, settings) in sides.iter_mut().enumerate() {
        settings.packs = all.iter().map(|pack| path_on(side, pack)).collect();
        settings.has_found_packs = has_found_packs;
    }
}

/// The new side's own files, under the settings that judge it.
fn judged(own: &Settings, judging: &Settings) -> Settings {
    let Settings { mut config, base, mods, scenario, judgements, .. } = judging.clone();
    config.gates = config.gates.strictest(&own.config.gates);
    // What is kept beside the configuration is found by this path.
    config.file.path.clone_from(&own.config.file.path);
    Settings { files: mount_base(judging, own), config, base, mods, scenario, judgements, ..own.clone() }
}

/// The files of `onto`, with the base of `from`.
fn mount_base(from: &Settings, onto: &Settings) -> Arc<dyn Files> {
    match &from.base {
        Base::Path(base) => Arc::new(Mounted::new(std::slice::from_ref(base), from.files.clone(), onto.files.clone())),
        _ => onto.files.clone(),
    }
}
