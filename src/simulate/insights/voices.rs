//! Whether each voice sounds as its file asks, and whether a few marked lines do all the work.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

use super::{Repetition, Sources, Want, Wear};
use crate::catalog::{PoolId, VoiceId};
use crate::simulate::ownership::own_first;
use crate::simulate::share;
use crate::simulate::survey::Flavor;

/// A voice falls short below this much of what it asks, unless chance could explain it.
const CLOSE_ENOUGH: f64 = 0.85;
/// In standard deviations.
const BEYOND_CHANCE: f64 = 3.0;
/// Marked lines crowd a pool when they make this share of it for their speakers, and this share of them are repeats.
const CROWDING_SHARE: f64 = 0.3;
/// They must also be heard this many times as often as the pool's parts are on average.
const CROWDING_RATIO: f64 = 1.5;
const FEWEST_HEARINGS: u64 = 20;

/// One culture voice.
#[derive(Debug, Serialize)]
pub struct VoiceFlavor {
    #[serde(skip)]
    pub(super) id: VoiceId,
    pub voice: String,
    #[serde(flatten)]
    pub flavor: FlavorFigures,
    pub falls_short: bool,
    /// The busiest first.
    pub registers: Vec<RegisterFlavor>,
    pub held_back_by: Vec<HeldBack>,
    pub own: bool,
}

/// The share of composed lines that should be marked, and that were.
#[derive(Debug, Clone, Copy, Serialize)]
pub struct FlavorFigures {
    pub lines: u64,
    pub asked: f64,
    pub achieved: f64,
}

#[derive(Debug, Serialize)]
pub struct RegisterFlavor {
    pub register: String,
    #[serde(flatten)]
    pub flavor: FlavorFigures,
}

/// A pool that had no marked part to offer when one was due, in lines that then stayed plain.
#[derive(Debug, Serialize)]
pub struct HeldBack {
    pub pool: String,
    pub count: u64,
}

/// A few marked lines that make much of their pool.
#[derive(Debug, Serialize)]
pub struct Crowding {
    pub pool: String,
    pub voice: String,
    pub share_of_pool: f64,
    /// The same, among the villagers who have the voice.
    pub share_for_speakers: f64,
    #[serde(flatten)]
    pub wear: Wear,
}

impl FlavorFigures {
    fn of(flavor: Flavor) -> Self {
        Self {
            lines: flavor.lines,
            asked: flavor.asked() / flavor.lines as f64,
            achieved: share(flavor.marked, flavor.lines),
        }
    }

    /// The share of what was asked that is missing.
    pub(super) fn shortfall(&self) -> f64 {
        1.0 - self.achieved / self.asked
    }
}

/// The voices that ask for flavor or have some, those furthest from it first.
pub(super) fn flavor(sources: &Sources) -> Vec<VoiceFlavor> {
    let (world, survey) = (&sources.run.tables.world, &sources.survey);
    let mut by_voice = BTreeMap::<VoiceId, (Flavor, Vec<RegisterFlavor>, BTreeMap<PoolId, u64>)>::new();
    for (&(voice, register), &flavor) in &survey.habits.flavor {
        let (all, registers, _) = by_voice.entry(voice).or_default();
        *all += flavor;
        registers.push(RegisterFlavor { register: world.name(register).to_owned(), flavor: FlavorFigures::of(flavor) });
    }
    for (gap, seen) in survey.gaps.found.iter().filter(|(gap, _)| gap.want == Want::MissedFlavor) {
        *by_voice.entry(gap.voice).or_default().2.entry(gap.pool).or_default() += seen.mishaps;
    }
    by_voice.retain(|_, (all, ..)| all.asked() > 0.0 || all.marked > 0);
    let voices = by_voice.into_iter().map(|(id, (all, mut registers, pools))| {
        registers.sort_by_cached_key(|it| (Reverse(it.flavor.lines), it.register.clone()));
        let held_back =
            pools.into_iter().map(|(pool, count)| HeldBack { pool: world.catalog.pools[pool].id.clone(), count });
        let mut held_back_by: Vec<_> = held_back.collect();
        held_back_by.sort_by_key(|it| Reverse(it.count));
        let (asked, marked) = (all.asked(), all.marked as f64);
        VoiceFlavor {
            id,
            voice: world.catalog.voices[id].id.clone(),
            flavor: FlavorFigures::of(all),
            falls_short: marked < CLOSE_ENOUGH * asked && asked - marked > BEYOND_CHANCE * asked.sqrt(),
            registers,
            held_back_by,
            own: sources.ownership.has_voice(id),
        }
    });
    let mut voices: Vec<_> = voices.collect();
    let missing = |voice: &VoiceFlavor| voice.flavor.asked - voice.flavor.achieved;
    voices.sort_by(|one, other| missing(other).total_cmp(&missing(one)));
    own_first(voices, |voice| voice.own)
}

/// In the order of `repetition`.
pub(super) fn crowding(sources: &Sources, repetition: &Repetition) -> Vec<Crowding> {
    let mut parts_said = BTreeMap::<PoolId, u64>::new();
    repetition.pools.iter().for_each(|it| *parts_said.entry(it.stock.pool).or_default() += it.wear.parts);
    let picks = &sources.survey.habits.picks;
    let mut from_pool = BTreeMap::<PoolId, BTreeMap<VoiceId, u64>>::new();
    for (&(stock, speaker), times) in picks {
        *from_pool.entry(stock.pool).or_default().entry(speaker).or_default() += times;
    }
    let worn = repetition.pools.iter().filter(|it| it.marked && it.wear.repeat_rate >= CROWDING_SHARE);
    let crowded = worn.filter_map(|it| {
        let by_speaker = from_pool
            .get(&it.stock.pool)?
            .iter()
            .filter_map(|(&speaker, all)| Some((picks.get(&(it.stock, speaker))?, all)));
        let (theirs, all) = by_speaker.fold((0, 0), |sum, (theirs, all)| (sum.0 + theirs, sum.1 + all));
        let (share_for_speakers, by_number) = (share(theirs, all), share(it.wear.parts, parts_said[&it.stock.pool]));
        (theirs >= FEWEST_HEARINGS && share_for_speakers >= CROWDING_SHARE.max(CROWDING_RATIO * by_number)).then(|| {
            Crowding {
                pool: it.pool.clone(),
                voice: it.voice.clone(),
                share_of_pool: it.share_of_pool,
                share_for_speakers,
                wear: it.wear,
            }
        })
    });
    crowded.collect()
}
