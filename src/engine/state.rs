//! What a conversation remembers.

use std::ops::RangeInclusive;

use super::{OpenPair, StateView, StateWriter, survives_new_topic};
use crate::catalog::{Sym, word};
use crate::world::Side;

const ENGINE_KEYS: usize = word::LINES.0 as usize;

/// A conversation's map from key to text.
#[derive(Debug, Default)]
pub struct State {
    core: Core,
    /// Every other key. The latest entry wins, so undoing a line is cutting the list short.
    written: Vec<(Sym, Sym)>,
    /// Each stance that a speaker took on a thread, likewise.
    taken: Vec<(Side, Sym, Sym)>,
}

#[derive(Debug, Clone, Copy, Default)]
struct Core {
    keys: [Sym; ENGINE_KEYS],
    lines: u32,
    open: Option<OpenPair>,
}

/// A state to go back to if a line fails.
pub(super) struct Checkpoint(Core, usize, usize);

/// A state as one speaker has it.
pub(super) struct SpeakerState<'s>(pub &'s State, pub Side);

impl State {
    /// A key's value, or [`Sym::NONE`].
    #[inline]
    pub fn get(&self, key: Sym) -> Sym {
        match self.core.keys.get(key.0 as usize) {
            Some(&value) => value,
            None => self.written.iter().rfind(|entry| entry.0 == key).map_or(Sym::NONE, |entry| entry.1),
        }
    }

    /// How many lines have been composed.
    #[inline]
    pub fn line_count(&self) -> u32 {
        self.core.lines
    }

    pub(super) fn take_stance(&mut self, side: Side, thread: Sym, stance: Sym) {
        self.taken.push((side, thread, stance));
    }

    pub(super) fn has_taken_any(&self, side: Side) -> bool {
        self.taken.iter().any(|taken| taken.0 == side)
    }

    pub(super) fn start_conversation(&mut self) {
        self.restore(Checkpoint(Core::default(), 0, 0));
    }

    pub(super) fn checkpoint(&self) -> Checkpoint {
        Checkpoint(self.core, self.written.len(), self.taken.len())
    }

    pub(super) fn restore(&mut self, Checkpoint(core, written, taken): Checkpoint) {
        self.core = core;
        self.written.truncate(written);
        self.taken.truncate(taken);
    }
}

impl StateWriter for State {
    #[inline(always)]
    fn pending(&self) -> Sym {
        self.get(word::PENDING)
    }

    #[inline(always)]
    fn open(&self) -> Option<OpenPair> {
        self.core.open
    }

    #[inline(always)]
    fn set(&mut self, key: Sym, value: Sym) {
        match self.core.keys.get_mut(key.0 as usize) {
            Some(slot) => *slot = value,
            None => self.written.push((key, value)),
        }
    }

    #[inline(always)]
    fn set_open(&mut self, open: Option<OpenPair>) {
        self.core.open = open;
    }

    #[inline(always)]
    fn set_lines(&mut self, lines: u32) {
        self.core.lines = lines;
    }

    #[inline(always)]
    fn count_line(&mut self) {
        self.core.lines += 1;
    }

    #[inline(always)]
    fn clear_keys(&mut self) {
        let before = self.core.keys;
        self.core.keys =
            std::array::from_fn(|key| if survives_new_topic(Sym(key as u32)) { before[key] } else { Sym::NONE });
        self.written.clear();
        self.taken.clear();
    }
}

impl StateView for SpeakerState<'_> {
    #[inline]
    fn may_be(&self, key: Sym, passes: impl Fn(Sym) -> bool) -> bool {
        passes(self.0.get(key))
    }

    fn lines(&self) -> RangeInclusive<u32> {
        self.0.core.lines..=self.0.core.lines
    }

    fn has_taken(&self, thread: Sym, stance: Sym) -> bool {
        self.0.taken.iter().rfind(|taken| (taken.0, taken.1) == (self.1, thread)).is_some_and(|taken| taken.2 == stance)
    }
}
