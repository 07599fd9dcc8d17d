//! The observer of the detailed sample. It costs several times what the tally does for each line, so it hears only the
//! start of a run.

use rustc_hash::FxHashMap;

use super::awkward::AwkwardObserver;
use super::repetition::Intervals;
use super::seeds::Fingerprint;
use super::voices::VoiceCounts;
use super::write_next::Gaps;
use super::{Collector, Run, Spot, Tally, add};
use crate::engine::{Engine, Failure, Line, Observer, SlotView, Tables};
use crate::world::Village;

pub(super) const DETAILED_CONVERSATIONS: u64 = 10_000;

pub(super) struct Detailed<'t> {
    pub intervals: Intervals,
    pub gaps: Gaps<'t>,
    pub voices: VoiceCounts,
    pub awkward: AwkwardObserver<'t>,
    spot: Spot,
}

impl<'t> Detailed<'t> {
    fn new(tables: &'t Tables) -> Self {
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

/// Tallies a whole run, and hears its start in detail too.
pub(super) struct WithDetail<'t> {
    pub tally: Tally<'t>,
    pub detailed: Detailed<'t>,
    /// Those of the conversations that a report may name, so that it need not run them again.
    pub fingerprints: FxHashMap<Spot, Fingerprint>,
    conversations_per_village: u64,
}

impl<'t> WithDetail<'t> {
    pub fn new(run: &Run<'t>, tally: Tally<'t>) -> Self {
        let conversations_per_village = run.setup.conversations_per_village.into();
        Self {
            tally,
            detailed: Detailed::new(run.tables),
            fingerprints: FxHashMap::default(),
            conversations_per_village,
        }
    }
}

impl Observer for WithDetail<'_> {}

impl Collector for WithDetail<'_> {
    fn arrive(&mut self, spot: Spot) {
        self.tally.arrive(spot);
        self.detailed.spot = spot;
    }

    fn hear(&mut self, engine: &mut Engine, village: &mut Village) {
        let (spot, first_spots) = (self.detailed.spot, self.tally.first_spots());
        let number = spot.village * self.conversations_per_village + u64::from(spot.conversation);
        if number < DETAILED_CONVERSATIONS {
            engine.advance(village, &mut (&mut self.tally, &mut self.detailed));
        } else {
            self.tally.hear(engine, village);
        }
        if number < DETAILED_CONVERSATIONS || self.tally.first_spots() > first_spots {
            self.fingerprints.insert(spot, self.tally.transcript.fingerprint(village));
        }
    }

    fn merge(&mut self, Self { tally, detailed: other, fingerprints, .. }: Self) {
        self.tally.merge(tally);
        self.fingerprints.extend(fingerprints);
        let own = &mut self.detailed;
        add(&mut own.intervals.by_set, other.intervals.by_set);
        add(&mut own.gaps.found, other.gaps.found);
        add(&mut own.voices.flavor, other.voices.flavor);
        add(&mut own.voices.said, other.voices.said);
        add(&mut own.awkward.found, other.awkward.found);
    }
}
