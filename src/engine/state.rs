//! What a conversation remembers.

use std::ops::RangeInclusive;

use super::Recall;
use crate::catalog::{Pair, PairId, Sym, word};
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

/// A pair that waits for its reply.
#[derive(Debug, Clone, Copy)]
pub(super) struct OpenPair {
    pub pair: PairId,
    pub by: Side,
    pub required: bool,
}

/// A state to go back to if a line fails.
pub(super) struct Checkpoint(Core, usize, usize);

/// A state as one speaker has it.
pub(super) struct Recollection<'s>(pub &'s State, pub Side);

/// Whether a new topic leaves this key alone. The open pair has a rule of its own.
pub fn survives_new_topic(key: Sym) -> bool {
    matches!(key, word::PENDING | word::VENUE | word::MOOD)
}

impl State {
    /// A key's value, or [`Sym::NONE`].
    #[inline]
    pub fn get(&self, key: Sym) -> Sym {
        match self.core.keys.get(key.0 as usize) {
            Some(&value) => value,
            None => self.written.iter().rfind(|entry| entry.0 == key).map_or(Sym::NONE, |entry| entry.1),
        }
    }

    #[inline]
    pub(super) fn set(&mut self, key: Sym, value: Sym) {
        match self.core.keys.get_mut(key.0 as usize) {
            Some(slot) => *slot = value,
            None => self.written.push((key, value)),
        }
    }

    pub(super) fn lines_mut(&mut self) -> &mut u32 {
        &mut self.core.lines
    }

    pub(super) fn take_stance(&mut self, side: Side, thread: Sym, stance: Sym) {
        self.taken.push((side, thread, stance));
    }

    pub(super) fn has_taken_any(&self, side: Side) -> bool {
        self.taken.iter().any(|taken| taken.0 == side)
    }

    pub(super) fn pending(&self) -> Option<Sym> {
        self.get(word::PENDING).some()
    }

    /// The pair that this speaker should reply to.
    pub(super) fn owed(&self, side: Side) -> Option<OpenPair> {
        self.core.open.filter(|open| open.by != side && self.pending().is_none())
    }

    /// Whether a question or a required pair is waiting.
    pub fn is_due(&self) -> bool {
        self.pending().is_some() || self.core.open.is_some_and(|open| open.required)
    }

    pub(super) fn open_pair(&mut self, id: PairId, pair: &Pair, by: Side) {
        self.core.open = Some(OpenPair { pair: id, by, required: pair.required });
        self.set(word::EXPECTS, pair.id);
        self.set(word::EXPECTS_BY, word::SOMEONE);
        self.set(word::EXPECTS_REQUIRED, if pair.required { word::TRUE } else { Sym::NONE });
    }

    pub(super) fn close_pair(&mut self) {
        self.core.open = None;
        self.core.keys[word::EXPECTS.0 as usize..=word::EXPECTS_REQUIRED.0 as usize].fill(Sym::NONE);
    }

    pub(super) fn drop_what_is_due(&mut self) {
        self.set(word::PENDING, Sym::NONE);
        self.close_pair();
    }

    pub(super) fn start_conversation(&mut self) {
        self.restore(Checkpoint(Core::default(), 0, 0));
    }

    #[inline]
    pub(super) fn start_topic(&mut self) {
        let mut core = self.core;
        core.open = core.open.filter(|open| open.required);
        for (key, value) in (0..).map(Sym).zip(&mut core.keys) {
            let of_open_pair = core.open.is_some() && (word::EXPECTS..=word::EXPECTS_REQUIRED).contains(&key);
            if !survives_new_topic(key) && !of_open_pair {
                *value = Sym::NONE;
            }
        }
        self.restore(Checkpoint(core, 0, 0));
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

impl Recall for Recollection<'_> {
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
