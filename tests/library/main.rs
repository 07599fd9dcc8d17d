//! Tests of the public library.

mod fellowship;
mod punctuation;
mod village;
