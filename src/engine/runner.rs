//! What the encounter's control flow asks of whoever runs it: the simulator, on one state, or the prover, on a set.

use super::{Rules, Stage, TurnState};
use crate::catalog::{Catalog, Encounter, MoveId, Sequence, Sym, Topic, TopicId, Turn};
use crate::world::Side;

/// The states that arrive at one point of the control flow. The default is none.
pub trait States: Default {
    fn join(&mut self, other: Self);
    fn is_empty(&self) -> bool;
}

/// The states that wait at each of some numbered points of a loop.
pub trait Worklist<S>: Default {
    fn push(&mut self, point: usize, states: S);
    fn pop(&mut self) -> Option<(usize, S)>;
}

/// A line that the encounter calls for.
#[derive(Debug, Clone, Copy)]
pub struct Request {
    pub side: Side,
    pub makes: MoveId,
    pub stage: Stage,
    /// `None` for the register of the latest topic.
    pub register: Option<Sym>,
    pub is_final: bool,
    pub has_bridge: bool,
    /// Its turn's duration, if it has one.
    pub ticks: Option<u32>,
}

/// One turn of the topic under way.
#[derive(Debug, Clone, Copy)]
pub struct TurnAt<'c> {
    pub id: TopicId,
    pub topic: &'c Topic,
    pub index: usize,
    pub initiator: Side,
}

/// A question that chance, interest or the clock settles.
#[derive(Debug, Clone, Copy)]
pub enum Decision {
    /// Whether the two start to say goodbye instead of picking a topic.
    Close,
    /// Whether they fall silent for a while.
    Pause,
    /// Whether they try one more expansion.
    Expand,
}

/// Why the topics come to an end.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    Closing,
    /// Not one topic could be raised, so there is no closing either.
    NoTopic,
}

/// What came of trying a topic's expansion moves.
#[derive(Debug, Clone, Copy)]
pub enum Expansion {
    Spoken(MoveId),
    Failed,
    NoneLeft,
}

/// Makes an encounter's choices and speaks its lines. Each method takes the states that arrive and returns those that
/// go on. Where it returns two sets, the first is for "yes" or "spoken".
pub trait Runner<'c> {
    type States: States;
    type Worklist: Worklist<Self::States>;
    /// The outcomes of a choice, each with the states in which it comes about.
    type Choices<T>: IntoIterator<Item = (T, Self::States)>;

    fn catalog(&self) -> &'c Catalog;
    fn rules(&self) -> &Rules<'c>;

    fn split(&self, states: Self::States, test: impl Fn(&TurnState) -> bool) -> (Self::States, Self::States);
    fn group<T: PartialEq>(&self, states: Self::States, key: impl Fn(&TurnState) -> T) -> Self::Choices<T>;
    fn decide(&mut self, states: Self::States, decision: Decision) -> (Self::States, Self::States);

    /// Stops the states that have reached the line cap, and ends those that are out of time.
    fn check_caps(&mut self, states: Self::States) -> Self::States;
    fn stop(&mut self, states: Self::States, why: Stop);
    /// All that was stopped. From here on there is no line cap.
    fn stopped(&mut self) -> Self::Choices<Stop>;

    fn opening(&mut self, states: Self::States, encounter: &'c Encounter) -> Self::Choices<&'c Sequence>;
    fn closing(&mut self, states: Self::States, encounter: &'c Encounter) -> Self::Choices<&'c Sequence>;
    /// The side that says the first goodbye.
    fn closer(&mut self, states: Self::States) -> Self::Choices<Side>;

    /// Picks a topic and its initiator, and clears the state for it. Also returns the states with no topic to raise.
    fn pick_topic(&mut self, states: Self::States) -> (Self::Choices<(TopicId, Side)>, Self::States);
    /// Counts a pick, which led somewhere if the topic's first turn was spoken.
    fn count_pick(&mut self, states: Self::States, led_somewhere: bool) -> Self::States;
    /// Leaves a topic, once nothing is due any more.
    fn end_topic(&mut self, states: Self::States) -> Self::States;

    /// Composes a line that is no turn.
    fn speak(&mut self, states: Self::States, request: &Request) -> (Self::States, Self::States);
    /// Composes a turn's line, or says its set piece.
    fn speak_turn(&mut self, states: Self::States, request: &Request, at: TurnAt<'c>) -> (Self::States, Self::States);
    fn drop_what_is_due(&mut self, states: Self::States) -> Self::States;

    /// Tries a turn's replies until one is spoken. `attempt` returns the states in which its reply failed, and this
    /// returns those in which all did.
    fn try_replies(
        &mut self,
        states: Self::States,
        at: TurnAt<'c>,
        attempt: impl FnMut(&mut Self, Self::States, TurnAt<'c>) -> Self::States,
    ) -> Self::States;
    /// Tries the moves that are not yet ticked off until one is spoken. `round` counts from 0 for each topic.
    fn try_expansions(
        &mut self,
        states: Self::States,
        round: u32,
        side: Side,
        moves: impl Iterator<Item = MoveId>,
    ) -> Self::Choices<Expansion>;
}

impl Request {
    /// A line that is no turn and no goodbye.
    #[inline(always)]
    pub fn new(side: Side, makes: MoveId, stage: Stage) -> Self {
        Self { side, makes, stage, register: None, is_final: false, has_bridge: false, ticks: None }
    }

    /// Openings and closings have no subject and no topic.
    #[inline]
    pub fn is_on_topic(&self) -> bool {
        !matches!(self.stage, Stage::Opening | Stage::Closing)
    }
}

impl<'c> TurnAt<'c> {
    #[inline(always)]
    pub fn turn(&self) -> &'c Turn {
        &self.topic.turns[self.index]
    }

    #[inline(always)]
    pub fn speaker(&self) -> Side {
        if self.turn().by_initiator { self.initiator } else { self.initiator.other() }
    }

    #[inline(always)]
    pub fn replies(self) -> impl Iterator<Item = Self> + Clone {
        self.turn().replies.iter().map(move |&index| Self { index, ..self })
    }
}
