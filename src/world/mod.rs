//! Villagers, places, subject sources and scenarios. Knows nothing of parts.
//!
//! [`WorldModel`] is what the packs let a world contain, a [`VillageSetup`] is a [`Scenario`] checked against it, a [`Village`] is
//! one draw from a setup, and a [`Scene`] is two of its people about to talk.

mod biomes_and_mobs;
mod bond;
mod builder;
mod dialogue_seed;
mod dice;
mod generate;
mod instance;
mod life;
mod mentions;
mod model;
mod moment;
mod news;
mod scenario;
mod scenario_error;
mod scene;
mod setup;
mod slots;
mod snapshot;
mod sources;
mod tags;
mod tie;
mod village;
mod villager;

pub use builder::ScenarioBuilder;
pub use dialogue_seed::{BadDialogueSeed, DialogueSeed, ExampleSeed, Rerolls, village_seed};
pub use dice::{Dice, mix};
pub use generate::VENUES;
pub use instance::{Instance, Provenance, SlotRoles, SubjectShape, SubjectVariant};
pub use life::Happening;
pub use model::WorldModel;
pub use moment::{Moment, Setting, Time, Weather};
pub use scenario::{CultureShares, Scenario, VenueChoice};
pub use scenario_error::ScenarioError;
pub use scene::{Party, Scene, Side};
pub use setup::{MOST_POPULATION, PlotEvent, VillageSetup};
pub use snapshot::{Founding, LAST_DAY, Snapshot};
pub use sources::{SourceOutputs, source_ids};
pub use tags::Tags;
pub use tie::Tie;
pub use village::{Aftermath, Meeting, Village};
pub use villager::{Gender, Need, Villager};
