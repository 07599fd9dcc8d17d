//! The product as its users meet it: through the binary.

mod bad_input;
mod generated;
mod rule_examples;
mod support;
mod translate;
