//! How often the talk leaves its thread, and where it has to.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Counts, Observed, Occurrences, Seen, Spot, add, ranked, share};
use crate::catalog::{Sym, word};
use crate::engine::{Line, Pick, SlotSource, StepKind};

/// The thread steps of a whole run.
#[derive(Debug, Clone, Default, Serialize)]
pub struct ThreadCounts {
    pub same: u64,
    pub sibling: u64,
    pub jump: u64,
    pub forced: u64,
    /// The share of steps that leave the thread. It is known only in the [`Drift`].
    pub drift: f64,
    /// By thread, slot source, variant and the stance called for. The last two may be [`Sym::NONE`].
    #[serde(skip)]
    pub(super) forced_at: Counts<(Sym, SlotSource, Sym, Sym), Occurrences>,
    /// By the thread before, the thread after, and whether they were forced.
    #[serde(skip)]
    pub(super) transitions: Counts<(Sym, Sym, bool)>,
}

impl ThreadCounts {
    #[inline(always)]
    pub(super) fn count(&mut self, spot: &Spot, line: &Line, pick: &Pick) {
        let Some(step) = pick.step else { return };
        match step.kind {
            StepKind::Same => self.same += 1,
            StepKind::Sibling => self.sibling += 1,
            StepKind::Jump => self.jump += 1,
        }
        let to = line.catalog.parts[pick.part].traits.thread.unwrap_or(Sym::NONE);
        *self.transitions.entry((step.from, to, step.forced)).or_default() += 1;
        if step.forced {
            self.forced += 1;
            let place = (step.from, pick.slot_source, line.state.get(word::VARIANT), step.stance);
            add(&mut self.forced_at, [(place, Occurrences::at(*spot))]);
        }
    }
}

#[derive(Debug, Serialize)]
pub struct Drift {
    pub threads: ThreadCounts,
    pub forced_drift: Vec<Seen<ForcedDrift>>,
    /// The most frequent first.
    pub transitions: Vec<Transition>,
}

/// A place where no eligible part had the thread.
#[derive(Debug, Serialize)]
pub struct ForcedDrift {
    pub thread: String,
    pub pool: String,
    pub variant: Option<String>,
    pub stance: Option<String>,
}

/// The steps from one thread to another, or to itself.
#[derive(Debug, Serialize)]
pub struct Transition {
    pub from: String,
    pub to: String,
    pub count: u64,
    pub forced: u64,
}

impl Drift {
    pub(super) fn new(observed: &Observed) -> Self {
        let (steps, ownership) = (observed.tally.threads.clone(), &observed.ownership);
        let forced_drift = observed.list(&steps.forced_at, |&(thread, source, variant, stance)| {
            let [variant, stance] = [variant, stance].map(|it| observed.name_if_any(it));
            let place =
                ForcedDrift { thread: observed.name(thread), pool: source.name(observed.catalog), variant, stance };
            (place, ownership.has_thread(thread) || ownership.has_slot_source(source))
        });
        let mut pairs = BTreeMap::<_, [u64; 2]>::new();
        for (&(from, to, forced), times) in &steps.transitions {
            pairs.entry([from, to].map(|it| observed.name(it))).or_default()[usize::from(forced)] += times;
        }
        let pairs = ranked(pairs.into_iter().map(|(names, [free, forced])| ((names, forced), free + forced)));
        let transitions = pairs.into_iter().map(|(([from, to], forced), count)| Transition { from, to, count, forced });
        let drift = share(steps.sibling + steps.jump, steps.same + steps.sibling + steps.jump);
        Self { threads: ThreadCounts { drift, ..steps }, forced_drift, transitions: transitions.collect() }
    }
}
