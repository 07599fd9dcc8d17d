//! What `proofread` prints.

mod applied;
mod pairs;

pub use applied::applied;
pub use pairs::{pairs, question, summary};
