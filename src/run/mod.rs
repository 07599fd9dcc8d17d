//! Running many villages on all threads, with a result that does not depend on how they were shared out.

mod counting;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

pub use counting::{Counts, Occurrences, add, ranked, share};

use crate::cancel::Cancelled;
use crate::engine::{Engine, Observer, Tables};
use crate::world::{DialogueSeed, Village, VillageSetup, village_seed};

/// A run of conversations.
#[derive(Clone, Copy)]
pub struct Run<'r> {
    pub tables: &'r Arc<Tables>,
    pub setup: &'r VillageSetup,
    pub seed: u64,
    pub conversations: u64,
}

/// Where in a run a conversation stands. The earliest makes the best example, as every thread count finds it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Spot {
    pub village: u64,
    pub conversation: u32,
}

/// An observer whose findings from different villages add up, in any order.
pub trait Collector: Observer + Send + Sized {
    /// The next conversation stands here. Conversation 0 starts a new village.
    fn arrive(&mut self, spot: Spot);
    /// Takes in what another thread found.
    fn merge(&mut self, other: Self);
    /// Hears the village's next conversation.
    fn hear(&mut self, engine: &mut Engine, village: &mut Village) {
        engine.advance(village, self);
    }
}

impl Run<'_> {
    /// The seed that replays the conversation at a spot.
    pub fn seed_of(&self, spot: Spot) -> DialogueSeed {
        DialogueSeed { village: village_seed(self.seed, spot.village), conversation: spot.conversation }
    }

    pub fn villages(&self) -> u64 {
        self.conversations.div_ceil(self.setup.conversations_per_village.into())
    }

    /// Runs it. `progress` is told the number of conversations in each village that finishes.
    pub fn collect<C: Collector>(
        &self,
        new: impl Fn() -> C + Sync,
        progress: impl Fn(u64) + Sync,
    ) -> Result<C, Cancelled> {
        let next = AtomicU64::new(0);
        let per_thread = rayon::broadcast(|_| {
            let mut worker = None;
            while let Some(index) = Some(next.fetch_add(1, Ordering::Relaxed)).filter(|&it| it < self.villages()) {
                let (engine, collector) = worker.get_or_insert_with(|| (Engine::new(self.tables), new()));
                progress(self.village(index, engine, collector)?);
            }
            Ok(worker.map(|(_, collector)| collector))
        });
        let mut collectors = per_thread.into_iter().collect::<Result<Vec<_>, _>>()?.into_iter().flatten();
        let mut all = collectors.next().unwrap_or_else(new);
        collectors.for_each(|more| all.merge(more));
        Ok(all)
    }

    /// Runs one village; the number of its conversations.
    #[inline(never)]
    pub(crate) fn village(&self, index: u64, engine: &mut Engine, into: &mut impl Collector) -> Result<u64, Cancelled> {
        let per_village = u64::from(self.setup.conversations_per_village);
        let count = per_village.min(self.conversations - index * per_village);
        engine.run_until(self.setup, village_seed(self.seed, index), |engine, village, conversation| {
            into.arrive(Spot { village: index, conversation });
            into.hear(engine, village);
            conversation + 1 == count as u32
        })?;
        Ok(count)
    }
}
