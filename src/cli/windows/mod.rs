//! What Windows and its shells need. All but `system` is plain Rust, so that it is checked on every system.

mod arguments;
mod console;
mod explorer;
mod system;

pub(super) use arguments::arguments;
pub(super) use console::adapted;
pub(super) use explorer::{dropped_paths, guide};
