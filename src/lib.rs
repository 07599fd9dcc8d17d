//! Lints, proves and simulates dialogue packs for the Townstead Minecraft mod.

pub mod fellowship;
pub mod format;
pub mod source;
