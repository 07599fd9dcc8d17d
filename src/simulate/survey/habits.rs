//! How villagers usually talk: how soon parts come round again, how much flavor they have, and where threads lead.

use std::hash::Hash;
use std::ops::AddAssign;

use rustc_hash::FxHashMap;

use crate::catalog::{Part, PoolId, Sym, VoiceId};
use crate::engine::{Content, Line};

/// Longer intervals count as this long, which bounds a histogram.
const LONGEST_INTERVAL: u32 = 500;
/// Flavor shares are summed in whole numbers of this many to a line.
const FLAVOR_UNITS: f64 = 10_000.0;

/// The parts of one pool, voice and kind.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::simulate) struct Stock {
    pub pool: PoolId,
    pub voice: VoiceId,
    pub marked: bool,
}

/// For each number of conversations, how often a part came back after that many.
#[derive(Debug, Clone, Default)]
pub(in crate::simulate) struct Intervals(Vec<u32>);

/// Composed lines, with the flavor that was asked of them and that they had.
#[derive(Debug, Clone, Copy, Default)]
pub(in crate::simulate) struct Flavor {
    pub lines: u64,
    pub marked: u64,
    asked: u64,
}

#[derive(Debug, Default)]
pub(in crate::simulate) struct Habits {
    pub intervals: FxHashMap<Stock, Intervals>,
    /// By culture voice and register.
    pub flavor: FxHashMap<(VoiceId, Sym), Flavor>,
    /// Spoken parts, by their stock and the speaker's culture voice.
    pub picks: FxHashMap<(Stock, VoiceId), u64>,
    /// Thread steps, by the thread before, the thread after, and whether they were forced.
    pub steps: FxHashMap<(Sym, Sym, bool), u64>,
}

impl Stock {
    pub fn of(part: &Part) -> Self {
        Self { pool: part.pool, voice: part.voice, marked: part.traits.marked }
    }
}

impl Intervals {
    fn count(&mut self, interval: usize, times: u32) {
        self.0.resize(self.0.len().max(interval + 1), 0);
        self.0[interval] += times;
    }

    /// The median, if any part came back.
    pub fn usual(&self) -> Option<usize> {
        let (all, mut so_far) = (self.0.iter().sum::<u32>(), 0);
        self.0.iter().position(|times| {
            so_far += times;
            so_far * 2 >= all
        })
    }
}

impl AddAssign for Intervals {
    fn add_assign(&mut self, more: Self) {
        more.0.into_iter().enumerate().for_each(|(interval, times)| self.count(interval, times));
    }
}

impl Flavor {
    /// The number of marked lines that the voice's file calls for.
    pub fn asked(&self) -> f64 {
        self.asked as f64 / FLAVOR_UNITS
    }
}

impl AddAssign for Flavor {
    fn add_assign(&mut self, more: Self) {
        *self =
            Self { lines: self.lines + more.lines, marked: self.marked + more.marked, asked: self.asked + more.asked };
    }
}

impl Habits {
    pub(super) fn line(&mut self, line: &Line, intervals: &[Option<u32>]) {
        let Content::Composed { picks, speaker, flavor, marked, .. } = line.content else { return };
        let asked = (f64::from(flavor).clamp(0.0, 1.0) * FLAVOR_UNITS).round() as u64;
        *self.flavor.entry((speaker.voice, line.register)).or_default() +=
            Flavor { lines: 1, marked: marked.into(), asked };
        for (pick, interval) in picks.iter().zip(intervals) {
            let part = &line.catalog.parts[pick.part];
            *self.picks.entry((Stock::of(part), speaker.voice)).or_default() += 1;
            if let Some(interval) = *interval {
                self.intervals.entry(Stock::of(part)).or_default().count(interval.min(LONGEST_INTERVAL) as usize, 1);
            }
            if let Some((step, to)) = pick.step.zip(part.traits.thread) {
                *self.steps.entry((step.from, to, step.forced)).or_default() += 1;
            }
        }
    }

    pub(super) fn merge(&mut self, other: Self) {
        fn add<K: Hash + Eq, V: Default + AddAssign>(map: &mut FxHashMap<K, V>, more: FxHashMap<K, V>) {
            more.into_iter().for_each(|(key, more)| *map.entry(key).or_default() += more);
        }
        add(&mut self.intervals, other.intervals);
        add(&mut self.flavor, other.flavor);
        add(&mut self.picks, other.picks);
        add(&mut self.steps, other.steps);
    }
}
