//! One part: its fields, its verdict, how often it is said and what stops it.

use serde::Serialize;
use serde_json::Value;

use super::neighbours::{self, CountedPart, Neighbours, counted};
use super::observer::{PartObserver, slot_sources_of};
use crate::cancel::Cancelled;
use crate::catalog::{Part, PartId, Written};
use crate::engine::Reason;
use crate::project::{Analysis, Project};
use crate::reach::find_witness;
use crate::simulate::{Dialogue, Run, part_seed, ranked, replay, share};
use crate::text::ENGLISH;
use crate::world::{DialogueSeed, VillageSetup};

/// All that is known of a part.
#[derive(Debug, Serialize)]
pub struct PartReport {
    pub part: String,
    pub text: String,
    pub place: String,
    pub pool: String,
    pub voice: String,
    pub fields: Vec<Field>,
    pub status: Reach,
    pub dead: Option<DeadCause>,
    pub frequency: Frequency,
    /// Each check, with the times that it was the first to fail.
    pub skipped_because: Vec<(Reason, u64)>,
    /// The parts that were most often eligible beside it.
    pub rivals: Vec<CountedPart>,
    pub neighbours: Vec<Neighbours>,
    pub witness: Option<Example>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Reach {
    Reachable,
    Dead,
    Unresolved,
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
pub struct DeadCause {
    pub reason: &'static str,
    pub detail: String,
    pub help: Option<String>,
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

/// A scenario, and the seed in it of a dialogue that says the part.
#[derive(Debug, Serialize)]
pub struct Example {
    pub scenario: String,
    pub seed: String,
    pub dialogue: Dialogue,
    /// A seed for the same dialogue that works with the user's own scenario.
    #[serde(skip)]
    pub own_seed: String,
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
        let Analysis { context, findings, proof, project: Project { catalog, sources, .. }, .. } = analysis;
        let (part, seen) = (&catalog.parts[id], &PartObserver::run(run, &[id], slot_sources_of(run.tables, &[id]))?);
        let dead = context.dead.get(&id).map(|verdict| DeadCause {
            reason: verdict.cause.word(),
            detail: findings.why_dead(id).to_owned(),
            help: findings.dead_part_finding(id).and_then(|finding| finding.help.clone()),
        });
        let witness = example(analysis, run, id, seen.first_said.map(|spot| run.seed_of(spot)))?;
        let alive = if witness.is_some() { Reach::Reachable } else { Reach::Unresolved };
        let rivals = ranked(seen.rivals.clone()).into_iter().filter(|it| !catalog.parts[it.0].is_empty());
        Ok(Self {
            part: part.key.clone(),
            text: part.source().to_owned(),
            place: sources.locate(&sources.key_place(&catalog.origin(part))),
            pool: catalog.pools[part.pool].id.clone(),
            voice: catalog.voices[part.voice].id.clone(),
            fields: catalog.written(part).into_iter().map(|written| Field::of(analysis, written)).collect(),
            status: if dead.is_some() { Reach::Dead } else { alive },
            dead,
            frequency: frequency(run, seen, id),
            skipped_because: ranked(seen.outcomes.iter().filter_map(|(&reason, &count)| Some((reason?, count)))),
            rivals: rivals.map(|rival| counted(proof, rival)).collect(),
            neighbours: neighbours::list(proof, seen, &[id]),
            witness,
        })
    }
}

/// One from a village built for the part; failing that, the first time that the run itself said it.
fn example(
    analysis: &Analysis,
    run: &Run,
    id: PartId,
    first: Option<DialogueSeed>,
) -> Result<Option<Example>, Cancelled> {
    let (catalog, of_run) = (&run.tables.catalog, analysis.project.settings.scenario.as_ref());
    let (mut scenario, seed, own_seed) = match (find_witness(&analysis.proof, id)?, first) {
        (Some(found), _) => (found.scenario, found.seed, part_seed(&catalog.parts[id].key)),
        (_, Some(seed)) => (of_run.map(|it| it.scenario.clone()).unwrap_or_default(), seed.into(), seed.to_string()),
        _ => return Ok(None),
    };
    let Ok(setup) = VillageSetup::new(&run.tables.world, &scenario) else { return Ok(None) };
    scenario.mods.clone_from(&catalog.documents.mods.listed);
    let dialogue = replay(run.tables, &setup, seed.clone(), ENGLISH)?;
    Ok(dialogue.map(|dialogue| Example { scenario: scenario.to_toml(), seed: seed.to_string(), dialogue, own_seed }))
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
