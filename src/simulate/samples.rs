//! Choosing the conversations that best show the writer's own parts.

use std::cmp::Reverse;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Spot;
use crate::catalog::TopicId;

/// The length of a sample that is quick to read and still shows a topic.
const IDEAL_LINES: u32 = 6;
/// More of the writer's parts than this make a sample no better.
const ENOUGH_PARTS: u32 = 8;

/// What a conversation has held so far.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Contents {
    pub lines: u32,
    pub own_parts: u32,
    pub topics: u32,
    pub last_topic: Option<TopicId>,
}

/// The best sorts first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    lacks_own_parts: bool,
    score: Reverse<u32>,
    spot: Spot,
}

/// The best conversations so far.
#[derive(Debug)]
pub(super) struct Samples {
    /// Best first, from different villages. Those with no topic, or with several, are under `None`.
    by_topic: FxHashMap<Option<TopicId>, Vec<Candidate>>,
    wanted: usize,
}

impl Samples {
    pub fn new(wanted: usize) -> Self {
        Self { by_topic: FxHashMap::default(), wanted }
    }

    /// From different villages. Each topic that shows the writer's parts comes once before any comes again.
    pub fn spots(&self) -> impl Iterator<Item = Spot> {
        let ranked = self.by_topic.iter().flat_map(|(topic, best)| {
            let first_round = usize::from(topic.is_none());
            best.iter().zip(first_round..).map(|(&candidate, round)| (candidate.lacks_own_parts, round, candidate))
        });
        let (mut ranked, mut villages) = (Vec::from_iter(ranked), FxHashSet::default());
        ranked.sort_unstable();
        let spots = ranked.into_iter().map(|(.., candidate)| candidate.spot);
        spots.filter(move |spot| villages.insert(spot.village)).take(self.wanted)
    }

    #[inline]
    pub fn offer(&mut self, spot: Spot, Contents { lines, own_parts, topics, last_topic }: Contents) {
        if lines > 0 {
            let score = (1 + own_parts.min(ENOUGH_PARTS)) * 1000 / (IDEAL_LINES + lines.abs_diff(IDEAL_LINES));
            let candidate = Candidate { lacks_own_parts: own_parts == 0, score: Reverse(score), spot };
            self.keep(last_topic.filter(|_| topics == 1), candidate);
        }
    }

    pub fn merge(&mut self, other: Self) {
        for (topic, best) in other.by_topic {
            best.into_iter().for_each(|candidate| self.keep(topic, candidate));
        }
    }

    fn keep(&mut self, topic: Option<TopicId>, candidate: Candidate) {
        let best = self.by_topic.entry(topic).or_default();
        if best.len() == self.wanted && best.last().is_none_or(|worst| *worst < candidate) {
            return;
        }
        match best.iter_mut().find(|known| known.spot.village == candidate.spot.village) {
            Some(known) => *known = candidate.min(*known),
            None => best.push(candidate),
        }
        best.sort_unstable();
        best.truncate(self.wanted);
    }
}
