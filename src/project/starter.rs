//! The files of a new project.

use std::path::Path;

use include_dir::{Dir, include_dir};
use serde_json::{Value, json};

use crate::format::{Family, Mods, is_valid_id};
use crate::source::{Dialect, embedded_files, slashed};

static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates");

/// The namespace that the templates are written in.
const PLACEHOLDER: &str = "mypack";

/// The dialogue that a new project begins with.
#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Starter {
    /// More lines for the mod's own pools
    Lines,
    /// A culture with its own way of speaking
    Voice,
    /// Something new to talk about
    Topic,
}

/// Each file of a new project, as its path and text, in order of path.
pub fn starter_files(starter: Option<Starter>, namespace: &str) -> Vec<(String, String)> {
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
    files.extend(Family::IN_DATA.map(|family| (schema_path(family), family.schema_text())));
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

/// The namespace for a project in this folder: the only one that it has, else one made from the folder's name.
pub fn namespace_for(folder: &Path) -> String {
    let entries = folder.join("data").read_dir().into_iter().flatten().flatten();
    let present: Vec<_> =
        entries.filter_map(|entry| entry.file_name().into_string().ok()).filter(|it| is_own_namespace(it)).collect();
    if let [only] = &present[..] {
        return only.clone();
    }
    let real = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
    let name = real.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let words: Vec<_> = name.split(|letter: char| !letter.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
    Some(words.join("_")).filter(|name| is_own_namespace(name)).unwrap_or_else(|| PLACEHOLDER.to_owned())
}
