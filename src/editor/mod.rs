//! What an editor asks about a place in a file. Knows nothing of the protocol.

pub mod names;
pub mod symbols;
