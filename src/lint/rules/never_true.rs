use crate::catalog::{Names, Never, Pheno, PhenoField, Reading, Solver, WrittenTest};
use crate::lint::prelude::*;
use crate::lint::support::pheno::{readings, tests_with_misspelt_field};
use crate::reach::{Against, FailedTest};

rule! {
    /// A Pheno test can never be true, or an `evaluation` can never be above 0. For example, a range has no possible
    /// value in it, two tests rule each other out, or a test needs a player. If the whole `when` depends on it, its
    /// lines are never said.
    ///
    /// ```json data/mypack/dialogue_line/bye.json
    /// {
    ///   "schema": "townstead:dialogue_line/v1",
    ///   "pool": "farewell",
    ///   "when": { "type": "pheno:thirst", "min": 50 },
    ///   "lines": { "full": "I could not drink another drop." }
    /// }
    /// ```
    ///
    /// Thirst runs from 0 to 20, so write `"min": 16`. A test that is only true of someone too hungry, thirsty or tired
    /// to talk is reported too. One that is never true but stands under `inverted` or `pheno:not` is a note.
    "never-true", Warning, check
}

const REMOVE: &str = "Change or remove this test.";

/// The Pheno that is written in one place.
struct Tests<'t> {
    context: &'t Context,
    names: &'t Names,
    field: &'t PhenoField,
    with_misspelt_field: &'t [Origin],
    found: Vec<Diagnostic>,
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let (mut names, mut findings) = (Names::over(&context.world.names), Vec::new());
    let with_misspelt_field = &tests_with_misspelt_field(context, &readings(context));
    for field in context.catalog.pheno_fields(&mut names).iter().filter(|field| context.is_own(&field.origin)) {
        let mut tests = Tests { context, names: &names, field, with_misspelt_field, found: Vec::new() };
        field.conditions().into_iter().for_each(|condition| _ = tests.judge(condition, true));
        let is_shut = field.field != "source" && field.condition.iter().any(|it| !Solver::new(&names).can_hold(&[it]));
        tests.found.sort_by_key(|found| found.unusual_severity);
        let mut found = tests.found.into_iter();
        findings.extend(found.next().map(|first| if is_shut { as_cause(context, first, field) } else { first }));
        findings.extend(found);
    }
    findings
}

/// Makes a finding say what is lost because a whole field can never hold.
fn as_cause(
    context: &Context,
    found: Diagnostic,
    &PhenoField { ref origin, owner, field, .. }: &PhenoField,
) -> Diagnostic {
    let (catalog, origin) = (&context.catalog, origin.key(field));
    let is_dead_by_it = |id: &_| {
        let cause = context.dead.get(id).map(|verdict| &verdict.cause);
        matches!(cause, Some(Cause::Impossible(Impossibility::Pheno(FailedTest { against: Against::Itself, .. }))))
            && catalog.field_origin(&catalog.parts[*id], field, None).as_ref() == Some(&origin)
    };
    let dead: Vec<_> = catalog.parts_of(owner).filter(is_dead_by_it).collect();
    let outcome = match (owner, dead.len()) {
        (Owner::Subject(_), _) => "This subject never comes up.".to_owned(),
        (Owner::Topic(_), _) => "This topic never comes up.".to_owned(),
        (Owner::Turn(..), _) => "This turn never comes up.".to_owned(),
        (_, 0) => return found,
        (_, 1) => "No villager will ever say this line.".to_owned(),
        (_, lines) => format!("No villager will ever say these {}.", count(lines, "line")),
    };
    found.outcome(&outcome).severity(Severity::Warning).explains_dead(dead)
}

impl Tests<'_> {
    /// Reports the innermost tests that cannot come out as `wanted`, and says whether there are any.
    fn judge(&mut self, test: &Pheno, wanted: bool) -> bool {
        let mut is_explained = false;
        for member in test.members() {
            is_explained |= self.judge(member, wanted != matches!(test, Pheno::Not(_)));
        }
        let Pheno::Written(written) = test else { return is_explained };
        let at = self.field.origin_of(&written.pointer);
        // The rule about misread Pheno reports each unknown word and field.
        if is_explained || matches!(written.never, Some(Never::UnknownWords)) || self.with_misspelt_field.contains(&at)
        {
            return is_explained || wanted;
        }
        let (solver, as_wanted, fit) = (Solver::new(self.names), test.seen_as(false, wanted), Pheno::fit_to_talk());
        let (kind, context) = (self.names.text(written.kind), self.context);
        let found = match wanted {
            true if !solver.can_hold(&[test]) => {
                let (why, help) = self.never(written);
                context.finding(&at, why).help(help)
            }
            false if !solver.can_hold(&[&as_wanted]) => {
                let why = format!("The test {kind} is always true here, so its opposite never is.");
                context.finding(&at, why).help("Change the test, or remove the \"inverted\" or pheno:not around it.")
            }
            false if written.never.is_some() => {
                let (why, help) = self.never(written);
                let outcome = "This test rules nobody out, because you ask for its opposite.";
                context.finding(&at, why).outcome(outcome).help(help).severity(Severity::Note)
            }
            _ if !solver.can_hold(&[&as_wanted, &fit]) => {
                let [hunger, thirst, energy] = Reading::NEEDS.map(|need| need.1);
                let help = format!(
                    "Villagers talk only with hunger from {hunger}, thirst from {thirst} and energy from {energy}. \
                     Low numbers are the bad ones. Let the range reach higher."
                );
                let found =
                    context.finding(&at, "It is only true of a villager who is too hungry, thirsty or tired to talk.");
                found.outcome("Players will hardly ever hear what depends on this test.").help(help)
            }
            _ => return false,
        };
        let is_fault = found.unusual_severity.is_none();
        self.found.push(found);
        is_fault
    }

    /// Why a test is never true, and what to do.
    fn never(&self, written: &WrittenTest) -> (String, String) {
        let kind = self.names.text(written.kind);
        let because =
            |why: &str, help: &str| (format!("The test {kind} is never true, because {why}."), help.to_owned());
        match &written.never {
            Some(Never::Reversed { least, most }) if kind == "pheno:time_of_day" => because(
                &format!("its \"{least}\" is above its \"{most}\""),
                "A range does not go on past dawn. Put two tests in a pheno:or, one with your \"min\" and one with your \"max\".",
            ),
            Some(Never::Reversed { least, most }) => {
                because(&format!("its \"{least}\" is above its \"{most}\""), "Swap the two numbers, or write both.")
            }
            Some(Never::OutOfRange(reading)) => {
                let ([least, most], what) =
                    (reading.limits(), if reading.is_whole() { "whole number" } else { "number" });
                let scale =
                    if most.is_finite() { format!("from {least} to {most}") } else { format!("from {least} up") };
                because(
                    &format!("it reads a {what} {scale}, and its range has none of those"),
                    &format!("Use {what}s {scale}."),
                )
            }
            Some(Never::NoFields(fields)) => {
                let fields = list(fields.iter().map(|field| quoted(field)), "or");
                because(&format!("it has no {fields}"), &format!("Add {fields}."))
            }
            Some(Never::NotTalking) => because("villagers do not talk to each other in that state", REMOVE),
            Some(Never::Because(why)) => because(why, REMOVE),
            None | Some(Never::UnknownWords) => match kind {
                "evaluation" => ("The \"evaluation\" is never above 0.".to_owned(), "Change or remove it.".to_owned()),
                "pheno:and" => because(
                    "the tests in it rule each other out",
                    "All of them must be true at once. If one is enough, use pheno:or.",
                ),
                "pheno:value" | "pheno:bond_count" => because("its two sides never compare in that way", REMOVE),
                "pheno:constant" => because("its \"value\" is false", REMOVE),
                _ => because("its fields rule each other out", REMOVE),
            },
        }
    }
}
