//! The files of a new project.

use std::path::Path;

use include_dir::{Dir, include_dir};
use serde_json::{Value, json};

use crate::format::{Family, Mods, is_valid_id, wanted};
use crate::project::discover;
use crate::source::{Dialect, Files, MCMETA, embedded_files, enclosing_pack, is_data_pack, is_pack, slashed};

static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates");

/// The namespace that the templates are written in.
const PLACEHOLDER: &str = "mypack";

/// The dialogue that a new project begins with.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Starter {
    /// More lines for the mod's own pools
    Lines,
    /// A culture with its own way of speaking
    Voice,
    /// Something new to talk about
    Topic,
}

/// A folder in which a new pack would not work.
#[derive(Debug, thiserror::Error)]
#[error("A new pack cannot go in {folder}, because {why}. Run `townstead init {instead}` instead.")]
pub struct NoPlaceForPack {
    folder: String,
    why: &'static str,
    instead: String,
}

/// Each file of a new project in a folder, as its path there and its text, in order of path.
///
/// Where the folder holds packs already, the project is set up for those. A new pack beside them is one that the game
/// never sees, and `check` would pass on it without reading the others.
pub fn starter_files(
    files: &dyn Files,
    folder: &Path,
    starter: Option<Starter>,
    namespace: Option<String>,
) -> Result<Vec<(String, String)>, NoPlaceForPack> {
    let refuse = |why, instead: &Path| Err(NoPlaceForPack { folder: slashed(folder), why, instead: slashed(instead) });
    if let Some((root, _)) = enclosing_pack(files, folder, wanted) {
        return refuse("it is inside a pack", &root);
    }
    let (found, pack_folders) = (discover::packs_in(files, folder), discover::pack_folders(files, folder));
    let has_data = files.kind(&folder.join("data")).is_ok() && pack_folders.is_empty();
    // Where a starter's dialogue would go, whether there is dialogue already, and the pack to configure.
    let (home, has_dialogue, configured) = if is_pack(files, folder, wanted) {
        (Some(""), has_data, None)
    } else if discover::is_mod_project(files, folder) && !found.is_empty() {
        (Some(discover::MOD_RESOURCES), true, None)
    } else if !found.is_empty() {
        (None, true, None)
    } else if let Some(packs) = pack_folders.last() {
        return refuse("the game loads each pack from a folder of its own", &packs.join(PLACEHOLDER));
    } else {
        match &discover::packs_near(files, folder)[..] {
            [] if discover::is_mod_project(files, folder) => (Some(discover::MOD_RESOURCES), false, None),
            [] => (Some(""), has_data, None),
            [only] => (None, true, Some(slashed(only.strip_prefix(folder).unwrap_or(only)))),
            [first, ..] => return refuse("it holds several packs already", first),
        }
    };
    if home.is_none() && starter.is_some() {
        let packs = pack_folders.last().map_or(folder, |packs| packs);
        return refuse("it holds a pack already", &packs.join(PLACEHOLDER));
    }
    let pack = folder.join(home.unwrap_or_default());
    let namespace = namespace.unwrap_or_else(|| namespace_for(files, folder, &pack));
    let mut new = templates(starter.or((!has_dialogue).then_some(Starter::Lines)), &namespace);
    new.retain(|(path, _)| path != MCMETA || home == Some("") && is_data_pack(files, folder));
    for (path, text) in &mut new {
        match (home, &configured) {
            (Some(home), _) if path.starts_with("data/") => *path = slashed(&Path::new(home).join(&path)),
            (_, Some(pack)) if path == "townstead.toml" => {
                *text = text.replacen("\".\"", &toml::Value::from(pack.as_str()).to_string(), 1)
            }
            _ => {}
        }
    }
    Ok(new)
}

fn templates(starter: Option<Starter>, namespace: &str) -> Vec<(String, String)> {
    let folders = ["project"].into_iter().chain(starter.map(|starter| ["lines", "voice", "topic"][starter as usize]));
    let templates = folders.filter_map(|name| TEMPLATES.get_dir(name)).flat_map(|folder| {
        embedded_files(folder).into_iter().map(move |file| {
            // Hidden files would act on this repository, and tools leave them out of packages.
            let path = slashed(file.path().strip_prefix(folder.path()).unwrap_or(file.path())).replace("dot-", ".");
            let text = String::from_utf8_lossy(file.contents());
            (path.replace(PLACEHOLDER, namespace), text.replace(PLACEHOLDER, namespace))
        })
    });
    let mut files: Vec<_> = templates.collect();
    files.extend(Family::IN_DATA.map(|family| (schema_path(family), family.editor_schema())));
    files.push((".vscode/settings.json".to_owned(), format!("{:#}\n", editor_settings())));
    files.sort();
    files
}

fn schema_path(family: Family) -> String {
    format!(".vscode/schemas/{}.json", family.schema_name())
}

/// The game rejects a file with a `$schema` key, so the editor must go by the path.
fn editor_settings() -> Value {
    let pattern = |family: Family| format!("**/data/*/{}/**/*.json", family.folder());
    let schemas =
        Family::IN_DATA.map(|it| json!({ "fileMatch": [pattern(it)], "url": format!("./{}", schema_path(it)) }));
    let with_comments = Family::IN_DATA.into_iter().filter(|family| family.dialect() == Dialect::Lenient);
    json!({
        "files.encoding": "utf8",
        "files.associations": with_comments.map(|it| (pattern(it), "jsonc")).chain([("*.mcmeta".into(), "json")]).collect::<Value>(),
        "json.schemas": schemas,
    })
}

/// Whether a name is a valid namespace, and not the game's or the mod's, whose files it would replace.
pub fn is_own_namespace(name: &str) -> bool {
    let is_plain_folder = name.starts_with(|first: char| first.is_ascii_alphanumeric()) && !name.ends_with('.');
    is_plain_folder && is_valid_id(&format!("{name}:any")) && !Mods::is_always_installed(name)
}

/// The namespace for a project in this folder: the only one that its pack has, else one made from the folder's name.
fn namespace_for(files: &dyn Files, folder: &Path, pack: &Path) -> String {
    let entries = files.list(&pack.join("data")).unwrap_or_default().into_keys();
    let present: Vec<_> =
        entries.filter_map(|name| name.into_string().ok()).filter(|it| is_own_namespace(it)).collect();
    if let [only] = &present[..] {
        return only.clone();
    }
    let real = files.real_path(folder).unwrap_or_else(|_| folder.to_owned());
    let name = real.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let words: Vec<_> = name.split(|letter: char| !letter.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
    Some(words.join("_")).filter(|name| is_own_namespace(name)).unwrap_or_else(|| PLACEHOLDER.to_owned())
}
