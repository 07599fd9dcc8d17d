//! Lints, proves and simulates dialogue packs for the Townstead Minecraft mod.

pub mod catalog;
pub mod engine;
pub mod fellowship;
pub mod format;
pub mod reach;
pub mod simulate;
pub mod source;
pub mod text;
pub mod world;
