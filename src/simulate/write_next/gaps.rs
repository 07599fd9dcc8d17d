//! The places where a line was missing.

use std::ops::AddAssign;

use serde::Serialize;

use super::slot_needs::SlotNeeds;
use crate::catalog::{PartId, PoolId, Relation, SubjectId, Sym, VoiceId};
use crate::engine::{Content, Failure, Line, Pick, Profile, SlotFailure, SlotSource, SlotView, Stage, Tables};
use crate::run::{Counts, Spot};
use crate::simulate::repetition::REPEAT_WINDOW;

/// What goes wrong because there are too few lines.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum GapKind {
    FailedSteps,
    ForcedDrift,
    MissedFlavor,
    Repeats,
}

/// A kind of line that could be written. A condition that does not apply is [`Sym::NONE`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Gap {
    pub kind: GapKind,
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
pub struct GapCounts {
    /// The times that such a line was called for.
    pub needed: u64,
    /// The times that it went wrong.
    pub problems: u64,
    /// The lines of its kind that were eligible, summed over those times.
    pub eligible: u64,
    /// The villages in which one was called for.
    pub villages: u64,
    /// The first problem, and the part that was said there.
    pub first: Option<(Spot, Option<PartId>)>,
    last_village: Option<u64>,
}

/// Matches each line, and each failure, with the slots that led up to it.
pub struct Gaps<'t> {
    pub found: Counts<Gap, GapCounts>,
    tables: &'t Tables,
    slots: Vec<SlotNeeds>,
    /// Failed steps since the last line. They cost nothing if another of the topic's replies takes their place.
    failures: Vec<Gap>,
}

impl AddAssign for GapCounts {
    fn add_assign(&mut self, more: Self) {
        self.needed += more.needed;
        self.problems += more.problems;
        self.eligible += more.eligible;
        self.villages += more.villages;
        self.first = self.first.into_iter().chain(more.first).min();
    }
}

impl Gap {
    /// A plain line that would fit a slot.
    fn at(needs: &SlotNeeds, kind: GapKind, pool: PoolId, voice: VoiceId) -> Self {
        let SlotNeeds { subject, variant, stance, responds, persp, .. } = *needs;
        let answers = if let SlotSource::Answers(question) = needs.slot_source { question } else { Sym::NONE };
        let (marked, simple, thread) = (false, false, Sym::NONE);
        Self { kind, pool, voice, marked, simple, subject, variant, thread, stance, answers, responds, persp }
    }
}

impl<'t> Gaps<'t> {
    pub fn new(tables: &'t Tables) -> Self {
        Self { found: Counts::default(), tables, slots: Vec::new(), failures: Vec::new() }
    }

    pub fn slot(&mut self, slot: &SlotView) {
        self.slots.push(SlotNeeds::of(slot));
    }

    pub fn line(&mut self, spot: Spot, line: &Line, intervals: &[Option<u32>]) {
        if line.stage == Stage::Turn {
            self.failures.clear();
        }
        if let Content::Composed { picks, speaker, marked, .. } = line.content {
            // From the end, as the slots of moves that failed come first.
            for (pick, interval) in picks.iter().zip(intervals).rev() {
                let mut slots = std::iter::from_fn(|| self.slots.pop());
                let Some(needs) = slots.find(|it| it.slot_source == pick.slot_source) else { break };
                let is_repeat = interval.is_some_and(|interval| interval <= REPEAT_WINDOW);
                self.pick(spot, pick, &needs, is_repeat, (!marked).then_some(speaker));
            }
        }
        self.end(spot);
    }

    /// `plain_speaker` is there if the line has no marked part.
    fn pick(&mut self, spot: Spot, pick: &Pick, needs: &SlotNeeds, is_repeat: bool, plain_speaker: Option<&Profile>) {
        let catalog = &self.tables.catalog;
        let (part, said) = (&catalog.parts[pick.part], Some(pick.part));
        let traits = &part.traits;
        // A new line need be no more particular than the one that was said.
        let alike = Gap {
            subject: needs.subject.filter(|_| traits.subjects.0.is_some() || !traits.variants.is_empty()),
            variant: if traits.variants.is_empty() { Sym::NONE } else { needs.variant },
            responds: if traits.responds.is_empty() { Sym::NONE } else { needs.responds },
            persp: traits.persp.first().map(|&(slot, relation)| (slot.name, relation)),
            ..Gap::at(needs, GapKind::Repeats, part.pool, part.voice)
        };
        let eligible = if traits.marked { needs.marked } else { needs.plain };
        let simple = traits.marked && traits.simple;
        self.note(spot, Gap { marked: traits.marked, simple, ..alike }, eligible, is_repeat, said);
        if let Some(step) = pick.step.filter(|step| step.forced && needs.may_continue) {
            let voice = catalog.frames[needs.frame].voice;
            self.note(spot, Gap { kind: GapKind::ForcedDrift, voice, thread: step.from, ..alike }, 0, true, said);
        }
        if let Some(speaker) = plain_speaker.filter(|_| needs.wants_marked && needs.marked == 0) {
            let (voice, simple) = (speaker.voice, needs.needs_simple);
            let gap = Gap { kind: GapKind::MissedFlavor, voice, marked: true, simple, ..alike };
            self.note(spot, gap, 0, true, said);
        }
    }

    pub fn failed(&mut self, failure: &Failure) {
        let catalog = &self.tables.catalog;
        let is_the_one = |it: &&SlotNeeds| {
            (Some(it.frame), Some(it.slot_source)) == (failure.frame, failure.slot_source)
                && (it.plain + it.marked == 0 || failure.obstacle == SlotFailure::OnlyMarked)
        };
        let needs = self.slots.iter().find(is_the_one).filter(|needs| !needs.is_closed);
        self.failures.extend(needs.and_then(|needs| {
            let (pool, voice) = (self.pool_for(needs.slot_source)?, catalog.frames[needs.frame].voice);
            let gap = Gap::at(needs, GapKind::FailedSteps, pool, voice);
            let SlotSource::Responses(pair) = needs.slot_source else { return Some(gap) };
            Some(Gap { responds: catalog.pairs[pair].id, ..gap })
        }));
        self.slots.clear();
    }

    /// The pool to put a slot source's new lines in. Answers and replies are found in any pool.
    fn pool_for(&self, slot_source: SlotSource) -> Option<PoolId> {
        let catalog = &self.tables.catalog;
        if let SlotSource::Pool(pool) = slot_source {
            return Some(pool);
        }
        let beside_others = self.tables.blocks_of(slot_source).first().map(|block| catalog.parts[block.parts[0]].pool);
        beside_others.or_else(|| catalog.pools.find("townstead:answer"))
    }

    /// Counts the failures that nothing made up for.
    pub fn end(&mut self, spot: Spot) {
        self.slots.clear();
        while let Some(gap) = self.failures.pop() {
            self.note(spot, gap, 0, true, None);
        }
    }

    fn note(&mut self, spot: Spot, gap: Gap, eligible: u32, is_problem: bool, said: Option<PartId>) {
        let known = self.found.entry(gap).or_default();
        let villages = u64::from(known.last_village.replace(spot.village) != Some(spot.village));
        let (problems, first) = (is_problem.into(), is_problem.then_some((spot, said)));
        *known += GapCounts { needed: 1, problems, eligible: eligible.into(), villages, first, last_village: None };
    }
}
