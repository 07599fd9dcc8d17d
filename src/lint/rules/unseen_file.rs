use rustc_hash::FxHashMap;

use crate::format::{LoadErrorKind, Misplacement};
use crate::lint::prelude::*;
use crate::source::{Pack, PackMisplacement, SourceFile, game_path};

rule! {
    /// The game never opens a file, because its name or its folder is wrong. A name must end in `.json`, and can have
    /// only lower-case letters, digits and `_ . -`. Windows hides the ends of names, so `hello.json` may really be
    /// `hello.json.txt`.
    ///
    /// ```json data/mypack/dialogue_lines/hello.json
    /// { "schema": "townstead:dialogue_line/v1", "pool": "greeting", "lines": { "hail": "Hail!" } }
    /// ```
    ///
    /// Rename or move the file as the finding says. Here, the folder must be `dialogue_line`.
    "unseen-file", Error, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let by_path: FxHashMap<_, _> = context.sources.files().map(|(_, file)| (file.path.as_str(), file)).collect();
    let findings = context.load_errors().filter_map(|load_error| {
        let LoadErrorKind::Misplaced(how) = load_error.problem else { return None };
        let file = context.sources.file(load_error.place.file);
        let (overlay, path) = file.path.split_at(file.path.len() - game_path(&file.path).len());
        let because = match how {
            Misplacement::Name => {
                "Its path can have only lower-case letters, digits and the signs _ . and -.".to_owned()
            }
            Misplacement::Extension => "Its name does not end in .json.".to_owned(),
            Misplacement::Folder if !path.starts_with("data/") => "It is not in a folder called data.".to_owned(),
            Misplacement::Folder => format!("It is not in a folder called {}.", load_error.family.folder()),
        };
        let found = Diagnostic::new(load_error.place.clone(), because).outcome("The game never opens this file.");
        let proper = format!("{overlay}{}", proper_path(path, load_error.family, how));
        Some(match original(file, &by_path) {
            Some((name, true)) => found.help(format!("Delete it. It is a copy of {name}.")).severity(Severity::Warning),
            Some((name, false)) => found
                .help(format!("If it is a copy of {name}, move your changes into that file, and delete this one."))
                .help(format!("If not, save it as {proper}.")),
            None => found.help(format!("Save it as {proper}.")),
        })
    });
    findings.chain(context.sources.given().iter().filter_map(|pack| misplaced_pack(context, pack))).collect()
}

fn misplaced_pack(context: &Context, pack: &Pack) -> Option<Diagnostic> {
    let (why, help) = match pack.misplacement? {
        PackMisplacement::TooDeep => (
            "It is inside another folder, and the game does not look there.",
            format!("Move {} up, so that it lies directly in the folder of packs, such as datapacks.", pack.label),
        ),
        PackMisplacement::NoOwnFolder => (
            "It has no folder of its own in the folder of packs.",
            "Make a new folder there, such as mypack. Move pack.mcmeta and data into it.".to_owned(),
        ),
        PackMisplacement::Extension => (
            "Its name does not end in .zip, in lower case.",
            format!("Rename {} so that its name ends in .zip. If it is a mod, move it to the mods folder.", pack.label),
        ),
    };
    let place = context.at(&Origin::root(context.sources.last_file_of(pack)?));
    Some(Diagnostic::new(place, why).outcome("Minecraft does not load this pack.").help(help))
}

/// The name of the file that one like `hello - Copy.json` or `hello (1).json` is named after, and whether they are equal.
fn original<'s>(file: &SourceFile, by_path: &FxHashMap<&str, &'s SourceFile>) -> Option<(&'s str, bool)> {
    let (folder, name) = file.path.rsplit_once('/')?;
    let original = by_path.get(format!("{folder}/{}.json", name.split_once([' ', '('])?.0).as_str())?;
    Some((&original.path[folder.len() + 1..], original.text == file.text))
}

fn proper_path(path: &str, family: Family, how: Misplacement) -> String {
    let lower = path.to_lowercase();
    let allowed = |letter: char| {
        letter.is_ascii_alphanumeric() || "_./".contains(letter) || letter == '-' && family != Family::Lang
    };
    let tidy: String = lower.chars().map(|letter| if allowed(letter) { letter } else { '_' }).collect();
    let stem = tidy.split_once(".json").or_else(|| tidy.rsplit_once('.')).map_or(&*tidy, |(stem, _)| stem);
    if how != Misplacement::Folder {
        return format!("{stem}.json");
    }
    let steps: Vec<_> = stem.split('/').collect();
    let namespace =
        steps.get(1).filter(|step| steps.len() > 2 && **step != family.folder()).unwrap_or(&"<your namespace>");
    format!("data/{namespace}/{}/{}.json", family.folder(), steps[steps.len() - 1])
}
