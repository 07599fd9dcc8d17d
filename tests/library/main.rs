//! Tests of the public library.

mod fellowship;
mod fix;
mod punctuation;
mod soundness;
mod village;
