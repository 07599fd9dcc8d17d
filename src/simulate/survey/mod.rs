//! A close look at the start of a run. It costs several times what the tally does for each line, so it hears only a
//! bounded number of conversations.

mod gaps;
mod habits;
mod oddities;
mod openings;

pub use gaps::Want;
pub(super) use gaps::{Evidence, Gap, Gaps};
pub(super) use habits::{Flavor, Habits, Intervals, Stock};
pub use oddities::Oddity;
pub(super) use oddities::{Culprit, Oddities};

use super::{Collector, Run, Spot};
use crate::catalog::{PartId, Table};
use crate::engine::{Failure, Line, Observer, SlotView, Tables};

const MOST_CONVERSATIONS: u64 = 10_000;

/// What the survey found.
pub(super) struct Survey<'t> {
    pub gaps: Gaps<'t>,
    pub habits: Habits,
    pub oddities: Oddities<'t>,
    spot: Spot,
    last_heard: Table<PartId, Option<Spot>>,
    /// For each part of the current line, the conversations since its village last heard it.
    intervals: Vec<Option<u32>>,
}

impl<'t> Survey<'t> {
    /// Runs the start of a run again; that start, and what was found in it.
    pub fn of(run: &Run<'t>) -> Result<(Run<'t>, Self), crate::cancel::Cancelled> {
        let start = Run { conversations: run.conversations.min(MOST_CONVERSATIONS), ..*run };
        Ok((start, start.collect(|| Self::new(run.tables), |_| ())?))
    }

    fn new(tables: &'t Tables) -> Self {
        Self {
            gaps: Gaps::new(tables),
            habits: Habits::default(),
            oddities: Oddities::new(&tables.catalog),
            spot: Spot::default(),
            last_heard: tables.catalog.parts.map(|_| None),
            intervals: Vec::new(),
        }
    }
}

impl Observer for Survey<'_> {
    fn slot(&mut self, slot: &SlotView) {
        self.gaps.slot(slot);
    }

    fn line(&mut self, line: &Line) {
        let spot = self.spot;
        self.intervals.clear();
        self.intervals.extend(line.picks().iter().map(|pick| {
            let before = self.last_heard[pick.part].replace(spot).filter(|before| before.village == spot.village);
            before.map(|before| spot.conversation - before.conversation)
        }));
        self.gaps.line(spot, line, &self.intervals);
        self.habits.line(line, &self.intervals);
        self.oddities.line(spot, line, &self.intervals);
    }

    fn failed(&mut self, failure: &Failure) {
        self.gaps.failed(failure);
        self.oddities.failed(failure);
    }

    fn end(&mut self) {
        self.gaps.end(self.spot);
        self.oddities.end(self.spot);
    }
}

impl Collector for Survey<'_> {
    fn arrive(&mut self, spot: Spot) {
        self.spot = spot;
    }

    fn merge(&mut self, other: Self) {
        self.gaps.merge(other.gaps);
        self.habits.merge(other.habits);
        self.oddities.merge(other.oddities);
    }
}
