//! One small renderer for each command and format. Knows nothing of how anything was computed.
//!
//! A renderer returns text. Terminal text may hold colour codes of our own, which the `cli` strips when they are not
//! wanted, so whatever comes from a user's files must go through [`terminal::plain`] first.

pub mod check;
pub mod command;
pub mod dialogue;
pub mod diff;
pub mod explain;
pub mod hosted;
pub mod html;
pub mod json;
pub mod markdown;
pub mod named;
pub mod pheno;
pub mod proofread;
pub mod rules;
pub mod simulate;
pub mod snippet;
pub mod terminal;
pub mod translate;
pub mod village;
pub mod why;
