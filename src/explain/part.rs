//! One part: its fields, its verdict, how often it is said and what stops it.

use serde::Serialize;
use serde_json::Value;

use super::proofreading::{self, Companion, Companions, companion};
use super::study::{Study, ranked, slot_sources_of, study};
use crate::cancel::Cancelled;
use crate::catalog::{Part, PartId, Written};
use crate::project::Analysis;
use crate::reach::find_witness;
use crate::simulate::{Dialogue, Run, replay, share};
use crate::text::ENGLISH;
use crate::world::VillageSetup;

/// All that is known of a part.
#[derive(Debug, Serialize)]
pub struct PartAccount {
    pub part: String,
    pub text: String,
    pub place: String,
    pub pool: String,
    pub voice: String,
    pub fields: Vec<Field>,
    pub status: Reach,
    pub dead: Option<Death>,
    pub frequency: Frequency,
    /// The check that failed first, of the times that it was looked at.
    pub stopped_by: Vec<Stopper>,
    /// The parts that were most often eligible beside it.
    pub rivals: Vec<Companion>,
    pub proofreading: Vec<Companions>,
    pub witness: Option<Witnessed>,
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
pub struct Death {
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

#[derive(Debug, Serialize)]
pub struct Stopper {
    pub reason: &'static str,
    pub count: u64,
}

/// A scenario, and the seed in it of a dialogue that says the part.
#[derive(Debug, Serialize)]
pub struct Witnessed {
    pub scenario: String,
    pub seed: String,
    pub dialogue: Dialogue,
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

impl PartAccount {
    /// Studies a part over a run.
    pub fn new(analysis: &Analysis, run: &Run, id: PartId) -> Result<Self, Cancelled> {
        let (context, catalog) = (&analysis.context, &run.tables.catalog);
        let (part, sources) = (&catalog.parts[id], &context.sources);
        let dead = context.dead.get(&id).map(|verdict| {
            let help =
                analysis.findings.dead_part_finding(id).and_then(|dead_part_finding| dead_part_finding.help.clone());
            Death { reason: verdict.cause.word(), detail: analysis.findings.why_dead(id).to_owned(), help }
        });
        study(run, &[id], slot_sources_of(run.tables, &[id]), |study| {
            let witness = witness(analysis, run, id, study.first_heard.map(|spot| run.seed_of(spot)))?;
            let stoppers = ranked(study.outcomes.iter().filter_map(|(&reason, &count)| Some((reason?, count))));
            let rivals = ranked(
                study.rivals.iter().map(|(&rival, &count)| (rival, count)).filter(|it| !catalog.parts[it.0].is_empty()),
            );
            Ok(Self {
                part: part.key.clone(),
                text: part.source().to_owned(),
                place: sources.locate(&sources.key_place(&catalog.origin(part))),
                pool: catalog.pools[part.pool].id.clone(),
                voice: catalog.voices[part.voice].id.clone(),
                fields: catalog.written(part).into_iter().map(|written| Field::of(analysis, written)).collect(),
                status: if dead.is_some() {
                    Reach::Dead
                } else {
                    witness.as_ref().map_or(Reach::Unresolved, |_| Reach::Reachable)
                },
                dead,
                frequency: frequency(run, study, id),
                stopped_by: stoppers
                    .into_iter()
                    .map(|(reason, count)| Stopper { reason: reason.word(), count })
                    .collect(),
                rivals: rivals.into_iter().map(|rival| companion(&context.proof, rival)).collect(),
                proofreading: proofreading::list(&context.proof, study, &[id]),
                witness,
            })
        })
    }
}

/// One from a village built for the part; failing that, the first time that the run itself said it.
fn witness(
    analysis: &Analysis,
    run: &Run,
    id: PartId,
    in_run: Option<crate::world::DialogueSeed>,
) -> Result<Option<Witnessed>, Cancelled> {
    let of_run = || analysis.project.settings.scenario.as_ref().map(|file| file.scenario.clone()).unwrap_or_default();
    let found = find_witness(&analysis.proof, id)?.map(|it| (it.scenario, it.seed));
    let Some((mut scenario, seed)) = found.or_else(|| Some((of_run(), in_run?.into()))) else { return Ok(None) };
    let Ok(setup) = VillageSetup::new(&run.tables.world, &scenario) else { return Ok(None) };
    scenario.mods.clone_from(&run.tables.catalog.documents.mods.listed);
    let dialogue = replay(run.tables, &setup, seed.clone(), ENGLISH)?;
    Ok(dialogue.map(|dialogue| Witnessed { scenario: scenario.to_toml(), seed: seed.to_string(), dialogue }))
}

fn frequency(run: &Run, study: &Study, id: PartId) -> Frequency {
    let (parts, eligible) = (&run.tables.catalog.parts, study.outcomes.get(&None).copied().unwrap_or(0));
    let rounded = |number: f64| (number * 10_000.0).round() / 10_000.0;
    let score = |part: &Part| rounded(part.score().into());
    let rivals = ranked(study.rivals.iter().map(|(&rival, &count)| (rival, count)));
    let meetings: u64 = rivals.iter().map(|rival| rival.1).sum();
    Frequency {
        conversations: run.conversations,
        said: study.said[id],
        looked_at: study.looks,
        eligible,
        weight: rounded(parts[id].weight.into()),
        score: score(&parts[id]),
        rivals: rounded(share(meetings, eligible)),
        rival_score: rounded(rivals.iter().map(|&(rival, count)| score(&parts[rival]) * share(count, meetings)).sum()),
    }
}
