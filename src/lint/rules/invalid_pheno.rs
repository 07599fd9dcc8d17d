use crate::format::{Consequence, LoadErrorKind};
use crate::lint::prelude::*;
use crate::lint::support::load_errors::finding;
use crate::lint::support::pheno_wording::describe;

rule! {
    /// The game cannot read a `when` or an `evaluation`, so it ignores the whole file. One mistake anywhere inside is
    /// enough: an unknown type, a missing field, a word that the field does not take, or a condition where a value
    /// belongs.
    ///
    /// ```json data/mypack/dialogue_line/bye.json
    /// {
    ///   "schema": "townstead:dialogue_line/v1",
    ///   "pool": "farewell",
    ///   "lines": { "soup": { "text": "My soup is waiting.", "when": { "type": "pheno:hungry", "max": 60 } } }
    /// }
    /// ```
    ///
    /// Correct it (here `pheno:hunger`). [Pheno](pheno.md) lists every type and field. If another mod or a newer game
    /// has the type, list it as `pheno_types` under `[vocabulary]` in `townstead.toml`.
    "invalid-pheno", Error, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let findings = context.load_errors().filter_map(|load_error| {
        let LoadErrorKind::Pheno(problem) = &load_error.problem else { return None };
        let found = describe(context, problem, |why| finding(load_error, why));
        Some(match (load_error.family, load_error.consequence) {
            (Family::Pool, Consequence::Nothing) => {
                found.outcome("The game will ignore any line file that inherits this value.")
            }
            _ => found,
        })
    });
    findings.collect()
}
