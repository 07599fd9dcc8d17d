//! Villagers, places, subject sources and scenarios. Knows nothing of parts.
//!
//! [`WorldModel`] is what the packs let a world contain, a [`VillageSetup`] is a [`Scenario`] checked against it, a [`Village`] is
//! one draw from a setup, and a [`Scene`] is two of its people about to talk.

mod dialogue_seed;
mod dice;
mod generate;
mod life;
mod model;
mod news;
mod rules;
mod scenario;
mod snapshot;
mod tie;
mod village;
mod villager;

pub use dialogue_seed::{BadDialogueSeed, DialogueSeed, ExampleSeed, Favoured, Rerolls, village_seed};
pub use dice::{Dice, mix};
pub use generate::village::VENUES;
pub use life::Happening;
pub use model::WorldModel;
pub use rules::aftermath::Aftermath;
pub use rules::changes::Changes;
pub use rules::instance::{Instance, Provenance, SlotRoles, SubjectShape, SubjectVariant};
pub use rules::moment::{Moment, Setting, Time, Weather};
pub use rules::needs::{Need, Needs};
pub use rules::readings::SceneReadings;
pub use rules::scene::{Party, Scene, Side};
pub use rules::sources::{SourceOutputs, source_ids};
pub use rules::tags::Tags;
pub use scenario::builder::ScenarioBuilder;
pub use scenario::error::ScenarioError;
pub use scenario::file::{CultureShares, Scenario, VenueChoice};
pub use scenario::setup::{MADE_UP_NAMESPACE, MOST_POPULATION, ScriptedEvent, VillageSetup};
pub use snapshot::{Founding, LAST_DAY, Snapshot};
pub use tie::Tie;
pub use village::{Meeting, Village};
pub use villager::{Gender, Villager};
