//! Tests of the public library.

mod cancel;
mod fellowship;
mod fix;
mod index;
mod memory;
mod punctuation;
mod soundness;
mod village;
