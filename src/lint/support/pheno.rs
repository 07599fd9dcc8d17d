//! The writer's Pheno that loads, with all that the reader noticed in it.

use super::pheno_wording::describe;
use crate::catalog::{Names, Never, Pheno, SubjectId};
use crate::format::pheno::{Problem, ProblemKind, Reader};
use crate::lint::prelude::*;

/// One gate, or the settings of one `townstead:condition` source.
pub struct Reading {
    /// Where the reader's pointers start.
    origin: Origin,
    pub owner: Owner,
    pub reader: Reader,
}

/// All that is valid. What is not has its errors, and needs no other findings.
pub fn readings(context: &Context) -> Vec<Reading> {
    let scopes = context.catalog.pheno_scopes().filter(|it| context.is_own(&it.origin));
    let gates = scopes.map(|FieldScope { origin, owner, gate, .. }| {
        let mut reader = Reader::default();
        reader.gate(gate.when.as_ref(), gate.evaluation.as_ref(), "");
        Reading { origin, owner, reader }
    });
    let sources = source_readings(context).map(|(_, reading)| reading);
    gates.chain(sources.filter(|reading| reading.errors(context).next().is_none())).collect()
}

/// The sources, valid or not.
pub fn source_readings(context: &Context) -> impl Iterator<Item = (SubjectId, Reading)> {
    let subjects = context.catalog.subjects.ids().zip(&context.catalog.documents.subjects);
    subjects.filter(|(_, file)| context.is_own(&file.origin)).filter_map(|(id, file)| {
        let (source, mut reader) = (&file.value.source, Reader::default());
        source.is("condition").then(|| {
            reader.condition_source(&source.settings.clone().into());
            (id, Reading { origin: file.origin.key("source"), owner: Owner::Subject(id), reader })
        })
    })
}

/// The tests that lack the field they need and have one that the game does not know: most likely it is misspelt.
pub fn tests_with_misspelt_field(context: &Context, readings: &[Reading]) -> Vec<Origin> {
    let with_unknown_field = Vec::from_iter(readings.iter().flat_map(|reading| {
        let tests = reading.reader.problems.iter().filter_map(test_of_unknown_field);
        tests.map(|test| reading.name_ref(test, "").origin)
    }));
    let mut found = Vec::new();
    if with_unknown_field.is_empty() {
        return found;
    }
    for field in context.catalog.pheno_fields(&mut Names::over(&context.world.names)) {
        let mut tests = field.conditions();
        while let Some(test) = tests.pop() {
            tests.extend(test.members());
            if let Pheno::Written(written) = test
                && matches!(written.never, Some(Never::NoFields(_)))
            {
                found.extend(Some(field.origin_of(&written.pointer)).filter(|it| with_unknown_field.contains(it)));
            }
        }
    }
    found
}

/// The pointer of the test that has the field, if the problem is an unknown one.
pub fn test_of_unknown_field(problem: &Problem) -> Option<&str> {
    let (test, _) = problem.pointer.rsplit_once('/')?;
    matches!(problem.kind, ProblemKind::UnknownField { .. }).then_some(test)
}

impl Reading {
    pub fn errors<'r>(&'r self, context: &'r Context) -> impl Iterator<Item = &'r Problem> {
        self.reader.problems.iter().filter(|it| it.kind.is_error(&context.catalog.vocabulary.pheno_types))
    }

    pub fn name_ref<'t>(&self, pointer: &str, text: &'t str) -> NameRef<'t> {
        let origin = Origin { file: self.origin.file, pointer: [&self.origin.pointer, pointer].concat() };
        NameRef { owner: self.owner, ..NameRef::new(origin, text) }
    }

    pub fn finding(&self, context: &Context, problem: &Problem) -> Diagnostic {
        let name_ref = NameRef { is_key: problem.is_key, ..self.name_ref(&problem.pointer, "") };
        describe(context, problem, |why| name_ref.finding(context, why))
    }
}
