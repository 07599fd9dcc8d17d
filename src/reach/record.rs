//! What the prover notes down as it goes, and the record that it makes of those notes.
//!
//! The routes through a shared slot source, times its blocks, grow as the square of the pack. So each set of parts is kept
//! once with the routes that can say it, and never spelt out for each block.

use std::cmp::Reverse;
use std::ops::Range;
use std::sync::OnceLock;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::Reached;
use super::bits::Bits;
use super::input::ProverInput;
use super::lookup::Lookups;
use crate::catalog::{FrameId, SubjectId, Table, TopicId};
use crate::engine::{Mask, Reason, SlotSource, Stage, Tables};

/// One way for a line to be spoken.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Route {
    /// Its place in the proof's scopes.
    pub scope: usize,
    pub stage: Stage,
    /// Its place in the topic's turns, if it is one.
    pub turn: Option<usize>,
    pub frame: FrameId,
    pub by_initiator: bool,
    /// It is a reply that is due only because the line cap broke off its topic.
    pub is_at_cap: bool,
}

/// A slot at which a line can run out of parts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct FailedSlot {
    /// Counting this one; the fewer, the further the line got.
    pub slots_left: Reverse<usize>,
    pub slot_source: SlotSource,
    /// What rules out the last of its parts; `None` if they are impossible in themselves, or there are none.
    pub reason: Option<Reason>,
}

/// Some parts of one slot source, in order of block.
pub(super) type Parts = SmallVec<[(usize, Mask); 1]>;

/// The places in a block's checks of those that failed.
pub(super) type FailedChecks = SmallVec<[u32; 12]>;

/// One lookup in a block. Of the subjects that the block does not name, the first stands for all that see it the same.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Visit {
    pub subject: Option<SubjectId>,
    pub failed: FailedChecks,
}

/// A lookup's place, with a bit for each of some of its effects.
type Selection = (usize, Bits);

/// What is noted while one encounter is followed.
#[derive(Debug)]
pub(super) struct Notes {
    pub lookups: Lookups,
    selections: IndexSet<Selection, FxBuildHasher>,
    routes: IndexSet<Route, FxBuildHasher>,
    /// The places of a route and of a selection whose parts can be in a finished line on it.
    said: FxHashSet<(u32, u32)>,
    /// A selection, and a later slot source that had nothing to finish its line with.
    dead_ends: FxHashSet<(Selection, SlotSource)>,
    frames: Table<FrameId, (Reached, Option<FailedSlot>)>,
    turns: FxHashMap<(TopicId, usize), Reached>,
    pub due_replies: FxHashSet<(usize, SlotSource)>,
}

#[derive(Debug)]
pub(super) struct Record {
    /// Those of lines that can be finished. A frame stands for those that repeat it too.
    routes: Vec<Route>,
    sources: FxHashMap<SlotSource, SourceRecord>,
    pub blocks: Vec<BlockRecord>,
    pub frames: Table<FrameId, (Reached, Option<FailedSlot>)>,
    pub turns: FxHashMap<(TopicId, usize), Reached>,
    /// Each scope in which it can come to a due reply from a slot source.
    pub due_replies: FxHashSet<(usize, SlotSource)>,
}

#[derive(Debug, Default)]
struct SourceRecord {
    /// Those that it is looked at with, sorted.
    subjects: Vec<Option<SubjectId>>,
    part_sets: IndexSet<Parts, FxBuildHasher>,
    /// The places of a route and of a set of parts that can be said on it, in order of route.
    said: Vec<(u32, u32)>,
    /// For each set of parts, the places of its routes.
    routes: OnceLock<Vec<Vec<u32>>>,
}

#[derive(Debug, Default)]
pub(super) struct BlockRecord {
    /// The parts that can be in a finished line.
    pub said: Mask,
    /// Sorted.
    pub visits: Vec<Visit>,
    /// A later slot source that had nothing, with the parts whose line it stopped.
    pub dead_ends: Vec<(SlotSource, Mask)>,
}

impl Notes {
    pub fn new(tables: &Tables) -> Self {
        Self {
            lookups: Lookups::default(),
            selections: IndexSet::default(),
            routes: IndexSet::default(),
            said: FxHashSet::default(),
            dead_ends: FxHashSet::default(),
            frames: tables.catalog.frames.map(|_| Default::default()),
            turns: FxHashMap::default(),
            due_replies: FxHashSet::default(),
        }
    }

    pub fn say(&mut self, route: Route, selection: Selection) {
        self.said.insert((self.routes.insert_full(route).0 as u32, self.selections.insert_full(selection).0 as u32));
    }

    pub fn dead_end(&mut self, selection: Selection, later: SlotSource) {
        self.dead_ends.insert((selection, later));
    }

    pub fn reach_frame(&mut self, frame: FrameId, reached: Reached, failed_slot: Option<FailedSlot>) {
        let known = &mut self.frames[frame];
        *known = (known.0.max(reached), known.1.max(failed_slot));
    }

    pub fn reach_turn(&mut self, topic: TopicId, turn: usize, reached: Reached) {
        let known = self.turns.entry((topic, turn)).or_default();
        *known = reached.max(*known);
    }

    fn parts(&self, (lookup, effects): &Selection) -> Parts {
        let groups = self.lookups.all[*lookup].effects.iter().enumerate().filter(|(bit, _)| effects.has(*bit));
        let mut parts: Vec<_> = groups.flat_map(|(_, (_, parts))| parts).collect();
        parts.sort_by_key(|it| it.0);
        let blocks = parts.chunk_by(|one, other| one.0 == other.0);
        blocks.map(|same| (same[0].0, same.iter().fold(0, |all, it| all | it.1))).collect()
    }
}

impl Record {
    pub fn new(input: &ProverInput, all_notes: Vec<Notes>) -> Self {
        let mut routes: Vec<_> = all_notes.iter().flat_map(|notes| &notes.routes).copied().collect();
        routes.sort();
        routes.dedup();
        let mut record = Self {
            routes,
            sources: FxHashMap::default(),
            blocks: input.tables.blocks.iter().map(|_| BlockRecord::default()).collect(),
            frames: input.tables.catalog.frames.map(|_| Default::default()),
            turns: FxHashMap::default(),
            due_replies: FxHashSet::default(),
        };
        for mut notes in all_notes {
            record.add_parts(&notes);
            record.add_lookups(input, &mut notes.lookups);
            for (own, &original) in record.frames.iter_mut().zip(input.originals.iter()) {
                *own = (own.0.max(notes.frames[original].0), own.1.max(notes.frames[original].1));
            }
            for (turn, reached) in notes.turns {
                record.turns.entry(turn).and_modify(|own| *own = reached.max(*own)).or_insert(reached);
            }
            record.due_replies.extend(notes.due_replies);
        }
        for source in record.sources.values_mut() {
            sort_distinct(&mut source.subjects);
            sort_distinct(&mut source.said);
            source.part_sets.iter().flatten().for_each(|&(block, parts)| record.blocks[block].said |= parts);
        }
        record.blocks.iter_mut().for_each(|block| sort_distinct(&mut block.visits));
        record
    }

    fn add_parts(&mut self, notes: &Notes) {
        let routes: Vec<_> = notes.routes.iter().map(|route| self.routes.partition_point(|it| it < route)).collect();
        let part_sets = Vec::from_iter(notes.selections.iter().map(|selection| {
            let slot_source = notes.lookups.key(selection.0).slot_source;
            (slot_source, self.sources.entry(slot_source).or_default().part_sets.insert_full(notes.parts(selection)).0)
        }));
        for &(route, selection) in &notes.said {
            let (slot_source, part_set) = part_sets[selection as usize];
            self.sources.entry(slot_source).or_default().said.push((routes[route as usize] as u32, part_set as u32));
        }
        for (selection, later) in &notes.dead_ends {
            notes.parts(selection).into_iter().for_each(|it| self.blocks[it.0].dead_ends.push((*later, it.1)));
        }
    }

    fn add_lookups(&mut self, input: &ProverInput, lookups: &mut Lookups) {
        for (key, lookup) in &mut lookups.all {
            sort_distinct(&mut lookup.subjects);
            self.sources.entry(key.slot_source).or_default().subjects.extend(&lookup.subjects);
            for (block, failed) in &key.failed {
                let first = lookup.subjects.iter().find(|&&subject| key.counts(input, *block, subject));
                self.blocks[*block].visits.extend(first.map(|&subject| Visit { subject, failed: failed.clone() }));
            }
        }
    }

    /// The subjects that a slot source is looked at with, sorted.
    pub fn subjects(&self, slot_source: SlotSource) -> &[Option<SubjectId>] {
        self.sources.get(&slot_source).map_or(&[], |source| &source.subjects)
    }

    /// The routes through a slot source in some scopes, in order, each with a set of parts that can be said on it.
    /// A route may come with several sets.
    pub fn said(&self, slot_source: SlotSource, scopes: Range<usize>) -> impl Iterator<Item = (&Route, &Parts)> {
        self.sources.get(&slot_source).into_iter().flat_map(move |source| {
            let place = |scope| source.said.partition_point(|it| self.routes[it.0 as usize].scope < scope);
            let said = source.said[place(scopes.start)..place(scopes.end)].iter();
            said.map(|&(route, parts)| (&self.routes[route as usize], &source.part_sets[parts as usize]))
        })
    }

    /// The routes on which one part of a block can be said.
    pub fn routes(&self, slot_source: SlotSource, block: usize, bit: Mask) -> impl Iterator<Item = &Route> {
        self.sources.get(&slot_source).into_iter().flat_map(move |source| {
            let by_set = source.routes.get_or_init(|| {
                let mut by_set = vec![Vec::new(); source.part_sets.len()];
                source.said.iter().for_each(|&(route, parts)| by_set[parts as usize].push(route));
                by_set
            });
            let holds_it = move |parts: &Parts| {
                parts.binary_search_by_key(&block, |it| it.0).is_ok_and(|it| parts[it].1 & bit != 0)
            };
            let sets = source.part_sets.iter().zip(by_set).filter(move |(parts, _)| holds_it(parts));
            sets.flat_map(|(_, routes)| routes).map(|&route| &self.routes[route as usize])
        })
    }
}

pub(super) const ALL_SCOPES: Range<usize> = 0..usize::MAX;

fn sort_distinct<T: Ord>(items: &mut Vec<T>) {
    items.sort_unstable();
    items.dedup();
}
