//! Villages in parallel, and what they add up to. Knows nothing of output formats.

mod counting;
mod dialogue;
pub mod insights;
mod ownership;
mod replay;
mod run;
mod sampling;
mod showcases;
pub mod summary;
mod survey;
mod tally;

pub use counting::{Occurrences, share};
pub use dialogue::{Dialogue, Recorder, Speaker, Utterance};
pub use insights::Insights;
pub use replay::{Replayable, example_dialogue, replay};
pub use run::{Collector, Run, Spot};
pub use sampling::{Filter, find_dialogues};
pub use summary::Summary;
pub use tally::{DriftPlace, Hearings, Tally, Threads, Totals};
