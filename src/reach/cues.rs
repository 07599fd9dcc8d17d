//! The parts that can lead to another being said.

use rustc_hash::FxHashMap;

use crate::catalog::{PairId, PartId, Sym};
use crate::engine::Tables;

/// Something that a part does, and that another may wait for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Cue {
    Asks(Sym),
    Opens(PairId),
    /// A state key, and its value.
    Sets(Sym, Sym),
}

#[derive(Debug)]
pub(super) struct Cues(FxHashMap<Cue, Vec<PartId>>);

impl Cues {
    pub fn new(tables: &Tables) -> Self {
        let mut parts = FxHashMap::<_, Vec<_>>::default();
        for id in tables.catalog.parts.ids() {
            let effect = tables.effect(id);
            let sets = effect.writes.iter().map(|&(key, value)| Cue::Sets(key, value));
            let cues = sets.chain(effect.asks.map(Cue::Asks)).chain(effect.opens.map(Cue::Opens));
            cues.for_each(|cue| parts.entry(cue).or_default().push(id));
        }
        Self(parts)
    }

    /// The parts that give any of these cues, in order.
    pub fn given_by(&self, cues: impl IntoIterator<Item = Cue>) -> Vec<PartId> {
        let mut parts = Vec::from_iter(cues.into_iter().filter_map(|cue| self.0.get(&cue)).flatten().copied());
        parts.sort();
        parts
    }
}
