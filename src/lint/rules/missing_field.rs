use rustc_hash::FxHashSet;

use super::faults::finding;
use crate::format::Problem;
use crate::lint::rule::rule;
use crate::lint::words::nearest;
use crate::lint::{Context, Diagnostic};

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
        let Problem::MissingField(name) = &fault.problem else { return None };
        let schema =
            fault.family.schema_id().filter(|_| name == "schema").map(|id| format!("add \"schema\": \"{id}\""));
        (!misspelt.contains(&(fault.place.file, name))).then(|| {
            finding(fault, &format!("\"{name}\" is missing")).label(format!("needs \"{name}\"")).maybe_help(schema)
        })
    });
    findings.collect()
}
