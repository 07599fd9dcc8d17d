//! Lints, proves and simulates dialogue packs for the Townstead Minecraft mod.
//!
//! Two modules are meant for other programs: [`fellowship`], a model of relationships that stands by itself, and
//! `cli`, which runs a command. Only `cli` needs an operating system; without the feature of that name, it is left out.

#[cfg(feature = "cli")]
pub mod cli;
pub mod fellowship;

mod english;
mod fix;
mod suggest;

// Open to this crate's own tests, benchmarks and fuzz targets, and free to change.
#[doc(hidden)]
pub mod cancel;
#[doc(hidden)]
pub mod catalog;
#[doc(hidden)]
pub mod config;
#[doc(hidden)]
pub mod diff;
#[doc(hidden)]
pub mod editor;
#[doc(hidden)]
pub mod engine;
#[doc(hidden)]
pub mod explain;
#[doc(hidden)]
pub mod follows;
#[doc(hidden)]
pub mod format;
#[doc(hidden)]
pub mod init;
#[doc(hidden)]
pub mod limits;
#[doc(hidden)]
pub mod lint;
#[doc(hidden)]
pub mod pack;
#[doc(hidden)]
pub mod page;
#[doc(hidden)]
pub mod project;
#[doc(hidden)]
pub mod proofread;
#[doc(hidden)]
pub mod reach;
#[doc(hidden)]
pub mod rename;
#[doc(hidden)]
pub mod report;
#[doc(hidden)]
pub mod run;
#[doc(hidden)]
pub mod simulate;
#[doc(hidden)]
pub mod source;
#[doc(hidden)]
pub mod text;
#[doc(hidden)]
pub mod translate;
#[doc(hidden)]
pub mod village;
#[doc(hidden)]
pub mod world;
