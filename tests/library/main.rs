//! Tests of the public library.

mod assist;
mod cancel;
mod corrections;
mod fellowship;
mod fix;
mod index;
mod memory;
mod punctuation;
mod rename;
mod soundness;
mod village;
