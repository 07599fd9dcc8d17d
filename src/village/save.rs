//! The file in which a run is kept. Users store it: add to it only with a default, and never rename a field.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Details, History, PlayerLog, VillageRun};
use crate::catalog::{Catalog, Turn};
use crate::engine::{Bag, Engine, Tables};
use crate::text::ENGLISH;
use crate::world::{Scenario, ScenarioError, Snapshot, Village, VillageSetup, WorldModel};

const KIND: &str = "townstead village";
const FORMAT: u32 = 1;

/// A run at the end of a day.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Save {
    kind: String,
    format: u32,
    seed: u64,
    pub scenario: Scenario,
    village: Snapshot,
    /// The keys of the parts that the village has used lately.
    recent_parts: Vec<String>,
    bags: Vec<SavedBag>,
    #[serde(rename = "chronicle")]
    history: History,
    #[serde(rename = "hearing")]
    player_log: PlayerLog,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedBag {
    villager: String,
    topic: String,
    turn: String,
    taken: Vec<String>,
}

/// Why a file cannot be resumed.
#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("It is not a village that `townstead village --save` wrote.")]
    Foreign,
    #[error("It has format {0}, but this version reads only format {FORMAT}. Install a newer townstead.")]
    Format(u64),
    #[error("The file is damaged: {0}")]
    Json(#[from] serde_json::Error),
    #[error("The file is damaged: {}{}", .0.path.iter().map(|step| format!("{step}: ")).collect::<String>(), .0.message)]
    Content(#[from] ScenarioError),
    #[error("The file is damaged. Its list of what the player read has other days than the village.")]
    OtherDays,
}

impl Save {
    pub fn parse(text: &str) -> Result<Self, SaveError> {
        // First, so that a newer file is refused for its format rather than for some new field.
        Self::check_header(text)?;
        Ok(serde_json::from_str(text)?)
    }

    /// Refuses a text that does not say that it is a save of this format.
    pub fn check_header(text: &str) -> Result<(), SaveError> {
        #[derive(Deserialize)]
        struct Header {
            kind: Option<String>,
            format: Option<u64>,
        }
        text.trim_start().starts_with('{').then_some(()).ok_or(SaveError::Foreign)?;
        match serde_json::from_str(text)? {
            Header { kind, .. } if kind.as_deref() != Some(KIND) => Err(SaveError::Foreign),
            Header { format: Some(format), .. } if format != u64::from(FORMAT) => Err(SaveError::Format(format)),
            _ => Ok(()),
        }
    }

    pub fn to_json(&self) -> Result<String, serde_json::Error> {
        Ok(serde_json::to_string_pretty(self)? + "\n")
    }

    /// The setup to [resume](VillageRun::resume) with.
    pub fn setup(&self, world: &Arc<WorldModel>) -> Result<VillageSetup, SaveError> {
        Ok(VillageSetup::new(world, &self.scenario.after_founding())?)
    }
}

/// The key of each of a turn's lines. One that is listed again gets a number.
fn line_names(catalog: &Catalog, turn: &Turn) -> Vec<String> {
    let name = |(place, &line)| match turn.lines[..place].iter().filter(|&&it| it == line).count() {
        0 => catalog.set_pieces[line].key.clone(),
        earlier => format!("{} ({})", catalog.set_pieces[line].key, earlier + 1),
    };
    turn.lines.iter().enumerate().map(name).collect()
}

impl<'s> VillageRun<'s> {
    /// The run so far, with the scenario of its setup. At least one day must be over.
    pub fn save(&self, scenario: Scenario) -> Save {
        let catalog = &self.tables.catalog;
        let bags = self.engine.bags().into_iter().map(|bag| {
            let (topic, turn) = (&catalog.topics[bag.topic], &catalog.topics[bag.topic].turns[bag.turn]);
            let names = line_names(catalog, turn);
            SavedBag {
                villager: self.village.people[bag.villager].name.clone(),
                topic: catalog.name(topic.id).to_owned(),
                turn: turn.name.clone(),
                taken: bag.taken.iter().map(|&line| names[line].clone()).collect(),
            }
        });
        let mut recent_parts = Vec::from_iter(self.engine.recent_parts().map(|part| catalog.parts[part].key.clone()));
        recent_parts.sort_unstable();
        Save {
            kind: KIND.to_owned(),
            format: FORMAT,
            seed: self.seed,
            scenario,
            village: self.village.snapshot().with(self.founding.as_ref()),
            recent_parts,
            bags: bags.collect(),
            history: self.history.clone(),
            player_log: self.player_log.clone(),
        }
    }

    /// The ids of the cultures in the setup. Resuming adds the saved ones that the packs lack, at the end.
    pub fn cultures(&self) -> impl Iterator<Item = &str> {
        let setup = self.village.setup;
        setup.cultures_by_id.keys().map(|&id| setup.names.text(id))
    }

    /// Carries on from a save, with [its setup](Save::setup). Parts and topics that the packs have lost are forgotten.
    pub fn resume(tables: &'s Tables, setup: &'s mut VillageSetup, save: Save) -> Result<Self, SaveError> {
        let Save { seed, village, recent_parts, bags, history, player_log, .. } = save;
        let founding = Some(village.as_founded());
        let (village, catalog, mut engine) = (Village::restore(setup, village)?, &tables.catalog, Engine::new(tables));
        if player_log.days.len() != village.day as usize {
            return Err(SaveError::OtherDays);
        }
        recent_parts
            .iter()
            .filter_map(|key| catalog.part_by_key(key))
            .for_each(|part| engine.restore_recent_part(part));
        let bag = |saved: &SavedBag| {
            let topic = catalog.topics.find(&saved.topic)?;
            let turn = catalog.topics[topic].turns.iter().position(|turn| turn.name == saved.turn)?;
            let names = line_names(catalog, &catalog.topics[topic].turns[turn]);
            let taken = (0..names.len()).filter(|&line| saved.taken.contains(&names[line])).collect();
            let villager = village.fellowship().person(&saved.villager).filter(|&who| who != village.player())?;
            Some(Bag { villager: villager.index(), topic, turn, taken })
        };
        bags.iter().filter_map(bag).for_each(|bag| engine.restore_bag(&bag));
        Ok(Self {
            tables,
            seed,
            village,
            engine,
            history,
            player_log,
            details: Details::default(),
            founding,
            locale: ENGLISH,
        })
    }
}
