//! The observer of a whole run. It hears every line, so it does little with each.

use serde::Serialize;

use super::drift::ThreadCounts;
use super::failures::FailureCounts;
use super::repetition::{REPEAT_WINDOW, SaidCounts};
use super::samples::{Contents, Samples};
use super::seeds::Transcript;
use super::{Collector, Occurrences, Spot, add};
use crate::catalog::{BySayable, Table, TopicId, VoiceId};
use crate::engine::{Content, Engine, Failure, Line, Observer, Stage, Tables};
use crate::world::{Scene, Village};

/// Everything counted in a run. All of it is whole numbers, so the order of merging cannot matter.
pub struct Tally<'t> {
    pub totals: Totals,
    pub threads: ThreadCounts,
    pub said: BySayable<SaidCounts>,
    /// The times that each topic's first turn was spoken.
    pub topics: Table<TopicId, u64>,
    /// By the speaker's voice: the marked lines, and all composed lines.
    pub marked: Table<VoiceId, [u64; 2]>,
    pub failures: FailureCounts,
    pub(super) samples: Samples,
    pub(super) transcript: Transcript,
    tables: &'t Tables,
    spot: Spot,
    /// Counts conversations, and jumps at a new village so that nothing from the last is a repeat.
    clock: u64,
    here: Contents,
}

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

impl<'t> Tally<'t> {
    /// An empty tally that will choose `samples` conversations by the lines that are the writer's `own`.
    pub fn new(tables: &'t Tables, own: &BySayable<bool>, samples: usize) -> Self {
        let (totals, threads, failures, spot, clock, here) = Default::default();
        let said = own.map(|&is_own| SaidCounts { is_own, ..SaidCounts::default() });
        let topics = tables.catalog.topics.map(|_| 0);
        let marked = tables.catalog.voices.map(|_| [0; 2]);
        Self {
            totals,
            threads,
            said,
            topics,
            marked,
            failures,
            samples: Samples::new(samples),
            transcript: Transcript::default(),
            tables,
            spot,
            clock,
            here,
        }
    }

    /// How many different things it has noted a first spot for.
    pub(super) fn first_spots(&self) -> usize {
        self.failures.failed.len() + self.failures.ignored.len() + self.threads.forced_at.len()
    }
}

impl Observer for Tally<'_> {
    #[inline(always)]
    fn begin(&mut self, scene: &Scene) {
        self.transcript.begin(scene);
    }

    #[inline(always)]
    fn line(&mut self, line: &Line) {
        self.transcript.line(line);
        self.failures.check_reply(self.tables, &self.spot, Some((line.side, line.picks())), &mut self.totals);
        self.totals.lines += 1;
        self.here.lines += 1;
        if let Some(topic) = line.topic.filter(|_| line.stage == Stage::FirstTurn) {
            self.topics[topic] += 1;
            self.here.topics += 1;
            self.here.last_topic = Some(topic);
        }
        let Content::Composed { picks, marked, speaker, .. } = line.content else {
            self.totals.set_piece_lines += 1;
            if let Some(counts) = line.set_piece().map(|id| &mut self.said[id]) {
                counts.count(self.clock);
                self.here.own_parts += u32::from(counts.is_own);
            }
            return;
        };
        self.totals.marked_lines += u64::from(marked);
        let [marked_lines, lines] = &mut self.marked[speaker.voice];
        *marked_lines += u64::from(marked);
        *lines += 1;
        for pick in picks {
            let counts = &mut self.said[pick.part];
            counts.count(self.clock);
            self.here.own_parts += u32::from(counts.is_own);
            self.threads.count(&self.spot, line, pick);
        }
        self.failures.expect_reply(self.tables, line, picks);
    }

    fn failed(&mut self, failure: &Failure) {
        self.totals.failed_steps += 1;
        add(&mut self.failures.failed, [(*failure, Occurrences::at(self.spot))]);
    }

    fn pause(&mut self) {
        self.totals.pauses += 1;
    }

    fn end(&mut self) {
        self.failures.check_reply(self.tables, &self.spot, None, &mut self.totals);
        self.samples.offer(self.spot, self.here);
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
        macro_rules! sum {
            ($group:ident: $($count:ident)*) => { $(self.$group.$count += other.$group.$count;)* };
        }
        sum!(totals: failed_steps lines marked_lines pauses set_piece_lines unanswered_questions unreplied_pairs);
        sum!(threads: same sibling jump forced);
        for (own, more) in self.said.iter_mut().zip(other.said.iter()) {
            own.said += more.said;
            own.repeats += more.repeats;
        }
        self.topics.iter_mut().zip(other.topics.iter()).for_each(|(own, more)| *own += more);
        self.marked.iter_mut().flatten().zip(other.marked.iter().flatten()).for_each(|(own, more)| *own += more);
        add(&mut self.threads.forced_at, other.threads.forced_at);
        add(&mut self.threads.transitions, other.threads.transitions);
        add(&mut self.failures.failed, other.failures.failed);
        add(&mut self.failures.ignored, other.failures.ignored);
        self.samples.merge(other.samples);
    }
}
