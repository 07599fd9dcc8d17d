//! The course of an encounter: opening, topics, pauses and closing, and the replies that cannot wait.

use super::conversation::{Conversation, Request};
use super::turns::{Expansions, Turns};
use super::{Observer, Stage};
use crate::catalog::{Catalog, Context, Encounter, MoveId, Sequence, SubjectId, Sym, Topic, word};
use crate::world::{Aftermath, Side};

const MOST_FRUITLESS_PICKS: u32 = 4;
const LEAVING_TICKS: u32 = 400;

/// The rules that a conversation in one context runs by.
#[derive(Debug, Clone, Copy)]
pub struct Rules<'c> {
    /// `None` when a conversation is only one bare topic.
    pub encounter: Option<&'c Encounter>,
    /// False at a hangout that has no encounter of its own.
    pub is_hangout: bool,
    pub bridge: Option<crate::catalog::PoolId>,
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
        Self { encounter, is_hangout, bridge: own.and_then(|own| own.bridge), line_cap, tick_cap }
    }
}

/// The register of a line on a topic: the turn's, else the subject's, else the topic's.
pub fn line_register(catalog: &Catalog, topic: &Topic, subject: Option<SubjectId>, turn: Option<usize>) -> Sym {
    let of_subject = || subject.map_or(topic.register, |subject| catalog.subjects[subject].register);
    turn.and_then(|turn| topic.turns[turn].register).unwrap_or_else(of_subject)
}

pub(super) enum Phase<'c> {
    /// An opening or a closing: the moves still to come, and who makes the next.
    Sequence(Stage, &'c [MoveId], Side),
    BetweenTopics,
    Turns(Turns),
    Expansions(Expansions),
    Over,
}

/// What the plan calls for next.
pub(super) enum Step {
    Line(Request),
    /// The topic's expansion moves, to be tried in order.
    Expansion,
    Pause,
    End,
}

impl<O: Observer> Conversation<'_, '_, O> {
    pub(super) fn run(mut self) -> Aftermath {
        self.observer.begin(self.scene);
        self.start_opening();
        while self.aftermath.ticks < self.rules.tick_cap {
            if self.line_total >= self.rules.line_cap
                && !matches!(self.phase, Phase::Sequence(Stage::Closing, ..) | Phase::Over)
            {
                self.start_closing();
            }
            let is_due = self.engine.state.is_due();
            if is_due && !self.phase_can_take_up_what_is_due() {
                self.give_due_reply();
                continue;
            }
            match self.plan() {
                Step::Line(request) if !is_due || request.side == self.next_side => self.perform(&request),
                _ if is_due => self.give_due_reply(),
                Step::Expansion => self.expand(),
                Step::Pause => self.pause(),
                Step::Line(_) | Step::End => break,
            }
        }
        self.observer.end();
        self.aftermath
    }

    fn phase_can_take_up_what_is_due(&self) -> bool {
        match &self.phase {
            Phase::Sequence(stage, ..) => *stage == Stage::Opening,
            Phase::Turns(_) => true,
            Phase::Expansions(expansions) => expansions.follow_up.is_some(),
            Phase::BetweenTopics | Phase::Over => false,
        }
    }

    /// A request for a line on the latest topic, if there is one.
    pub(super) fn request(&self, side: Side, makes: MoveId, stage: Stage, turn: Option<usize>) -> Request {
        let mut request = Request { side, makes, stage, register: word::AMBIENT, is_final: false, bridge: None, turn };
        if let Some(topic) = self.topic.as_ref().filter(|_| request.is_on_topic()) {
            let subject = topic.instance.as_ref().map(|instance| instance.shape.subject);
            request.register = line_register(self.catalog, &self.catalog.topics[topic.id], subject, turn);
        }
        request
    }

    fn give_due_reply(&mut self) {
        let makes = if self.engine.state.pending().is_some() { MoveId::ANSWER } else { MoveId::ACKNOWLEDGE };
        if !self.attempt(&self.request(self.next_side, makes, Stage::DueReply, None)) {
            self.engine.state.drop_what_is_due();
        }
    }

    #[inline]
    fn plan(&mut self) -> Step {
        loop {
            let step = match self.phase {
                Phase::Sequence(stage, [makes, ..], side) => {
                    let is_final = stage == Stage::Closing && self.catalog.moves[*makes].is_final;
                    Some(Step::Line(Request { is_final, ..self.request(side, *makes, stage, None) }))
                }
                Phase::Sequence(Stage::Closing, ..) | Phase::Over => Some(Step::End),
                Phase::Sequence(..) | Phase::BetweenTopics => self.start_topic(),
                Phase::Turns(_) => self.plan_turn(),
                Phase::Expansions(_) => self.plan_expansion(),
            };
            if let Some(step) = step {
                return step;
            }
        }
    }

    #[inline]
    fn perform(&mut self, request: &Request) {
        let spoken = self.attempt(request);
        match &mut self.phase {
            Phase::Sequence(_, moves, side) => (*moves, *side) = (&moves[1..], side.other()),
            Phase::Expansions(expansions) => expansions.follow_up = None,
            _ => self.after_turn(request, spoken),
        }
    }

    fn start_opening(&mut self) {
        let Some(encounter) = self.rules.encounter else { return };
        let again = self.scene.moment.greeted && !encounter.opening_again.is_empty();
        let sequences = if again { &encounter.opening_again } else { &encounter.opening };
        let sequence = &sequences[self.dice.draw(sequences, |sequence| sequence.weight)];
        self.phase = Phase::Sequence(Stage::Opening, &sequence.moves, Side::A);
    }

    /// Both visits end together, and the game looks at side A first, so it is A who leaves.
    fn is_leaving(&self) -> bool {
        self.rules.is_hangout && self.aftermath.ticks + LEAVING_TICKS > self.scene.moment.visit_ticks
    }

    /// Moves to the next phase; a step only if it is a pause.
    fn start_topic(&mut self) -> Option<Step> {
        self.phase = Phase::BetweenTopics;
        if self.wants_to_close() {
            self.start_closing();
            return None;
        }
        let may_pause = self.rules.is_hangout && self.topics_done > 0 && self.engine.state.pending().is_none();
        let boredom = if self.interest.level() < 0.3 { 0.4 } else { 0.0 };
        let chance = self.rules.encounter.map_or(0.0, |encounter| encounter.pause_chance) + boredom;
        self.just_paused = may_pause && !self.just_paused && self.dice.chance(chance);
        if self.just_paused {
            return Some(Step::Pause);
        }
        if self.pick_topic(self.next_side) {
            self.start_turns();
        } else if self.topics_done == 0 {
            self.phase = Phase::Over;
        } else {
            self.start_closing();
        }
        None
    }

    fn wants_to_close(&mut self) -> bool {
        let (least, most) = self.rules.encounter.map_or((1, 1), |it| (it.min_topics.max(1), it.max_topics));
        if self.is_leaving() || self.topics_done >= most || self.fruitless_picks >= MOST_FRUITLESS_PICKS {
            return true;
        }
        let interest = self.interest.level();
        let is_put_off = self.topics_done == 0 && self.line_total > 0 && interest < 0.12;
        !self.rules.is_hangout && (is_put_off || self.topics_done >= least && self.dice.chance(1.0 - interest))
    }

    fn pause(&mut self) {
        self.aftermath.ticks += 100 + self.dice.below(200) as u32;
        self.interest.add_to_both(0.12);
        self.observer.pause();
    }

    fn start_closing(&mut self) {
        self.phase = Phase::Over;
        let Some(all) = self.rules.encounter.map(|encounter| &encounter.closing) else { return };
        let (total, interest) = (self.line_total, self.interest.level());
        let fit = |sequence: &Sequence| match sequence.lines.contains(&total) {
            true => 1 + u8::from(sequence.interest.contains(&interest)),
            false => 0,
        };
        let best = all.iter().map(fit).max().unwrap_or(0);
        // A lone hello is not left hanging: it gets a goodbye, even one that does not fit.
        let rank = |sequence: &Sequence| (total == 1 && !sequence.moves.is_empty(), fit(sequence) == best);
        let top = all.iter().map(rank).max();
        let fitting: smallvec::SmallVec<[&Sequence; 8]> = all.iter().filter(|it| Some(rank(it)) == top).collect();
        let sequence = fitting[self.dice.draw(&fitting, |sequence| sequence.weight)];
        let leaver_begins = self.is_leaving() && self.next_side == Side::B && self.dice.chance(0.15);
        self.phase =
            Phase::Sequence(Stage::Closing, &sequence.moves, if leaver_begins { Side::A } else { self.next_side });
    }
}
