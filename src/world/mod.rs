//! Villagers, places, subject sources and scenarios. Knows nothing of parts.
//!
//! [`Lore`] is what the packs let a world contain, a [`Plan`] is a [`Scenario`] checked against it, a [`Village`] is
//! one draw from a plan, and a [`Scene`] is two of its people about to talk.

mod bond;
mod dialogue_seed;
mod dice;
mod founding;
mod instance;
mod life;
mod lore;
mod mentions;
mod moment;
mod nature;
mod news;
mod plan;
mod scenario;
mod scenario_error;
mod scene;
mod script;
mod slots;
mod snapshot;
mod sources;
mod tags;
mod tie;
mod village;
mod villager;

pub use dialogue_seed::{BadDialogueSeed, DialogueSeed, ExampleSeed, Rerolls, village_seed};
pub use dice::{Dice, mix};
pub use founding::VENUES;
pub use instance::{Case, Cast, Instance, Provenance, Shape};
pub use life::Happening;
pub use lore::Lore;
pub use moment::{Moment, Setting, Time, Weather};
pub use plan::{MOST_POPULATION, Plan, PlotEvent};
pub use scenario::{CultureShares, Scenario, VenueChoice};
pub use scenario_error::ScenarioError;
pub use scene::{Party, Scene, Side};
pub use script::Script;
pub use snapshot::{Founding, LAST_DAY, Snapshot};
pub use sources::{Yield, source_ids};
pub use tags::Tags;
pub use tie::Tie;
pub use village::{Aftermath, Meeting, Village};
pub use villager::{Gender, Need, Villager};
