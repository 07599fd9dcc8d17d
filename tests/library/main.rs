//! Tests of the public library.

mod fellowship;
mod village;
