//! What a slot finds in its slot source, worked out once for all the lines to which that source looks the same.
//!
//! Many topics share the answers, the replies and the bridges. So a slot looks twice: at the blocks that name its subject,
//! and at all the blocks as any subject would that they do not name. Topics share the second lookup, which is the long one.

use std::cmp::Reverse;

use indexmap::{IndexMap, IndexSet};
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

use super::eligibility::{AbstractEligibility, SlotCase};
use super::input::ProverInput;
use super::record::{FailedChecks, Parts};
use crate::catalog::{PairId, SubjectId};
use crate::engine::{Mask, Reason, SlotSource};
use crate::source::FileId;

const MOST_RECENT: usize = 1500;

/// All that a lookup comes to. Slots that agree on this share the rest.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(super) struct LookupKey {
    pub slot_source: SlotSource,
    /// It is a lookup in just the blocks that name this subject.
    pub named: Option<SubjectId>,
    /// Only the replies to this pair are looked at.
    must_reply: Option<PairId>,
    /// For each block looked at.
    pub failed: Vec<(usize, FailedChecks)>,
    /// The files that hold a part which any speaker can use; `None` stands for all those that every player has.
    pub sure: SmallVec<[Option<FileId>; 1]>,
}

#[derive(Debug)]
pub(super) struct Lookup {
    /// The eligible parts by their effect, which is a place in the prover's effects.
    pub effects: Vec<(usize, Parts)>,
    /// The blocks in which nothing is eligible, the latest reason first.
    pub reasons: Vec<(Reason, usize)>,
    /// The subjects that it is made with, perhaps with repeats.
    pub subjects: Vec<Option<SubjectId>>,
}

#[derive(Debug, Default)]
pub(super) struct Lookups {
    /// The place in `all` of each case met so far that looks at several blocks.
    known: FxHashMap<SlotCase, usize>,
    /// The same for the latest that look at one. They are most, they seldom outlast their topic, and they are quick to redo.
    recent: FxHashMap<SlotCase, usize>,
    pub all: IndexMap<LookupKey, Lookup, FxBuildHasher>,
}

impl Lookups {
    /// The places in `all` of a slot's lookups.
    pub fn of(&mut self, slot: AbstractEligibility) -> SmallVec<[usize; 2]> {
        let (input, subject) = (slot.input, slot.scope().subject());
        let (all, naming) =
            (input.tables.slot_source(slot.slot_source), input.blocks_naming(slot.slot_source, subject));
        let mut lookups = SmallVec::new();
        if naming.len() < all.len() {
            lookups.push(self.find(&AbstractEligibility { named: None, ..slot }, all));
        }
        if !naming.is_empty() {
            lookups.push(self.find(&AbstractEligibility { named: subject, ..slot }, naming.iter().copied()));
        }
        lookups
    }

    pub fn key(&self, lookup: usize) -> &LookupKey {
        self.all.get_index(lookup).expect("lookups are never removed").0
    }

    fn find(&mut self, slot: &AbstractEligibility, blocks: impl ExactSizeIterator<Item = usize>) -> usize {
        if self.recent.len() >= MOST_RECENT {
            self.recent.clear();
        }
        let known = if blocks.len() > 1 { &mut self.known } else { &mut self.recent };
        let index = *known.entry(slot.case()).or_insert_with(|| {
            let entry = self.all.entry(LookupKey::new(slot, blocks));
            let index = entry.index();
            entry.or_insert_with_key(|key| Lookup::new(slot.input, key));
            index
        });
        let (subjects, subject) = (&mut self.all[index].subjects, slot.scope().subject());
        subjects.extend((subjects.last() != Some(&subject)).then_some(subject));
        index
    }
}

impl LookupKey {
    fn new(slot: &AbstractEligibility, blocks: impl Iterator<Item = usize>) -> Self {
        let AbstractEligibility { input, slot_source, named, must_reply, .. } = *slot;
        let failed = blocks.map(|index| (index, slot.failing(&input.tables.blocks[index]))).collect();
        let mut key = Self { slot_source, named, must_reply, failed, sure: SmallVec::new() };
        let mut files = IndexSet::<_, FxBuildHasher>::default();
        for (index, failed) in &key.failed {
            let sure = slot.sure(&input.tables.blocks[*index], key.eligible(input, *index, failed));
            let gated = &input.blocks[*index].gated;
            if gated.iter().fold(sure, |parts, (_, gated)| parts & !gated) != 0 {
                key.sure.push(None);
                return key;
            }
            files.extend(gated.iter().filter(|(_, parts)| parts & sure != 0).map(|&(file, _)| Some(file)));
        }
        key.sure.extend(files);
        key
    }

    fn looked_at(&self, input: &ProverInput, block: usize) -> Mask {
        let block = &input.tables.blocks[block];
        self.must_reply.map_or(block.all, |pair| block.responding_to(pair))
    }

    fn eligible(&self, input: &ProverInput, block: usize, failed: &FailedChecks) -> Mask {
        let checks = &input.tables.blocks[block].checks;
        failed.iter().fold(self.looked_at(input, block), |parts, &check| parts & !checks[check as usize].1)
    }

    /// Whether this lookup is the one that counts for a block and a subject.
    pub fn counts(&self, input: &ProverInput, block: usize, subject: Option<SubjectId>) -> bool {
        self.named.is_some() || input.blocks_naming(self.slot_source, subject).binary_search(&block).is_err()
    }
}

impl Lookup {
    fn new(input: &ProverInput, key: &LookupKey) -> Self {
        let (mut effects, mut reasons) = (IndexMap::<_, Parts, FxBuildHasher>::default(), Vec::new());
        for &(index, ref failed) in &key.failed {
            let eligible = key.eligible(input, index, failed);
            if eligible == 0 {
                let (block, looked_at) = (&input.tables.blocks[index], key.looked_at(input, index));
                reasons.extend(block.deciding_check(looked_at, |check, _| failed.contains(&check)).zip(Some(index)));
            }
            for &(effect, parts) in input.blocks[index].effects.iter().filter(|group| group.1 & eligible != 0) {
                effects.entry(effect).or_default().push((index, parts & eligible));
            }
        }
        reasons.sort_unstable_by_key(|&it| Reverse(it));
        Self { effects: effects.into_iter().collect(), reasons, subjects: Vec::new() }
    }
}
