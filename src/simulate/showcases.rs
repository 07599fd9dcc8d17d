//! Choosing the conversations that best show the writer's own parts.

use std::cmp::Reverse;

use super::Spot;

/// The length of a sample that is quick to read and still shows a topic.
const IDEAL_LINES: u32 = 6;
/// More of the writer's parts than this make a sample no better.
const ENOUGH_PARTS: u32 = 8;

/// The best conversations so far, best first, from different villages.
#[derive(Debug)]
pub(super) struct Showcases {
    best: Vec<(Reverse<u32>, Spot)>,
    wanted: usize,
}

impl Showcases {
    pub fn new(wanted: usize) -> Self {
        Self { best: Vec::new(), wanted }
    }

    pub fn spots(&self) -> impl Iterator<Item = Spot> {
        self.best.iter().map(|showcase| showcase.1)
    }

    #[inline]
    pub fn offer(&mut self, spot: Spot, lines: u32, own_parts: u32) {
        if lines > 0 {
            let merit = (1 + own_parts.min(ENOUGH_PARTS)) * 1000 / (IDEAL_LINES + lines.abs_diff(IDEAL_LINES));
            self.keep((Reverse(merit), spot));
        }
    }

    pub fn merge(&mut self, other: Self) {
        other.best.into_iter().for_each(|showcase| self.keep(showcase));
    }

    fn keep(&mut self, showcase: (Reverse<u32>, Spot)) {
        if self.best.len() == self.wanted && self.best.last().is_none_or(|worst| *worst < showcase) {
            return;
        }
        match self.best.iter_mut().find(|known| known.1.village == showcase.1.village) {
            Some(known) => *known = showcase.min(*known),
            None => self.best.push(showcase),
        }
        self.best.sort_unstable();
        self.best.truncate(self.wanted);
    }
}
