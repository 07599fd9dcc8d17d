//! One part: its fields, its verdict, how often it is said and what stops it.

use serde::Serialize;
use serde_json::Value;

use super::follows::Cues;
use super::neighbours::{self, CountedPart, Neighbours, counted};
use super::observer::{PartObserver, slot_sources_of};
use super::verdict::Verdict;
use crate::cancel::Cancelled;
use crate::catalog::{Part, PartId, Sayable, Written};
use crate::engine::Reason;
use crate::project::{Analysis, Project};
use crate::run::{Counts, Run, add, ranked, share};

/// A part that is said less often than this gets a second run, to hear more of what it follows.
const OFTEN: u64 = 500;

/// All that is known of a part.
#[derive(Debug, Serialize)]
pub struct PartReport {
    pub part: String,
    pub text: String,
    pub place: String,
    pub pool: String,
    pub voice: String,
    pub fields: Vec<Field>,
    #[serde(flatten)]
    pub verdict: Verdict,
    pub frequency: Frequency,
    /// Each check, with the times that it was the first to fail.
    pub skipped_because: Vec<(Reason, u64)>,
    /// The Pheno tests that stopped it, the commonest first.
    pub failed_tests: Vec<FailedTest>,
    /// The parts that were most often eligible beside it.
    pub rivals: Vec<CountedPart>,
    /// What it was heard to follow, in its own line or the line before, the most frequent first.
    pub follows: Vec<CountedPart>,
    pub neighbours: Vec<Neighbours>,
}

/// A Pheno test, with the times that it was what stopped a part.
#[derive(Debug, Serialize)]
pub struct FailedTest {
    pub test: String,
    pub place: String,
    pub count: u64,
}

/// A field in force.
#[derive(Debug, Serialize)]
pub struct Field {
    pub field: String,
    pub value: Value,
    /// `line`, `group`, `file` or `pool`.
    pub from: &'static str,
    pub place: String,
}

#[derive(Debug, Serialize)]
pub struct Frequency {
    pub conversations: u64,
    pub said: u64,
    pub looked_at: u64,
    pub eligible: u64,
    pub weight: f64,
    /// Its weight with the bonus for being particular.
    pub score: f64,
    /// The mean number of other parts that were eligible when it was.
    pub rivals: f64,
    /// Their mean score.
    pub rival_score: f64,
}

/// A lone value is read as a list of one; this is how it would be written.
pub(super) fn unlisted(value: Value) -> Value {
    if let Some([only]) = value.as_array().map(Vec::as_slice) { only.clone() } else { value }
}

impl Field {
    pub(super) fn of(analysis: &Analysis, Written { field, value, origin, level }: Written) -> Self {
        let sources = &analysis.project.sources;
        Self { field, value: unlisted(value), from: level, place: sources.locate(&sources.key_place(&origin)) }
    }
}

impl PartReport {
    pub fn new(analysis: &Analysis, run: &Run, id: PartId) -> Result<Self, Cancelled> {
        let Analysis { proof, project: Project { catalog, sources, .. }, .. } = analysis;
        let (part, seen) = (&catalog.parts[id], &PartObserver::run(run, &[id], slot_sources_of(run.tables, &[id]))?);
        let rivals = ranked(seen.rivals.clone()).into_iter().filter(|it| !catalog.parts[it.0].is_empty());
        let failed_tests = ranked(seen.failed_tests.clone()).into_iter().filter_map(|((pointer, kind), count)| {
            let place = sources.locate(&sources.place(&catalog.test_origin(part, &pointer)?));
            Some(FailedTest { test: catalog.name(kind).to_owned(), place, count })
        });
        Ok(Self {
            failed_tests: failed_tests.collect(),
            part: part.key.clone(),
            text: part.source().to_owned(),
            place: sources.locate(&sources.key_place(&catalog.origin(part))),
            pool: catalog.pools[part.pool].id.clone(),
            voice: catalog.voices[part.voice].id.clone(),
            fields: catalog.written(part).into_iter().map(|written| Field::of(analysis, written)).collect(),
            verdict: Verdict::new(analysis, run, id.into(), seen.first_said)?,
            frequency: frequency(run, seen, id),
            skipped_because: ranked(seen.outcomes.iter().filter_map(|(&reason, &count)| Some((reason?, count)))),
            rivals: rivals.map(|rival| counted(proof, rival)).collect(),
            follows: ranked(follows(run, seen, id)?).into_iter().map(|cue| counted(proof, cue)).collect(),
            neighbours: neighbours::list(proof, seen, &[id]),
        })
    }
}

pub(super) fn follows(run: &Run, seen: &PartObserver, id: PartId) -> Result<Counts<Sayable>, Cancelled> {
    let mut follows = seen.cues.counts.clone();
    if (1..OFTEN).contains(&seen.said(id)) {
        add(&mut follows, Cues::with_short_memory(run, id)?);
    }
    Ok(follows)
}

fn frequency(run: &Run, seen: &PartObserver, id: PartId) -> Frequency {
    let (parts, eligible) = (&run.tables.catalog.parts, seen.outcomes.get(&None).copied().unwrap_or(0));
    let rounded = |number: f64| (number * 10_000.0).round() / 10_000.0;
    let score = |part: &Part| rounded(part.score().into());
    let rivals = ranked(seen.rivals.clone());
    let meetings: u64 = rivals.iter().map(|rival| rival.1).sum();
    Frequency {
        conversations: run.conversations,
        said: seen.said(id),
        looked_at: seen.looks,
        eligible,
        weight: rounded(parts[id].weight.into()),
        score: score(&parts[id]),
        rivals: rounded(share(meetings, eligible)),
        rival_score: rounded(rivals.iter().map(|&(rival, count)| score(&parts[rival]) * share(count, meetings)).sum()),
    }
}
