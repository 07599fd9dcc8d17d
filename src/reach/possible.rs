//! A set of states: for each key that some part reads, the values that it could have.

use std::ops::Range;

use indexmap::{IndexMap, IndexSet};
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

use crate::catalog::{Sym, word};
use crate::engine::{Check, LineCheck, Tables, survives_new_topic};

pub(super) const MOODS: [Sym; 4] = [Sym::NONE, word::TENSE, word::WARM, word::FLAT];
pub(super) const VENUE_KINDS: [Sym; 3] = [word::CAFE, word::TAVERN, word::OUTDOORS];

/// Stands for every value that no condition names.
const UNNAMED: Sym = Sym(u32::MAX);

/// The keys that are read, each with one bit for every value that a condition tells apart.
#[derive(Debug)]
pub(super) struct Domain {
    keys: FxHashMap<Sym, Range<usize>>,
    values: Vec<Sym>,
    unset: Possible,
    /// The bits of the keys that a new topic leaves alone.
    lasting: Bits,
}

type Bits = SmallVec<[u64; 2]>;

/// The values that each key could have, without regard to which go together.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Possible {
    bits: Bits,
    /// The most that the key `lines` can be.
    pub most_lines: u32,
    /// The most lines of any kind since the opening, or else the topic, began.
    pub length: i32,
}

impl Domain {
    pub fn new(tables: &Tables) -> Self {
        let mut named = IndexMap::<Sym, IndexSet<Sym, FxBuildHasher>, FxBuildHasher>::default();
        named.entry(word::STANCE).or_default().extend([word::FOR, word::AGAINST, word::NEITHER]);
        for (check, _) in tables.blocks.iter().flat_map(|block| &block.checks) {
            match check {
                Check::Line(LineCheck::State(test)) => named.entry(test.key).or_default().extend(&test.values),
                Check::Line(LineCheck::AboutUnsaid(slot) | LineCheck::Introduced { slot, .. }) => {
                    named.entry(slot.revealed).or_default().insert(word::TRUE);
                }
                _ => {}
            }
        }
        let (mut keys, mut values) = (FxHashMap::default(), Vec::new());
        for (key, named) in named {
            let start = values.len();
            values.extend([Sym::NONE, UNNAMED].into_iter().chain(named));
            keys.insert(key, start..values.len());
        }
        let mut unset = Possible { bits: SmallVec::from_elem(0, values.len().div_ceil(64)), most_lines: 0, length: 0 };
        let mut lasting = unset.clone();
        for (&key, range) in &keys {
            unset.put(range.start, true);
            range.clone().for_each(|bit| lasting.put(bit, survives_new_topic(key)));
        }
        Self { keys, values, unset, lasting: lasting.bits }
    }

    /// The state at the very start.
    pub fn unset(&self) -> Possible {
        self.unset.clone()
    }

    /// The value as far as conditions can tell it apart, unless no condition reads the key.
    pub fn observed(&self, key: Sym, value: Sym) -> Option<Sym> {
        let named = &self.values[self.keys.get(&key)?.clone()];
        Some(if named.contains(&value) { value } else { UNNAMED })
    }

    /// Gives a key exactly these values.
    pub fn set(&self, state: &mut Possible, key: Sym, values: &[Sym]) {
        let Some(range) = self.keys.get(&key) else { return };
        range.clone().for_each(|bit| state.put(bit, false));
        for value in values {
            let place = self.values[range.clone()].iter().position(|named| named == value);
            state.put(range.start + place.unwrap_or(1), true);
        }
    }

    pub fn may_be(&self, state: &Possible, key: Sym, passes: impl Fn(Sym) -> bool) -> bool {
        self.keys.get(&key).is_none_or(|range| range.clone().any(|bit| state.has(bit) && passes(self.values[bit])))
    }

    pub fn start_topic(&self, state: &mut Possible) {
        for ((bits, lasting), unset) in state.bits.iter_mut().zip(&self.lasting).zip(&self.unset.bits) {
            *bits = *bits & lasting | unset & !lasting;
        }
    }
}

impl Possible {
    fn has(&self, bit: usize) -> bool {
        self.bits[bit / 64] >> (bit % 64) & 1 == 1
    }

    fn put(&mut self, bit: usize, present: bool) {
        self.bits[bit / 64] = self.bits[bit / 64] & !(1 << (bit % 64)) | u64::from(present) << (bit % 64);
    }

    pub fn capped(self, most_lines: u32) -> Self {
        Self { most_lines: self.most_lines.min(most_lines), ..self }
    }

    /// Takes in another set of states; true if that added any.
    pub fn join(&mut self, other: &Self) -> bool {
        let mut grew = other.most_lines > self.most_lines || other.length > self.length;
        self.length = self.length.max(other.length);
        self.most_lines = self.most_lines.max(other.most_lines);
        for (own, other) in self.bits.iter_mut().zip(&other.bits) {
            grew |= other & !*own != 0;
            *own |= other;
        }
        grew
    }
}
