//! From a printed seed back to its dialogue.

use std::str::FromStr;
use std::sync::Arc;

use super::{Dialogue, Recorder};
use crate::cancel::Cancelled;
use crate::catalog::{Sayable, stable_hash};
use crate::engine::{Engine, Tables};
use crate::reach::{Proof, find_witness};
use crate::world::{BadDialogueSeed, ExampleSeed, VillageSetup};

const PART_PREFIX: &str = "part-";

type Found = Result<Option<Dialogue>, Cancelled>;

/// A seed as the user gives it back.
#[derive(Debug, Clone)]
pub enum Replayable {
    InRun(ExampleSeed),
    /// It names a part or a set piece line, whose search for an example gives the same dialogue each time; so it needs no scenario.
    OfPart(String),
}

/// The conversation that a seed names, unless the setup's villages end before it.
pub fn replay(tables: &Tables, setup: &VillageSetup, seed: impl Into<ExampleSeed>, locale: &str) -> Found {
    let example = seed.into();
    let ExampleSeed(seed, mut rerolls) = example.clone();
    let mut recorder = Recorder::new(tables.catalog.translations.language(locale));
    Engine::new(tables).run_until(setup, seed.village, |engine, village, conversation| {
        match conversation == seed.conversation {
            true => engine.advance(village, &mut (&mut rerolls, &mut recorder)),
            false => engine.advance(village, &mut ()),
        }
        conversation == seed.conversation
    })?;
    Ok(recorder.dialogues.pop().map(|dialogue| Dialogue { seed: example.to_string(), ..dialogue }))
}

/// The seed of a part's [example](example_dialogue).
pub fn part_seed(key: &str) -> String {
    format!("{PART_PREFIX}{:012x}", stable_hash(key) >> 16)
}

/// A dialogue that says something, in a village built for it.
pub fn example_dialogue(tables: &Arc<Tables>, target: impl Into<Sayable>, locale: &str) -> Found {
    let target = target.into();
    let proof = Proof::new(tables, &VillageSetup::unpinned(&tables.world))?;
    let Some(witness) = find_witness(&proof, target)? else { return Ok(None) };
    let Ok(setup) = VillageSetup::new(&tables.world, &witness.scenario) else { return Ok(None) };
    let seed = part_seed(tables.catalog.key(target));
    Ok(replay(tables, &setup, witness.seed, locale)?.map(|dialogue| Dialogue { seed, ..dialogue }))
}

impl Replayable {
    /// The dialogue, if these packs and this setup have it.
    pub fn replay(&self, tables: &Arc<Tables>, setup: &VillageSetup, locale: &str) -> Found {
        match self {
            Self::InRun(seed) => replay(tables, setup, seed.clone(), locale),
            Self::OfPart(seed) => {
                let found = tables.catalog.sayables().find(|&it| part_seed(tables.catalog.key(it)) == *seed);
                found.map_or(Ok(None), |found| example_dialogue(tables, found, locale))
            }
        }
    }
}

impl FromStr for Replayable {
    type Err = BadDialogueSeed;

    fn from_str(text: &str) -> Result<Self, BadDialogueSeed> {
        if text.starts_with(PART_PREFIX) { Ok(Self::OfPart(text.to_owned())) } else { text.parse().map(Self::InRun) }
    }
}
