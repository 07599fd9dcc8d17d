use crate::format::{Family, Misplacement, Problem};
use crate::lint::rule::rule;
use crate::lint::{Context, Diagnostic};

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
    let findings = context.faults().filter_map(|fault| {
        let Problem::Misplaced(how) = fault.problem else { return None };
        let path = &context.sources.file(fault.place.file).path;
        let because = match how {
            Misplacement::Name => "its path may hold only lower-case letters, digits and _ . -".to_owned(),
            Misplacement::Extension => "its name does not end in .json".to_owned(),
            Misplacement::Folder => format!("it is not in a folder called {}", fault.family.folder()),
        };
        let found = Diagnostic::new(fault.place.clone(), format!("the game never opens this file: {because}"));
        Some(found.help(format!("it belongs at {}", proper_path(path, fault.family, how))))
    });
    findings.collect()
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
