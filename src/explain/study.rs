//! Listening to a run for what happens around a few parts.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use crate::cancel::Cancelled;
use crate::catalog::{PartId, Sym, Table, word};
use crate::engine::{Line, Observer, Reason, SlotSource, SlotView, Tables};
use crate::simulate::{Collector, Run, Spot};

/// The engine's state keys that are worth a writer's knowing.
const KEYS: [Sym; 10] = {
    use word::*;
    [THREAD, STANCE, FORM, MOOD, VENUE, AFTER, ASSOC, ANSWERED, REACTION, IS_INITIATOR]
};

pub(super) type Counts<K> = FxHashMap<K, u64>;

/// How one part stands to another in the talk.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Tie {
    Before,
    After,
    AnsweredBy,
}

/// What a run showed of the parts under study.
pub(super) struct Study<'s> {
    focus: &'s Focus,
    asker: Option<PartId>,
    spot: Spot,
    /// For a single part: the first conversation that said it.
    pub first_heard: Option<Spot>,
    pub said: Table<PartId, u64>,
    /// The times that one of their slot sources was looked at.
    pub looks: u64,
    /// The keys and values of the state at those times.
    pub state: Counts<(Sym, Sym)>,
    /// For a single part: the first check that stopped it, or `None` when it was eligible.
    pub outcomes: Counts<Option<Reason>>,
    /// For a single part: the times that each other part was eligible beside it.
    pub rivals: Counts<PartId>,
    pub ties: Counts<(PartId, Tie, PartId)>,
}

/// What is being studied.
struct Focus {
    parts: Table<PartId, bool>,
    single: Option<PartId>,
    slot_sources: Vec<SlotSource>,
    keys: Vec<Sym>,
}

/// The slot sources that hold any of these parts.
pub(super) fn slot_sources_of(tables: &Tables, parts: &[PartId]) -> Vec<SlotSource> {
    let mut slot_sources: Vec<_> =
        parts.iter().flat_map(|&part| tables.places(part)).map(|(block, _)| tables.blocks[block].slot_source).collect();
    slot_sources.sort_unstable();
    slot_sources.dedup();
    slot_sources
}

/// Runs a run for these parts, looking on at these slot sources, and does something with what it showed.
pub(super) fn study<T>(
    run: &Run,
    parts: &[PartId],
    slot_sources: Vec<SlotSource>,
    work: impl FnOnce(&Study) -> Result<T, Cancelled>,
) -> Result<T, Cancelled> {
    let catalog = &run.tables.catalog;
    let mut keys: Vec<_> =
        KEYS.into_iter().chain(catalog.parts.iter().flat_map(|part| &part.traits.sets).map(|set| set.0)).collect();
    keys.sort_unstable();
    keys.dedup();
    let single = if let [only] = parts { Some(*only) } else { None };
    let mut focus = Focus { parts: catalog.parts.map(|_| false), single, slot_sources, keys };
    parts.iter().for_each(|&part| focus.parts[part] = true);
    let empty = || {
        let (state, outcomes, rivals, ties) = Default::default();
        Study {
            focus: &focus,
            asker: None,
            spot: Spot::default(),
            first_heard: None,
            said: catalog.parts.map(|_| 0),
            looks: 0,
            state,
            outcomes,
            rivals,
            ties,
        }
    };
    work(&run.collect(empty, |_| ())?)
}

fn add<K: Hash + Eq>(counts: &mut Counts<K>, more: impl IntoIterator<Item = (K, u64)>) {
    more.into_iter().for_each(|(key, count)| *counts.entry(key).or_default() += count);
}

/// The entries, most frequent first.
pub(super) fn ranked<K: Ord>(counts: impl IntoIterator<Item = (K, u64)>) -> Vec<(K, u64)> {
    let mut entries: Vec<_> = counts.into_iter().collect();
    entries.sort_unstable_by(|one, other| other.1.cmp(&one.1).then_with(|| one.0.cmp(&other.0)));
    entries
}

impl Observer for Study<'_> {
    fn slot(&mut self, slot: &SlotView) {
        if self.focus.slot_sources.binary_search(&slot.slot_source).is_err() {
            return;
        }
        self.looks += 1;
        let values = self.focus.keys.iter().filter_map(|&key| Some(((key, slot.situation.state.get(key).some()?), 1)));
        add(&mut self.state, values);
        let Some(part) = self.focus.single else { return };
        let places = slot.tables.places(part).map(|(block, bit)| (&slot.tables.blocks[block], bit));
        let reason = places
            .filter(|(block, _)| block.slot_source == slot.slot_source)
            .find_map(|(block, bit)| block.deciding_check(bit, |_, check| !slot.situation.passes(check)));
        add(&mut self.outcomes, [(reason, 1)]);
        if reason.is_none() {
            add(&mut self.rivals, slot.eligible().filter(|&rival| rival != part).map(|rival| (rival, 1)));
        }
    }

    fn line(&mut self, line: &Line) {
        let (picks, traits) = (line.picks(), |part: PartId| &line.catalog.parts[part].traits);
        picks.iter().for_each(|pick| self.said[pick.part] += 1);
        if picks.iter().any(|pick| Some(pick.part) == self.focus.single) {
            self.first_heard.get_or_insert(self.spot);
        }
        let neighbours = picks
            .windows(2)
            .flat_map(|two| [(two[0].part, Tie::After, two[1].part), (two[1].part, Tie::Before, two[0].part)]);
        let answer = |asker| {
            picks
                .iter()
                .find(|pick| traits(pick.part).answers == traits(asker).asks)
                .map(|pick| (asker, Tie::AnsweredBy, pick.part))
        };
        let ties = neighbours.chain(self.asker.and_then(answer));
        let is_wanted = |&(one, tie, other): &(PartId, Tie, PartId)| {
            self.focus.parts[one] || tie == Tie::AnsweredBy && self.focus.parts[other]
        };
        add(&mut self.ties, ties.filter(is_wanted).map(|tie| (tie, 1)));
        if let Some(last) = picks.last() {
            self.asker = Some(last.part).filter(|&part| traits(part).asks.is_some());
        }
    }
}

impl Collector for Study<'_> {
    fn arrive(&mut self, spot: Spot) {
        (self.spot, self.asker) = (spot, None);
    }

    fn merge(&mut self, other: Self) {
        self.said.iter_mut().zip(other.said.iter()).for_each(|(own, more)| *own += more);
        self.looks += other.looks;
        self.first_heard = self.first_heard.into_iter().chain(other.first_heard).min();
        add(&mut self.state, other.state);
        add(&mut self.outcomes, other.outcomes);
        add(&mut self.rivals, other.rivals);
        add(&mut self.ties, other.ties);
    }
}
