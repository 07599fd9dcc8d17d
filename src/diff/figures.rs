//! The figures of both sides, and the lines that are said less often.

use serde::Serialize;

use super::Method;
use super::batch::Batch;
use super::coverage::Coverage;
use super::lines::{Comparison, Line, Side};
use super::noise::{Ratio, Shift, critical_value};
use crate::catalog::Sayable;
use crate::run::{Run, share};
use crate::translate::{Entry, Owner};

/// With fewer, the noise itself cannot be told.
const FEWEST_VILLAGES: u64 = 10;
/// A smaller change would not show in a percentage with one decimal.
const LEAST_CHANGE: f64 = 0.001;
/// A line is listed if it is said less than this share of the times that it used to be.
const LESS_OFTEN_BELOW: f64 = 0.75;

/// What the two runs came to.
#[derive(Debug, Serialize)]
pub struct Figures {
    pub figures: Vec<Figure>,
    /// Why there are none.
    pub not_compared: Option<NotCompared>,
    /// The user's own first, then by the share that they lose.
    pub said_less_often: Vec<LessOften>,
}

/// One share, before and after.
#[derive(Debug, Serialize)]
pub struct Figure {
    pub name: Measure,
    pub old: f64,
    pub new: f64,
    /// The largest difference that chance could make.
    pub noise: f64,
    pub verdict: Verdict,
}

/// What a figure measures.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    Coverage,
    Drift,
    RepeatRate,
    /// The share of planned lines that could not be composed.
    FailedSteps,
}

/// What a difference amounts to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Same,
    Better,
    Worse,
    /// Worse by more than the noise and the margin together.
    Regression,
}

/// Why the runs cannot be compared.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum NotCompared {
    OtherBase,
    NoTopic,
    /// It names something that the old side lacks.
    ScenarioDoesNotFit,
    TooFewVillages,
}

/// A line that is said much less often than it was.
#[derive(Debug, Serialize)]
pub struct LessOften {
    #[serde(flatten)]
    pub line: Line,
    /// It is not one of the base's.
    pub own: bool,
    /// Times said in a hundred conversations.
    pub old: f64,
    pub new: f64,
}

/// The batches of the old side and of the new.
struct Runs<'r>(&'r [Vec<Batch>; 2]);

impl Figures {
    pub(super) fn none(why: NotCompared) -> Self {
        Self { figures: Vec::new(), not_compared: Some(why), said_less_often: Vec::new() }
    }

    /// Why these two runs cannot be compared, if so.
    pub(super) fn obstacle(keys: &Comparison, runs: [&Run; 2]) -> Option<NotCompared> {
        match () {
            () if !keys.have_one_base => Some(NotCompared::OtherBase),
            () if runs.iter().any(|run| run.tables.catalog.topics.is_empty()) => Some(NotCompared::NoTopic),
            () => (runs[0].villages() < FEWEST_VILLAGES).then_some(NotCompared::TooFewVillages),
        }
    }

    /// Where both versions have the `same` meaning, any difference is the dice's.
    pub(super) fn new(keys: &Comparison, batches: &[Vec<Batch>; 2], method: Method, is_same: bool) -> Self {
        let runs = Runs(batches);
        // The first pack has nothing to fall back from.
        let had_lines = own_live_lines(&keys.old).next().is_some();
        let ratio = |name, of: fn(&Batch) -> Ratio, judged: Option<f64>| {
            let shift = Shift::of(runs.paired().map(|pair| pair.map(of)));
            (name, shift, if had_lines { judged.unwrap_or(shift.new) - shift.old } else { 0.0 })
        };
        let ratios = [
            ratio(Measure::Drift, |batch| batch.drift, None),
            ratio(Measure::RepeatRate, |batch| batch.repeats, Some(runs.repeats_without_new_set_pieces(keys))),
            ratio(Measure::FailedSteps, |batch| batch.failures, None),
        ];
        let [old, new] =
            [&keys.old, &keys.new].map(|side| Vec::from_iter(own_live_lines(side).filter_map(Sayable::part)));
        let coverage = (!old.is_empty() && !new.is_empty()).then(|| Coverage::new(keys, batches, [&old, &new]));
        let coverage = coverage.map(|Coverage { shift, harm }| (Measure::Coverage, shift, harm));
        let critical = critical_value(ratios.len() + 1, runs.paired().len());
        let figures = coverage.into_iter().chain(ratios).map(|(name, Shift { old, new, error }, harm)| {
            let noise = (error * critical).min(1.0);
            let verdict = match (new > old) == (name == Measure::Coverage) {
                _ if is_same || (new - old).abs() <= noise.max(LEAST_CHANGE) => Verdict::Same,
                true => Verdict::Better,
                false if harm > noise + method.margin => Verdict::Regression,
                false => Verdict::Worse,
            };
            Figure { name, old, new, noise, verdict }
        });
        let said_less_often = if is_same { Vec::new() } else { runs.said_less_often(keys) };
        Self { figures: figures.collect(), not_compared: None, said_less_often }
    }
}

fn live_line(side: &Side, entry: &Entry) -> Option<Sayable> {
    side.sayable(entry).filter(|_| !entry.is_dead)
}

pub(super) fn own_live_lines(side: &Side) -> impl Iterator<Item = Sayable> {
    side.entries.values().filter(|entry| entry.owner == Owner::Own).filter_map(|entry| live_line(side, entry))
}

/// Each line that is alive on both sides, with its entry on the new.
fn kept_lines<'k>(keys: &'k Comparison) -> impl Iterator<Item = ([Sayable; 2], &'k Entry<'k>)> {
    keys.kept().filter_map(|[old, new]| Some(([live_line(&keys.old, old)?, live_line(&keys.new, new)?], new)))
}

impl Runs<'_> {
    fn paired(&self) -> impl ExactSizeIterator<Item = [&Batch; 2]> + Clone {
        self.0[0].iter().zip(&self.0[1]).map(|(old, new)| [old, new])
    }

    /// Every set piece repeats more than composed talk does, so adding one of ordinary weight is no harm.
    fn repeats_without_new_set_pieces(&self, keys: &Comparison) -> f64 {
        let [old, new] = self.0;
        let topics = keys.old.analysis.project.catalog.topics.ids();
        let commonest = topics.map(|id| old.iter().map(|batch| batch.topics[id]).sum::<u64>()).max().unwrap_or(0);
        let repeats = |line| {
            new.iter().map(|it| Ratio { part: it.repeated[line].into(), whole: it.said[line].into() }).sum::<Ratio>()
        };
        let set_pieces =
            keys.added().filter_map(|entry| live_line(&keys.new, entry)).filter(|line| line.part().is_none());
        let ordinary: Ratio = set_pieces.map(repeats).filter(|it| it.whole <= commonest).sum();
        let all: Ratio = new.iter().map(|batch| batch.repeats).sum();
        share(all.part.saturating_sub(ordinary.part), all.whole.saturating_sub(ordinary.whole))
    }

    fn said_less_often(&self, keys: &Comparison) -> Vec<LessOften> {
        let critical = critical_value(kept_lines(keys).count(), self.paired().len());
        let shifts = kept_lines(keys).map(|(parts, entry)| {
            let rate = |batch: &Batch, part| Ratio { part: batch.said[part].into(), whole: batch.conversations };
            (entry, Shift::of(self.paired().map(|[old, new]| [rate(old, parts[0]), rate(new, parts[1])])))
        });
        let mut fallen: Vec<_> = shifts
            .filter(|(_, it)| it.new < it.old * LESS_OFTEN_BELOW && it.old - it.new > it.error * critical)
            .collect();
        fallen.sort_by(|(_, one), (_, other)| (one.new / one.old).total_cmp(&(other.new / other.old)));
        fallen.sort_by_key(|(entry, _)| entry.owner != Owner::Own);
        let lines = fallen.into_iter().map(|(entry, it)| LessOften {
            line: keys.new.line(entry),
            own: entry.owner == Owner::Own,
            old: it.old * 100.0,
            new: it.new * 100.0,
        });
        lines.collect()
    }
}
