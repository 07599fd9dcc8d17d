//! The places where a line was wanting.

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::openings::Opening;
use crate::catalog::{PartId, PoolId, Relation, SubjectId, Sym, VoiceId};
use crate::engine::{Content, Failure, Line, Pick, Profile, SlotFailure, SlotSource, SlotView, Stage, Tables};
use crate::simulate::Spot;
use crate::simulate::counting::REPEAT_WINDOW;

/// What goes wrong for want of lines.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Want {
    FailedSteps,
    ForcedDrift,
    MissedFlavor,
    Repeats,
}

/// A kind of line that could be written. A condition that does not apply is [`Sym::NONE`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::simulate) struct Gap {
    pub want: Want,
    pub pool: PoolId,
    pub voice: VoiceId,
    pub marked: bool,
    pub simple: bool,
    pub subject: Option<SubjectId>,
    pub variant: Sym,
    pub thread: Sym,
    pub stance: Sym,
    pub answers: Sym,
    pub responds: Sym,
    pub persp: Option<(Sym, Relation)>,
}

/// What was seen at one gap.
#[derive(Debug, Clone, Copy, Default)]
pub(in crate::simulate) struct Evidence {
    /// The times that such a line was called for.
    pub traffic: u64,
    /// The times that it went wrong.
    pub mishaps: u64,
    /// The lines of its kind that were eligible, summed over the traffic.
    pub eligible: u64,
    /// The villages that had any traffic.
    pub villages: u64,
    /// The first mishap, and the part that was said there.
    pub first: Option<(Spot, Option<PartId>)>,
    last_village: Option<u64>,
}

/// Matches each line, and each failure, with the slots that led up to it.
pub(in crate::simulate) struct Gaps<'t> {
    pub found: FxHashMap<Gap, Evidence>,
    tables: &'t Tables,
    openings: Vec<Opening>,
    /// Failed steps since the last line. They cost nothing if another of the topic's replies takes their place.
    failures: Vec<Gap>,
}

impl Evidence {
    fn add(&mut self, more: Self) {
        self.traffic += more.traffic;
        self.mishaps += more.mishaps;
        self.eligible += more.eligible;
        self.villages += more.villages;
        self.first = self.first.into_iter().chain(more.first).min();
    }
}

impl Gap {
    /// A plain line that would fit an opening.
    fn at(opening: &Opening, want: Want, pool: PoolId, voice: VoiceId) -> Self {
        let Opening { subject, variant, stance, responds, persp, .. } = *opening;
        let answers = if let SlotSource::Answers(question) = opening.slot_source { question } else { Sym::NONE };
        Self {
            want,
            pool,
            voice,
            marked: false,
            simple: false,
            subject,
            variant,
            thread: Sym::NONE,
            stance,
            answers,
            responds,
            persp,
        }
    }
}

impl<'t> Gaps<'t> {
    pub(super) fn new(tables: &'t Tables) -> Self {
        Self { found: FxHashMap::default(), tables, openings: Vec::new(), failures: Vec::new() }
    }

    pub(super) fn slot(&mut self, slot: &SlotView) {
        self.openings.push(Opening::of(slot));
    }

    pub(super) fn line(&mut self, spot: Spot, line: &Line, intervals: &[Option<u32>]) {
        if line.stage == Stage::Turn {
            self.failures.clear();
        }
        if let Content::Composed { picks, speaker, marked, .. } = line.content {
            // From the end, as the openings of moves that were tried in vain come first.
            for (pick, interval) in picks.iter().zip(intervals).rev() {
                let Some(opening) =
                    std::iter::from_fn(|| self.openings.pop()).find(|it| it.slot_source == pick.slot_source)
                else {
                    break;
                };
                let is_repeat = interval.is_some_and(|interval| interval <= REPEAT_WINDOW);
                self.pick(spot, pick, &opening, is_repeat, (!marked).then_some(speaker));
            }
        }
        self.end(spot);
    }

    /// `plain_speaker` is there if the line has no marked part.
    fn pick(&mut self, spot: Spot, pick: &Pick, opening: &Opening, is_repeat: bool, plain_speaker: Option<&Profile>) {
        let catalog = &self.tables.catalog;
        let (part, said) = (&catalog.parts[pick.part], Some(pick.part));
        let traits = &part.traits;
        // A new line need be no more particular than the one that was said.
        let alike = Gap {
            subject: opening.subject.filter(|_| traits.subjects.0.is_some() || !traits.variants.is_empty()),
            variant: if traits.variants.is_empty() { Sym::NONE } else { opening.variant },
            responds: if traits.responds.is_empty() { Sym::NONE } else { opening.responds },
            persp: traits.persp.first().map(|&(slot, relation)| (slot.name, relation)),
            ..Gap::at(opening, Want::Repeats, part.pool, part.voice)
        };
        let eligible = if traits.marked { opening.marked } else { opening.plain };
        let simple = traits.marked && traits.simple;
        self.note(spot, Gap { marked: traits.marked, simple, ..alike }, eligible, is_repeat, said);
        if let Some(step) = pick.step.filter(|step| step.forced && opening.may_continue) {
            let voice = catalog.frames[opening.frame].voice;
            self.note(spot, Gap { want: Want::ForcedDrift, voice, thread: step.from, ..alike }, 0, true, said);
        }
        if let Some(speaker) = plain_speaker.filter(|_| opening.wants_marked && opening.marked == 0) {
            let gap = Gap {
                want: Want::MissedFlavor,
                voice: speaker.voice,
                marked: true,
                simple: opening.needs_simple,
                ..alike
            };
            self.note(spot, gap, 0, true, said);
        }
    }

    pub(super) fn failed(&mut self, failure: &Failure) {
        let catalog = &self.tables.catalog;
        let is_the_one = |it: &&Opening| {
            (Some(it.frame), Some(it.slot_source)) == (failure.frame, failure.slot_source)
                && (it.plain + it.marked == 0 || failure.obstacle == SlotFailure::OnlyMarked)
        };
        let opening = self.openings.iter().find(is_the_one).filter(|opening| !opening.is_closed);
        self.failures.extend(opening.and_then(|opening| {
            let gap = Gap::at(
                opening,
                Want::FailedSteps,
                self.home_of(opening.slot_source)?,
                catalog.frames[opening.frame].voice,
            );
            let owed = if let SlotSource::Responses(pair) = opening.slot_source {
                catalog.pairs[pair].id
            } else {
                gap.responds
            };
            Some(Gap { responds: owed, ..gap })
        }));
        self.openings.clear();
    }

    /// The pool to put a slot source's new lines in. Answers and replies are found in any pool.
    fn home_of(&self, slot_source: SlotSource) -> Option<PoolId> {
        let catalog = &self.tables.catalog;
        if let SlotSource::Pool(pool) = slot_source {
            return Some(pool);
        }
        let beside_others = self.tables.blocks_of(slot_source).first().map(|block| catalog.parts[block.parts[0]].pool);
        beside_others.or_else(|| catalog.pools.find("townstead:answer"))
    }

    /// Counts the failures that nothing made up for.
    pub(super) fn end(&mut self, spot: Spot) {
        self.openings.clear();
        while let Some(gap) = self.failures.pop() {
            self.note(spot, gap, 0, true, None);
        }
    }

    fn note(&mut self, spot: Spot, gap: Gap, eligible: u32, is_mishap: bool, said: Option<PartId>) {
        let known = self.found.entry(gap).or_default();
        let is_new_village = known.last_village.replace(spot.village) != Some(spot.village);
        known.add(Evidence {
            traffic: 1,
            mishaps: is_mishap.into(),
            eligible: eligible.into(),
            villages: is_new_village.into(),
            first: is_mishap.then_some((spot, said)),
            last_village: None,
        });
    }

    pub(super) fn merge(&mut self, other: Self) {
        other.found.into_iter().for_each(|(gap, more)| self.found.entry(gap).or_default().add(more));
    }
}
