//! Finding the packs in a folder that is not one itself: a mod's project, a world, a server or a modpack.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::format::{has_dialogue, wanted};
use crate::source::{Pack, PackError, is_pack};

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
/// Folders of copies, which are not worth suggesting.
const BUILD_OUTPUT: [&str; 5] = ["build", "target", "out", "run", "node_modules"];
const NEARBY_DEPTH: usize = 4;
const NEARBY_ENTRIES: usize = 20_000;

pub fn is_mod_project(folder: &Path) -> bool {
    BUILD_FILES.iter().any(|name| folder.join(name).is_file()) || folder.join(MOD_RESOURCES).is_dir()
}

/// The folders in a world, a server or a modpack from which the game loads packs; or this one, if it is such.
pub fn pack_folders(folder: &Path) -> Vec<PathBuf> {
    if folder.canonicalize().is_ok_and(|real| PACK_FOLDERS.iter().any(|name| real.ends_with(name))) {
        return vec![folder.to_owned()];
    }
    let folders = GAME_FOLDERS.iter().flat_map(|game| PACK_FOLDERS.map(|name| folder.join(game).join(name)));
    folders.filter(|folder| folder.is_dir()).collect()
}

/// The paths, each folder of packs giving way to those with dialogue.
pub fn expand(paths: &[PathBuf]) -> Vec<PathBuf> {
    let expanded =
        |path: &PathBuf| Some(packs_in(path)).filter(|packs| !packs.is_empty()).unwrap_or(vec![path.clone()]);
    paths.iter().flat_map(expanded).collect()
}

/// The packs with dialogue that a folder stands for. None if it only stands for itself.
pub fn packs_in(folder: &Path) -> Vec<PathBuf> {
    let mut places = Vec::new();
    if is_mod_project(folder) {
        let modules = [folder.to_owned()].into_iter().chain(children(folder));
        let sets = modules.flat_map(|module| ["generated", "main"].map(|set| module.join("src").join(set)));
        places.extend(sets.map(|set| set.join("resources")));
    }
    let is_pack_itself = is_pack(folder, wanted);
    if !is_pack_itself {
        places.extend(GAME_FOLDERS.map(|game| folder.join(game).join("kubejs")));
        places.extend(pack_folders(folder).iter().flat_map(|folder| children(folder)));
    }
    // A zip that cannot be opened may hold dialogue, so the user has to hear of it.
    places.retain(|place| is_pack_or_zip(place) && holds_dialogue(place).unwrap_or(true));
    let mut packs: Vec<_> = places.iter().map(|place| without_dot(place)).collect();
    if is_pack_itself && !packs.is_empty() {
        packs.push(folder.to_owned());
    }
    packs
}

/// Packs with dialogue anywhere a little below a folder. They may be unrelated, so they are only suggested.
pub fn packs_near(folder: &Path) -> Vec<PathBuf> {
    let is_skipped = |name: &str| name.starts_with('.') || BUILD_OUTPUT.contains(&name);
    let mut walk = WalkDir::new(folder).min_depth(1).max_depth(NEARBY_DEPTH).sort_by_file_name().into_iter();
    let mut packs = Vec::new();
    for _ in 0..NEARBY_ENTRIES {
        let Some(entry) = walk.next() else { break };
        let Ok(entry) = entry else { continue };
        let is_skipped = is_skipped(&entry.file_name().to_string_lossy());
        let is_pack = !is_skipped && (entry.depth() == 1 || entry.path().is_dir()) && is_pack_or_zip(entry.path());
        if (is_skipped || is_pack) && entry.file_type().is_dir() {
            walk.skip_current_dir();
        }
        packs.extend((is_pack && holds_dialogue(entry.path()) == Some(true)).then(|| without_dot(entry.path())));
    }
    packs
}

fn without_dot(path: &Path) -> PathBuf {
    path.strip_prefix(".").unwrap_or(path).to_owned()
}

fn children(folder: &Path) -> Vec<PathBuf> {
    let mut children: Vec<_> = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    children.retain(|child| !child.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b".")));
    children.sort();
    children
}

fn is_pack_or_zip(path: &Path) -> bool {
    if path.is_file() {
        path.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip"))
    } else {
        is_pack(path, wanted)
    }
}

/// `None` if it cannot be read.
fn holds_dialogue(path: &Path) -> Option<bool> {
    match Pack::open(path, wanted) {
        Err(PackError::NoData(_)) => Some(false),
        opened => opened.ok().map(|pack| has_dialogue(&pack)),
    }
}
