//! Scenarios: the file, its checking against the packs, and the writing of one for an example.

pub(super) mod believable;
pub(super) mod builder;
pub(super) mod error;
pub(super) mod file;
mod pheno_builder;
pub(super) mod setup;
