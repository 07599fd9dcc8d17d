//! Finding a dialogue that shows each effect.

use super::effects::{Effect, Group, What};
use crate::cancel::Cancelled;
use crate::catalog::Catalog;
use crate::engine::{Failure, Line, Observer, SlotSource, Stage};
use crate::run::{Collector, Run, Spot};
use crate::simulate::Seeds;

/// Each seed costs a replay of its village.
const MOST_SEEDS: usize = 24;
const CONVERSATIONS: u64 = 6_000;

/// The first conversation that shows each effect.
struct Finder<'f> {
    catalog: &'f Catalog,
    effects: &'f [&'f mut Effect],
    first: Vec<Option<Spot>>,
    spot: Spot,
}

impl Finder<'_> {
    fn note(&mut self, shows: impl Fn(&Effect) -> bool) {
        for (first, effect) in self.first.iter_mut().zip(self.effects) {
            *first = first.or_else(|| shows(effect).then_some(self.spot));
        }
    }
}

impl Observer for Finder<'_> {
    fn line(&mut self, line: &Line) {
        let catalog = self.catalog;
        let parts = || line.picks().iter().map(|pick| &catalog.parts[pick.part]);
        self.note(|effect| match (&effect.what, &effect.group) {
            (What::Fails { .. }, _) => false,
            (What::Lost { lines } | What::Died { lines } | What::Revived { lines }, _) => {
                line.said().any(|said| lines.iter().any(|key| key == catalog.key(said)))
            }
            (_, Group::Topic(id)) => {
                line.stage == Stage::FirstTurn && line.topic.is_some_and(|it| catalog.name(catalog.topics[it].id) == id)
            }
            (_, Group::Pool(id)) => parts().any(|part| catalog.pools[part.pool].id == *id),
            (_, Group::Voice(id)) => parts().any(|part| catalog.voices[part.voice].id == *id),
        });
    }

    fn failed(&mut self, failure: &Failure) {
        let Some(SlotSource::Pool(pool)) = failure.slot_source else { return };
        let group = Group::Pool(self.catalog.pools[pool].id.clone());
        self.note(|effect| matches!(effect.what, What::Fails { without_mods: false, .. }) && effect.group == group);
    }
}

impl Collector for Finder<'_> {
    fn arrive(&mut self, spot: Spot) {
        self.spot = spot;
    }

    fn merge(&mut self, other: Self) {
        for (first, more) in self.first.iter_mut().zip(other.first) {
            *first = first.iter().copied().chain(more).min();
        }
    }
}

/// What is lost or has become rare is shown in the old version, and the rest in the new.
pub(super) fn find(runs: [&Run; 2], effects: &mut [Effect]) -> Result<(), Cancelled> {
    let is_old = |effect: &Effect| match effect.what {
        What::Lost { .. } | What::Died { .. } | What::NeedsMod { .. } => true,
        What::Heard { old, new } | What::Marked { old, new } => new < old,
        _ => false,
    };
    let (old, new): (Vec<_>, Vec<_>) = effects.iter_mut().take(MOST_SEEDS).partition(|effect| is_old(effect));
    for (run, mut effects, seed_is_old) in [(runs[0], old, true), (runs[1], new, false)] {
        if effects.is_empty() {
            continue;
        }
        let (run, catalog) =
            (&Run { conversations: run.conversations.min(CONVERSATIONS), ..*run }, &run.tables.catalog);
        let finder = || Finder { catalog, effects: &effects, first: vec![None; effects.len()], spot: Spot::default() };
        let (first, seeds) = (run.collect(finder, |_| ())?.first, Seeds::new(run));
        for (effect, first) in effects.iter_mut().zip(first) {
            (effect.seed, effect.seed_is_old) = (first.map(|spot| seeds.at(spot)), seed_is_old);
        }
    }
    Ok(())
}
