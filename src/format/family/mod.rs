//! The declarations. Their doc comments are what a writer reads in the editor.

mod encounter;
mod frame;
mod gate;
mod line;
mod moves;
mod subject;
mod topic;
mod voice;
mod world;

pub use encounter::*;
pub use frame::*;
pub use gate::*;
pub use line::*;
pub use moves::*;
pub use subject::*;
pub use topic::*;
pub use voice::*;
pub use world::*;
