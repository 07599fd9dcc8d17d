//! The counts of a run. This hears every line, so it does little with each; the survey does the rest.

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::counting::REPEAT_WINDOW;
use super::showcases::{Contents, Showcases};
use super::{Collector, Occurrences, Spot, share};
use crate::catalog::{PartId, Sym, Table, TopicId};
use crate::engine::{Content, Engine, Failure, Line, Observer, SlotSource, Stage, StateWriter, StepKind, Tables};
use crate::world::{Side, Village};

/// Everything counted in a run. All of it is whole numbers, so the order of merging cannot matter.
#[derive(Debug)]
pub struct Tally<'t> {
    pub totals: Totals,
    pub threads: Threads,
    pub parts: Table<PartId, Hearings>,
    /// The times that each topic's first turn was spoken.
    pub topics: Table<TopicId, u64>,
    pub forced_drift: FxHashMap<DriftPlace, Occurrences>,
    pub failures: FxHashMap<Failure, Occurrences>,
    /// By the part that asked.
    pub unanswered: FxHashMap<PartId, Occurrences>,
    /// By the part that opened the pair.
    pub unreplied: FxHashMap<PartId, Occurrences>,
    pub(super) showcases: Showcases,
    tables: &'t Tables,
    spot: Spot,
    /// Counts conversations, and jumps at a new village so that nothing from the last is a repeat.
    clock: u64,
    waiting: Option<(PartId, Side)>,
    here: Contents,
}

/// What one part came to.
#[derive(Debug, Clone, Copy, Default)]
pub struct Hearings {
    pub said: u64,
    pub repeats: u64,
    last_heard: u64,
    is_own: bool,
}

/// Counts of lines and of mishaps.
#[derive(Debug, Clone, Copy, Default, Serialize)]
pub struct Totals {
    pub failed_steps: u64,
    pub lines: u64,
    pub marked_lines: u64,
    pub pauses: u64,
    pub set_piece_lines: u64,
    pub unanswered_questions: u64,
    pub unreplied_pairs: u64,
}

/// Counts of thread steps.
#[derive(Debug, Clone, Copy, Default)]
pub struct Threads {
    pub same: u64,
    pub sibling: u64,
    pub jump: u64,
    pub forced: u64,
}

/// A place where no eligible part had the thread.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DriftPlace {
    pub thread: Sym,
    pub slot_source: SlotSource,
    /// The subject's variant, or [`Sym::NONE`].
    pub variant: Sym,
    /// The stance that the slot called for, or [`Sym::NONE`].
    pub stance: Sym,
}

impl Threads {
    /// The share of steps that leave the thread.
    pub fn drift(&self) -> f64 {
        share(self.sibling + self.jump, self.same + self.sibling + self.jump)
    }
}

impl<'t> Tally<'t> {
    /// An empty tally that will choose `samples` conversations by the parts that are the writer's `own`.
    pub fn new(tables: &'t Tables, own: &Table<PartId, bool>, samples: usize) -> Self {
        Self {
            totals: Totals::default(),
            threads: Threads::default(),
            parts: own.map(|&is_own| Hearings { is_own, ..Hearings::default() }),
            topics: tables.catalog.topics.map(|_| 0),
            forced_drift: FxHashMap::default(),
            failures: FxHashMap::default(),
            unanswered: FxHashMap::default(),
            unreplied: FxHashMap::default(),
            showcases: Showcases::new(samples),
            tables,
            spot: Spot::default(),
            clock: 0,
            waiting: None,
            here: Contents::default(),
        }
    }

    /// The share of spoken parts that were repeats.
    pub fn repeat_rate(&self) -> f64 {
        share(self.parts.iter().map(|part| part.repeats).sum(), self.parts.iter().map(|part| part.said).sum())
    }

    /// Settles whether `next`, or the end of the conversation, took up what the last line left waiting.
    #[inline(always)]
    fn settle(&mut self, next: Option<(Side, &[crate::engine::Pick])>) {
        let Some((part, side)) = self.waiting.take() else { return };
        let (catalog, effect) = (&self.tables.catalog, self.tables.effect(part));
        let takes_it_up = |pick: &crate::engine::Pick| {
            let traits = &catalog.parts[pick.part].traits;
            effect.opens.map_or(traits.answers == effect.asks, |pair| traits.responds.contains(&pair))
        };
        if next.is_some_and(|(speaker, picks)| speaker != side && (picks.is_empty() || picks.iter().any(takes_it_up))) {
            return;
        }
        let (total, by_part) = match effect.asks {
            Some(_) => (&mut self.totals.unanswered_questions, &mut self.unanswered),
            None => (&mut self.totals.unreplied_pairs, &mut self.unreplied),
        };
        *total += 1;
        Occurrences::add(by_part, part, Occurrences::at(self.spot));
    }
}

impl Observer for Tally<'_> {
    #[inline(always)]
    fn line(&mut self, line: &Line) {
        self.settle(Some((line.side, line.picks())));
        self.totals.lines += 1;
        self.here.lines += 1;
        if let Some(topic) = line.topic.filter(|_| line.stage == Stage::FirstTurn) {
            self.topics[topic] += 1;
            self.here.topics += 1;
            self.here.last_topic = Some(topic);
        }
        let Content::Composed { picks, marked, .. } = line.content else {
            self.totals.set_piece_lines += 1;
            return;
        };
        self.totals.marked_lines += u64::from(marked);
        for pick in picks {
            let hearings = &mut self.parts[pick.part];
            hearings.said += 1;
            hearings.repeats += u64::from(self.clock - hearings.last_heard <= REPEAT_WINDOW.into());
            hearings.last_heard = self.clock;
            self.here.own_parts += u32::from(hearings.is_own);
            let Some(step) = pick.step else { continue };
            match step.kind {
                StepKind::Same => self.threads.same += 1,
                StepKind::Sibling => self.threads.sibling += 1,
                StepKind::Jump => self.threads.jump += 1,
            }
            if step.forced {
                self.threads.forced += 1;
                let variant = line.state.get(crate::catalog::word::VARIANT);
                let place =
                    DriftPlace { thread: step.from, slot_source: pick.slot_source, variant, stance: step.stance };
                Occurrences::add(&mut self.forced_drift, place, Occurrences::at(self.spot));
            }
        }
        if line.state.is_due() {
            let (tables, catalog) = (self.tables, &self.tables.catalog);
            let mut parts = picks.iter().rev().map(|pick| pick.part);
            let asker = parts.clone().next().filter(|&part| tables.effect(part).asks.is_some());
            let opener = parts.find(|&part| tables.effect(part).opens.is_some());
            let is_required =
                |&part: &PartId| tables.effect(part).opens.is_some_and(|it| catalog.pairs[it].is_declared_required());
            self.waiting = asker.or(opener.filter(is_required)).map(|part| (part, line.side));
        }
    }

    fn failed(&mut self, failure: &Failure) {
        self.totals.failed_steps += 1;
        Occurrences::add(&mut self.failures, *failure, Occurrences::at(self.spot));
    }

    fn pause(&mut self) {
        self.totals.pauses += 1;
    }

    fn end(&mut self) {
        self.settle(None);
        self.showcases.offer(self.spot, self.here);
    }
}

impl Collector for Tally<'_> {
    fn arrive(&mut self, spot: Spot) {
        self.clock += if spot.conversation == 0 { u64::from(REPEAT_WINDOW) + 1 } else { 1 };
        (self.spot, self.here) = (spot, Contents::default());
    }

    fn hear(&mut self, engine: &mut Engine, village: &mut Village) {
        engine.advance_inlined(village, self);
    }

    fn merge(&mut self, other: Self) {
        macro_rules! add {
            ($group:ident: $($count:ident)*) => { $(self.$group.$count += other.$group.$count;)* };
        }
        add!(totals: failed_steps lines marked_lines pauses set_piece_lines unanswered_questions unreplied_pairs);
        add!(threads: same sibling jump forced);
        for (own, more) in self.parts.iter_mut().zip(other.parts.iter()) {
            own.said += more.said;
            own.repeats += more.repeats;
        }
        self.topics.iter_mut().zip(other.topics.iter()).for_each(|(own, more)| *own += more);
        Occurrences::merge(&mut self.forced_drift, other.forced_drift);
        Occurrences::merge(&mut self.failures, other.failures);
        Occurrences::merge(&mut self.unanswered, other.unanswered);
        Occurrences::merge(&mut self.unreplied, other.unreplied);
        self.showcases.merge(other.showcases);
    }
}
