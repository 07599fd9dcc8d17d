//! What Pheno tests make the simulation assume: guesses, and names that nothing defines.

use super::{Kind, NeededBy, Use};
use crate::catalog::{Names, Number, Pheno, PhenoField, Reading, Solver, Sym, Variable};
use crate::lint::Context;
use crate::world::VillageSetup;

/// A test that the scenario decides is the writer's choice, and no assumption of ours.
pub(super) fn uses(context: &Context, setup: &VillageSetup) -> Vec<Use> {
    let (mut names, mut uses) = (Names::over(&context.world.names), Vec::new());
    for field in &context.catalog.pheno_fields(&mut names) {
        let is_decided = |kind| setup.leaf_chance(setup.names.find(names.text(kind)).unwrap_or(Sym::NONE)).is_some();
        let leaves = field.conditions().into_iter().flat_map(Pheno::leaves).filter(|leaf| !is_decided(leaf.kind));
        let tests = leaves.map(|leaf| (names.text(leaf.kind), leaf.pointer.as_str(), leaf.meaning.readings()));
        let numbers = field.evaluation.iter().flat_map(Number::readings).collect();
        for (test, pointer, readings) in tests.chain([("evaluation", "/evaluation", numbers)]) {
            for (reading, _) in readings {
                let (kind, name, is_needed) = match context.catalog.undefined_name_in(reading, &names) {
                    Some((noun, name)) => (Kind::PhenoName(noun), name, !can_hold_at(field, &names, reading, 0.0)),
                    None if matches!(reading, Reading::Guessed(_)) => {
                        let is_always_open = [0.0, 1.0].into_iter().all(|it| can_hold_at(field, &names, reading, it));
                        (Kind::Guess, test, reading.limits() != [0.0, 1.0] || !is_always_open)
                    }
                    None => continue,
                };
                let is_gate = field.field != "source" && field.condition.is_some();
                let needed_by = (is_needed && is_gate).then_some(NeededBy::Condition(field.owner));
                uses.push(Use { kind, name: name.to_owned(), origin: field.origin_of(pointer), needed_by });
            }
        }
    }
    uses
}

fn can_hold_at(field: &PhenoField, names: &Names, reading: Reading, value: f64) -> bool {
    let is_it = |other| match reading {
        Reading::Building(name) => other == reading || other == Reading::BuildingCalled(name),
        _ => other == reading,
    };
    let known = |variable: Variable| is_it(variable.reading).then_some(value);
    field.condition.iter().all(|it| Solver { known: &known, ..Solver::new(names) }.can_hold(&[it]))
}
