//! What an editor asks about a place in a file. Knows nothing of the protocol.

pub mod assist;
pub mod frequency;
pub mod lines;
pub mod names;
pub mod pairs;
pub mod preview;
pub mod symbols;
