//! Which of the writer's parts were said, and what is known of the rest.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::Serialize;

use super::{Observed, share};
use crate::cancel::Cancelled;
use crate::catalog::PartId;
use crate::project::Analysis;
use crate::reach::{Proof, have_witnesses};

#[derive(Debug, Serialize)]
pub struct Coverage {
    pub coverage: f64,
    pub counts: StatusCounts,
    pub parts: BTreeMap<String, PartFigures>,
    /// The least covered first.
    pub pools: Vec<PoolCoverage>,
    pub dead: Vec<DeadParts>,
}

#[derive(Debug, Default, Serialize)]
pub struct StatusCounts {
    pub all: u64,
    pub said: u64,
    pub dead: u64,
    /// These two were not said.
    pub possible: u64,
    pub no_example: u64,
}

#[derive(Debug, Clone, Copy, Serialize)]
pub struct PartFigures {
    #[serde(skip)]
    pub id: PartId,
    #[serde(flatten)]
    pub status: Status,
    pub said: u64,
    pub repeats: u64,
    /// It was said although it was proved dead, so the prover has a bug.
    #[serde(skip)]
    pub is_wrongly_dead: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(tag = "status", rename_all = "lowercase")]
pub enum Status {
    Said,
    Dead,
    Unseen { has_example: bool },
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
    /// None if only the scenario rules them out.
    pub cause: Option<String>,
    pub rule: Option<&'static str>,
    pub place: Option<String>,
    pub parts: Vec<String>,
}

impl StatusCounts {
    fn count(&mut self, status: Status) {
        self.all += 1;
        match status {
            Status::Said => self.said += 1,
            Status::Dead => self.dead += 1,
            Status::Unseen { has_example: true } => self.possible += 1,
            Status::Unseen { has_example: false } => self.no_example += 1,
        }
    }

    /// With nothing alive, nothing was missed.
    fn coverage(&self) -> f64 {
        if self.all == self.dead { 1.0 } else { share(self.said, self.all - self.dead) }
    }
}

impl Coverage {
    pub(super) fn new(observed: &Observed) -> Result<Self, Cancelled> {
        let (catalog, parts) = (observed.catalog, judge_parts(observed)?);
        let (mut counts, mut pools) = (StatusCounts::default(), BTreeMap::<_, StatusCounts>::new());
        for part in &parts {
            counts.count(part.status);
            pools.entry(catalog.pools[catalog.parts[part.id].pool].id.clone()).or_default().count(part.status);
        }
        let mut pools =
            Vec::from_iter(pools.into_iter().map(|(pool, counts @ StatusCounts { all, said, dead, .. })| {
                PoolCoverage { pool, said, alive: all - dead, dead, coverage: counts.coverage() }
            }));
        pools.sort_by(|one, other| one.coverage.total_cmp(&other.coverage));
        let dead = dead(observed.analysis, &parts);
        let parts = parts.into_iter().map(|part| (catalog.parts[part.id].key.clone(), part)).collect();
        Ok(Self { coverage: counts.coverage(), counts, parts, pools, dead })
    }
}

fn judge_parts(Observed { analysis, run, tally, .. }: &Observed) -> Result<Vec<PartFigures>, Cancelled> {
    let (context, scenario) = (&analysis.context, &analysis.project.settings.scenario);
    let under_scenario = scenario.as_ref().map(|_| Proof::new(run.tables, run.setup)).transpose()?;
    let mut parts = Vec::from_iter(context.own_parts().map(|(id, _)| {
        let needs_other_mods = analysis.proof.is_dead(id) && !context.is_dead(id);
        let is_dead = under_scenario.as_ref().unwrap_or(&analysis.proof).is_dead(id) && !needs_other_mods;
        let (said, repeats) = (tally.parts[id].said, tally.parts[id].repeats);
        let status = match (said, is_dead) {
            (0, true) => Status::Dead,
            (0, false) => Status::Unseen { has_example: false },
            _ => Status::Said,
        };
        PartFigures { id, status, said, repeats, is_wrongly_dead: said > 0 && is_dead }
    }));
    let unseen = Vec::from_iter(parts.iter_mut().filter(|part| matches!(part.status, Status::Unseen { .. })));
    let found = have_witnesses(&analysis.proof, &Vec::from_iter(unseen.iter().map(|part| part.id)))?;
    unseen.into_iter().zip(found).for_each(|(part, has_example)| part.status = Status::Unseen { has_example });
    Ok(parts)
}

fn dead(Analysis { context, findings, project, .. }: &Analysis, parts: &[PartFigures]) -> Vec<DeadParts> {
    let mut groups = IndexMap::<_, Vec<_>>::new();
    for id in parts.iter().filter(|part| part.status == Status::Dead).map(|part| part.id) {
        let cause = context.is_dead(id).then(|| findings.why_dead(id).to_owned());
        let finding = findings.dead_part_finding(id).map(|it| (it.rule, project.sources.locate(&it.place)));
        groups.entry((cause, finding.unzip())).or_default().push(project.catalog.parts[id].key.clone());
    }
    groups.sort_by_key(|_, parts| Reverse(parts.len()));
    groups.into_iter().map(|((cause, (rule, place)), parts)| DeadParts { cause, rule, place, parts }).collect()
}
