use rustc_hash::FxHashMap;

use crate::format::{LoadErrorKind, Misplacement};
use crate::lint::prelude::*;
use crate::source::{SourceFile, game_path};

rule! {
    /// A dialogue file that the game never opens, because of its name, its ending or its folder. Names may hold only
    /// lower-case letters, digits and `_ . -`, and must end in `.json`. Windows hides endings, so `hello.json` may
    /// really be `hello.json.txt`.
    ///
    /// ```json data/mypack/dialogue_lines/hello.json
    /// { "schema": "townstead:dialogue_line/v1", "pool": "greeting", "lines": { "hail": "Hail!" } }
    /// ```
    ///
    /// Rename or move the file as the finding says.
    "unseen-file", Error, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let by_path: FxHashMap<_, _> = context.sources.files().map(|(_, file)| (file.path.as_str(), file)).collect();
    let findings = context.load_errors().filter_map(|load_error| {
        let LoadErrorKind::Misplaced(how) = load_error.problem else { return None };
        let file = context.sources.file(load_error.place.file);
        let (overlay, path) = file.path.split_at(file.path.len() - game_path(&file.path).len());
        let because = match how {
            Misplacement::Name => "its path may hold only lower-case letters, digits and _ . -".to_owned(),
            Misplacement::Extension => "its name does not end in .json".to_owned(),
            Misplacement::Folder => format!("it is not in a folder called {}", load_error.family.folder()),
        };
        let found = Diagnostic::new(load_error.place.clone(), format!("the game never opens this file: {because}"));
        let belongs = format!("it belongs at {overlay}{}", proper_path(path, load_error.family, how));
        Some(match original(file, &by_path) {
            Some((name, true)) => {
                found.help(format!("it is a copy of {name}, so delete it")).severity(Severity::Warning)
            }
            Some((name, false)) => found
                .help(format!(
                    "if it is a copy of {name}, move what you want to keep into that file, and delete this one"
                ))
                .help(format!("if not, {belongs}")),
            None => found.help(belongs),
        })
    });
    findings.collect()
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
