//! Every way that an encounter could run: openings, topics, due replies and closings.
//!
//! Unless it is shown that a line cannot fail, each step passes on both what it was given and what it made.

use rayon::prelude::*;

use super::flow::{Floor, Flow, IsFirst};
use super::line::{Call, Ground};
use super::possible::VENUE_KINDS;
use super::record::Record;
use super::topic::Course;
use crate::catalog::{Catalog, Context, MoveId, Sequence, Sym, word};
use crate::engine::{Rules, Shelf, Stage, line_register};
use crate::world::Plan;

/// A chain of due replies is followed line by line this far; after that it may be any length.
const EXACT_ROUNDS: usize = 4;
const ENDLESS: i32 = 10_000;
const FEWEST_TICKS_A_LINE: u32 = 20;

/// The walk through one context.
pub(super) struct Walk<'w> {
    pub ground: &'w Ground<'w>,
    pub catalog: &'w Catalog,
    pub plan: &'w Plan<'w>,
    pub record: &'w mut Record,
    pub rules: Rules<'w>,
    /// The scope with no topic.
    bare: usize,
    /// The scopes with one.
    on_topic: Vec<usize>,
    /// More than `lines` can ever be.
    most_lines: u32,
    /// Some part sets `lines`, so the cap on the line total does not bound it.
    lines_are_set: bool,
}

pub(super) fn explore(ground: &Ground, plan: &Plan) -> Record {
    let catalog = ground.tables.catalog;
    let set_lines = catalog.parts.ids().filter_map(|part| ground.tables.effect(part).lines).max();
    let contexts = &ground.scopes[..ground.scopes.partition_point(|scope| scope.topic.is_none())];
    let records = contexts.par_iter().enumerate().map(|(bare, scope)| {
        let (context, mut record) = (scope.setting.context, Record::new(ground.tables));
        let on_topic =
            ground.scopes.iter().enumerate().filter(|(_, it)| it.topic.is_some() && it.setting.context == context);
        let rules = Rules::new(catalog, context);
        Walk {
            ground,
            catalog,
            plan,
            record: &mut record,
            rules,
            bare,
            on_topic: on_topic.map(|(index, _)| index).collect(),
            most_lines: set_lines.unwrap_or(0).saturating_add(rules.tick_cap / FEWEST_TICKS_A_LINE + 1),
            lines_are_set: set_lines.is_some(),
        }
        .run(context == Context::Hangout);
        record
    });
    records.reduce_with(Record::merged).unwrap_or_else(|| Record::new(ground.tables))
}

impl Walk<'_> {
    fn run(&mut self, at_venue: bool) {
        let domain = &self.ground.domain;
        let mut state = domain.unset();
        if at_venue {
            let unset = (!self.rules.is_hangout).then_some(Sym::NONE);
            domain.set(&mut state, word::VENUE, &VENUE_KINDS.into_iter().chain(unset).collect::<Vec<_>>());
        }
        let start = Flow(vec![(Floor::clear(true), state)]);
        let opened = self.opening(&start);
        let first_pick = self.first_pick(&opened);
        let (mut between, mut later_pick, mut courses) = (Flow::default(), self.later_pick(&first_pick), Vec::new());
        // A part can leave a mark that outlives its topic, so go round until nothing new is left behind.
        while courses.is_empty() != self.on_topic.is_empty() || later_pick.join(&self.later_pick(&between)) {
            courses =
                self.on_topic.clone().into_iter().map(|scope| self.topic(scope, &first_pick, &later_pick)).collect();
            courses.iter().for_each(|course: &Course| _ = between.join(&course.ended));
        }
        between.join(&self.cut_short(&opened, &courses));
        self.closing(&opened, false);
        self.closing(&between, true);
    }

    /// The states as the first topic finds them. The side that did not speak last raises it, and so is its first side.
    fn first_pick(&self, opened: &Flow) -> Flow {
        opened.map(|floor, state| {
            self.ground.domain.start_topic(state);
            *floor = floor.seen_from(floor.next);
            floor.open = floor.open.filter(|&(pair, _)| self.catalog.pairs[pair].required);
            // The reply that the opening is still owed counts toward the opening's length, not the topic's.
            state.length = -i32::from(floor.is_due(self.catalog));
        })
    }

    /// The states as any later topic finds them: nothing is waiting any more.
    fn later_pick(&self, flow: &Flow) -> Flow {
        flow.map(|floor, state| {
            *floor = Floor::clear(true);
            self.ground.domain.start_topic(state);
            (state.most_lines, state.length) =
                (if self.lines_are_set { self.most_lines } else { self.rules.line_cap }, 0);
        })
    }

    /// The states in which the closing starts because the line cap falls in the middle of a topic.
    fn cut_short(&mut self, opened: &Flow, courses: &[Course]) -> Flow {
        let mut lengths = self.catalog.topics.map(|_| 0);
        courses.iter().for_each(|course| lengths[course.topic] = lengths[course.topic].max(course.length));
        let mut longest: Vec<_> = lengths.iter().map(|&length| i64::from(length)).collect();
        longest.sort_unstable_by(|one, other| other.cmp(one));
        let most_topics = self.rules.encounter.map_or(1, |encounter| encounter.max_topics) as usize;
        longest.truncate(most_topics);
        let opening = opened.0.iter().map(|(floor, state)| state.length + i32::from(floor.is_due(self.catalog))).max();
        let everything = longest.iter().sum::<i64>() + i64::from(opening.unwrap_or(0));
        let mut cut = Flow::default();
        for course in courses {
            // This topic takes one of the places: its own, or else that of the shortest.
            let before = everything - i64::from(lengths[course.topic]).max(longest.last().copied().unwrap_or(0));
            let at_cap = course
                .midway
                .0
                .iter()
                .filter(|(_, state)| before + i64::from(state.length) >= self.rules.line_cap.into());
            cut.join(&self.settled(&[course.scope], &Flow(at_cap.cloned().collect())));
        }
        cut
    }

    pub fn call(&self, scope: usize, makes: MoveId, speaker: IsFirst, stage: Stage, turn: Option<usize>) -> Call {
        let at = &self.ground.scopes[scope];
        let topic = at.topic.map(|topic| &self.catalog.topics[topic]);
        let register = topic.map_or(word::AMBIENT, |topic| line_register(self.catalog, topic, at.subject(), turn));
        let is_initiator: &[Sym] = if speaker || topic.is_none() { &[word::TRUE] } else { &[word::FALSE] };
        Call {
            scope,
            makes,
            speaker,
            stage,
            turn,
            register,
            is_final: false,
            bridge: None,
            is_initiator,
            asks_if_sure: false,
        }
    }

    pub fn compose(&mut self, call: &Call, before: &Flow) -> Flow {
        self.compose_surely(call, before).0
    }

    /// The states after a line and, if the call asks, the floors from which it cannot fail.
    pub fn compose_surely(&mut self, call: &Call, before: &Flow) -> (Flow, Vec<Floor>) {
        let (after, sure) = self.ground.compose(self.record, call, before);
        let is_capped = !self.lines_are_set && matches!(call.stage, Stage::FirstTurn | Stage::Turn | Stage::Expansion);
        let most = if is_capped { self.rules.line_cap } else { self.most_lines };
        (Flow(after.0.into_iter().map(|(floor, state)| (floor, state.capped(most))).collect()), sure)
    }

    /// One due reply for each state in which something is due, on one of these scopes; it may fail.
    fn due_reply(&mut self, scopes: &[usize], flow: &Flow) -> Flow {
        let due = flow.only(|floor| floor.is_due(self.catalog));
        let mut after = due.map(|floor, _| *floor = Floor::clear(floor.next));
        for (floor, state) in due.0 {
            let makes = if floor.pending == Sym::NONE { MoveId::ACKNOWLEDGE } else { MoveId::ANSWER };
            let shelf = floor.open.map_or(Shelf::Answers(floor.pending), |(pair, _)| Shelf::Responses(pair));
            let before = Flow(vec![(floor, state)]);
            for &scope in scopes {
                self.record.due_replies.insert((scope, shelf));
                after.join(&self.compose(&self.call(scope, makes, floor.next, Stage::DueReply, None), &before));
            }
        }
        after
    }

    /// The states, and all that a chain of due replies can make of them.
    pub fn with_due_replies(&mut self, scopes: &[usize], flow: &Flow) -> Flow {
        let (mut all, mut fresh) = (flow.clone(), flow.clone());
        for round in 0.. {
            let mut replied = self.due_reply(scopes, &fresh);
            if round >= EXACT_ROUNDS {
                replied = replied.map(|_, state| (state.most_lines, state.length) = (self.most_lines, ENDLESS));
            }
            fresh = Flow(replied.0.into_iter().filter(|(floor, state)| all.add(*floor, state)).collect());
            if fresh.is_empty() {
                break;
            }
        }
        all
    }

    /// The states in which nothing is due any more.
    pub fn settled(&mut self, scopes: &[usize], flow: &Flow) -> Flow {
        self.with_due_replies(scopes, flow).only(|floor| !floor.is_due(self.catalog))
    }

    /// The states in which this side's planned line starts: whatever is due to the other side comes first.
    pub fn ready_for(&mut self, scope: usize, speaker: IsFirst, flow: &Flow) -> Flow {
        let catalog = self.catalog;
        let must_wait = |floor: &Floor| floor.is_due(catalog) && floor.next != speaker;
        let mut ready = flow.only(|floor| !must_wait(floor));
        ready.join(&self.due_reply(&[scope], &flow.only(must_wait)));
        ready
    }

    fn opening(&mut self, start: &Flow) -> Flow {
        let Some(encounter) = self.rules.encounter else { return start.clone() };
        let greeted = if encounter.opening_again.is_empty() { Some(false) } else { self.plan.greeted() };
        let lists = [(false, &encounter.opening), (true, &encounter.opening_again)];
        let mut opened = Flow::default();
        for sequence in lists.into_iter().filter(|list| greeted.is_none_or(|it| it == list.0)).flat_map(|list| list.1) {
            let mut flow = start.clone();
            for (position, &makes) in sequence.moves.iter().enumerate() {
                let speaker = position % 2 == 0;
                flow = self.ready_for(self.bare, speaker, &flow);
                let spoken = self.compose(&self.call(self.bare, makes, speaker, Stage::Opening, None), &flow);
                flow.join(&spoken);
                // An opening that is long enough is cut short by the cap.
                if position as u32 * 2 + 1 >= self.rules.line_cap {
                    opened.join(&flow);
                }
            }
            opened.join(&flow);
        }
        opened
    }

    fn closing(&mut self, start: &Flow, after_topic: bool) {
        let reply_scopes = if after_topic { self.on_topic.clone() } else { vec![self.bare] };
        let is_initiator: &[Sym] = if after_topic { &[word::TRUE, word::FALSE] } else { &[word::TRUE] };
        // Either side may begin, and what the opening left due may be answered before the first move or inside it.
        let start = self.with_due_replies(&reply_scopes, start);
        let sequences: &[Sequence] = self.rules.encounter.map_or(&[], |encounter| &encounter.closing);
        for (sequence, beginner) in sequences.iter().flat_map(|sequence| [(sequence, true), (sequence, false)]) {
            let mut flow = start.only(|floor| floor.next == beginner || !floor.is_due(self.catalog));
            for (position, &makes) in sequence.moves.iter().enumerate() {
                let call = self.call(self.bare, makes, beginner == (position % 2 == 0), Stage::Closing, None);
                let spoken =
                    self.compose(&Call { is_final: self.catalog.moves[makes].is_final, is_initiator, ..call }, &flow);
                flow.join(&spoken);
                flow = self.settled(&reply_scopes, &flow);
            }
        }
    }
}
