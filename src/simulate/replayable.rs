//! Every kind of seed that a printed dialogue can have.

use std::str::FromStr;
use std::sync::Arc;

use super::{Dialogue, replay};
use crate::catalog::{PartId, stable_hash};
use crate::engine::Tables;
use crate::reach::{Proof, find_witness};
use crate::world::{BadDialogueSeed, ExampleSeed, VillageSetup};

const WITNESS_PREFIX: &str = "part-";

/// A seed as the user gives it back.
#[derive(Debug, Clone)]
pub enum Replayable {
    InRun(ExampleSeed),
    /// It names a part, whose witness search gives the same dialogue each time; so it needs no scenario.
    Witness(String),
}

fn witness_seed(key: &str) -> String {
    format!("{WITNESS_PREFIX}{:012x}", stable_hash(key) >> 16)
}

/// A dialogue that says a part, in a village built for it.
pub fn witness_dialogue(tables: &Arc<Tables>, part: PartId, locale: &str) -> Option<Dialogue> {
    let witness = find_witness(&Proof::new(tables, &VillageSetup::unpinned(&tables.world)).ok()?, part).ok()??;
    let dialogue = replay(tables, &VillageSetup::new(&tables.world, &witness.scenario).ok()?, witness.seed, locale)?;
    Some(Dialogue { seed: witness_seed(&tables.catalog.parts[part].key), ..dialogue })
}

impl Replayable {
    /// The dialogue, if these packs and this setup have it.
    pub fn replay(&self, tables: &Arc<Tables>, setup: &VillageSetup, locale: &str) -> Option<Dialogue> {
        match self {
            Self::InRun(seed) => replay(tables, setup, seed.clone(), locale),
            Self::Witness(seed) => {
                let (part, _) = tables.catalog.spoken_parts().find(|(_, part)| witness_seed(&part.key) == *seed)?;
                witness_dialogue(tables, part, locale)
            }
        }
    }
}

impl FromStr for Replayable {
    type Err = BadDialogueSeed;

    fn from_str(text: &str) -> Result<Self, BadDialogueSeed> {
        if text.starts_with(WITNESS_PREFIX) {
            Ok(Self::Witness(text.to_owned()))
        } else {
            text.parse().map(Self::InRun)
        }
    }
}
