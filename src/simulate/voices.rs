//! Whether each voice has as many marked lines as its file asks for, and whether a few of them do all the work.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::AddAssign;

use serde::Serialize;

use super::repetition::{LineSet, RepeatedSet, Repetition};
use super::write_next::GapKind;
use super::{Counts, Observed, add, ranked, share};
use crate::catalog::{Sym, VoiceId};
use crate::engine::{Content, Line};

/// Targets are summed in whole numbers of this many to a line.
const TARGET_UNITS: f64 = 10_000.0;
/// A voice is below its target under this much of it, unless chance could explain it.
const CLOSE_ENOUGH: f64 = 0.85;
/// In standard deviations.
const BEYOND_CHANCE: f64 = 3.0;
/// Marked lines are overused when they make this share of a pool for their speakers, and this share are repeats.
const OVERUSE_SHARE: f64 = 0.3;
/// They must also be said this many times as often as the pool's parts are on average.
const OVERUSE_RATIO: f64 = 1.5;
const FEWEST_TIMES_SAID: u64 = 20;

#[derive(Default)]
pub(super) struct VoiceCounts {
    /// By culture voice and register.
    pub flavor: Counts<(VoiceId, Sym), FlavorCounts>,
    /// By line set and the speaker's culture voice.
    pub said: Counts<(LineSet, VoiceId)>,
}

/// Composed lines, with how many were marked and how many should have been.
#[derive(Clone, Copy, Default)]
pub(super) struct FlavorCounts {
    lines: u64,
    marked: u64,
    target: u64,
}

impl AddAssign for FlavorCounts {
    fn add_assign(&mut self, Self { lines, marked, target }: Self) {
        *self = Self { lines: self.lines + lines, marked: self.marked + marked, target: self.target + target };
    }
}

impl VoiceCounts {
    pub fn line(&mut self, line: &Line) {
        let Content::Composed { picks, speaker, flavor, marked, .. } = line.content else { return };
        let target = (f64::from(flavor).clamp(0.0, 1.0) * TARGET_UNITS).round() as u64;
        let counts = FlavorCounts { lines: 1, marked: marked.into(), target };
        add(&mut self.flavor, [((speaker.voice, line.register), counts)]);
        add(&mut self.said, picks.iter().map(|it| ((LineSet::of(&line.catalog.parts[it.part]), speaker.voice), 1)));
    }
}

#[derive(Debug, Serialize)]
pub struct Voices {
    /// Those that ask for flavor or have some, the furthest below their target first.
    pub voices: Vec<Voice>,
    #[serde(rename = "crowding")]
    pub overused_lines: Vec<OverusedLines>,
}

/// One culture voice.
#[derive(Debug, Serialize)]
pub struct Voice {
    #[serde(skip)]
    pub(super) id: VoiceId,
    pub voice: String,
    #[serde(flatten)]
    pub flavor: Flavor,
    pub below_target: bool,
    /// The busiest first.
    pub registers: Vec<(String, Flavor)>,
    /// Each with the lines that stayed plain because it had no marked part when one was due; the most first.
    pub pools_missing_marked_lines: Vec<(String, u64)>,
    pub own: bool,
}

/// The share of composed lines that should be marked, and that were.
#[derive(Debug, Clone, Copy, Serialize)]
pub struct Flavor {
    pub lines: u64,
    pub target: f64,
    pub actual: f64,
}

/// A few marked lines that make much of their pool.
#[derive(Debug, Serialize)]
pub struct OverusedLines {
    #[serde(flatten)]
    pub lines: RepeatedSet,
    /// Their share of the pool among the villagers who have the voice.
    pub share_for_speakers: f64,
}

impl Flavor {
    fn of(FlavorCounts { lines, marked, target }: FlavorCounts) -> Self {
        Self { lines, target: target as f64 / TARGET_UNITS / lines as f64, actual: share(marked, lines) }
    }
}

impl Voices {
    pub(super) fn new(observed: &Observed, repetition: &Repetition) -> Self {
        let mut by_voice = BTreeMap::<VoiceId, (FlavorCounts, Vec<_>, Counts<_>)>::new();
        for (&(voice, register), &counts) in &observed.detailed.voices.flavor {
            let (all, registers, _) = by_voice.entry(voice).or_default();
            *all += counts;
            registers.push((observed.name(register), Flavor::of(counts)));
        }
        for (gap, seen) in observed.detailed.gaps.found.iter().filter(|(gap, _)| gap.kind == GapKind::MissedFlavor) {
            add(&mut by_voice.entry(gap.voice).or_default().2, [(gap.pool, seen.problems)]);
        }
        by_voice.retain(|_, (all, ..)| all.target > 0 || all.marked > 0);
        let mut voices = Vec::from_iter(by_voice.into_iter().map(|(id, (all, mut registers, pools))| {
            registers.sort_by_cached_key(|(name, flavor)| (Reverse(flavor.lines), name.clone()));
            let pools = ranked(pools).into_iter().map(|(pool, times)| (observed.catalog.pools[pool].id.clone(), times));
            let (target, marked) = (all.target as f64 / TARGET_UNITS, all.marked as f64);
            Voice {
                id,
                voice: observed.catalog.voices[id].id.clone(),
                flavor: Flavor::of(all),
                below_target: marked < CLOSE_ENOUGH * target && target - marked > BEYOND_CHANCE * target.sqrt(),
                registers,
                pools_missing_marked_lines: pools.collect(),
                own: observed.ownership.has_voice(id),
            }
        }));
        let missing = |voice: &Voice| voice.flavor.target - voice.flavor.actual;
        voices.sort_by(|one, other| other.own.cmp(&one.own).then(missing(other).total_cmp(&missing(one))));
        Self { voices, overused_lines: overused(&observed.detailed.voices.said, &repetition.pools) }
    }
}

fn overused(said: &Counts<(LineSet, VoiceId)>, sets: &[RepeatedSet]) -> Vec<OverusedLines> {
    let (mut parts_said, mut from_pool) = (Counts::default(), Counts::<_, Counts<_>>::default());
    add(&mut parts_said, sets.iter().map(|it| (it.set.pool, it.group.parts)));
    said.iter().for_each(|(&(set, speaker), &times)| add(from_pool.entry(set.pool).or_default(), [(speaker, times)]));
    let repeated = sets.iter().filter(|it| it.marked && it.group.figures.repeat_rate >= OVERUSE_SHARE);
    Vec::from_iter(repeated.filter_map(|it| {
        let speakers = from_pool.get(&it.set.pool)?.iter();
        let by_speaker = speakers.filter_map(|(&speaker, all)| Some((said.get(&(it.set, speaker))?, all)));
        let (theirs, all) = by_speaker.fold((0, 0), |sum, (theirs, all)| (sum.0 + theirs, sum.1 + all));
        let (share_for_speakers, by_number) = (share(theirs, all), share(it.group.parts, parts_said[&it.set.pool]));
        (theirs >= FEWEST_TIMES_SAID && share_for_speakers >= OVERUSE_SHARE.max(OVERUSE_RATIO * by_number))
            .then(|| OverusedLines { lines: it.clone(), share_for_speakers })
    }))
}
