//! Lints, proves and simulates dialogue packs for the Townstead Minecraft mod.

pub mod catalog;
pub mod cli;
pub mod diff;
pub mod engine;
pub mod explain;
pub mod fellowship;
pub mod format;
pub mod lint;
pub mod project;
pub mod reach;
pub mod report;
pub mod simulate;
pub mod source;
pub mod text;
pub mod translate;
pub mod village;
pub mod world;
