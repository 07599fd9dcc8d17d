//! The product as its users meet it: through the binary.

mod annotations;
mod bad_input;
mod baseline;
mod cases;
mod configuration;
mod diff;
mod explain;
mod fix;
mod generated;
mod init;
mod limits;
mod lint;
mod loader;
mod manual;
mod packs;
mod prover;
mod released;
mod reports;
mod rule_examples;
mod sample;
mod simulate;
mod support;
mod translate;
mod village;
mod watch;
mod writing;
