//! How lines and topics change a conversation's state. The simulator and the prover both use it.

use super::{Effect, SlotPosition};
use crate::catalog::{Catalog, PairId, Slot, Sym, word};
use crate::world::Side;

/// The part of the state that steers the encounter.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TurnState {
    /// The question that waits for its answer, or [`Sym::NONE`].
    pub pending: Sym,
    pub open: Option<OpenPair>,
    /// The side that did not speak last.
    pub next: Side,
    pub progress: Progress,
}

/// A pair that waits for its reply.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct OpenPair {
    pub pair: PairId,
    pub by: Side,
    pub required: bool,
}

/// How far an encounter has come.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Progress {
    Opening,
    /// The opening is over, but no topic's first turn has been spoken.
    Picked,
    Discussed,
}

/// What the parts chosen so far make of a line.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct LineSoFar {
    pub has_text: bool,
    pub(super) has_greeting: bool,
    has_statement: bool,
    opens: Option<PairId>,
}

/// Whether a new topic leaves this key alone. The open pair has a rule of its own.
#[inline(always)]
pub fn survives_new_topic(key: Sym) -> bool {
    matches!(key, word::PENDING | word::VENUE | word::MOOD)
}

#[inline(always)]
fn is_due(pending: Sym, open: Option<OpenPair>) -> bool {
    pending != Sym::NONE || open.is_some_and(|open| open.required)
}

impl TurnState {
    /// Whether a question or a required pair is waiting.
    #[inline(always)]
    pub fn is_due(&self) -> bool {
        is_due(self.pending, self.open)
    }

    /// Whether the other side must give a due reply before this side may speak.
    #[inline(always)]
    pub fn is_due_before(&self, side: Side) -> bool {
        side != self.next && self.is_due()
    }
}

impl Progress {
    #[inline(always)]
    pub fn after_pick(self, led_somewhere: bool) -> Self {
        if led_somewhere { Self::Discussed } else { self.max(Self::Picked) }
    }
}

impl LineSoFar {
    /// Where the next slot stands.
    #[inline(always)]
    pub fn position(&self, slot: Slot, is_last: bool, is_final_line: bool) -> SlotPosition {
        SlotPosition {
            rule: slot.rule(),
            is_last,
            is_final_line,
            has_text: self.has_text,
            has_greeting: self.has_greeting,
        }
    }
}

/// A conversation's state, or a set of states that agree on the pending question and the open pair.
pub trait StateWriter {
    fn pending(&self) -> Sym;
    fn open(&self) -> Option<OpenPair>;
    fn set(&mut self, key: Sym, value: Sym);
    fn set_open(&mut self, open: Option<OpenPair>);
    fn set_lines(&mut self, lines: u32);
    fn count_line(&mut self);
    /// Unsets every key but those that survive a new topic.
    fn clear_keys(&mut self);

    /// Whether a question or a required pair is waiting.
    #[inline(always)]
    fn is_due(&self) -> bool {
        is_due(self.pending(), self.open())
    }

    /// The pair that this speaker should reply to.
    #[inline(always)]
    fn owed(&self, side: Side) -> Option<OpenPair> {
        self.open().filter(|open| open.by != side && self.pending() == Sym::NONE)
    }

    #[inline(always)]
    fn open_pair(&mut self, catalog: &Catalog, pair: PairId, by: Side) {
        let required = catalog.pairs[pair].required;
        self.set_open(Some(OpenPair { pair, by, required }));
        self.set(word::EXPECTS, catalog.pairs[pair].id);
        self.set(word::EXPECTS_BY, word::SOMEONE);
        self.set(word::EXPECTS_REQUIRED, if required { word::TRUE } else { Sym::NONE });
    }

    #[inline(always)]
    fn close_pair(&mut self) {
        self.set_open(None);
        [word::EXPECTS, word::EXPECTS_BY, word::EXPECTS_REQUIRED].into_iter().for_each(|key| self.set(key, Sym::NONE));
    }

    #[inline(always)]
    fn drop_what_is_due(&mut self) {
        self.set(word::PENDING, Sym::NONE);
        self.close_pair();
    }

    #[inline(always)]
    fn start_topic(&mut self, catalog: &Catalog) {
        self.clear_keys();
        match self.open().filter(|open| open.required) {
            Some(open) => self.open_pair(catalog, open.pair, open.by),
            None => self.set_open(None),
        }
    }

    #[inline(always)]
    fn start_line(&mut self, variant: Sym, by_initiator: bool) {
        self.set(word::ANSWERED, Sym::NONE);
        self.set(word::VARIANT, variant);
        self.set(word::IS_INITIATOR, if by_initiator { word::TRUE } else { word::FALSE });
    }

    /// Says a part that has text.
    #[inline(always)]
    fn say_part(&mut self, line: &mut LineSoFar, effect: &Effect, slot: Slot) {
        effect.writes.iter().for_each(|&(key, value)| self.set(key, value));
        effect.lines.into_iter().for_each(|lines| self.set_lines(lines));
        if matches!(slot, Slot::Answer) && effect.asks.is_none() {
            self.set(word::ANSWERED, self.pending());
            self.set(word::PENDING, Sym::NONE);
        }
        line.has_text = true;
        line.has_greeting |= effect.greets;
        line.has_statement |= effect.is_statement;
        if effect.opens.is_some() {
            line.opens = effect.opens;
        }
    }

    #[inline(always)]
    fn finish_line(&mut self, catalog: &Catalog, line: &LineSoFar, side: Side) {
        if !line.has_statement {
            self.set(word::FORM, Sym::NONE);
        }
        self.close_pair();
        if let Some(pair) = line.opens.filter(|_| self.pending() == Sym::NONE) {
            self.open_pair(catalog, pair, side);
        }
        self.count_line();
    }
}
