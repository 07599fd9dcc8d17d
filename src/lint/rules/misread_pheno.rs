use crate::catalog::PartId;
use crate::format::pheno::{OtherWord, Problem, ProblemKind};
use crate::lint::prelude::*;
use crate::lint::support::pheno::{Reading, readings, test_of_unknown_field, tests_with_misspelt_field};
use crate::reach::Against;

rule! {
    /// The game loads a Pheno condition or value, but does not read it as you meant. It gives no warning when it
    /// ignores a field, skips a word that it does not know, or takes an unknown `comparison` for `>=`. The test is then
    /// often always true, or never.
    ///
    /// ```json data/mypack/dialogue_line/bye.json
    /// {
    ///   "schema": "townstead:dialogue_line/v1",
    ///   "pool": "farewell",
    ///   "lines": { "nap": { "text": "I need a nap.", "when": { "type": "pheno:energy", "under": 10 } } }
    /// }
    /// ```
    ///
    /// Here even a rested villager says the line. Write `"max": 9`. [Pheno](pheno.md) lists every field.
    "misread-pheno", Warning, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let (readings, mut findings) = (readings(context), Vec::new());
    let misspelt = tests_with_misspelt_field(context, &readings);
    for reading in &readings {
        for problem in
            reading.reader.problems.iter().filter(|it| !matches!(it.kind, ProblemKind::UndeclaredType { .. }))
        {
            let (found, dead) =
                (reading.finding(context, problem), |test| dead_of_test(context, reading, problem, test));
            let is_never_true = |test: &&str| misspelt.contains(&reading.name_ref(test, "").origin);
            findings.push(match (&problem.kind, test_of_unknown_field(problem).filter(is_never_true)) {
                (_, Some(test)) => found.outcome("This test is never true.").explains_dead(dead(test)),
                (ProblemKind::UnknownWord { field, effect: OtherWord::NeverMatches, .. }, _) => {
                    let test = problem.pointer.rsplit_once(&format!("/{}", field.name)).map_or("", |(test, _)| test);
                    found.explains_dead(dead(test))
                }
                _ => found,
            });
        }
    }
    findings
}

/// The parts that are dead because the test with this problem is never true.
fn dead_of_test(context: &Context, reading: &Reading, problem: &Problem, test: &str) -> Vec<PartId> {
    let mut parts = reading.name_ref(&problem.pointer, "").inheriting_parts(context);
    parts.retain(|part| match context.dead.get(part).map(|verdict| &verdict.cause) {
        Some(Cause::Impossible(Impossibility::Pheno(failed))) => {
            failed.against == Against::Itself && failed.pointer == test
        }
        _ => false,
    });
    parts
}
