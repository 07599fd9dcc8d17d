//! What a run comes to, in names instead of ids. This is also the shape of the JSON.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

use super::assumed::Assumed;
use super::awkward::{self, AwkwardMoments};
use super::coverage::Coverage;
use super::detailed::{DETAILED_CONVERSATIONS, Detailed, WithDetail};
use super::drift::Drift;
use super::failures::Failures;
use super::gates::{self, Gate};
use super::ownership::Ownership;
use super::repetition::Repetition;
use super::voices::Voices;
use super::write_next::{self, Advice};
use super::{Counts, Dialogue, Occurrences, Run, Seeds, Tally, Totals, replay, share};
use crate::cancel::Cancelled;
use crate::catalog::{Catalog, Sym};
use crate::config::Gates;
use crate::limits::Limits;
use crate::lint::Severity;
use crate::project::Analysis;
use crate::text::ENGLISH;

/// The length of a run, unless the user gives one.
pub const CONVERSATIONS: u64 = 100_000;
/// How many dialogues a report holds.
pub const JSON_SAMPLES: u16 = 3;
pub const PAGE_SAMPLES: u16 = 12;

/// A run's results. Each list has the writer's own concerns first, and then the most pressing.
#[derive(Debug, Serialize)]
pub struct Report {
    pub seed: u64,
    pub conversations: u64,
    #[serde(rename = "surveyed")]
    pub detailed_conversations: u64,
    pub villages: u64,
    pub base: String,
    /// The errors that `check` finds.
    pub errors: usize,
    pub totals: Totals,
    pub topics: BTreeMap<String, u64>,
    pub write_next: Vec<Advice>,
    #[serde(flatten)]
    pub voices: Voices,
    #[serde(flatten)]
    pub coverage: Coverage,
    #[serde(flatten)]
    pub assumed: Assumed,
    pub repeat_rate: f64,
    pub repetition: Repetition,
    #[serde(flatten)]
    pub drift: Drift,
    #[serde(flatten)]
    pub failures: Failures,
    #[serde(rename = "coherence")]
    pub awkward: Vec<Seen<AwkwardMoments>>,
    pub samples: Vec<Dialogue>,
    pub gates: Vec<Gate>,
}

/// Something that happened, with the seed of the first conversation that shows it.
#[derive(Debug, Serialize)]
pub struct Seen<T> {
    #[serde(flatten)]
    pub what: T,
    pub count: u64,
    pub seed: String,
    /// It concerns the writer's packs, not only the base.
    pub own: bool,
}

/// All that the features draw their figures from.
pub(super) struct Observed<'o> {
    pub analysis: &'o Analysis,
    pub catalog: &'o Catalog,
    pub ownership: Ownership<'o>,
    pub run: &'o Run<'o>,
    pub tally: &'o Tally<'o>,
    pub detailed_run: Run<'o>,
    pub detailed: Detailed<'o>,
    pub seeds: Seeds<'o>,
}

impl Observed<'_> {
    pub fn name(&self, symbol: Sym) -> String {
        self.run.tables.world.name(symbol).to_owned()
    }

    pub fn name_if_any(&self, symbol: Sym) -> Option<String> {
        symbol.some().map(|symbol| self.name(symbol))
    }

    /// Sorts what was counted. `describe` also tells whether it is the writer's.
    pub fn list<K: Ord, T>(&self, counts: &Counts<K, Occurrences>, describe: impl Fn(&K) -> (T, bool)) -> Vec<Seen<T>> {
        let mut rows = Vec::from_iter(counts.iter().map(|(key, seen)| {
            let (what, own) = describe(key);
            (key, Seen { what, own, count: seen.count, seed: self.seeds.at(seen.first) })
        }));
        rows.sort_unstable_by_key(|&(key, ref row)| (!row.own, Reverse(row.count), key));
        rows.into_iter().map(|(_, row)| row).collect()
    }
}

impl Report {
    /// Makes the run, and judges it by the gates and by the configuration's limits. It also searches for an example of
    /// each unsaid part.
    pub fn of_run(
        analysis: &Analysis,
        run: &Run,
        gates: &Gates,
        samples: u16,
        progress: &(dyn Fn(u64) + Sync),
    ) -> Result<Self, Cancelled> {
        let (catalog, ownership) = (&*run.tables.catalog, Ownership::new(&analysis.project));
        let own = analysis.project.own_sayables();
        let new = || WithDetail::new(run, Tally::new(run.tables, &own, samples.into()));
        let WithDetail { tally, detailed, fingerprints, .. } = run.collect(new, progress)?;
        let (tally, seeds) = (&tally, Seeds::knowing(run, fingerprints));
        let detailed_run = Run { conversations: run.conversations.min(DETAILED_CONVERSATIONS), ..*run };
        let observed = &Observed { analysis, catalog, ownership, run, tally, detailed_run, detailed, seeds };
        let (coverage, repetition) = (Coverage::new(observed)?, Repetition::new(observed));
        let (voices, drift) = (Voices::new(observed, &repetition), Drift::new(observed));
        let repeat_rate =
            share(tally.said.iter().map(|it| it.repeats).sum(), tally.said.iter().map(|it| it.said).sum());
        let mut gates = gates::judge(gates, &coverage, drift.threads.drift, repeat_rate);
        gates.extend(Limits::new(analysis, run)?.judge(tally));
        let samples = tally.samples.spots().map(|spot| replay(run.tables, run.setup, run.seed_of(spot), ENGLISH));
        Ok(Self {
            seed: run.seed,
            conversations: run.conversations,
            detailed_conversations: detailed_run.conversations,
            villages: run.villages(),
            base: analysis.project.base_name().to_owned(),
            errors: analysis.findings.count(Severity::Error),
            totals: tally.totals,
            topics: catalog.topics.entries().map(|(id, it)| (observed.name(it.id), tally.topics[id])).collect(),
            write_next: write_next::rank(observed, &voices.voices)?,
            gates,
            assumed: Assumed::new(observed, &coverage),
            failures: Failures::new(observed),
            awkward: awkward::list(observed),
            samples: samples.filter_map(Result::transpose).collect::<Result<_, _>>()?,
            voices,
            coverage,
            repeat_rate,
            repetition,
            drift,
        })
    }

    /// Whether the packs have no errors and every gate passed.
    pub fn is_well(&self) -> bool {
        self.errors == 0 && self.gates.iter().all(|gate| gate.passed)
    }
}
