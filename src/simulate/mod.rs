//! Villages in parallel, and what they add up to. Knows nothing of output formats.
//!
//! Each feature of the [`Report`] is one module, with what it observes and the figures that it gives. The [`Tally`]
//! passes it every conversation, and `detailed` the first ones.

pub mod assumed;
pub mod awkward;
pub mod coverage;
mod detailed;
mod dialogue;
pub mod drift;
pub mod failures;
pub mod gates;
mod ownership;
pub mod repetition;
mod replay;
mod report;
mod samples;
mod scene;
mod search;
mod seeds;
mod tally;
pub mod voices;
pub mod write_next;

pub use dialogue::{Dialogue, Recorder, Speaker, Utterance};
pub use replay::{Likeness, Replayable, example_dialogue, part_seed, replay};
use report::Observed;
pub use report::{CONVERSATIONS, JSON_SAMPLES, PAGE_SAMPLES, Report, Seen};
pub use scene::SceneChoice;
pub use search::{Filter, SEARCHED, SEARCHED_FOR_A_LINE, find_dialogues, find_to_read};
pub use seeds::Seeds;
pub use tally::{Tally, Totals};

use crate::run::{Collector, Counts, Occurrences, Run, Spot, add, ranked, share};
