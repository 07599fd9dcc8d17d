//! The simulator's way through an encounter: it has one state, and the dice make each choice.

use smallvec::SmallVec;

use super::conversation::Conversation;
use super::runner::{Decision, Expansion, Request, Runner, States, Stop, TurnAt, Worklist};
use super::{Observer, Progress, Rules, Stage, StateWriter, TurnState};
use crate::catalog::{Catalog, Encounter, MoveId, Sequence, TopicId};
use crate::world::Side;

const MOST_FRUITLESS_PICKS: u32 = 4;
const LEAVING_TICKS: u32 = 400;

/// Whether the conversation is at this point.
impl States for bool {
    #[inline(always)]
    fn join(&mut self, other: Self) {
        *self |= other;
    }

    #[inline(always)]
    fn is_empty(&self) -> bool {
        !*self
    }
}

impl Worklist<bool> for Option<usize> {
    #[inline(always)]
    fn push(&mut self, point: usize, is_here: bool) {
        if is_here {
            *self = Some(point);
        }
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<(usize, bool)> {
        Some((self.take()?, true))
    }
}

impl<'t, O: Observer> Runner<'t> for Conversation<'_, 't, O> {
    type States = bool;
    type Worklist = Option<usize>;
    type Choices<T> = Option<(T, bool)>;

    #[inline(always)]
    fn catalog(&self) -> &'t Catalog {
        self.catalog
    }

    #[inline(always)]
    fn rules(&self) -> &Rules<'t> {
        &self.rules
    }

    #[inline(always)]
    fn split(&self, is_here: bool, test: impl Fn(&TurnState) -> bool) -> (bool, bool) {
        either(is_here, || test(&self.turn_state()))
    }

    #[inline(always)]
    fn group<T>(&self, is_here: bool, key: impl Fn(&TurnState) -> T) -> Option<(T, bool)> {
        is_here.then(|| (key(&self.turn_state()), true))
    }

    #[inline(always)]
    fn decide(&mut self, is_here: bool, decision: Decision) -> (bool, bool) {
        either(is_here, || match decision {
            Decision::Close => self.wants_to_close(),
            Decision::Pause => {
                self.just_paused = self.rules.is_hangout && self.topics_done > 0 && !self.just_paused && self.pause();
                self.just_paused
            }
            Decision::Expand => !self.dice.chance(1.0 - self.interest.level()),
        })
    }

    #[inline(always)]
    fn check_caps(&mut self, is_here: bool) -> bool {
        if !is_here || self.scene.aftermath.ticks >= self.rules.tick_cap {
            return false;
        }
        if self.line_total >= self.rules.line_cap {
            (self.stop, self.progress) = (Some(Stop::Closing), self.progress.max(Progress::Picked));
            return false;
        }
        true
    }

    #[inline(always)]
    fn stop(&mut self, is_here: bool, why: Stop) {
        if is_here {
            self.stop = Some(why);
        }
    }

    #[inline(always)]
    fn stopped(&mut self) -> Option<(Stop, bool)> {
        self.rules.line_cap = u32::MAX;
        Some((self.stop?, true))
    }

    #[inline(always)]
    fn opening(&mut self, is_here: bool, encounter: &'t Encounter) -> Option<(&'t Sequence, bool)> {
        let sequences = encounter.openings(self.scene.moment.greeted);
        is_here.then(|| (&sequences[self.dice.draw(sequences, |sequence| sequence.weight)], true))
    }

    #[inline(always)]
    fn closing(&mut self, is_here: bool, encounter: &'t Encounter) -> Option<(&'t Sequence, bool)> {
        is_here.then(|| (self.choose_closing(&encounter.closing), true))
    }

    #[inline(always)]
    fn closer(&mut self, is_here: bool) -> Option<(Side, bool)> {
        let leaver_begins = is_here && self.is_leaving() && self.next_side == Side::B && self.dice.chance(0.15);
        is_here.then_some((if leaver_begins { Side::A } else { self.next_side }, true))
    }

    #[inline(always)]
    fn pick_topic(&mut self, is_here: bool) -> (Option<((TopicId, Side), bool)>, bool) {
        let side = self.next_side;
        let topic = if is_here { self.start_topic(side) } else { None };
        (topic.map(|topic| ((topic, side), true)), is_here && topic.is_none())
    }

    #[inline(always)]
    fn count_pick(&mut self, is_here: bool, led_somewhere: bool) -> bool {
        if is_here {
            self.progress = self.progress.after_pick(led_somewhere);
            self.topics_done += u32::from(led_somewhere);
            self.fruitless_picks = if led_somewhere { 0 } else { self.fruitless_picks + 1 };
        }
        is_here
    }

    #[inline(always)]
    fn end_topic(&mut self, is_here: bool) -> bool {
        is_here
    }

    #[inline(always)]
    fn speak(&mut self, is_here: bool, request: &Request) -> (bool, bool) {
        either(is_here, || self.say_line(request).inspect_err(|failure| self.observer.failed(failure)).is_ok())
    }

    #[inline(always)]
    fn speak_turn(&mut self, is_here: bool, request: &Request, at: TurnAt<'t>) -> (bool, bool) {
        let (spoken, failed) = if is_here && at.turn().is_set_piece() {
            self.recite(request, at);
            (true, false)
        } else {
            self.speak(is_here, request)
        };
        if let Some(outcome) = at.turn().outcome.as_ref().filter(|_| spoken && !self.scene.village.setup.frozen) {
            self.reach_outcome(at, outcome);
        }
        (spoken, failed)
    }

    #[inline(always)]
    fn drop_what_is_due(&mut self, is_here: bool) -> bool {
        if is_here {
            self.engine.state.drop_what_is_due();
        }
        is_here
    }

    #[inline(always)]
    fn try_replies(
        &mut self,
        is_here: bool,
        at: TurnAt<'t>,
        mut attempt: impl FnMut(&mut Self, bool, TurnAt<'t>) -> bool,
    ) -> bool {
        self.engine.options.clear();
        for reply in at.replies().filter(|_| is_here) {
            let weight = reply.turn().weight * self.gate(reply.speaker(), reply.turn().gate);
            if weight > 0.0 {
                self.engine.options.push((reply.index, weight));
            }
        }
        while !self.engine.options.is_empty() {
            let drawn = self.dice.draw(&self.engine.options, |reply| reply.1);
            let index = self.engine.options.swap_remove(drawn).0;
            if !attempt(self, true, TurnAt { index, ..at }) {
                return false;
            }
        }
        is_here
    }

    #[inline(always)]
    fn try_expansions(
        &mut self,
        is_here: bool,
        round: u32,
        side: Side,
        moves: impl Iterator<Item = MoveId>,
    ) -> Option<(Expansion, bool)> {
        is_here.then(|| (self.try_in_random_order(round, side, moves), true))
    }
}

/// Sends the conversation, if it is here, to the first or the second branch.
#[inline(always)]
fn either(is_here: bool, takes_first: impl FnOnce() -> bool) -> (bool, bool) {
    let first = is_here && takes_first();
    (first, is_here && !first)
}

impl<O: Observer> Conversation<'_, '_, O> {
    #[inline(always)]
    fn turn_state(&self) -> TurnState {
        let state = &self.engine.state;
        TurnState { pending: state.pending(), open: state.open(), next: self.next_side, progress: self.progress }
    }

    /// Both visits end together, and the game looks at side A first, so it is A who leaves.
    fn is_leaving(&self) -> bool {
        self.rules.is_hangout && self.scene.aftermath.ticks + LEAVING_TICKS > self.scene.moment.visit_ticks
    }

    #[inline]
    fn wants_to_close(&mut self) -> bool {
        let (done, least) = (self.topics_done, self.rules.encounter.map_or(1, |it| it.min_topics.max(1)));
        if self.fruitless_picks >= MOST_FRUITLESS_PICKS || self.is_leaving() || done >= self.rules.max_topics() {
            return true;
        }
        let interest = self.interest.level();
        let is_put_off = done == 0 && self.line_total > 0 && interest < 0.12;
        !self.rules.is_hangout && (is_put_off || done >= least && self.dice.chance(1.0 - interest))
    }

    /// Falls silent for a while, or not.
    #[inline]
    fn pause(&mut self) -> bool {
        let boredom = if self.interest.level() < 0.3 { 0.4 } else { 0.0 };
        let pauses = self.dice.chance(self.rules.encounter.map_or(0.0, |encounter| encounter.pause_chance) + boredom);
        if pauses {
            self.scene.aftermath.ticks += 100 + self.dice.below(200) as u32;
            self.interest.add_to_both(0.12);
            self.observer.pause();
        }
        pauses
    }

    /// The game ticks off the move that it tries first, even if another is spoken. It is one failed step if none is.
    #[inline(always)]
    fn try_in_random_order(&mut self, round: u32, side: Side, moves: impl Iterator<Item = MoveId>) -> Expansion {
        let (ticked_off, mut order) = (&mut self.engine.ticked_off, SmallVec::<[MoveId; 6]>::new());
        ticked_off.truncate(round as usize);
        moves.filter(|id| !ticked_off.contains(id)).for_each(|id| order.push(id));
        self.dice.shuffle(&mut order);
        let Some(&first) = order.first() else { return Expansion::NoneLeft };
        ticked_off.push(first);
        let mut first_failure = None;
        for &makes in &order {
            match self.say_line(&Request::new(side, makes, Stage::Expansion)) {
                Ok(()) => return Expansion::Spoken(makes),
                Err(failure) => _ = first_failure.get_or_insert(failure),
            }
        }
        first_failure.iter().for_each(|failure| self.observer.failed(failure));
        Expansion::Failed
    }

    fn choose_closing<'s>(&mut self, all: &'s [Sequence]) -> &'s Sequence {
        if let [only] = all {
            return only;
        }
        let (total, interest) = (self.line_total, self.interest.level());
        let fit =
            |it: &Sequence| if it.lines.contains(&total) { 1 + u8::from(it.interest.contains(&interest)) } else { 0 };
        let (fitting, mut best) = (&mut self.engine.options, 0);
        fitting.clear();
        for (index, sequence) in all.iter().enumerate() {
            let fit = fit(sequence);
            if fit > best {
                best = fit;
                fitting.clear();
            }
            if fit == best {
                fitting.push((index, sequence.weight));
            }
        }
        // A lone hello is not left hanging: it gets a goodbye, even one that does not fit.
        let speaks = |entry: &(usize, f32)| !all[entry.0].moves.is_empty();
        if total == 1 && all.iter().any(|it| !it.moves.is_empty()) {
            fitting.retain(speaks);
            if fitting.is_empty() {
                fitting.extend(all.iter().map(|it| it.weight).enumerate().filter(speaks));
            }
        }
        &all[fitting[self.dice.draw(fitting, |entry| entry.1)].0]
    }
}
