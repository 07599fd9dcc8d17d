//! A scenario, checked against the packs and ready to draw villages from.

mod history;
mod people;
mod place;
mod scripted_events;
mod society;
mod speakers;

use std::sync::Arc;

use indexmap::IndexMap;

pub(in crate::world) use history::{Relationship, Told};
pub(in crate::world) use people::CastMember;
use people::CultureInfo;
pub use people::MADE_UP_NAMESPACE;
pub(in crate::world) use place::PlaceSetup;
pub use scripted_events::ScriptedEvent;
pub use society::MOST_POPULATION;
use society::Society;
use speakers::Traits;

use crate::catalog::{Context, Names, Sym};
use crate::world::generate::biomes_and_mobs::{MOBS, Word};
use crate::world::news::Sighting;
use crate::world::scenario::error::{Within, each, ranged};
use crate::world::scenario::file::MomentEntry;
use crate::world::{Scenario, ScenarioError, Setting, WorldModel};

const FORMAT: u32 = 1;
const USUAL_CONVERSATIONS: u32 = 200;
const MOST_CONVERSATIONS: u32 = 1_000_000;
const TRADES: [&str; 5] =
    ["minecraft:none", "minecraft:farmer", "minecraft:fisherman", "minecraft:mason", "minecraft:librarian"];

/// What all the villages of a run have in common.
#[derive(Debug)]
pub struct VillageSetup {
    pub world: Arc<WorldModel>,
    /// The world model's names and the scenario's.
    pub names: Names,
    pub conversations_per_village: u32,
    pub frozen: bool,
    /// The cultures that villagers can have: the packs', then any that only the scenario names.
    pub cultures_by_id: IndexMap<Sym, CultureInfo>,
    pub(in crate::world) words: Vec<Word>,
    /// Places in `words`.
    pub(in crate::world) mobs: Vec<usize>,
    /// The professions that any village may have.
    pub(in crate::world) trades: Vec<Sym>,
    pub(in crate::world) place: PlaceSetup,
    pub(in crate::world) moment: MomentEntry,
    /// Empty when the villagers are drawn.
    pub(in crate::world) cast: IndexMap<String, CastMember>,
    /// What is asked of the one who starts each talk, and of the other.
    speakers: [Option<Traits>; 2],
    pub(in crate::world) relationships: Vec<Relationship>,
    pub(in crate::world) stories: Vec<Told>,
    pub(in crate::world) sightings: Vec<Sighting>,
    pub(in crate::world) society: Society,
    leaf_chances: Vec<(Sym, f32)>,
    default_leaf_chance: Option<f32>,
}

impl VillageSetup {
    /// The setup that leaves everything to chance.
    pub fn unpinned(world: &Arc<WorldModel>) -> Self {
        let mut names = Names::over(&world.names);
        let mut setup = Self {
            world: world.clone(),
            society: Society::usual(&mut names),
            names,
            conversations_per_village: USUAL_CONVERSATIONS,
            frozen: false,
            cultures_by_id: CultureInfo::of(world),
            words: Vec::new(),
            mobs: Vec::new(),
            trades: Vec::new(),
            place: PlaceSetup::default(),
            moment: MomentEntry::default(),
            cast: IndexMap::new(),
            speakers: [None, None],
            relationships: Vec::new(),
            stories: Vec::new(),
            sightings: Vec::new(),
            leaf_chances: Vec::new(),
            default_leaf_chance: None,
        };
        setup.mobs = MOBS.map(|mob| setup.add_mob(mob)).into();
        setup.trades = TRADES.map(|trade| setup.names.intern(trade)).into();
        setup.place = setup.unpinned_place();
        setup
    }

    pub fn new(world: &Arc<WorldModel>, scenario: &Scenario) -> Result<Self, ScenarioError> {
        if scenario.format.is_some_and(|format| format != FORMAT) {
            let message = format!("This townstead reads only scenarios of format {FORMAT}. Try a newer townstead.");
            return Err(ScenarioError::new(message)).within("format");
        }
        let conversations_per_village = scenario.conversations_per_village.unwrap_or(USUAL_CONVERSATIONS);
        ranged(conversations_per_village.into(), 1.0, MOST_CONVERSATIONS.into()).within("conversations_per_village")?;
        let mut setup = Self {
            conversations_per_village,
            frozen: scenario.frozen,
            moment: scenario.moment.clone(),
            ..Self::unpinned(world)
        };
        for (kind, &chance) in &scenario.conditions {
            let chance = ranged(chance, 0.0, 1.0).within(kind).within("conditions")? as f32;
            match kind.as_str() {
                "default" => setup.default_leaf_chance = Some(chance),
                _ => setup.leaf_chances.push((setup.names.intern(&kind.to_lowercase()), chance)),
            }
        }
        setup.pin_place(scenario)?;
        setup.add_cast(&scenario.villager)?;
        setup.pin_speakers()?;
        setup.add_society(scenario)?;
        setup.relationships = each("relationship", &scenario.relationship, |entry| setup.check_relationship(entry))?;
        setup.stories = each("story", &scenario.story, |entry| setup.check_story(entry))?;
        setup.sightings = each("sighting", &scenario.sighting, |entry| setup.check_sighting(entry))?;
        Ok(setup)
    }

    /// The circumstances that its conversations can have.
    pub fn settings(&self) -> impl Iterator<Item = Setting> {
        let contexts = [Context::Idle, Context::Hangout].into_iter();
        contexts.filter(|&context| self.moment.context.is_none_or(|pinned| pinned == context)).filter_map(|context| {
            let mut setting = Setting::new(context);
            setting.overrides_pheno = self.default_leaf_chance.is_some() || !self.leaf_chances.is_empty();
            let setting = setting.under(|weather| self.moment.weather.is_none_or(|it| it == weather))?;
            self.moment.time.map_or(Some(setting), |time| setting.at(time))
        })
    }

    /// Whether every conversation follows an earlier hello that day, or none does, if the scenario says.
    pub fn greeted(&self) -> Option<bool> {
        self.moment.greeted
    }

    /// The chance that a Pheno test of this type holds, if the scenario gives one in place of evaluating it.
    pub fn leaf_chance(&self, kind: Sym) -> Option<f32> {
        self.leaf_chances.iter().find(|entry| entry.0 == kind).map(|entry| entry.1).or(self.default_leaf_chance)
    }

    /// Whether the scenario has some Pheno test decided by a roll.
    pub fn rolls_for_tests(&self) -> bool {
        self.leaf_chances.iter().map(|entry| entry.1).chain(self.default_leaf_chance).any(|it| it > 0.0 && it < 1.0)
    }

    pub(in crate::world) fn add_mob(&mut self, id: &str) -> usize {
        self.words.extend(Word::mob(id));
        self.words.len() - 2
    }

    pub(in crate::world) fn intern_all(&mut self, names: &[String]) -> Vec<Sym> {
        names.iter().map(|name| self.names.intern(name)).collect()
    }

    /// The symbol for a name that must be one of `known`.
    pub(in crate::world) fn one_of(
        &self,
        what: &str,
        name: &str,
        known: impl Iterator<Item = Sym> + Clone,
    ) -> Result<Sym, ScenarioError> {
        let found = self.names.find(name).filter(|&symbol| known.clone().any(|each| each == symbol));
        found.ok_or_else(|| ScenarioError::unknown(what, name, known.map(|each| self.names.text(each))))
    }
}
