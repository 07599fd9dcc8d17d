//! What a run comes to, in names instead of ids.

mod coverage;
mod mishaps;

use std::collections::BTreeMap;

use serde::Serialize;

pub use coverage::{DeadParts, PartFigures, PoolCoverage, Status, StatusCounts, Unseen};
use coverage::{coverage, dead, judge_parts, pools};
pub use mishaps::{Drift, FailedStep, LeftHanging};
use mishaps::{failed_steps, forced_drift, left_hanging};

use super::ownership::Ownership;
use super::{Dialogue, Run, Tally, Totals, replay};
use crate::config::Gates;
use crate::lint::Severity;
use crate::project::Analysis;
use crate::text::ENGLISH;

/// A run's results. Each list has the writer's own concerns first, and then the most pressing.
#[derive(Debug, Serialize)]
pub struct Summary {
    pub seed: u64,
    pub conversations: u64,
    pub villages: u64,
    pub base: String,
    /// The errors that `check` finds.
    pub errors: usize,
    pub coverage: f64,
    pub repeat_rate: f64,
    pub counts: StatusCounts,
    pub totals: Totals,
    pub threads: ThreadFigures,
    pub topics: BTreeMap<String, u64>,
    /// The writer's parts.
    pub parts: BTreeMap<String, PartFigures>,
    pub pools: Vec<PoolCoverage>,
    pub dead: Vec<DeadParts>,
    pub forced_drift: Vec<Drift>,
    pub failed_steps: Vec<FailedStep>,
    pub unanswered: Vec<LeftHanging>,
    pub unreplied: Vec<LeftHanging>,
    pub samples: Vec<Dialogue>,
    pub gates: Vec<Gate>,
}

#[derive(Debug, Serialize)]
pub struct ThreadFigures {
    pub same: u64,
    pub sibling: u64,
    pub jump: u64,
    pub forced: u64,
    pub drift: f64,
}

#[derive(Debug, Serialize)]
pub struct Gate {
    pub name: &'static str,
    pub limit: f64,
    pub value: f64,
    pub passed: bool,
}

impl Summary {
    /// Sums up a run, searching for a witness to each of the writer's parts that went unsaid.
    pub fn new(analysis: &Analysis, run: &Run, tally: &Tally, gates: &Gates) -> Result<Self, crate::cancel::Cancelled> {
        let (catalog, ownership) = (&run.tables.catalog, Ownership::new(&analysis.project));
        let parts = judge_parts(analysis, run, tally)?;
        let with = |wanted: fn(&PartFigures) -> bool| parts.iter().filter(|part| wanted(part)).count() as u64;
        let counts = StatusCounts {
            all: parts.len() as u64,
            said: with(|part| part.status == Status::Said),
            dead: with(|part| part.status == Status::Dead),
            rare: with(|part| part.unseen == Some(Unseen::Rare)),
            unresolved: with(|part| part.unseen == Some(Unseen::Unresolved)),
        };
        let super::Threads { same, sibling, jump, forced } = tally.threads;
        let mut summary = Self {
            seed: run.seed,
            conversations: run.conversations,
            villages: run.villages(),
            base: analysis.project.base_name().to_owned(),
            errors: analysis.findings.count(Severity::Error),
            coverage: coverage(counts.said, counts.all - counts.dead),
            repeat_rate: tally.repeat_rate(),
            counts,
            totals: tally.totals,
            threads: ThreadFigures { same, sibling, jump, forced, drift: tally.threads.drift() },
            topics: catalog
                .topics
                .iter()
                .zip(tally.topics.iter())
                .map(|(it, &times)| (catalog.name(it.id).to_owned(), times))
                .collect(),
            pools: pools(run, &parts),
            dead: dead(analysis, &parts),
            parts: parts.into_iter().map(|part| (catalog.parts[part.id].key.clone(), part)).collect(),
            forced_drift: forced_drift(run, &ownership, tally),
            failed_steps: failed_steps(analysis, run, &ownership, tally),
            unanswered: left_hanging(run, &ownership, &tally.unanswered),
            unreplied: left_hanging(run, &ownership, &tally.unreplied),
            samples: tally
                .showcases
                .spots()
                .filter_map(|spot| replay(run.tables, run.setup, run.seed_of(spot), ENGLISH).transpose())
                .collect::<Result<_, _>>()?,
            gates: Vec::new(),
        };
        summary.gates = summary.judge(gates);
        Ok(summary)
    }

    fn judge(&self, gates: &Gates) -> Vec<Gate> {
        let figures = [
            ("min-coverage", gates.min_coverage, self.coverage),
            ("max-dead", gates.max_dead.map(|most| most as f64), self.counts.dead as f64),
            ("max-drift", gates.max_drift, self.threads.drift),
            ("max-repeats", gates.max_repeats, self.repeat_rate),
        ];
        let passes = |name: &str, limit, value| if name.starts_with("min") { value >= limit } else { value <= limit };
        figures
            .into_iter()
            .filter_map(|(name, limit, value)| {
                Some(Gate { name, limit: limit?, value, passed: passes(name, limit?, value) })
            })
            .collect()
    }

    /// Whether the packs have no errors and every gate passed.
    pub fn is_well(&self) -> bool {
        self.errors == 0 && self.gates.iter().all(|gate| gate.passed)
    }
}
