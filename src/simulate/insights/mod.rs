//! What a run says that a writer should do. Each list has the writer's own concerns first, and then the most pressing.

mod coherence;
mod repetition;
mod thread_map;
mod voices;
mod write_next;

use serde::Serialize;

pub use coherence::{Cause, Incoherence};
pub use repetition::{Repetition, StockWear, VoiceWear, Wear, WornPart};
pub use thread_map::Transition;
pub use voices::{Crowding, FlavorFigures, HeldBack, RegisterFlavor, VoiceFlavor};
pub use write_next::{Advice, Conditions};

use super::ownership::Ownership;
use super::survey::Survey;
pub use super::survey::{Oddity, Want};
use super::{Run, Tally};
use crate::project::Analysis;

/// The advice of one run.
#[derive(Debug, Serialize)]
pub struct Insights {
    /// The conversations at the start of the run that were looked at closely.
    pub surveyed: u64,
    pub write_next: Vec<Advice>,
    pub repetition: Repetition,
    pub voices: Vec<VoiceFlavor>,
    pub crowding: Vec<Crowding>,
    pub coherence: Vec<Incoherence>,
    pub transitions: Vec<Transition>,
}

/// All that insights are drawn from.
struct Sources<'s> {
    analysis: &'s Analysis,
    ownership: Ownership<'s>,
    run: &'s Run<'s>,
    tally: &'s Tally<'s>,
    /// The part of the run that the survey heard.
    start: Run<'s>,
    survey: Survey<'s>,
}

impl Insights {
    /// Surveys the start of a run, and reads that together with the tally of the whole.
    pub fn new(analysis: &Analysis, run: &Run, tally: &Tally) -> Result<Self, crate::cancel::Cancelled> {
        let (start, survey) = Survey::of(run)?;
        let sources = Sources { analysis, ownership: Ownership::new(&analysis.project), run, tally, start, survey };
        let (repetition, voices) = (repetition::measure(&sources), voices::flavor(&sources));
        Ok(Self {
            surveyed: start.conversations,
            write_next: write_next::rank(&sources, &voices),
            crowding: voices::crowding(&sources, &repetition),
            coherence: coherence::list(&sources),
            transitions: thread_map::list(&sources),
            repetition,
            voices,
        })
    }
}
