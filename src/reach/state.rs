//! A set of states: for each key that some part reads, the values that it could have.

use std::ops::Range;

use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxBuildHasher;

use super::bits::Bits;
use super::line_cap::Lengths;
use super::state_set::Entry;
use crate::catalog::{Sym, word};
use crate::engine::{Block, Check, LineCheck, OpenPair, StateWriter, Tables, survives_new_topic};
use crate::world::Side;

pub(super) const MOODS: [Sym; 4] = [Sym::NONE, word::TENSE, word::WARM, word::FLAT];
pub(super) const VENUE_KINDS: [Sym; 3] = [word::CAFE, word::TAVERN, word::OUTDOORS];

/// Stands for every value that no condition names.
const UNNAMED: Sym = Sym(u32::MAX);

/// The keys that are read, each with one bit for every value that a condition tells apart.
#[derive(Debug)]
pub(super) struct Domain {
    /// By symbol; empty for a key that nothing reads.
    keys: Vec<Range<usize>>,
    values: Vec<Sym>,
    unset: AbstractState,
    /// The bits of the keys that a new topic leaves alone.
    lasting: Bits,
}

/// The values that each key could have, without regard to which go together.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct AbstractState {
    bits: Bits,
    /// The most that a part can have set the key `lines` to.
    pub lines_set_to: u32,
    /// The most composed lines since then, or else since the start.
    pub lines: u32,
    pub lengths: Lengths,
}

/// Lets the engine's own code change a set of states.
pub(super) struct Editor<'e>(&'e Domain, &'e mut Entry);

/// The key that a check reads, with the values that it tells apart.
fn key_read_by(check: &Check) -> Option<(Sym, &[Sym])> {
    match check {
        Check::Line(LineCheck::State(test)) => Some((test.key, &test.values)),
        Check::Line(LineCheck::AboutUnsaid(slot) | LineCheck::Introduced { slot, .. }) => {
            Some((slot.revealed, &[word::TRUE]))
        }
        Check::Line(LineCheck::Stance(_)) => Some((word::STANCE, &[word::FOR, word::AGAINST, word::NEITHER])),
        _ => None,
    }
}

impl Domain {
    pub fn new(tables: &Tables) -> Self {
        let mut named = IndexMap::<Sym, IndexSet<Sym, FxBuildHasher>, FxBuildHasher>::default();
        let checks = tables.blocks.iter().flat_map(|block| &block.checks);
        for (key, values) in checks.filter_map(|(check, _)| key_read_by(check)) {
            named.entry(key).or_default().extend(values);
        }
        let (mut keys, mut values) = (vec![0..0; tables.catalog.names.count()], Vec::new());
        let (mut unset, mut lasting) = (Vec::new(), Vec::new());
        for (key, named) in named {
            let start = values.len();
            values.extend([Sym::NONE, UNNAMED].into_iter().chain(named));
            keys[key.0 as usize] = start..values.len();
            unset.push(start);
            lasting.extend((start..values.len()).filter(|_| survives_new_topic(key)));
        }
        let bits = Bits::of(values.len(), unset);
        let unset = AbstractState { bits, lines_set_to: 0, lines: 0, lengths: Lengths::default() };
        Self { keys, unset, lasting: Bits::of(values.len(), lasting), values }
    }

    /// The bits of a key, unless no condition reads it.
    fn range(&self, key: Sym) -> Option<Range<usize>> {
        self.keys.get(key.0 as usize).filter(|range| !range.is_empty()).cloned()
    }

    /// The state at the very start.
    pub fn unset(&self) -> AbstractState {
        self.unset.clone()
    }

    /// The value as far as conditions can tell it apart, unless no condition reads the key.
    pub fn observed(&self, key: Sym, value: Sym) -> Option<Sym> {
        let named = &self.values[self.range(key)?];
        Some(if named.contains(&value) { value } else { UNNAMED })
    }

    /// Gives a key exactly these values.
    pub fn set(&self, state: &mut AbstractState, key: Sym, values: &[Sym]) {
        let Some(range) = self.range(key) else { return };
        state.bits.remove(range.clone());
        for value in values {
            let place = self.values[range.clone()].iter().position(|named| named == value);
            state.bits.insert(range.start + place.unwrap_or(1));
        }
    }

    pub fn may_be(&self, state: &AbstractState, key: Sym, passes: impl Fn(Sym) -> bool) -> bool {
        self.range(key).is_none_or(|mut range| range.any(|bit| state.bits.has(bit) && passes(self.values[bit])))
    }

    /// The bits of the keys that some blocks' parts read.
    pub fn read_by(&self, blocks: &[Block]) -> Bits {
        let checks = blocks.iter().flat_map(|block| &block.checks);
        let keys: IndexSet<_, FxBuildHasher> = checks.filter_map(|(check, _)| Some(key_read_by(check)?.0)).collect();
        Bits::of(self.values.len(), keys.into_iter().filter_map(|key| self.range(key)).flatten())
    }

    pub fn edit<'e>(&'e self, entry: &'e mut Entry) -> Editor<'e> {
        Editor(self, entry)
    }
}

impl StateWriter for Editor<'_> {
    fn pending(&self) -> Sym {
        self.1.turn.pending
    }

    fn open(&self) -> Option<OpenPair> {
        self.1.turn.open
    }

    fn set(&mut self, key: Sym, value: Sym) {
        self.0.set(&mut self.1.state, key, &[value]);
        if key == word::PENDING {
            self.1.turn.pending = value;
        }
    }

    fn set_open(&mut self, open: Option<OpenPair>) {
        self.1.turn.open = open;
    }

    fn set_lines(&mut self, lines: u32) {
        (self.1.state.lines_set_to, self.1.state.lines) = (lines, 0);
    }

    fn count_line(&mut self) {
        self.1.state.lines = self.1.state.lines.saturating_add(1);
    }

    fn clear_keys(&mut self) {
        self.1.state.bits.reset(&self.0.unset.bits, &self.0.lasting);
    }
}

impl Entry {
    /// Counts a spoken line of any kind.
    pub fn note_line(&mut self, speaker: Side) {
        (self.turn.next, self.state.lengths) = (speaker.other(), self.state.lengths.plus(1));
    }
}

impl AbstractState {
    /// The most that the key `lines` can be.
    pub fn most_lines(&self) -> u32 {
        self.lines_set_to.saturating_add(self.lines)
    }

    /// What parts that read only these bits see of the keys.
    pub fn seen_through(&self, read: &Bits) -> Bits {
        self.bits.within(read)
    }

    /// Whether the two look the same to parts that read only these bits.
    pub fn agrees_with(&self, other: &Self, read: &Bits) -> bool {
        self.lines_set_to == other.lines_set_to && self.bits.agrees_with(&other.bits, read)
    }

    /// Lets every count of lines be as high as it likes.
    pub fn widen(&mut self) {
        (self.lines, self.lengths) = (u32::MAX, self.lengths.plus(u32::MAX));
    }

    /// Takes in another set of states; true if that added any.
    pub fn join(&mut self, other: &Self) -> bool {
        let before = (self.lines_set_to, self.lines, self.lengths);
        self.lines_set_to = self.lines_set_to.max(other.lines_set_to);
        (self.lines, self.lengths) = (self.lines.max(other.lines), self.lengths.max(other.lengths));
        self.bits.add(&other.bits) || before != (self.lines_set_to, self.lines, self.lengths)
    }
}
