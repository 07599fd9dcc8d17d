//! What a run comes to, in names instead of ids. This is also the JSON that `simulate` prints.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use indexmap::IndexMap;
use rustc_hash::FxHashMap;
use serde::Serialize;

use super::{Dialogue, Occurrences, Run, Tally, Totals, replay, share};
use crate::catalog::{PartId, Sym};
use crate::lint::Severity;
use crate::project::{Analysis, Gates};
use crate::reach::{Proof, have_witnesses};
use crate::text::ENGLISH;

/// A run's results. Each list has the most pressing first.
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

/// The writer's parts, by what is known of them. The unseen ones are split into rare and unresolved.
#[derive(Debug, Default, Serialize)]
pub struct StatusCounts {
    pub all: u64,
    pub said: u64,
    pub dead: u64,
    pub rare: u64,
    pub unresolved: u64,
}

#[derive(Debug, Serialize)]
pub struct ThreadFigures {
    pub same: u64,
    pub sibling: u64,
    pub jump: u64,
    pub forced: u64,
    pub drift: f64,
}

#[derive(Debug, Clone, Copy, Serialize)]
pub struct PartFigures {
    #[serde(skip)]
    pub id: PartId,
    pub status: Status,
    pub said: u64,
    /// For an unseen part, what the witness search found.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unseen: Option<Unseen>,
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

/// A place that forces a change of thread.
#[derive(Debug, Serialize)]
pub struct Drift {
    pub thread: String,
    pub pool: String,
    pub variant: Option<String>,
    pub stance: Option<String>,
    pub count: u64,
    pub seed: String,
}

#[derive(Debug, Serialize)]
pub struct FailedStep {
    #[serde(rename = "move")]
    pub makes: String,
    pub subject: Option<String>,
    /// Where the frame is written.
    pub frame: Option<String>,
    /// The frame's slots.
    pub slots: Vec<String>,
    /// The one that found nothing.
    pub slot: Option<String>,
    pub reason: &'static str,
    pub count: u64,
    pub seed: String,
}

/// A question or a required pair that the next line did not take up.
#[derive(Debug, Serialize)]
pub struct LeftHanging {
    pub part: String,
    pub text: String,
    /// The kind of question, or the pair.
    pub waits_for: String,
    pub count: u64,
    pub seed: String,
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
    pub fn new(analysis: &Analysis, run: &Run, tally: &Tally, gates: &Gates) -> Self {
        let catalog = run.tables.catalog;
        let parts = judge_parts(analysis, run, tally);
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
            forced_drift: forced_drift(run, tally),
            failed_steps: failed_steps(analysis, run, tally),
            unanswered: left_hanging(run, &tally.unanswered),
            unreplied: left_hanging(run, &tally.unreplied),
            samples: tally
                .showcases
                .iter()
                .filter_map(|it| replay(run.tables, run.plan, run.seed_of(it.1), ENGLISH))
                .collect(),
            gates: Vec::new(),
        };
        summary.gates = summary.judge(gates);
        summary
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

/// With nothing alive, nothing was missed.
fn coverage(said: u64, alive: u64) -> f64 {
    if alive == 0 { 1.0 } else { share(said, alive) }
}

fn judge_parts(analysis: &Analysis, run: &Run, tally: &Tally) -> Vec<PartFigures> {
    let context = &analysis.context;
    let under_scenario = analysis.project.settings.scenario.as_ref().map(|_| Proof::new(run.tables, run.plan));
    let figures = context.own_parts().map(|(id, _)| {
        let (said, is_dead) = (tally.parts[id].said, under_scenario.as_ref().unwrap_or(context.proof).is_dead(id));
        let status = if said > 0 {
            Status::Said
        } else if is_dead {
            Status::Dead
        } else {
            Status::Unseen
        };
        PartFigures { id, status, said, unseen: None }
    });
    let mut parts: Vec<_> = figures.collect();
    let mut unseen: Vec<_> = parts.iter_mut().filter(|part| part.status == Status::Unseen).collect();
    let found = have_witnesses(context.proof, &unseen.iter().map(|part| part.id).collect::<Vec<_>>());
    unseen
        .iter_mut()
        .zip(found)
        .for_each(|(part, found)| part.unseen = Some(if found { Unseen::Rare } else { Unseen::Unresolved }));
    parts
}

fn pools(run: &Run, parts: &[PartFigures]) -> Vec<PoolCoverage> {
    let (catalog, mut counts) = (run.tables.catalog, BTreeMap::<_, [u64; 2]>::new());
    for part in parts.iter().filter(|part| part.status != Status::Dead) {
        let [said, alive] = counts.entry(&catalog.pools[catalog.parts[part.id].pool].id).or_default();
        (*said, *alive) = (*said + u64::from(part.said > 0), *alive + 1);
    }
    let pools = counts.into_iter().map(|(pool, [said, alive])| PoolCoverage {
        pool: pool.clone(),
        said,
        alive,
        coverage: coverage(said, alive),
    });
    let mut pools: Vec<_> = pools.collect();
    pools.sort_by(|one, other| one.coverage.total_cmp(&other.coverage));
    pools
}

fn dead(analysis: &Analysis, parts: &[PartFigures]) -> Vec<DeadParts> {
    let (context, mut groups) = (&analysis.context, IndexMap::<_, Vec<_>>::new());
    for id in parts.iter().filter(|part| part.status == Status::Dead).map(|part| part.id) {
        let cause =
            if context.proof.is_dead(id) { analysis.findings.why_dead(id) } else { "the scenario rules them out" };
        let obituary = analysis.findings.obituary(id).map(|it| (it.rule, it.place.file, it.place.span.start));
        groups.entry((cause, obituary)).or_default().push(id);
    }
    let groups = groups.into_iter().map(|((cause, _), ids)| {
        let obituary = analysis.findings.obituary(ids[0]);
        DeadParts {
            cause: cause.to_owned(),
            rule: obituary.map(|obituary| obituary.rule),
            place: obituary.map(|obituary| context.sources.locate(&obituary.place)),
            parts: ids.iter().map(|&id| context.catalog.parts[id].key.clone()).collect(),
        }
    });
    let mut groups: Vec<_> = groups.collect();
    groups.sort_by_key(|group| Reverse(group.parts.len()));
    groups
}

fn forced_drift(run: &Run, tally: &Tally) -> Vec<Drift> {
    let name = |symbol: Sym| run.tables.lore.name(symbol).to_owned();
    let places = Occurrences::ranked(&tally.forced_drift).into_iter().map(|(place, seen)| Drift {
        thread: name(place.thread),
        pool: place.shelf.name(run.tables.catalog),
        variant: place.variant.some().map(name),
        stance: place.stance.some().map(name),
        count: seen.count,
        seed: run.seed_of(seen.first).to_string(),
    });
    places.collect()
}

fn failed_steps(analysis: &Analysis, run: &Run, tally: &Tally) -> Vec<FailedStep> {
    let (catalog, sources) = (run.tables.catalog, &analysis.project.sources);
    let steps = Occurrences::ranked(&tally.failures).into_iter().map(|(failure, seen)| {
        let frame = failure.frame.map(|frame| &catalog.frames[frame]);
        FailedStep {
            makes: catalog.moves[failure.makes].id.clone(),
            subject: failure.subject.map(|subject| catalog.name(catalog.subjects[subject].id).to_owned()),
            frame: frame.map(|frame| sources.locate(&sources.place(&frame.origin))),
            slots: frame.iter().flat_map(|frame| &frame.slots).map(|slot| slot.spelling(catalog)).collect(),
            slot: failure.shelf.map(|shelf| shelf.name(catalog)),
            reason: failure.obstacle.word(),
            count: seen.count,
            seed: run.seed_of(seen.first).to_string(),
        }
    });
    steps.collect()
}

fn left_hanging(run: &Run, by_part: &FxHashMap<PartId, Occurrences>) -> Vec<LeftHanging> {
    let catalog = run.tables.catalog;
    let lines = Occurrences::ranked(by_part).into_iter().map(|(id, seen)| {
        let part = &catalog.parts[id];
        let waits_for = part.traits.asks.or(part.traits.opens.map(|pair| catalog.pairs[pair].id)).unwrap_or(Sym::NONE);
        LeftHanging {
            part: part.key.clone(),
            text: part.source().to_owned(),
            waits_for: catalog.name(waits_for).to_owned(),
            count: seen.count,
            seed: run.seed_of(seen.first).to_string(),
        }
    });
    lines.collect()
}
