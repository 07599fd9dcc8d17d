//! Each of the writer's lines beside what it follows, and the edits that keep rejected pairs apart.

mod apply;
mod change;
mod plan;
mod report;

pub use apply::{Applied, Obstacle, Parted, Unparted, apply};
pub use plan::Condition;
pub use report::{Cue, Figures, Reply, Report};
