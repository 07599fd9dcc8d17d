//! The topics, pools and voices that are heard, repeat or fail more or less than chance explains.

use std::collections::{BTreeMap, BTreeSet};

use super::batch::Batch;
use super::edits::Renamed;
use super::effects::{Effect, Group, What};
use super::noise::{Ratio, Shift, critical_value};
use crate::catalog::{Catalog, PoolId, Table, VoiceId};
use crate::format::{DEFAULT_NAMESPACE, qualify};
use crate::limits::Rate;

/// A rate is shown when it changes by this factor, and is damage when it falls to this share of what it was.
const NOTICED_FACTOR: f64 = 1.33;
const SHRUNK_BELOW: f64 = 0.25;
/// A topic takes over when its share of all topics passes this, is three times an even share, and has doubled.
const TAKES_OVER: f64 = 0.35;
/// A pool's share of repeats or failures is shown when it moves by the first, and is damage when it rises by the second.
const NOTICED_POINTS: f64 = 0.05;
const DAMAGING_POINTS: f64 = 0.25;
/// What is heard less often than this in a conversation is too rare for a shift in it to be damage.
const RARE: f64 = 0.002;
/// A rarer topic that comes to need a mod was probably about that mod all along.
const COMMON: f64 = 0.05;

/// One group in one batch.
#[derive(Debug, Clone, Copy, Default)]
struct Counts {
    heard: u64,
    marked: u64,
    /// These two are for a pool.
    repeats: Ratio,
    failures: Ratio,
}

/// For each batch.
type Series = Vec<Counts>;

fn by_group(catalog: &Catalog, batches: &[Batch], renamed: &[Renamed]) -> BTreeMap<Group, Series> {
    let name = |kind: &str, id: &str| {
        let new = renamed.iter().find(|it| it.kind == kind && qualify(&it.old, DEFAULT_NAMESPACE) == id);
        new.map_or_else(|| id.to_owned(), |it| qualify(&it.new, DEFAULT_NAMESPACE))
    };
    let series = || vec![Counts::default(); batches.len()];
    let (mut topics, mut pools, mut voices) =
        (catalog.topics.map(|_| series()), catalog.pools.map(|_| series()), catalog.voices.map(|_| series()));
    let rates: Table<PoolId, _> =
        catalog.pools.ids().map(|id| [Rate::repeats(catalog, id), Rate::failures(catalog, id)]).collect();
    for (at, batch) in batches.iter().enumerate() {
        catalog.topics.ids().for_each(|id| topics[id][at].heard = batch.topics[id]);
        for (id, part) in catalog.spoken_parts() {
            for counts in [&mut pools[part.pool][at], &mut voices[part.voice][at]] {
                counts.heard += u64::from(batch.said[id]);
                counts.marked += u64::from(batch.said[id]) * u64::from(part.traits.marked);
            }
        }
        for (id, [repeats, failures]) in rates.entries() {
            (pools[id][at].repeats, pools[id][at].failures) = (batch.ratio(repeats), batch.ratio(failures));
        }
    }
    let topics =
        catalog.topics.entries().map(|(id, it)| (Group::Topic(name("topic", catalog.name(it.id))), topics[id].clone()));
    let pools = catalog.pools.entries().map(|(id, it)| (Group::Pool(name("pool", &it.id)), pools[id].clone()));
    let own_voices = catalog.voices.entries().filter(|it| it.0 != VoiceId::COMMON);
    topics
        .chain(pools)
        .chain(own_voices.map(|(id, it)| (Group::Voice(name("voice", &it.id)), voices[id].clone())))
        .collect()
}

/// `without_mods` says that both runs had no other mods; then only what needs one now is of interest.
pub(super) fn find(
    catalogs: [&Catalog; 2],
    runs: &[Vec<Batch>; 2],
    renamed: &[Renamed],
    without_mods: bool,
) -> Vec<Effect> {
    let sides = [by_group(catalogs[0], &runs[0], renamed), by_group(catalogs[1], &runs[1], &[])];
    let (groups, batches) = (BTreeSet::from_iter(sides.iter().flat_map(BTreeMap::keys)), runs[0].len());
    let (critical, nothing) = (critical_value(4 * groups.len(), batches), vec![Counts::default(); batches]);
    let topics_heard =
        runs.each_ref().map(|run| Vec::from_iter(run.iter().map(|batch| batch.topics.iter().sum::<u64>())));
    let even_share =
        1.0 / catalogs[1].topics.ids().filter(|&id| runs[1].iter().any(|it| it.topics[id] > 0)).count() as f64;
    let mut effects = Vec::new();
    for group in groups {
        let series = sides.each_ref().map(|side| side.get(group).unwrap_or(&nothing));
        let shift = |ratio: &dyn Fn(Counts, usize, usize) -> Ratio| {
            Shift::of((0..batches).map(|at| [0, 1].map(|side| ratio(series[side][at], side, at))))
        };
        let is_real = |shift: &Shift| (shift.new - shift.old).abs() > shift.error * critical;
        let rate = |count: fn(Counts) -> u64| {
            shift(&|it, side, at| Ratio { part: count(it), whole: runs[side][at].conversations })
        };
        let (heard, tried) = (rate(|it| it.heard), rate(|it| it.failures.whole));
        let mut add = |what, is_damage| effects.push(Effect::new(group.clone(), what, is_damage));

        if matches!(group, Group::Pool(_)) && tried.old.min(tried.new) > RARE {
            let (fails @ Shift { old, new, .. }, repeats) =
                (shift(&|it, _, _| it.failures), shift(&|it, _, _| it.repeats));
            if is_real(&fails) && (new - old).abs() > NOTICED_POINTS && (!without_mods || new - old > DAMAGING_POINTS) {
                add(What::Fails { old, new, without_mods }, new - old > DAMAGING_POINTS);
            }
            if !without_mods
                && is_real(&repeats)
                && heard.old.min(heard.new) > RARE
                && (repeats.new - repeats.old).abs() > NOTICED_POINTS
            {
                add(What::Repeats { old: repeats.old, new: repeats.new }, repeats.new - repeats.old > DAMAGING_POINTS);
            }
        }
        if without_mods {
            if matches!(group, Group::Topic(_))
                && heard.old > COMMON
                && heard.new == 0.0
                && sides[1].contains_key(group)
            {
                add(What::NeedsMod { old: 100.0 * heard.old }, true);
            }
            continue;
        }
        let Shift { old, new, .. } = shift(&|it, side, at| Ratio { part: it.heard, whole: topics_heard[side][at] });
        if matches!(group, Group::Topic(_)) && is_real(&heard) && new > TAKES_OVER.max(3.0 * even_share).max(2.0 * old)
        {
            add(What::TakesOver { old, new }, true);
            continue;
        }
        let is_noticed = |it: &Shift| is_real(it) && it.old.max(it.new) > NOTICED_FACTOR * it.old.min(it.new);
        // What is gone altogether is told of by its lost or dead lines.
        let has_shrunk = |it: &Shift| it.old > RARE && it.new < SHRUNK_BELOW * it.old && sides[1].contains_key(group);
        let marked = Some(rate(|it| it.marked)).filter(|it| matches!(group, Group::Voice(_)) && is_noticed(it));
        if let Some(it) = marked.filter(|it| !is_noticed(&heard) || has_shrunk(it) && !has_shrunk(&heard)) {
            add(What::Marked { old: 100.0 * it.old, new: 100.0 * it.new }, has_shrunk(&it));
        } else if is_noticed(&heard) {
            add(What::Heard { old: 100.0 * heard.old, new: 100.0 * heard.new }, has_shrunk(&heard));
        }
    }
    // Topics and voices first, as the shifts of pools mostly follow from theirs.
    effects.sort_by_key(|it| {
        (!matches!(it.what, What::TakesOver { .. }), !it.is_damage, matches!(it.group, Group::Pool(_)))
    });
    effects
}
