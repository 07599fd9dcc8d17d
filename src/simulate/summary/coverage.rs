//! Which of the writer's parts were said, and what is known of the rest.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::Serialize;

use crate::cancel::Cancelled;
use crate::catalog::PartId;
use crate::project::Analysis;
use crate::reach::{Proof, have_witnesses};
use crate::simulate::{Run, Tally, share};

/// The writer's parts, by what is known of them. The unseen ones are split into rare and unresolved.
#[derive(Debug, Default, Serialize)]
pub struct StatusCounts {
    pub all: u64,
    pub said: u64,
    pub dead: u64,
    pub rare: u64,
    pub unresolved: u64,
}

#[derive(Debug, Clone, Copy, Serialize)]
pub struct PartFigures {
    #[serde(skip)]
    pub id: PartId,
    pub status: Status,
    pub said: u64,
    /// The times that it was a repeat.
    pub repeats: u64,
    /// For an unseen part, what the witness search found.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unseen: Option<Unseen>,
    /// It was said although it was proved dead, so the prover has a bug.
    #[serde(skip)]
    pub is_wrongly_dead: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Said,
    Dead,
    Unseen,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Unseen {
    /// A conversation that says it was found.
    Rare,
    Unresolved,
}

#[derive(Debug, Serialize)]
pub struct PoolCoverage {
    pub pool: String,
    pub said: u64,
    pub alive: u64,
    pub dead: u64,
    pub coverage: f64,
}

/// Parts that are dead for one reason.
#[derive(Debug, Serialize)]
pub struct DeadParts {
    pub cause: String,
    pub rule: Option<&'static str>,
    pub place: Option<String>,
    pub parts: Vec<String>,
}

/// With nothing alive, nothing was missed.
pub(super) fn coverage(said: u64, alive: u64) -> f64 {
    if alive == 0 { 1.0 } else { share(said, alive) }
}

pub(super) fn judge_parts(analysis: &Analysis, run: &Run, tally: &Tally) -> Result<Vec<PartFigures>, Cancelled> {
    let context = &analysis.context;
    let under_scenario =
        analysis.project.settings.scenario.as_ref().map(|_| Proof::new(run.tables, run.setup)).transpose()?;
    let figures = context.own_parts().map(|(id, _)| {
        let needs_other_mods = context.proof.is_dead(id) && !context.is_dead(id);
        let is_dead = under_scenario.as_ref().unwrap_or(&context.proof).is_dead(id) && !needs_other_mods;
        let said = tally.parts[id].said;
        let status = if said > 0 {
            Status::Said
        } else if is_dead {
            Status::Dead
        } else {
            Status::Unseen
        };
        PartFigures {
            id,
            status,
            said,
            repeats: tally.parts[id].repeats,
            unseen: None,
            is_wrongly_dead: said > 0 && is_dead,
        }
    });
    let mut parts: Vec<_> = figures.collect();
    let mut unseen: Vec<_> = parts.iter_mut().filter(|part| part.status == Status::Unseen).collect();
    let found = have_witnesses(&context.proof, &unseen.iter().map(|part| part.id).collect::<Vec<_>>())?;
    unseen
        .iter_mut()
        .zip(found)
        .for_each(|(part, found)| part.unseen = Some(if found { Unseen::Rare } else { Unseen::Unresolved }));
    Ok(parts)
}

pub(super) fn pools(run: &Run, parts: &[PartFigures]) -> Vec<PoolCoverage> {
    let (catalog, mut counts) = (&run.tables.catalog, BTreeMap::<_, [u64; 3]>::new());
    for part in parts {
        let by_status = counts.entry(&catalog.pools[catalog.parts[part.id].pool].id).or_default();
        by_status[part.status as usize] += 1;
    }
    let pools = counts.into_iter().map(|(pool, [said, dead, unseen])| PoolCoverage {
        pool: pool.clone(),
        said,
        alive: said + unseen,
        dead,
        coverage: coverage(said, said + unseen),
    });
    let mut pools: Vec<_> = pools.collect();
    pools.sort_by(|one, other| one.coverage.total_cmp(&other.coverage));
    pools
}

pub(super) fn dead(analysis: &Analysis, parts: &[PartFigures]) -> Vec<DeadParts> {
    let (context, mut groups) = (&analysis.context, IndexMap::<_, Vec<_>>::new());
    for id in parts.iter().filter(|part| part.status == Status::Dead).map(|part| part.id) {
        let cause = if context.is_dead(id) { analysis.findings.why_dead(id) } else { "the scenario rules them out" };
        let dead_part_finding =
            analysis.findings.dead_part_finding(id).map(|it| (it.rule, it.place.file, it.place.span.start));
        groups.entry((cause, dead_part_finding)).or_default().push(id);
    }
    let groups = groups.into_iter().map(|((cause, _), ids)| {
        let dead_part_finding = analysis.findings.dead_part_finding(ids[0]);
        DeadParts {
            cause: cause.to_owned(),
            rule: dead_part_finding.map(|dead_part_finding| dead_part_finding.rule),
            place: dead_part_finding.map(|dead_part_finding| context.sources.locate(&dead_part_finding.place)),
            parts: ids.iter().map(|&id| context.catalog.parts[id].key.clone()).collect(),
        }
    });
    let mut groups: Vec<_> = groups.collect();
    groups.sort_by_key(|group| Reverse(group.parts.len()));
    groups
}
