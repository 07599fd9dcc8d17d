use rustc_hash::FxHashSet;

use super::faults::finding;
use crate::format::{Fault, Problem};
use crate::lint::rule::rule;
use crate::lint::words::nearest;
use crate::lint::{Context, Diagnostic};
use crate::source::game_path;

rule! {
    /// A field that the game needs is absent, so it rejects the file. Every dialogue file needs its `schema`.
    ///
    /// ```json data/mypack/dialogue_line/hello.json
    /// { "pool": "greeting", "lines": { "hail": "Hail!" } }
    /// ```
    ///
    /// Add the field.
    "missing-field", Error, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    // A misspelt field is missing too, but that is one mistake.
    let misspelt = context.faults().filter_map(|fault| match &fault.problem {
        Problem::UnknownField { name, known } if !name.starts_with('$') => {
            Some((fault.place.file, nearest(name, known.iter().map(String::as_str))?))
        }
        _ => None,
    });
    let misspelt: FxHashSet<_> = misspelt.collect();
    let findings = context.faults().filter_map(|fault| {
        let name = match &fault.problem {
            Problem::MissingField(name) => name,
            Problem::EmptyObject => return Some(empty_object(context, fault)),
            _ => return None,
        };
        let schema =
            fault.family.schema_id().filter(|_| name == "schema").map(|id| format!("add \"schema\": \"{id}\""));
        (!misspelt.contains(&(fault.place.file, name))).then(|| {
            finding(fault, &format!("\"{name}\" is missing")).label(format!("needs \"{name}\"")).maybe_help(schema)
        })
    });
    findings.collect()
}

/// Pack makers switch off a file below by putting `{}` at its path.
fn empty_object(context: &Context, fault: &Fault) -> Diagnostic {
    let (sources, file) = (context.sources, fault.place.file);
    let id = game_path(&sources.file(file).path).strip_prefix("data/").and_then(|rest| rest.split_once('/'));
    match id.filter(|_| sources.files().any(|(_, below)| below.replaced_by == Some(file))) {
        Some((namespace, path)) => {
            let message = "this empty file switches off the one below it, but the game logs an error for it";
            Diagnostic::new(fault.place.clone(), message).help(format!(
                r#"delete it, and add this to pack.mcmeta: "filter": {{"block": [{{"namespace": "^{namespace}$", "path": "^{path}$"}}]}}"#
            ))
        }
        None => finding(fault, "it has no fields").help("write it, or delete it"),
    }
}
