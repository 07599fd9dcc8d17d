//! Finding the packs in a folder that is not one itself: a mod's project, a world, a server or a modpack.

use std::path::{Path, PathBuf};

use crate::format::{has_dialogue, wanted};
use crate::source::{Files, Pack, PackError, PackMisplacement, is_pack};

/// Where a mod's project has its main resources.
pub const MOD_RESOURCES: &str = "src/main/resources";
const BUILD_FILES: [&str; 5] =
    ["build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts", "pom.xml"];
/// Where launchers and modpack exports keep the game's folder.
const GAME_FOLDERS: [&str; 4] = ["", "minecraft", ".minecraft", "overrides"];
/// The folders of packs in a world, a server or a game, with those of the mods that load packs into every world.
const PACK_FOLDERS: [&str; 8] = [
    "config/openloader/data",
    "config/openloader/packs",
    "config/paxi/datapacks",
    "global_packs/required_data",
    "global_packs/optional_data",
    "moonlight-global-datapacks",
    "datapacks",
    "world/datapacks",
];
/// Folders of copies, and of packs that were put away on purpose.
const SET_ASIDE: [&str; 9] = ["build", "target", "out", "run", "node_modules", "backup", "backups", "disabled", "old"];
const NEARBY_DEPTH: usize = 4;
const NEARBY_ENTRIES: usize = 20_000;

pub fn is_mod_project(files: &dyn Files, folder: &Path) -> bool {
    BUILD_FILES.iter().any(|name| files.is_file(&folder.join(name))) || files.is_folder(&folder.join(MOD_RESOURCES))
}

fn is_pack_folder(real: &Path) -> bool {
    PACK_FOLDERS.iter().any(|name| real.ends_with(name))
}

/// The folders in a world, a server or a modpack from which the game loads packs; or this one, if it is such.
pub fn pack_folders(files: &dyn Files, folder: &Path) -> Vec<PathBuf> {
    if files.real_path(folder).is_ok_and(|real| is_pack_folder(&real)) {
        return vec![folder.to_owned()];
    }
    let folders = GAME_FOLDERS.iter().flat_map(|game| PACK_FOLDERS.map(|name| folder.join(game).join(name)));
    folders.filter(|folder| files.is_folder(folder)).collect()
}

/// The paths, each folder of packs giving way to those with dialogue.
pub fn expand(files: &dyn Files, paths: &[PathBuf]) -> Vec<PathBuf> {
    let expanded = |path: &PathBuf| Some(packs_in(files, path)).filter(|it| !it.is_empty());
    paths.iter().flat_map(|path| expanded(path).unwrap_or(vec![path.clone()])).collect()
}

/// The packs with dialogue that a folder stands for. None if it only stands for itself.
pub fn packs_in(files: &dyn Files, folder: &Path) -> Vec<PathBuf> {
    let (mut places, is_pack_itself) = (Vec::new(), is_pack(files, folder, wanted));
    if is_mod_project(files, folder) {
        let modules = [folder.to_owned()].into_iter().chain(files.children(folder));
        let sets = modules.flat_map(|module| ["generated", "main"].map(|set| module.join("src").join(set)));
        places.extend(sets.map(|set| set.join("resources")));
    }
    places.extend(GAME_FOLDERS.map(|game| folder.join(game).join("kubejs")).into_iter().filter(|_| !is_pack_itself));
    places.retain(|place| is_pack(files, place, wanted));
    // Packs that the game would pass over are taken too, so that a finding can say why.
    for packs in pack_folders(files, folder).into_iter().filter(|packs| !is_pack_itself || packs == folder) {
        let is_loose = is_pack(files, &packs, wanted);
        for child in files.children(&packs) {
            if is_pack(files, &child, wanted) || files.is_file(&child) && has_extension(&child, &["zip", "jar"]) {
                places.push(child);
            } else if files.is_folder(&child) && !is_set_aside(&child) && !(is_loose && child.ends_with("data")) {
                let nested = packs_near(files, &child);
                places.extend(if nested.is_empty() { vec![child] } else { nested });
            }
        }
        places.extend((is_loose && !is_pack_itself).then_some(packs));
    }
    // A zip that cannot be opened may hold dialogue, so the user has to hear of it.
    places.retain(|place| holds_dialogue(files, place).unwrap_or(true));
    let mut packs: Vec<_> = places.iter().map(|place| without_dot(place)).collect();
    packs.extend((is_pack_itself && !packs.is_empty()).then(|| folder.to_owned()));
    packs
}

/// Why the game passes over the pack at this path. One that the user named may lie deep in a project of theirs that
/// only happens to be kept in a folder called `datapacks`.
pub(super) fn misplacement(files: &dyn Files, path: &Path, was_found: bool) -> Option<PackMisplacement> {
    // A pack may be a link to anywhere; what counts is where the link stands.
    let in_real_folder = || Some(files.real_path(&path.parent()?.join(".")).ok()?.join(path.file_name()?));
    let real = in_real_folder().or_else(|| files.real_path(path).ok())?;
    let (folder, is_file) = (real.parent()?, files.is_file(path));
    let is_too_deep = !is_pack_folder(folder) && folder.ancestors().take(NEARBY_DEPTH + 1).any(is_pack_folder);
    if is_too_deep && (was_found || real.file_name() == folder.file_name()) && !real.ends_with("resources") {
        Some(PackMisplacement::TooDeep)
    } else if is_file && real.extension().is_none_or(|it| it != "zip") {
        (has_extension(&real, &["zip"]) || folder.ends_with("datapacks")).then_some(PackMisplacement::Extension)
    } else {
        (!is_file && is_pack_folder(&real)).then_some(PackMisplacement::NoOwnFolder)
    }
}

/// Packs with dialogue anywhere a little below a folder.
pub fn packs_near(files: &dyn Files, folder: &Path) -> Vec<PathBuf> {
    let below = |folder: &Path, depth| files.children(folder).into_iter().rev().map(move |child| (child, depth));
    let (mut waiting, mut packs) = (Vec::from_iter(below(folder, 1)), Vec::new());
    for _ in 0..NEARBY_ENTRIES {
        let Some((path, depth)) = waiting.pop() else { break };
        if depth == 1 && has_extension(&path, &["zip"]) && files.is_file(&path) || is_pack(files, &path, wanted) {
            packs.extend((holds_dialogue(files, &path) == Some(true)).then(|| without_dot(&path)));
        } else if depth < NEARBY_DEPTH && !is_set_aside(&path) {
            waiting.extend(below(&path, depth + 1));
        }
    }
    packs
}

fn is_set_aside(path: &Path) -> bool {
    SET_ASIDE.iter().any(|name| path.file_name().is_some_and(|it| it.eq_ignore_ascii_case(name)))
}

fn has_extension(path: &Path, any: &[&str]) -> bool {
    any.iter().any(|name| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(name)))
}

fn without_dot(path: &Path) -> PathBuf {
    path.strip_prefix(".").unwrap_or(path).to_owned()
}

/// `None` if it cannot be read.
fn holds_dialogue(files: &dyn Files, path: &Path) -> Option<bool> {
    match if files.is_folder(path) { Pack::from_folder(files, path, wanted) } else { Pack::at(files, path, wanted) } {
        Err(PackError::NoData(_)) => Some(false),
        opened => opened.ok().map(|pack| has_dialogue(&pack)),
    }
}
