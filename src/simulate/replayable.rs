//! Every kind of seed that a printed dialogue can have.

use std::str::FromStr;

use super::{Dialogue, replay};
use crate::catalog::{PartId, stable_hash};
use crate::engine::Tables;
use crate::reach::{Proof, find_witness};
use crate::world::{BadDialogueSeed, ExampleSeed, Plan};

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
pub fn witness_dialogue(tables: &Tables, part: PartId, locale: &str) -> Option<Dialogue> {
    let witness = find_witness(&Proof::new(tables, &Plan::unpinned(tables.lore)), part)?;
    let dialogue = replay(tables, &Plan::new(tables.lore, &witness.scenario).ok()?, witness.seed, locale)?;
    Some(Dialogue { seed: witness_seed(&tables.catalog.parts[part].key), ..dialogue })
}

impl Replayable {
    /// The dialogue, if these packs and this plan have it.
    pub fn replay(&self, tables: &Tables, plan: &Plan, locale: &str) -> Option<Dialogue> {
        match self {
            Self::InRun(seed) => replay(tables, plan, seed.clone(), locale),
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
