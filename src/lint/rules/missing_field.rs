use rustc_hash::FxHashSet;

use crate::format::{LoadError, LoadErrorKind};
use crate::lint::prelude::*;
use crate::lint::support::load_errors::finding;
use crate::source::game_path;

rule! {
    /// A field that the game needs is missing, so the game ignores the file. For example, every dialogue file needs a
    /// `schema`.
    ///
    /// ```json data/mypack/dialogue_line/hello.json
    /// { "pool": "greeting", "lines": { "hail": "Hail!" } }
    /// ```
    ///
    /// Add the field. Here that is `"schema": "townstead:dialogue_line/v1"`.
    "missing-field", Error, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    // A misspelt field is missing too, but that is one mistake.
    let misspelt = context.load_errors().filter_map(|load_error| match &load_error.problem {
        LoadErrorKind::UnknownField { name, known } if !name.starts_with('$') => {
            Some((load_error.place.file, nearest(name, known.iter().map(String::as_str))?))
        }
        _ => None,
    });
    let misspelt: FxHashSet<_> = misspelt.collect();
    let findings = context.load_errors().filter_map(|load_error| {
        let name = match &load_error.problem {
            LoadErrorKind::MissingField(name) => name,
            LoadErrorKind::EmptyObject => return Some(empty_object(context, load_error)),
            _ => return None,
        };
        let help = match load_error.family.schema_id().filter(|_| name == "schema") {
            Some(id) => format!("Add \"schema\": \"{id}\"."),
            None => format!("Add \"{name}\" with its value, inside these braces."),
        };
        let found = finding(load_error, &format!("The field \"{name}\" is missing.")).help(help);
        (!misspelt.contains(&(load_error.place.file, name))).then(|| found.label(format!("needs \"{name}\"")))
    });
    findings.collect()
}

/// Pack makers switch off a file below by putting `{}` at its path.
fn empty_object(context: &Context, load_error: &LoadError) -> Diagnostic {
    let (sources, file) = (&context.sources, load_error.place.file);
    let id = game_path(&sources.file(file).path).strip_prefix("data/").and_then(|rest| rest.split_once('/'));
    match id.filter(|_| sources.files().any(|(_, below)| below.replaced_by == Some(file))) {
        Some((namespace, path)) => {
            let block = format!(r#"{{"namespace": "^{namespace}$", "path": "^{path}$"}}"#);
            let message = "This empty file switches off the file that it replaces, but the game logs an error.";
            Diagnostic::new(load_error.place.clone(), message)
                .help(format!(r#"Delete it, and add "filter": {{"block": [{block}]}} to pack.mcmeta."#))
        }
        None => finding(load_error, "The file has no fields.").help("Fill it in, or delete it."),
    }
}
