//! What one part is heard to follow.

use crate::cancel::Cancelled;
use crate::catalog::{PartId, Sayable};
use crate::engine::{Engine, Line, Observer};
use crate::follows::Recent;
use crate::run::{Collector, Counts, Run, Spot, add};
use crate::world::Village;

/// Counts what comes before one part.
#[derive(Clone, Default)]
pub(super) struct Cues {
    part: Option<Sayable>,
    recent: Recent,
    was_said: bool,
    pub counts: Counts<Sayable>,
}

impl Cues {
    pub fn of(part: Option<PartId>) -> Self {
        Self { part: part.map(Sayable::from), ..Self::default() }
    }

    /// Villagers avoid a part that they heard lately, so a run says it seldom. In this one, a village forgets what it
    /// has heard whenever the part is said.
    pub fn with_short_memory(run: &Run, part: PartId) -> Result<Counts<Sayable>, Cancelled> {
        Ok(run.collect(|| Self::of(Some(part)), |_| ())?.counts)
    }
}

impl Observer for Cues {
    fn line(&mut self, line: &Line) {
        self.recent.hear(line, |cue, said| add(&mut self.counts, (Some(said) == self.part).then_some((cue, 1))));
        self.was_said |= line.said().any(|said| Some(said) == self.part);
    }
}

impl Collector for Cues {
    fn arrive(&mut self, _: Spot) {
        self.recent.clear();
        self.was_said = false;
    }

    fn merge(&mut self, other: Self) {
        add(&mut self.counts, other.counts);
    }

    fn hear(&mut self, engine: &mut Engine, village: &mut Village) {
        engine.advance(village, self);
        if self.was_said {
            engine.forget();
        }
    }
}
