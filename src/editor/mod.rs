//! What an editor asks about a place in a file. Knows nothing of the protocol.

pub mod assist;
pub mod names;
pub mod symbols;
