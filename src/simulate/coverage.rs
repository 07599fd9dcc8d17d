//! Which of the writer's parts and set pieces were said, and what is known of the rest.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::Serialize;

use super::{Observed, share};
use crate::cancel::Cancelled;
use crate::catalog::Sayable;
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
    pub set_pieces: SetPieceCoverage,
}

/// The same figures for the lines of the writer's set pieces.
#[derive(Debug, Serialize)]
pub struct SetPieceCoverage {
    pub coverage: f64,
    pub counts: StatusCounts,
    pub lines: BTreeMap<String, PartFigures>,
    /// The least covered first.
    pub topics: Vec<TopicCoverage>,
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
    pub id: Sayable,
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
    #[serde(flatten)]
    pub figures: GroupCoverage,
}

#[derive(Debug, Serialize)]
pub struct TopicCoverage {
    pub topic: String,
    #[serde(flatten)]
    pub figures: GroupCoverage,
}

#[derive(Debug, Serialize)]
pub struct GroupCoverage {
    pub said: u64,
    pub alive: u64,
    pub dead: u64,
    pub coverage: f64,
}

/// Parts, or lines of set pieces, that are dead for one reason.
#[derive(Debug, Serialize)]
pub struct DeadParts {
    /// None if only the scenario rules them out.
    pub cause: Option<String>,
    pub rule: Option<&'static str>,
    pub place: Option<String>,
    pub parts: Vec<String>,
}

impl StatusCounts {
    fn of(lines: &[PartFigures]) -> Self {
        let mut counts = Self::default();
        lines.iter().for_each(|line| counts.count(line.status));
        counts
    }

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
    pub(super) fn new(observed @ Observed { analysis, catalog, .. }: &Observed) -> Result<Self, Cancelled> {
        let under_scenario = analysis.project.settings.scenario.as_ref().map(|_| observed.run);
        let under_scenario = under_scenario.map(|run| Proof::new(run.tables, run.setup)).transpose()?;
        let proof = under_scenario.as_ref().unwrap_or(&analysis.proof);
        let (parts, lines): (Vec<_>, Vec<_>) = analysis.context.own_sayables().partition(|it| it.part().is_some());
        let (parts, lines) = (judge(observed, proof, parts)?, judge(observed, proof, lines)?);
        let by_key = |all: &[PartFigures]| all.iter().map(|&it| (catalog.key(it.id).to_owned(), it)).collect();
        let in_pools = parts.iter().filter_map(|it| Some((&*catalog.pools[catalog.parts[it.id.part()?].pool].id, it)));
        let in_topics = lines.iter().flat_map(|it| {
            let topics = it.id.set_piece().into_iter().flat_map(|line| catalog.set_pieces[line].topics());
            let own = topics.map(|id| &catalog.topics[id]).filter(|it| analysis.project.sources.is_own(it.origin.file));
            own.map(move |topic| (catalog.name(topic.id), it))
        });
        let counts = StatusCounts::of(&lines);
        let set_pieces = SetPieceCoverage {
            coverage: counts.coverage(),
            counts,
            lines: by_key(&lines),
            topics: by_group(in_topics).map(|(topic, figures)| TopicCoverage { topic, figures }).collect(),
            dead: dead(analysis, &lines),
        };
        let pools = by_group(in_pools).map(|(pool, figures)| PoolCoverage { pool, figures }).collect();
        let (counts, dead) = (StatusCounts::of(&parts), dead(analysis, &parts));
        Ok(Self { coverage: counts.coverage(), counts, parts: by_key(&parts), pools, dead, set_pieces })
    }

    /// The parts and then the lines of set pieces, each with its key.
    pub fn all(&self) -> impl Iterator<Item = (&String, &PartFigures)> {
        self.parts.iter().chain(&self.set_pieces.lines)
    }
}

/// The least covered first.
fn by_group<'m>(
    members: impl Iterator<Item = (&'m str, &'m PartFigures)>,
) -> impl Iterator<Item = (String, GroupCoverage)> {
    let mut groups = BTreeMap::<_, StatusCounts>::new();
    members.for_each(|(group, member)| groups.entry(group).or_default().count(member.status));
    let mut groups = Vec::from_iter(groups.into_iter().map(|(name, counts @ StatusCounts { all, said, dead, .. })| {
        (name.to_owned(), GroupCoverage { said, alive: all - dead, dead, coverage: counts.coverage() })
    }));
    groups.sort_by(|(_, one), (_, other)| one.coverage.total_cmp(&other.coverage));
    groups.into_iter()
}

/// `proof` is that of the run's scenario.
fn judge(observed: &Observed, proof: &Proof, all: Vec<Sayable>) -> Result<Vec<PartFigures>, Cancelled> {
    let Observed { analysis, tally, .. } = observed;
    let mut all = Vec::from_iter(all.into_iter().map(|id| {
        let needs_other_mods = analysis.proof.is_dead(id) && !analysis.context.is_dead(id);
        let is_dead = proof.is_dead(id) && !needs_other_mods;
        let (said, repeats) = (tally.said[id].said, tally.said[id].repeats);
        let status = match (said, is_dead) {
            (0, true) => Status::Dead,
            (0, false) => Status::Unseen { has_example: false },
            _ => Status::Said,
        };
        PartFigures { id, status, said, repeats, is_wrongly_dead: said > 0 && is_dead }
    }));
    let unseen = Vec::from_iter(all.iter_mut().filter(|it| matches!(it.status, Status::Unseen { .. })));
    let found = have_witnesses(&analysis.proof, &Vec::from_iter(unseen.iter().map(|it| it.id)))?;
    unseen.into_iter().zip(found).for_each(|(it, has_example)| it.status = Status::Unseen { has_example });
    Ok(all)
}

fn dead(analysis: &Analysis, all: &[PartFigures]) -> Vec<DeadParts> {
    let (project, mut groups) = (&analysis.project, IndexMap::<_, Vec<_>>::new());
    for id in all.iter().filter(|it| it.status == Status::Dead).map(|it| it.id) {
        let cause = analysis.why_dead(id).map(|it| (it.detail, it.rule, it.place));
        groups.entry(cause).or_default().push(project.catalog.key(id).to_owned());
    }
    groups.sort_by_key(|_, parts| Reverse(parts.len()));
    let groups = groups.into_iter().map(|(cause, parts)| match cause {
        Some((cause, rule, place)) => DeadParts { cause: Some(cause), rule, place, parts },
        None => DeadParts { cause: None, rule: None, place: None, parts },
    });
    groups.collect()
}
