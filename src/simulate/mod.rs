//! Villages in parallel, and what they add up to. Knows nothing of output formats.

mod dialogue;
mod run;
mod sampling;
mod tally;

pub use dialogue::{Dialogue, Recorder, Speaker, Utterance, replay};
pub use run::{Collector, Run, Spot};
pub use sampling::{Filter, find_dialogues};
pub use tally::{DriftPlace, Hearings, Occurrences, Tally, Threads, Totals, share};
