//! The observer of the detailed sample. It costs several times what the tally does for each line, so it hears only the
//! start of a run.

use super::awkward::AwkwardObserver;
use super::repetition::Intervals;
use super::voices::VoiceCounts;
use super::write_next::Gaps;
use super::{Collector, Spot, add};
use crate::engine::{Failure, Line, Observer, SlotView, Tables};

pub(super) const DETAILED_CONVERSATIONS: u64 = 10_000;

pub(super) struct Detailed<'t> {
    pub intervals: Intervals,
    pub gaps: Gaps<'t>,
    pub voices: VoiceCounts,
    pub awkward: AwkwardObserver<'t>,
    spot: Spot,
}

impl<'t> Detailed<'t> {
    pub fn new(tables: &'t Tables) -> Self {
        let (intervals, voices, spot) = Default::default();
        let (gaps, awkward) = (Gaps::new(tables), AwkwardObserver::new(&tables.catalog));
        Self { intervals, gaps, voices, awkward, spot }
    }
}

impl Observer for Detailed<'_> {
    fn slot(&mut self, slot: &SlotView) {
        self.gaps.slot(slot);
    }

    fn line(&mut self, line: &Line) {
        let intervals = self.intervals.line(self.spot, line);
        self.gaps.line(self.spot, line, intervals);
        self.awkward.line(self.spot, line, intervals);
        self.voices.line(line);
    }

    fn failed(&mut self, failure: &Failure) {
        self.gaps.failed(failure);
        self.awkward.failed(failure);
    }

    fn end(&mut self) {
        self.gaps.end(self.spot);
        self.awkward.end(self.spot);
    }
}

impl Collector for Detailed<'_> {
    fn arrive(&mut self, spot: Spot) {
        self.spot = spot;
    }

    fn merge(&mut self, other: Self) {
        add(&mut self.intervals.by_set, other.intervals.by_set);
        add(&mut self.gaps.found, other.gaps.found);
        add(&mut self.voices.flavor, other.voices.flavor);
        add(&mut self.voices.said, other.voices.said);
        add(&mut self.awkward.found, other.awkward.found);
    }
}
