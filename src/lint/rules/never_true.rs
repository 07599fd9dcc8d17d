use crate::catalog::{Compiler, Names, Never, Pheno, PhenoFields, Reading, Solver, WrittenTest};
use crate::format::pheno::condition_source;
use crate::lint::prelude::*;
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
    /// The line, group, topic or subject that has them.
    origin: &'t Origin,
    found: Vec<Diagnostic>,
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let (catalog, mut names, mut findings) = (&context.catalog, Names::over(&context.world.names), Vec::new());
    let has_pheno = |scope: &&FieldScope| scope.gate.when.is_some() || scope.gate.evaluation.is_some();
    for scope in catalog.field_scopes().iter().filter(has_pheno).filter(|scope| context.is_own(&scope.origin)) {
        let PhenoFields { when, evaluation, is_positive } = PhenoFields::new(scope.gate, &mut names, "");
        for (field, whole) in [("when", when), ("evaluation", is_positive)] {
            let mut tests = Tests { context, names: &names, origin: &scope.origin, found: Vec::new() };
            match &whole {
                Some(whole) => tests.judge(whole, true),
                None if field == "evaluation" => evaluation.conditions().iter().for_each(|it| tests.judge(it, true)),
                None => {}
            }
            let is_shut = whole.is_some_and(|whole| !Solver::new(&names).can_hold(&[&whole]));
            let mut found = tests.found.into_iter();
            findings
                .extend(found.next().map(|first| if is_shut { as_cause(context, first, scope, field) } else { first }));
            findings.extend(found);
        }
    }
    for file in catalog.documents.subjects.iter().filter(|file| context.is_own(&file.origin)) {
        let source = Some(&file.value.source).filter(|source| id_path(&source.r#type.0) == "condition");
        let Some(source) = source.and_then(|source| condition_source(&source.settings.clone().into())) else {
            continue;
        };
        let rules = source.urgency.iter().enumerate().map(|(index, rule)| (format!("urgency/{index}/when"), &rule.0));
        let sides = [("speaker".to_owned(), &source.speaker), ("listener".to_owned(), &source.listener)];
        for (field, node) in sides.into_iter().chain(rules).filter_map(|(field, node)| Some((field, node.as_ref()?))) {
            let test = Compiler::new(&mut names, "").condition_at(&["/source/", &field].concat(), node);
            let mut tests = Tests { context, names: &names, origin: &file.origin, found: Vec::new() };
            tests.judge(&test, true);
            findings.extend(tests.found);
        }
    }
    findings
}

/// Makes a finding say what is lost because a whole field can never hold.
fn as_cause(context: &Context, found: Diagnostic, scope: &FieldScope, field: &str) -> Diagnostic {
    let (catalog, origin) = (&context.catalog, scope.origin.key(field));
    let is_dead_by_it = |id: &_| {
        let cause = context.dead.get(id).map(|verdict| &verdict.cause);
        matches!(cause, Some(Cause::Impossible(Impossibility::Pheno(FailedTest { against: Against::Itself, .. }))))
            && catalog.field_origin(&catalog.parts[*id], field, None).as_ref() == Some(&origin)
    };
    let dead: Vec<_> = catalog.parts_of(scope.owner).filter(is_dead_by_it).collect();
    let outcome = match (scope.owner, dead.len()) {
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
    /// Reports the innermost tests that cannot come out as `wanted`.
    fn judge(&mut self, test: &Pheno, wanted: bool) {
        let before = self.found.len();
        for member in test.members() {
            self.judge(member, wanted != matches!(test, Pheno::Not(_)));
        }
        let Pheno::Written(written) = test else { return };
        let is_explained = self.found[before..].iter().any(|it| it.unusual_severity.is_none());
        let (solver, as_wanted, fit) = (Solver::new(self.names), test.seen_as(false, wanted), Pheno::fit_to_talk());
        let at = Origin { file: self.origin.file, pointer: [self.origin.pointer.as_str(), &written.pointer].concat() };
        let (kind, context) = (self.names.text(written.kind), self.context);
        self.found.push(match wanted {
            _ if is_explained => return,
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
            _ => return,
        });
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
            Some(Never::UnknownWords(field)) => because(
                &format!("\"{field}\" has no word that the game knows"),
                "The page on Pheno in the manual lists the words of each field.",
            ),
            Some(Never::NoFields(fields)) => {
                let fields = list(fields.iter().map(|field| quoted(field)), "or");
                because(&format!("it has no {fields}"), &format!("Add {fields}."))
            }
            Some(Never::NotTalking) => because("villagers do not talk to each other in that state", REMOVE),
            Some(Never::Because(why)) => because(why, REMOVE),
            None => match kind {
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
