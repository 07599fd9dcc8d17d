use rustc_hash::FxHashSet;

use crate::format::id_namespace;
use crate::format::pheno::ProblemKind;
use crate::lint::prelude::*;
use crate::lint::support::pheno::readings;

rule! {
    /// A file uses a Pheno type from another mod, and has no `mods` gate. For a player without that mod, the game logs
    /// an error and ignores the whole file. townstead cannot check the fields of such a type. If the namespace is
    /// nearly `pheno`, this is a warning.
    ///
    /// ```json data/mypack/dialogue_line/bye.json
    /// {
    ///   "schema": "townstead:dialogue_line/v1",
    ///   "pool": "farewell",
    ///   "lines": { "hive": { "text": "The bees want me.", "when": { "type": "apiary:keeps_bees" } } }
    /// }
    /// ```
    ///
    /// Put such lines in a file of their own, with `"mods": "apiary"`. A topic cannot have `mods`, so move its test
    /// to the subject.
    "pheno-from-another-mod", Note, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    // A namespace need not be its mod's id, so any gate may be the right one.
    let gated: FxHashSet<_> = context.catalog.documents.mods.gated_files().collect();
    let (mut told, mut findings) = (FxHashSet::default(), Vec::new());
    for reading in readings(context) {
        for problem in &reading.reader.problems {
            let ProblemKind::UndeclaredType { name, sort } = &problem.kind else { continue };
            if context.catalog.vocabulary.pheno_types.iter().any(|it| it.eq_ignore_ascii_case(name)) {
                continue;
            }
            let (name_ref, namespace) = (reading.name_ref(&problem.pointer, name), id_namespace(name));
            let why = format!("This works only for players who have the mod that adds \"{name}\".");
            let found = || name_ref.finding(context, format!("{why} For the others, the game logs an error."));
            if let Some(meant) = sort.types().find(|it| is_typo(name, it.name)) {
                findings.push(found().help(suggestion(name.as_str(), meant.name)).severity(Severity::Warning));
            } else if !gated.contains(&name_ref.origin.file)
                && told.insert((name_ref.origin.file, namespace.to_owned()))
            {
                let gate = format!("\"mods\": \"{namespace}\"");
                findings.push(found().help(match reading.owner {
                    Owner::Topic(_) | Owner::Turn(..) => {
                        format!("A topic cannot have \"mods\". Move the test to its subject, and add {gate} there.")
                    }
                    _ => format!("Add {gate} at the top of the file, and move what needs no mod to another file."),
                }));
            }
        }
    }
    findings
}
