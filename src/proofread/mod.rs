//! Each of the writer's lines beside what it follows, and the edits that keep rejected pairs apart.

mod apply;
mod change;
mod plan;
mod rarity;
mod report;

pub use apply::{Applied, Obstacle, Options, Parted, Unparted, apply};
pub use plan::Condition;
pub use rarity::TimesSaid;
pub use report::{Cue, Figures, Reply, Report};

/// How many conversations are listened to, unless the user says.
pub const CONVERSATIONS: u64 = 350_000;
/// The same for each trial of [`apply`].
pub const CONVERSATIONS_A_TRIAL: u64 = 50_000;
