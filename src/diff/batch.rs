//! A run, counted in batches of whole villages. The talk within a village hangs together, so only batches are
//! independent of each other.

use rayon::prelude::*;

use super::noise::Ratio;
use crate::cancel::Cancelled;
use crate::catalog::{BySayable, PartId, PoolId, Table, TopicId, VoiceId};
use crate::engine::{Engine, SlotSource};
use crate::limits::{Counted, Rate};
use crate::run::{Counts, Occurrences, Run, add};
use crate::simulate::Tally;

/// A longer run puts several villages into each batch, so that memory does not grow with it.
const MOST_BATCHES: u64 = 200;

pub(super) struct Batch {
    pub conversations: u64,
    pub drift: Ratio,
    pub repeats: Ratio,
    pub failures: Ratio,
    pub said: BySayable<u32>,
    pub repeated: BySayable<u32>,
    /// The times that each topic's first turn was spoken.
    pub topics: Table<TopicId, u64>,
    /// By the speaker's voice: the marked lines, and all composed lines.
    pub marked: Table<VoiceId, [u64; 2]>,
    /// The failed lines, by the slot that found nothing.
    pub failed: Counts<SlotSource, Occurrences>,
}

/// The same seed gives both sides the same villages, batch for batch.
pub(super) fn batches(run: &Run, progress: impl Fn(u64) + Sync) -> Result<Vec<Batch>, Cancelled> {
    let (count, nobodys) = (run.villages().min(MOST_BATCHES), BySayable::new(&run.tables.catalog, |_| false));
    let batch = |engine: &mut Engine, first: u64| {
        let mut tally = Tally::new(run.tables, &nobodys, 0);
        let villages = (first..run.villages()).step_by(count as usize);
        let conversations =
            villages.map(|index| run.village(index, engine, &mut tally)).map(|done| done.inspect(|&it| progress(it)));
        let conversations = conversations.sum::<Result<_, _>>()?;
        let Tally { totals, threads, said, .. } = &tally;
        let drifts = threads.sibling + threads.jump;
        let mut failed = Counts::default();
        add(&mut failed, tally.failures.failed.iter().filter_map(|(it, &times)| Some((it.slot_source?, times))));
        Ok(Batch {
            failed,
            marked: tally.marked.map(|&lines| lines),
            topics: tally.topics.map(|&times| times),
            repeated: said.map(|it| u32::try_from(it.repeats).unwrap_or(u32::MAX)),
            conversations,
            drift: Ratio { part: drifts, whole: drifts + threads.same },
            repeats: said.iter().map(|it| Ratio { part: it.repeats, whole: it.said }).sum(),
            failures: Ratio { part: totals.failed_steps, whole: totals.failed_steps + totals.lines },
            said: said.map(|it| u32::try_from(it.said).unwrap_or(u32::MAX)),
        })
    };
    (0..count).into_par_iter().map_init(|| Engine::new(run.tables), batch).collect()
}

impl Batch {
    pub fn ratio(&self, rate: &Rate) -> Ratio {
        let [part, whole] = rate.counts(self);
        Ratio { part, whole }
    }
}

impl Counted for Batch {
    fn part(&self, id: PartId) -> [u64; 2] {
        [self.said[id].into(), self.repeated[id].into()]
    }

    fn topic(&self, id: TopicId) -> [u64; 2] {
        [self.topics[id], self.topics.iter().sum()]
    }

    fn failures(&self, id: PoolId) -> u64 {
        self.failed.get(&SlotSource::Pool(id)).map_or(0, |times| times.count)
    }

    fn marked(&self, id: VoiceId) -> [u64; 2] {
        self.marked[id]
    }
}
