//! The course of an encounter: opening, topics, pauses and closing, and the replies that cannot wait.

use super::conversation::{Conversation, Request};
use super::{Observer, Stage};
use crate::catalog::{Catalog, Context, Encounter, MoveId, PoolId, Sequence, SubjectId, Sym, Topic, word};
use crate::world::Side;

const MOST_FRUITLESS_PICKS: u32 = 4;
const LEAVING_TICKS: u32 = 400;

/// The rules that a conversation in one context runs by.
#[derive(Debug, Clone, Copy)]
pub struct Rules<'c> {
    /// `None` when a conversation is only one bare topic.
    pub encounter: Option<&'c Encounter>,
    pub context: Context,
    /// False at a hangout that has no encounter of its own.
    pub is_hangout: bool,
    pub bridge: Option<PoolId>,
    /// The line total at which the closing starts.
    pub line_cap: u32,
    /// The conversation is cut off here.
    pub tick_cap: u32,
}

impl<'c> Rules<'c> {
    /// The rules for a context.
    pub fn new(catalog: &'c Catalog, context: Context) -> Self {
        let can_compose = !catalog.frames.is_empty() && !catalog.parts.is_empty();
        let own = catalog.encounter(context).filter(|_| can_compose);
        let encounter = own.or_else(|| catalog.encounter(Context::Idle).filter(|_| can_compose));
        let is_hangout = own.is_some() && context == Context::Hangout;
        let (line_cap, tick_cap) = if is_hangout { (90, 24_000) } else { (28, 3_600) };
        Self { encounter, context, is_hangout, bridge: own.and_then(|own| own.bridge), line_cap, tick_cap }
    }
}

/// The register of a line on a topic: the turn's, else the subject's, else the topic's.
pub fn line_register(catalog: &Catalog, topic: &Topic, subject: Option<SubjectId>, turn: Option<usize>) -> Sym {
    let of_subject = || subject.map_or(topic.register, |subject| catalog.subjects[subject].register);
    turn.and_then(|turn| topic.turns[turn].register).unwrap_or_else(of_subject)
}

/// Why the topics come to an end.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Stop {
    /// The two have had enough. Straight after the opening, the first goodbye may take up what is due.
    Done {
        in_opening: bool,
    },
    LineCap,
    /// Not one topic could be raised, so there is no closing either.
    NoTopic,
    OutOfTime,
}

impl<O: Observer> Conversation<'_, '_, O> {
    pub(super) fn run(&mut self) {
        self.observer.begin(self.scene);
        let (Ok(stop) | Err(stop)) = self.open().and_then(|()| self.talk());
        self.rules.line_cap = u32::MAX;
        // Only running out of time can stop what is left, and then it is over anyway.
        _ = match stop {
            Stop::Done { in_opening } => self.close(in_opening),
            Stop::LineCap => self.close(false),
            Stop::NoTopic => self.settle(),
            Stop::OutOfTime => Ok(()),
        };
        self.observer.end();
    }

    /// What is looked at before every step.
    #[inline(always)]
    fn check_caps(&self) -> Result<(), Stop> {
        match () {
            () if self.aftermath.ticks >= self.rules.tick_cap => Err(Stop::OutOfTime),
            () if self.line_total >= self.rules.line_cap => Err(Stop::LineCap),
            () => Ok(()),
        }
    }

    /// Before a step that is no line by the side that owes something: gives the due replies.
    #[inline(always)]
    pub(super) fn settle(&mut self) -> Result<(), Stop> {
        self.check_caps()?;
        while self.engine.state.is_due() {
            self.give_due_reply();
            self.check_caps()?;
        }
        Ok(())
    }

    /// Before a line that can take up what is due to its own speaker: gives the other side's due reply.
    #[inline(always)]
    pub(super) fn make_way_for(&mut self, side: Side) -> Result<(), Stop> {
        self.check_caps()?;
        if side != self.next_side && self.engine.state.is_due() {
            self.give_due_reply();
            self.check_caps()?;
        }
        Ok(())
    }

    /// A request for a line on the latest topic, if there is one.
    #[inline(always)]
    pub(super) fn request(&self, side: Side, makes: MoveId, stage: Stage) -> Request {
        Request { side, makes, stage, register: self.about.register, is_final: false, has_bridge: false, ticks: None }
    }

    #[inline(never)]
    fn give_due_reply(&mut self) {
        let makes = if self.engine.state.pending().is_some() { MoveId::ANSWER } else { MoveId::ACKNOWLEDGE };
        if !self.attempt(&self.request(self.next_side, makes, Stage::DueReply)) {
            self.engine.state.drop_what_is_due();
        }
    }

    fn open(&mut self) -> Result<(), Stop> {
        let Some(encounter) = self.rules.encounter else { return Ok(()) };
        let again = self.scene.moment.greeted && !encounter.opening_again.is_empty();
        let sequences = if again { &encounter.opening_again } else { &encounter.opening };
        let sequence = &sequences[self.dice.draw(sequences, |sequence| sequence.weight)];
        for (position, &makes) in sequence.moves.iter().enumerate() {
            let side = Side::BOTH[position % 2];
            self.make_way_for(side)?;
            self.attempt(&self.request(side, makes, Stage::Opening));
        }
        self.check_caps()
    }

    /// One topic after another.
    fn talk(&mut self) -> Result<Stop, Stop> {
        let (mut done, mut fruitless, mut just_paused) = (0, 0, false);
        loop {
            let in_opening = done + fruitless == 0;
            if fruitless >= MOST_FRUITLESS_PICKS || self.wants_to_close(done) {
                return Ok(Stop::Done { in_opening });
            }
            just_paused = self.rules.is_hangout && done > 0 && !just_paused && self.pause();
            if !just_paused {
                let Some(topic) = self.pick_topic(self.next_side) else {
                    return Ok(if done == 0 { Stop::NoTopic } else { Stop::Done { in_opening } });
                };
                (done, fruitless) = if self.discuss(topic, done > 0)? { (done + 1, 0) } else { (done, fruitless + 1) };
            }
            self.settle()?;
        }
    }

    /// Both visits end together, and the game looks at side A first, so it is A who leaves.
    fn is_leaving(&self) -> bool {
        self.rules.is_hangout && self.aftermath.ticks + LEAVING_TICKS > self.scene.moment.visit_ticks
    }

    #[inline]
    fn wants_to_close(&mut self, topics_done: u32) -> bool {
        let (least, most) = self.rules.encounter.map_or((1, 1), |it| (it.min_topics.max(1), it.max_topics));
        if self.is_leaving() || topics_done >= most {
            return true;
        }
        let interest = self.interest.level();
        let is_put_off = topics_done == 0 && self.line_total > 0 && interest < 0.12;
        !self.rules.is_hangout && (is_put_off || topics_done >= least && self.dice.chance(1.0 - interest))
    }

    /// Falls silent for a while, or not.
    #[inline]
    fn pause(&mut self) -> bool {
        let boredom = if self.interest.level() < 0.3 { 0.4 } else { 0.0 };
        let pauses = self.dice.chance(self.rules.encounter.map_or(0.0, |encounter| encounter.pause_chance) + boredom);
        if pauses {
            self.aftermath.ticks += 100 + self.dice.below(200) as u32;
            self.interest.add_to_both(0.12);
            self.observer.pause();
        }
        pauses
    }

    fn close(&mut self, in_opening: bool) -> Result<(), Stop> {
        let Some(encounter) = self.rules.encounter else { return self.settle() };
        let moves = &self.choose_closing(&encounter.closing).moves;
        let leaver_begins = self.is_leaving() && self.next_side == Side::B && self.dice.chance(0.15);
        let mut side = if leaver_begins { Side::A } else { self.next_side };
        if !in_opening || side != self.next_side || moves.is_empty() {
            self.settle()?;
        }
        for &makes in moves {
            let is_final = self.catalog.moves[makes].is_final;
            self.attempt(&Request { is_final, register: word::AMBIENT, ..self.request(side, makes, Stage::Closing) });
            side = side.other();
            self.settle()?;
        }
        Ok(())
    }

    fn choose_closing<'s>(&mut self, all: &'s [Sequence]) -> &'s Sequence {
        if let [only] = all {
            return only;
        }
        let (total, interest) = (self.line_total, self.interest.level());
        let fit =
            |it: &Sequence| if it.lines.contains(&total) { 1 + u8::from(it.interest.contains(&interest)) } else { 0 };
        let best = all.iter().map(fit).max().unwrap_or(0);
        // A lone hello is not left hanging: it gets a goodbye, even one that does not fit.
        let rank = |it: &Sequence| 2 * u8::from(total == 1 && !it.moves.is_empty()) + u8::from(fit(it) == best);
        let top = if total == 1 { all.iter().map(rank).max().unwrap_or(0) } else { 1 };
        let fitting = &mut self.engine.options;
        fitting.clear();
        fitting.extend(all.iter().enumerate().filter(|(_, it)| rank(it) == top).map(|(index, it)| (index, it.weight)));
        &all[fitting[self.dice.draw(fitting, |entry| entry.1)].0]
    }
}
