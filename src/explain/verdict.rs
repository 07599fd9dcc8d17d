//! Whether something can be said, with the reason why not or an example.

use serde::Serialize;

use crate::cancel::Cancelled;
use crate::catalog::Sayable;
use crate::project::{Analysis, DeadCause};
use crate::reach::find_witness;
use crate::simulate::{Dialogue, Run, Spot, part_seed, replay};
use crate::text::ENGLISH;
use crate::world::{DialogueSeed, VillageSetup};

#[derive(Debug, Serialize)]
pub struct Verdict {
    pub status: Reach,
    pub dead: Option<DeadCause>,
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
        let witness = example(analysis, run, id, first_said.map(|spot| run.seed_of(spot)))?;
        let (dead, alive) =
            (analysis.why_dead(id), if witness.is_some() { Reach::Reachable } else { Reach::Unresolved });
        Ok(Self { status: if dead.is_some() { Reach::Dead } else { alive }, dead, witness })
    }
}

/// One from a village built for the line; failing that, the first time that the run itself said it.
fn example(
    analysis: &Analysis,
    run: &Run,
    id: Sayable,
    first: Option<DialogueSeed>,
) -> Result<Option<Example>, Cancelled> {
    let (catalog, of_run) = (&run.tables.catalog, analysis.project.settings.scenario.as_ref());
    let (mut scenario, seed, own_seed) = match (find_witness(&analysis.proof, id)?, first) {
        (Some(found), _) => (found.scenario, found.seed, part_seed(catalog.key(id))),
        (_, Some(seed)) => (of_run.map(|it| it.scenario.clone()).unwrap_or_default(), seed.into(), seed.to_string()),
        _ => return Ok(None),
    };
    let Ok(setup) = VillageSetup::new(&run.tables.world, &scenario) else { return Ok(None) };
    scenario.mods.clone_from(&catalog.documents.mods.listed);
    let dialogue = replay(run.tables, &setup, seed.clone(), ENGLISH)?;
    Ok(dialogue.map(|dialogue| Example { scenario: scenario.to_toml(), seed: seed.to_string(), dialogue, own_seed }))
}
