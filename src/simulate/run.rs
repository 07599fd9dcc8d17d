//! Running many villages on all threads, with a result that does not depend on how they were shared out.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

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
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    pub village: u64,
    pub conversation: u32,
}

/// An observer whose findings from different villages add up, in any order.
pub trait Collector: Observer + Send {
    /// The next conversation stands here. Conversation 0 starts a new village.
    fn arrive(&mut self, spot: Spot);
    /// Takes in what another thread found.
    fn merge(&mut self, other: Self);
}

impl Run<'_> {
    /// The seed that replays the conversation at a spot.
    pub fn seed_of(&self, spot: Spot) -> DialogueSeed {
        DialogueSeed { village: village_seed(self.seed, spot.village), conversation: spot.conversation }
    }

    /// The number of villages.
    pub fn villages(&self) -> u64 {
        self.conversations.div_ceil(self.setup.conversations_per_village.into())
    }

    /// Runs it. `progress` is told the number of conversations in each village that finishes.
    pub fn collect<C: Collector>(&self, collector: impl Fn() -> C + Sync, progress: impl Fn(u64) + Sync) -> C {
        let next = AtomicU64::new(0);
        let per_thread = rayon::broadcast(|_| {
            let mut worker = None;
            while let Some(index) = Some(next.fetch_add(1, Ordering::Relaxed)).filter(|&index| index < self.villages())
            {
                let (engine, collector) = worker.get_or_insert_with(|| (Engine::new(self.tables), collector()));
                progress(self.village(index, engine, collector));
            }
            worker.map(|(_, collector)| collector)
        });
        let merged = per_thread.into_iter().flatten().reduce(|mut all, more| {
            all.merge(more);
            all
        });
        merged.unwrap_or_else(collector)
    }

    /// Runs one village; the number of its conversations.
    #[inline(never)]
    pub(crate) fn village(&self, index: u64, engine: &mut Engine, collector: &mut impl Collector) -> u64 {
        let per_village = u64::from(self.setup.conversations_per_village);
        let count = per_village.min(self.conversations - index * per_village);
        let mut village = Village::new(self.setup, village_seed(self.seed, index));
        engine.forget();
        for conversation in 0..count as u32 {
            collector.arrive(Spot { village: index, conversation });
            engine.advance(&mut village, collector);
        }
        count
    }
}
