//! Whether something can be said, with the reason why not or an example.

use serde::Serialize;

use super::why::{FailedCondition, Why};
use crate::cancel::Cancelled;
use crate::catalog::Sayable;
use crate::project::{Analysis, DeadCause};
use crate::reach::{Proof, find_witness};
use crate::run::{Run, Spot};
use crate::simulate::failures::FailedStep;
use crate::simulate::{Dialogue, Filter, find_dialogues, part_seed, replay};
use crate::text::ENGLISH;
use crate::world::{DialogueSeed, Scenario, VillageSetup};

/// How many conversations of the user's scenario are searched for an example.
const SEARCHED: u64 = 50_000;

#[derive(Debug, Serialize)]
pub struct Verdict {
    pub status: Reach,
    pub dead: Option<DeadCause>,
    /// If only the scenario makes it dead: the conditions that fail there.
    pub ruled_out_by: Vec<FailedCondition>,
    /// Or else what stops the lines in which it fits.
    pub failed_step: Option<FailedStep>,
    pub witness: Option<Example>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Reach {
    Reachable,
    Dead,
    Unresolved,
}

/// A scenario, and the seed in it of a dialogue that says the line.
#[derive(Debug, Serialize)]
pub struct Example {
    pub scenario: String,
    pub seed: String,
    pub dialogue: Dialogue,
    /// A seed for the same dialogue that works with the user's own scenario.
    #[serde(skip)]
    pub own_seed: String,
}

impl Verdict {
    /// `first_said` is where the run itself first said it.
    pub(super) fn new(
        analysis: &Analysis,
        run: &Run,
        id: Sayable,
        first_said: Option<Spot>,
    ) -> Result<Self, Cancelled> {
        let mut verdict = Self {
            status: Reach::Dead,
            dead: analysis.why_dead(id),
            ruled_out_by: Vec::new(),
            failed_step: None,
            witness: None,
        };
        if verdict.dead.is_some() {
            return Ok(verdict);
        }
        let under_scenario = proof_under_scenario(analysis, run)?;
        if first_said.is_none() && under_scenario.as_ref().is_some_and(|proof| is_dead_under(analysis, proof, id)) {
            let detail = "Your scenario rules it out.".to_owned();
            let help = Some("Leave out the scenario to see where it can be said.".to_owned());
            verdict.dead = Some(DeadCause { reason: "scenario", detail, help, rule: None, place: None });
            let why = Why::in_villages(&analysis.project, run, id)?;
            (verdict.ruled_out_by, verdict.failed_step) = (why.conditions, why.failed_step);
            return Ok(verdict);
        }
        verdict.witness = example(analysis, run, id, first_said.map(|spot| run.seed_of(spot)))?;
        verdict.status = if verdict.witness.is_some() { Reach::Reachable } else { Reach::Unresolved };
        Ok(verdict)
    }
}

/// The user's scenario, unless it says nothing about the villages.
fn scenario(analysis: &Analysis) -> Option<&Scenario> {
    let scenario = &analysis.project.settings.scenario.as_ref()?.scenario;
    let bare = Scenario { format: None, mods: None, conversations_per_village: None, ..scenario.clone() };
    (bare != Scenario::default()).then_some(scenario)
}

/// The proof under the user's scenario, if they have one.
pub(super) fn proof_under_scenario(analysis: &Analysis, run: &Run) -> Result<Option<Proof>, Cancelled> {
    scenario(analysis).map(|_| Proof::new(run.tables, run.setup)).transpose()
}

/// What other mods would bring to life is not dead, whatever the proof says.
pub(super) fn is_dead_under(analysis: &Analysis, proof: &Proof, id: Sayable) -> bool {
    proof.is_dead(id) && (!analysis.proof.is_dead(id) || analysis.context.is_dead(id))
}

/// One from the user's scenario, if they have one. Else one from a village built for the line or, failing that, the
/// first time that the run itself said it.
fn example(
    analysis: &Analysis,
    run: &Run,
    id: Sayable,
    first: Option<DialogueSeed>,
) -> Result<Option<Example>, Cancelled> {
    let (catalog, of_run) = (&run.tables.catalog, analysis.project.settings.scenario.as_ref());
    let is_pinned = scenario(analysis).is_some();
    let built = if is_pinned { None } else { find_witness(&analysis.proof, id)? };
    let (is_built, filter) = (built.is_some(), Filter { part: Some(id), ..Filter::default() });
    let first = match first {
        None if is_pinned => find_dialogues(&Run { conversations: SEARCHED, ..*run }, &filter, 1)?.pop(),
        _ => first,
    };
    let (mut scenario, seed) = match (built, first) {
        (Some(found), _) => (found.scenario, found.seed),
        (_, Some(seed)) => (of_run.map(|it| it.scenario.clone()).unwrap_or_default(), seed.into()),
        _ => return Ok(None),
    };
    let Ok(setup) = VillageSetup::new(&run.tables.world, &scenario) else { return Ok(None) };
    scenario.mods.clone_from(&catalog.documents.mods.listed);
    Ok(replay(run.tables, &setup, seed, ENGLISH)?.map(|dialogue| Example {
        scenario: scenario.to_toml(),
        seed: dialogue.seed.clone(),
        own_seed: if is_built { part_seed(catalog.key(id), &dialogue) } else { dialogue.seed.clone() },
        dialogue,
    }))
}
