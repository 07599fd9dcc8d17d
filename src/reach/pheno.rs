//! Pheno conditions that cannot hold, alone or beside the other conditions of their line.

use crate::catalog::{Fact, GateId, Pheno, Reading, Requirement, Solver, Sym, Variable};
use crate::world::VillageSetup;

/// The part of a `when` or an `evaluation` that cannot hold.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct FailedTest {
    /// From the line, topic or subject that has it.
    pub pointer: String,
    pub kind: Sym,
    pub against: Against,
    /// Two gates that fail at the same pointer are still two mistakes.
    gate: GateId,
}

/// What rules a test out.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Against {
    Itself,
    Fact(Fact),
    Requirement(Requirement),
    Stages,
    Several,
    /// The mods that are known to be installed, or not to be.
    Mods,
}

/// The test that keeps a gate shut, given these `requires` and a speaker with one of these stages.
pub(super) fn judge_pheno(
    setup: &VillageSetup,
    requires: &[Requirement],
    id: GateId,
    stages: &[Sym],
) -> Option<FailedTest> {
    let (world, gate) = (&setup.world, &setup.world.catalog.gates[id]);
    gate.conditions().next()?;
    let own = Pheno::All(gate.conditions().cloned().collect());
    let facts = gate.context.iter().filter_map(|&it| Some((Against::Fact(it), Pheno::of_fact(it)?)));
    let requires = requires.iter().filter_map(|it| Some((Against::Requirement(*it), Pheno::of_requirement(it)?)));
    let stages: Option<Vec<_>> = stages.iter().map(|&stage| Pheno::of_stage(stage)).collect();
    let stages = stages.filter(|it| !it.is_empty()).map(|it| (Against::Stages, Pheno::Any(it)));
    let others: Vec<_> = facts.chain(requires).chain(stages).collect();
    let all = Pheno::All(others.iter().map(|other| other.1.clone()).collect());

    let anywhere = Solver { is_overridden: &|kind| setup.leaf_chance(kind).is_some(), ..Solver::new(&world.names) };
    let installed = |variable: Variable| match variable.reading {
        Reading::Mod(id) => world.catalog.documents.mods.has(world.name(id)).map(f64::from),
        _ => None,
    };
    let with_mods = Solver { known: &installed, ..anywhere };
    if with_mods.can_hold(&[&own, &all]) {
        return None;
    }
    let nothing = Pheno::Constant(true);
    let singly = others.iter().map(|(against, other)| (*against, other, anywhere));
    let suspects = [(Against::Itself, &nothing, anywhere)].into_iter().chain(singly);
    let mut suspects = suspects.chain([(Against::Several, &all, anywhere), (Against::Mods, &all, with_mods)]);
    let (against, given, solver) = suspects.find(|(_, given, solver)| !solver.can_hold(&[&own, given]))?;
    let fails = |test: &Pheno, of_other, wanted| !solver.can_hold(&[&test.seen_as(of_other, wanted), given]);
    let culprit = own
        .culprit(false, true, &fails)
        .or_else(|| gate.conditions().next()?.culprit(false, true, &|_, _, _| false))?;
    Some(FailedTest { pointer: culprit.pointer.clone(), kind: culprit.kind, against, gate: id })
}
