//! Villages in parallel, and what they add up to. Knows nothing of output formats.

mod dialogue;
mod replayable;
mod run;
mod sampling;
pub mod summary;
mod tally;

pub use dialogue::{Dialogue, Recorder, Speaker, Utterance, replay};
pub use replayable::{Replayable, witness_dialogue};
pub use run::{Collector, Run, Spot};
pub use sampling::{Filter, find_dialogues};
pub use summary::Summary;
pub use tally::{DriftPlace, Hearings, Occurrences, Tally, Threads, Totals, share};
