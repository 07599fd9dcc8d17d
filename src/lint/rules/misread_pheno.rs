use crate::catalog::PartId;
use crate::format::pheno::{OtherWord, Problem, ProblemKind};
use crate::lint::prelude::*;
use crate::lint::support::pheno::{Reading, readings};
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
    let mut findings = Vec::new();
    for reading in readings(context) {
        let problems =
            reading.reader.problems.iter().filter(|it| !matches!(it.kind, ProblemKind::UndeclaredType { .. }));
        findings
            .extend(problems.map(|it| reading.finding(context, it).explains_dead(dead_of_word(context, &reading, it))));
    }
    findings
}

/// The parts that are dead because the test with this unknown word has no known one.
fn dead_of_word(context: &Context, reading: &Reading, problem: &Problem) -> Vec<PartId> {
    let ProblemKind::UnknownWord { field, effect: OtherWord::NeverMatches, .. } = &problem.kind else {
        return Vec::new();
    };
    let test = problem.pointer.rsplit_once(&format!("/{}", field.name)).map_or("", |(test, _)| test);
    let mut parts = reading.name_ref(&problem.pointer, "").inheriting_parts(context);
    parts.retain(|part| match context.dead.get(part).map(|verdict| &verdict.cause) {
        Some(Cause::Impossible(Impossibility::Pheno(failed))) => {
            failed.against == Against::Itself && failed.pointer == test
        }
        _ => false,
    });
    parts
}
