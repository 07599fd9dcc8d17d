//! Tests of the public library.

mod fellowship;
mod punctuation;
mod soundness;
mod village;
