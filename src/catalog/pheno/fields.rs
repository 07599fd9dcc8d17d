//! Every field that holds Pheno, compiled where it is written and not where it is inherited.

use super::{Compiler, Number, Pheno};
use crate::catalog::{Catalog, Names, Owner, PhenoFields};
use crate::format::pheno::condition_source;
use crate::source::Origin;

/// A `when`, an `evaluation`, or a condition in a source's settings.
pub struct PhenoField {
    /// The line, group, topic or subject that has it. The pointers of its tests start there.
    pub origin: Origin,
    pub owner: Owner,
    /// `when`, `evaluation` or `source`.
    pub field: &'static str,
    /// What it asks for. An evaluation asks to be above 0, unless it always is.
    pub condition: Option<Pheno>,
    pub evaluation: Option<Number>,
}

impl PhenoField {
    /// The outermost conditions in it.
    pub fn conditions(&self) -> Vec<&Pheno> {
        let inside = || self.evaluation.iter().flat_map(Number::conditions).collect();
        self.condition.as_ref().map_or_else(inside, |condition| vec![condition])
    }

    pub fn origin_of(&self, pointer: &str) -> Origin {
        Origin { file: self.origin.file, pointer: [self.origin.pointer.as_str(), pointer].concat() }
    }
}

impl Catalog {
    pub fn pheno_fields(&self, names: &mut Names) -> Vec<PhenoField> {
        let mut found = Vec::new();
        for scope in self.pheno_scopes() {
            let PhenoFields { when, evaluation, is_positive } = PhenoFields::new(scope.gate, names, "");
            let fields = [("when", when, None), ("evaluation", is_positive, Some(evaluation))];
            found.extend(fields.map(|(field, condition, evaluation)| PhenoField {
                origin: scope.origin.clone(),
                owner: scope.owner,
                field,
                condition,
                evaluation,
            }));
        }
        for (id, file) in self.subjects.ids().zip(&self.documents.subjects) {
            let source = Some(&file.value.source).filter(|source| source.is("condition"));
            let Some(source) = source.and_then(|it| condition_source(&it.settings.clone().into())) else { continue };
            let rules = source.urgency.iter().enumerate().map(|(index, it)| (format!("urgency/{index}/when"), &it.0));
            let sides = [("speaker".to_owned(), &source.speaker), ("listener".to_owned(), &source.listener)];
            found.extend(sides.into_iter().chain(rules).map(|(key, node)| PhenoField {
                origin: file.origin.clone(),
                owner: Owner::Subject(id),
                field: "source",
                condition: node.as_ref().map(|it| Compiler::new(names, "").condition_at(&format!("/source/{key}"), it)),
                evaluation: None,
            }));
        }
        found
    }
}
