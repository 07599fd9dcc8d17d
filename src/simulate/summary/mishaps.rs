//! Where the thread was lost, a step failed, or a line was left hanging.

use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::catalog::{PartId, Sym};
use crate::project::Analysis;
use crate::simulate::ownership::{Ownership, own_first};
use crate::simulate::{Occurrences, Run, Tally};

/// A place that forces a change of thread.
#[derive(Debug, Serialize)]
pub struct Drift {
    pub thread: String,
    pub pool: String,
    pub variant: Option<String>,
    pub stance: Option<String>,
    pub count: u64,
    pub seed: String,
    /// It concerns the writer's packs, not only the base.
    pub own: bool,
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
    /// It concerns the writer's packs, not only the base.
    pub own: bool,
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
    /// It concerns the writer's packs, not only the base.
    pub own: bool,
}

pub(super) fn forced_drift(run: &Run, ownership: &Ownership, tally: &Tally) -> Vec<Drift> {
    let name = |symbol: Sym| run.tables.world.name(symbol).to_owned();
    let places = Occurrences::ranked(&tally.forced_drift).into_iter().map(|(place, seen)| Drift {
        own: ownership.has_thread(place.thread) || ownership.has_shelf(place.slot_source),
        thread: name(place.thread),
        pool: place.slot_source.name(&run.tables.catalog),
        variant: place.variant.some().map(name),
        stance: place.stance.some().map(name),
        count: seen.count,
        seed: run.seed_of(seen.first).to_string(),
    });
    own_first(places, |it| it.own)
}

pub(super) fn failed_steps(analysis: &Analysis, run: &Run, ownership: &Ownership, tally: &Tally) -> Vec<FailedStep> {
    let (catalog, sources) = (&run.tables.catalog, &analysis.project.sources);
    let steps = Occurrences::ranked(&tally.failures).into_iter().map(|(failure, seen)| {
        let frame = failure.frame.map(|frame| &catalog.frames[frame]);
        FailedStep {
            own: ownership.has_failure(&failure),
            makes: catalog.moves[failure.makes].id.clone(),
            subject: failure.subject.map(|subject| catalog.name(catalog.subjects[subject].id).to_owned()),
            frame: frame.map(|frame| sources.locate(&sources.place(&frame.origin))),
            slots: frame.iter().flat_map(|frame| &frame.slots).map(|slot| slot.spelling(catalog)).collect(),
            slot: failure.slot_source.map(|slot_source| slot_source.name(catalog)),
            reason: failure.obstacle.word(),
            count: seen.count,
            seed: run.seed_of(seen.first).to_string(),
        }
    });
    own_first(steps, |it| it.own)
}

pub(super) fn left_hanging(
    run: &Run,
    ownership: &Ownership,
    by_part: &FxHashMap<PartId, Occurrences>,
) -> Vec<LeftHanging> {
    let catalog = &run.tables.catalog;
    let lines = Occurrences::ranked(by_part).into_iter().map(|(id, seen)| {
        let part = &catalog.parts[id];
        let waits_for = part.traits.asks.or(part.traits.opens.map(|pair| catalog.pairs[pair].id)).unwrap_or(Sym::NONE);
        LeftHanging {
            own: ownership.parts[id],
            part: part.key.clone(),
            text: part.source().to_owned(),
            waits_for: catalog.name(waits_for).to_owned(),
            count: seen.count,
            seed: run.seed_of(seen.first).to_string(),
        }
    });
    own_first(lines, |it| it.own)
}
