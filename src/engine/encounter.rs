//! The course of an encounter: the opening, topics with their turns and expansions, the closing, and the replies that
//! cannot wait. The simulator and the prover both run this code.

use super::runner::{Decision, Expansion, Request, Runner, States, Stop, TurnAt, Worklist};
use super::{Progress, Stage, TurnState};
use crate::catalog::{MoveId, word};
use crate::world::Side;

#[inline(always)]
pub fn run_encounter<'c, R: Runner<'c>>(runner: &mut R, start: R::States) {
    let opened = open(runner, start);
    talk(runner, opened);
    for (stop, states) in runner.stopped() {
        close(runner, states, stop);
    }
}

#[inline(always)]
fn open<'c, R: Runner<'c>>(runner: &mut R, start: R::States) -> R::States {
    let Some(encounter) = runner.rules().encounter else { return start };
    let mut opened = R::States::default();
    for (sequence, mut states) in runner.opening(start, encounter) {
        for (position, &makes) in sequence.moves.iter().enumerate() {
            states = speak_in_turn(runner, states, &Request::new(Side::BOTH[position % 2], makes, Stage::Opening));
        }
        opened.join(states);
    }
    runner.check_caps(opened)
}

/// One topic after another.
#[inline(always)]
fn talk<'c, R: Runner<'c>>(runner: &mut R, opened: R::States) {
    let mut between_topics = R::Worklist::default();
    between_topics.push(0, opened);
    while let Some((_, states)) = between_topics.pop() {
        let (closing, states) = runner.decide(states, Decision::Close);
        runner.stop(closing, Stop::Closing);
        let (paused, states) = runner.decide(states, Decision::Pause);
        between_topics.push(0, settle(runner, paused));
        let (picks, no_topic) = runner.pick_topic(states);
        for (progress, states) in runner.group(no_topic, |state| state.progress) {
            runner.stop(states, if progress == Progress::Discussed { Stop::Closing } else { Stop::NoTopic });
        }
        for ((id, initiator), states) in picks {
            let topic = &runner.catalog().topics[id];
            let states = discuss(runner, states, TurnAt { id, topic, index: topic.start, initiator });
            let states = settle(runner, states);
            between_topics.push(0, runner.end_topic(states));
        }
    }
}

/// Talks through the topic just picked, unless its first turn fails.
#[inline(always)]
fn discuss<'c, R: Runner<'c>>(runner: &mut R, picked: R::States, first: TurnAt<'c>) -> R::States {
    let (mut spoken_turns, mut done, mut ended) = (R::Worklist::default(), R::States::default(), R::States::default());
    for (has_bridge, states) in runner.group(picked, |state| state.progress == Progress::Discussed) {
        let (spoken, failed) = take_turn(runner, states, first, Stage::FirstTurn, has_bridge);
        spoken_turns.push(first.index, runner.count_pick(spoken, true));
        ended.join(runner.count_pick(failed, false));
    }
    while let Some((index, states)) = spoken_turns.pop() {
        done.join(runner.try_replies(states, TurnAt { index, ..first }, |runner, states, reply| {
            let (spoken, failed) = take_turn(runner, states, reply, Stage::Turn, false);
            spoken_turns.push(reply.index, spoken);
            failed
        }));
    }
    ended.join(if first.topic.max_expansions > 0 { expand(runner, done, first) } else { done });
    ended
}

#[inline(always)]
fn take_turn<'c, R: Runner<'c>>(
    runner: &mut R,
    states: R::States,
    at: TurnAt<'c>,
    stage: Stage,
    has_bridge: bool,
) -> (R::States, R::States) {
    let (turn, side) = (at.turn(), at.speaker());
    let ready = make_way_for(runner, states, side);
    let request =
        Request { register: turn.register, has_bridge, ticks: turn.ticks, ..Request::new(side, turn.makes, stage) };
    runner.speak_turn(ready, &request, at)
}

#[inline(never)]
fn expand<'c, R: Runner<'c>>(runner: &mut R, mut states: R::States, at: TurnAt<'c>) -> R::States {
    let (catalog, topic, mut ended) = (runner.catalog(), at.topic, R::States::default());
    for round in 0..topic.max_expansions.min(runner.rules().encounter.map_or(0, |it| it.max_expansions)) {
        if states.is_empty() {
            break;
        }
        let settled = settle(runner, std::mem::take(&mut states));
        let (expanding, finished) = runner.decide(settled, Decision::Expand);
        ended.join(finished);
        for (side, expanding) in runner.group(expanding, |state| state.next) {
            let moves = topic.expansions.iter().copied().filter(|&id| {
                catalog.moves[id].origin.is_some() && (side == at.initiator || !catalog.moves[id].initiator_only)
            });
            for (expansion, after) in runner.try_expansions(expanding, round, side, moves) {
                match expansion {
                    Expansion::Spoken(id) => states.join(match catalog.moves[id].follow_up {
                        Some(next) => speak_in_turn(runner, after, &Request::new(side.other(), next, Stage::Expansion)),
                        None => after,
                    }),
                    Expansion::Failed => states.join(after),
                    Expansion::NoneLeft => ended.join(after),
                }
            }
        }
    }
    ended.join(states);
    ended
}

#[inline(always)]
fn close<'c, R: Runner<'c>>(runner: &mut R, states: R::States, stop: Stop) {
    let Some(encounter) = runner.rules().encounter.filter(|_| stop == Stop::Closing) else {
        settle(runner, states);
        return;
    };
    for (sequence, states) in runner.closing(states, encounter) {
        for (mut side, states) in runner.closer(states) {
            // Straight after the opening, the first goodbye takes up what is due.
            let takes_it_up = |state: &TurnState| state.progress == Progress::Opening && state.next == side;
            let (mut states, waiting) = runner.split(states, |state| takes_it_up(state) && !sequence.moves.is_empty());
            states.join(settle(runner, waiting));
            for &makes in &sequence.moves {
                let (is_final, register) = (runner.catalog().moves[makes].is_final, Some(word::AMBIENT));
                let request = Request { is_final, register, ..Request::new(side, makes, Stage::Closing) };
                let (mut after, failed) = runner.speak(states, &request);
                after.join(failed);
                (states, side) = (settle(runner, after), side.other());
            }
        }
    }
}

/// Speaks a line that is skipped if it fails.
#[inline(always)]
fn speak_in_turn<'c, R: Runner<'c>>(runner: &mut R, states: R::States, request: &Request) -> R::States {
    let ready = make_way_for(runner, states, request.side);
    let (mut after, failed) = runner.speak(ready, request);
    after.join(failed);
    after
}

/// Before a line that can take up what is due to its own speaker: gives the other side's due reply.
#[inline(always)]
fn make_way_for<'c, R: Runner<'c>>(runner: &mut R, states: R::States, side: Side) -> R::States {
    let states = runner.check_caps(states);
    let (waiting, mut ready) = runner.split(states, |state| state.is_due_before(side));
    if !waiting.is_empty() {
        ready.join(give_due_reply(runner, waiting));
    }
    ready
}

/// Before a step that cannot take up what is due: gives due replies until nothing is.
#[inline(always)]
fn settle<'c, R: Runner<'c>>(runner: &mut R, states: R::States) -> R::States {
    let states = runner.check_caps(states);
    let (due, mut settled) = runner.split(states, TurnState::is_due);
    let mut waiting = R::Worklist::default();
    waiting.push(0, due);
    while let Some((_, due)) = waiting.pop() {
        let replied = give_due_reply(runner, due);
        let (due, clear) = runner.split(replied, TurnState::is_due);
        settled.join(clear);
        waiting.push(0, due);
    }
    settled
}

#[inline(never)]
fn give_due_reply<'c, R: Runner<'c>>(runner: &mut R, due: R::States) -> R::States {
    let mut after = R::States::default();
    for ((side, is_question), states) in runner.group(due, |state| (state.next, state.pending.some().is_some())) {
        let makes = if is_question { MoveId::ANSWER } else { MoveId::ACKNOWLEDGE };
        let (spoken, failed) = runner.speak(states, &Request::new(side, makes, Stage::DueReply));
        after.join(spoken);
        after.join(runner.drop_what_is_due(failed));
    }
    runner.check_caps(after)
}
