//! Listening to a run for what happens around a few parts.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::follows::Cues;
use crate::cancel::Cancelled;
use crate::catalog::{PartId, Sym, word};
use crate::engine::{Line, Observer, Reason, SlotSource, SlotView, Tables};
use crate::run::{Collector, Counts, Run, Spot, add};

/// The engine's state keys that are worth a writer's knowing.
const KEYS: [Sym; 10] = {
    use word::*;
    [THREAD, STANCE, FORM, MOOD, VENUE, AFTER, ASSOC, ANSWERED, REACTION, IS_INITIATOR]
};

/// How one part stands to another in the talk.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Link {
    Before,
    After,
    AnsweredBy,
    Answers,
}

/// What a run showed of the parts in question.
#[derive(Clone, Default)]
pub(super) struct PartObserver {
    parts: FxHashSet<PartId>,
    single: Option<PartId>,
    slot_sources: Vec<SlotSource>,
    keys: Vec<Sym>,
    asker: Option<PartId>,
    spot: Spot,
    /// For a single part: the first conversation that said it.
    pub first_said: Option<Spot>,
    said: Counts<PartId>,
    /// The times that one of their slot sources was looked at.
    pub looks: u64,
    /// The keys and values of the state at those times.
    pub state: Counts<(Sym, Sym)>,
    /// For a single part: the first check that stopped it, or `None` when it was eligible.
    pub outcomes: Counts<Option<Reason>>,
    /// For a single part: the pointer and type of each Pheno test, with the times that it was what stopped the part.
    pub failed_tests: Counts<(String, Sym)>,
    /// For a single part: the times that each other part was eligible beside it.
    pub rivals: Counts<PartId>,
    /// For a single part: what it followed.
    pub cues: Cues,
    pub links: Counts<(PartId, Link, PartId)>,
}

/// The slot sources that hold any of these parts.
pub(super) fn slot_sources_of(tables: &Tables, parts: &[PartId]) -> Vec<SlotSource> {
    let blocks = parts.iter().flat_map(|&part| tables.places(part));
    BTreeSet::from_iter(blocks.map(|(block, _)| tables.blocks[block].slot_source)).into_iter().collect()
}

impl PartObserver {
    /// Follows these parts through a run, at these slot sources.
    pub fn run(run: &Run, parts: &[PartId], slot_sources: Vec<SlotSource>) -> Result<Self, Cancelled> {
        let set_keys = run.tables.catalog.parts.iter().flat_map(|part| &part.traits.sets).map(|set| set.0);
        let keys = BTreeSet::from_iter(set_keys.chain(KEYS)).into_iter().collect();
        let single = if let [only] = parts { Some(*only) } else { None };
        let empty = Self {
            parts: parts.iter().copied().collect(),
            single,
            cues: Cues::of(single),
            slot_sources,
            keys,
            ..Self::default()
        };
        run.collect(|| empty.clone(), |_| ())
    }

    pub fn said(&self, part: PartId) -> u64 {
        self.said.get(&part).copied().unwrap_or(0)
    }
}

impl Observer for PartObserver {
    fn slot(&mut self, slot: &SlotView) {
        if self.slot_sources.binary_search(&slot.slot_source).is_err() {
            return;
        }
        self.looks += 1;
        let values = self.keys.iter().filter_map(|&key| Some(((key, slot.situation.state.get(key).some()?), 1)));
        add(&mut self.state, values);
        let Some(part) = self.single else { return };
        let places = slot.tables.places(part).map(|(block, bit)| (&slot.tables.blocks[block], bit));
        let reason = places
            .filter(|(block, _)| block.slot_source == slot.slot_source)
            .find_map(|(block, bit)| block.deciding_check(bit, |_, check| !slot.situation.passes(check)));
        add(&mut self.outcomes, [(reason, 1)]);
        let gate = slot.tables.catalog.parts[part].traits.gate.filter(|_| reason == Some(Reason::Gate));
        let test = gate.and_then(|gate| slot.situation.failed_test(&slot.tables.catalog.gates[gate]));
        add(&mut self.failed_tests, test.map(|test| ((test.pointer.clone(), test.kind), 1)));
        if reason.is_none() {
            add(&mut self.rivals, slot.eligible().filter(|&rival| rival != part).map(|rival| (rival, 1)));
        }
    }

    fn line(&mut self, line: &Line) {
        let (picks, traits) = (line.picks(), |part: PartId| &line.catalog.parts[part].traits);
        add(&mut self.said, picks.iter().filter(|pick| self.parts.contains(&pick.part)).map(|pick| (pick.part, 1)));
        if picks.iter().any(|pick| Some(pick.part) == self.single) {
            self.first_said.get_or_insert(self.spot);
        }
        self.cues.line(line);
        let in_line = picks.windows(2).map(|two| ([two[0].part, two[1].part], [Link::After, Link::Before]));
        let answer = self.asker.and_then(|asker| {
            let answer = picks.iter().find(|pick| traits(pick.part).answers == traits(asker).asks)?;
            Some(([asker, answer.part], [Link::AnsweredBy, Link::Answers]))
        });
        let links = in_line.chain(answer).flat_map(|([a, b], [forward, back])| [(a, forward, b), (b, back, a)]);
        add(&mut self.links, links.filter(|link| self.parts.contains(&link.0)).map(|link| (link, 1)));
        if let Some(last) = picks.last() {
            self.asker = Some(last.part).filter(|&part| traits(part).asks.is_some());
        }
    }
}

impl Collector for PartObserver {
    fn arrive(&mut self, spot: Spot) {
        (self.spot, self.asker) = (spot, None);
        self.cues.arrive(spot);
    }

    fn merge(&mut self, other: Self) {
        add(&mut self.said, other.said);
        self.looks += other.looks;
        self.first_said = self.first_said.into_iter().chain(other.first_said).min();
        add(&mut self.state, other.state);
        add(&mut self.outcomes, other.outcomes);
        add(&mut self.failed_tests, other.failed_tests);
        add(&mut self.rivals, other.rivals);
        self.cues.merge(other.cues);
        add(&mut self.links, other.links);
    }
}
