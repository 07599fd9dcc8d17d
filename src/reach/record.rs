//! What the prover notes down as it goes.

use std::cmp::Reverse;

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::Reached;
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

/// One look at a block.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Visit {
    pub subject: Option<SubjectId>,
    /// The places in the block's checks of those that failed.
    pub failed: SmallVec<[u32; 12]>,
}

#[derive(Debug)]
pub(super) struct Record {
    /// For each block: the routes of lines that can be finished, with the parts that can be in them.
    pub routes: Vec<Vec<(Route, Mask)>>,
    pub visits: Vec<FxHashSet<Visit>>,
    /// For each block: a later slot source that had nothing, with the parts whose line it stopped.
    pub dead_ends: Vec<Vec<(SlotSource, Mask)>>,
    pub frames: Table<FrameId, (Reached, Option<FailedSlot>)>,
    pub turns: FxHashMap<(TopicId, usize), Reached>,
    /// Each scope in which it can come to a due reply from a slot source.
    pub due_replies: FxHashSet<(usize, SlotSource)>,
}

/// Adds parts under a key. Lines come in runs, so only the latest entries are searched.
pub(super) fn note<K: PartialEq>(entries: &mut Vec<(K, Mask)>, key: K, parts: Mask) {
    match entries.iter_mut().rev().take(8).find(|entry| entry.0 == key) {
        Some(entry) => entry.1 |= parts,
        None => entries.push((key, parts)),
    }
}

impl Record {
    pub fn new(tables: &Tables) -> Self {
        let blocks = tables.blocks.len();
        Self {
            routes: vec![Vec::new(); blocks],
            visits: vec![FxHashSet::default(); blocks],
            dead_ends: vec![Vec::new(); blocks],
            frames: tables.catalog.frames.map(|_| Default::default()),
            turns: FxHashMap::default(),
            due_replies: FxHashSet::default(),
        }
    }

    pub fn merged(mut self, other: Self) -> Self {
        self.routes.iter_mut().zip(other.routes).for_each(|(own, more)| own.extend(more));
        self.visits.iter_mut().zip(other.visits).for_each(|(own, more)| own.extend(more));
        self.dead_ends.iter_mut().zip(other.dead_ends).for_each(|(own, more)| own.extend(more));
        self.frames
            .iter_mut()
            .zip(other.frames.iter())
            .for_each(|(own, more)| *own = (own.0.max(more.0), own.1.max(more.1)));
        other.turns.into_iter().for_each(|((topic, turn), reached)| self.reach_turn(topic, turn, reached));
        self.due_replies.extend(other.due_replies);
        self
    }

    pub fn reach_turn(&mut self, topic: TopicId, turn: usize, reached: Reached) {
        let known = self.turns.entry((topic, turn)).or_default();
        *known = reached.max(*known);
    }
}
