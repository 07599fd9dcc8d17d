//! Every way that an encounter could run: openings, topics with their turns and expansions, and closings.
//!
//! Any line may fail and any topic may be cut short, so each step passes on both what it was given and what it made.

use super::Reached;
use super::flow::{Floor, Flow, IsFirst};
use super::line::{Call, Ground};
use super::possible::VENUE_KINDS;
use super::record::Record;
use super::scope::allowing;
use crate::catalog::{Catalog, MoveId, Sequence, Sym, Topic, TopicId, word};
use crate::engine::{Rules, Stage, line_register};
use crate::world::Plan;

/// A chain of due replies is followed line by line this far; after that it may be any length.
const EXACT_ROUNDS: usize = 4;
const FEWEST_TICKS_A_LINE: u32 = 20;

/// The walk through one context.
struct Walk<'w> {
    ground: &'w Ground<'w>,
    catalog: &'w Catalog,
    plan: &'w Plan<'w>,
    record: &'w mut Record,
    rules: Rules<'w>,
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
    let (catalog, mut record) = (ground.tables.catalog, Record::new(ground.tables));
    let set_lines = catalog.parts.ids().filter_map(|part| ground.tables.effect(part).lines).max();
    for (bare, scope) in ground.scopes.iter().enumerate().take_while(|(_, scope)| scope.topic.is_none()) {
        let context = scope.setting.context;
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
        .run(scope.setting.context == crate::catalog::Context::Hangout);
    }
    record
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
        // The side that did not speak last raises the topic, and so is its first side.
        let first_pick = opened.map(|floor, _| *floor = floor.seen_from(floor.next));
        let (mut between, mut later_pick) = (Flow::default(), Flow::default());
        // A part can leave a mark that outlives its topic, so go round until nothing new is left behind.
        let mut grew = later_pick.join(&self.cleared(&first_pick, true));
        while grew {
            for scope in self.on_topic.clone() {
                between.join(&self.topic(scope, &first_pick, &later_pick));
            }
            grew = later_pick.join(&self.cleared(&between, true));
        }
        self.closing(&opened, false);
        self.closing(&between, true);
    }

    /// The states as a new topic finds them; for a later one, nothing is waiting any more.
    fn cleared(&self, flow: &Flow, is_later: bool) -> Flow {
        flow.map(|floor, state| {
            self.ground.domain.start_topic(state);
            floor.open = floor.open.filter(|&(pair, _)| self.catalog.pairs[pair].required);
            if is_later {
                *floor = Floor::clear(true);
                self.ground.domain.set(state, word::PENDING, &[Sym::NONE]);
                state.most_lines = if self.lines_are_set { self.most_lines } else { self.rules.line_cap };
            }
        })
    }

    fn call(&self, scope: usize, makes: MoveId, speaker: IsFirst, stage: Stage, turn: Option<usize>) -> Call {
        let at = &self.ground.scopes[scope];
        let topic = at.topic.map(|topic| &self.catalog.topics[topic]);
        let register = topic.map_or(word::AMBIENT, |topic| line_register(self.catalog, topic, at.subject(), turn));
        let is_initiator: &[Sym] = if speaker || topic.is_none() { &[word::TRUE] } else { &[word::FALSE] };
        Call { scope, makes, speaker, stage, turn, register, is_final: false, bridge: None, is_initiator }
    }

    fn compose(&mut self, call: &Call, before: &Flow) -> Flow {
        let after = self.ground.compose(self.record, call, before);
        let is_capped = !self.lines_are_set && matches!(call.stage, Stage::FirstTurn | Stage::Turn | Stage::Expansion);
        let most = if is_capped { self.rules.line_cap } else { self.most_lines };
        Flow(after.0.into_iter().map(|(floor, state)| (floor, state.capped(most))).collect())
    }

    /// One due reply for each state in which something is due, on one of these scopes; it may fail.
    fn due_reply(&mut self, scopes: &[usize], flow: &Flow) -> Flow {
        let due = flow.only(|floor| floor.is_due(self.catalog));
        let mut after = due.map(|floor, _| *floor = Floor::clear(floor.next));
        for (floor, state) in due.0 {
            let makes = if floor.pending == Sym::NONE { MoveId::ACKNOWLEDGE } else { MoveId::ANSWER };
            let before = Flow(vec![(floor, state)]);
            for &scope in scopes {
                after.join(&self.compose(&self.call(scope, makes, floor.next, Stage::DueReply, None), &before));
            }
        }
        after
    }

    /// The states, and all that a chain of due replies can make of them.
    fn with_due_replies(&mut self, scopes: &[usize], flow: &Flow) -> Flow {
        let (mut all, mut fresh) = (flow.clone(), flow.clone());
        for round in 0.. {
            let mut replied = self.due_reply(scopes, &fresh);
            if round >= EXACT_ROUNDS {
                replied = replied.map(|_, state| state.most_lines = self.most_lines);
            }
            fresh = Flow(replied.0.into_iter().filter(|(floor, state)| all.add(*floor, state)).collect());
            if fresh.is_empty() {
                break;
            }
        }
        all
    }

    /// The states in which nothing is due any more.
    fn settled(&mut self, scopes: &[usize], flow: &Flow) -> Flow {
        self.with_due_replies(scopes, flow).only(|floor| !floor.is_due(self.catalog))
    }

    /// The states in which this side's planned line starts: whatever is due to the other side comes first.
    fn ready_for(&mut self, scope: usize, speaker: IsFirst, flow: &Flow) -> Flow {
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

    /// All the states in which a topic can give way to the next one or to the closing.
    fn topic(&mut self, scope: usize, first_pick: &Flow, later_pick: &Flow) -> Flow {
        let Some(id) = self.ground.scopes[scope].topic else { return Flow::default() };
        let topic = &self.catalog.topics[id];
        let later = self.after_another(topic, later_pick);
        let mut unbridged = self.cleared(first_pick, false);
        unbridged.join(&later);
        let mut arriving = vec![Flow::default(); topic.turns.len()];
        let mut anywhere = unbridged.clone();
        let mut done = Flow::default();
        for index in topic.turn_order() {
            let before = if index == topic.start { &unbridged } else { &arriving[index] };
            let mut spoken = self.turn(scope, (id, index), before, false, &mut anywhere);
            if index == topic.start && self.rules.bridge.is_some() {
                spoken.join(&self.turn(scope, (id, index), &later, true, &mut anywhere));
            }
            for &reply in &topic.turns[index].replies {
                if allowing(self.plan, self.ground.scopes[scope].setting, &[], topic.turns[reply].gate).is_some() {
                    arriving[reply].join(&spoken);
                }
            }
            done.join(&spoken);
        }
        let mut left = self.expansions(scope, topic, &done);
        left.join(&self.settled(&[scope], &anywhere));
        left
    }

    /// The states at the pick of a topic that is not the first.
    fn after_another(&self, topic: &Topic, later_pick: &Flow) -> Flow {
        let domain = &self.ground.domain;
        later_pick.map(|_, state| {
            domain.set(state, word::AFTER, &self.ground.registers);
            domain.set(state, word::ASSOC, &[Sym::NONE, word::TRUE][..=usize::from(!topic.associated.is_empty())]);
        })
    }

    /// The states after a turn is spoken. Those that a due reply before it leaves behind join `anywhere`.
    fn turn(
        &mut self,
        scope: usize,
        (id, index): (TopicId, usize),
        before: &Flow,
        bridged: bool,
        anywhere: &mut Flow,
    ) -> Flow {
        let topic = &self.catalog.topics[id];
        let turn = &topic.turns[index];
        if before.is_empty() {
            return Flow::default();
        }
        let ready = self.ready_for(scope, turn.by_initiator, before);
        let spoken = if turn.is_set_piece() {
            ready.map(|floor, _| (floor.open, floor.next) = (None, !turn.by_initiator))
        } else {
            let stage = if index == topic.start { Stage::FirstTurn } else { Stage::Turn };
            let call = self.call(scope, turn.makes, turn.by_initiator, stage, Some(index));
            self.compose(&Call { bridge: self.rules.bridge.filter(|_| bridged), ..call }, &ready)
        };
        self.record.reach_turn(id, index, if spoken.is_empty() { Reached::Tried } else { Reached::Spoken });
        anywhere.join(&ready);
        spoken
    }

    /// Every state from the end of the turns to the end of the last expansion in which nothing is due.
    fn expansions(&mut self, scope: usize, topic: &Topic, done: &Flow) -> Flow {
        let mut reached = self.settled(&[scope], done);
        let most = topic.max_expansions.min(self.rules.encounter.map_or(0, |encounter| encounter.max_expansions));
        let mut fresh = reached.clone();
        for _ in 0..most {
            let mut spoken = Flow::default();
            for speaker in [true, false] {
                let before = fresh.only(|floor| floor.next == speaker);
                for &id in &topic.expansions {
                    let makes = &self.catalog.moves[id];
                    if makes.origin.is_some() && (speaker || !makes.initiator_only) {
                        let said = self.compose(&self.call(scope, id, speaker, Stage::Expansion, None), &before);
                        if let Some(follow_up) = makes.follow_up {
                            spoken.join(
                                &self.compose(&self.call(scope, follow_up, !speaker, Stage::Expansion, None), &said),
                            );
                        }
                        spoken.join(&said);
                    }
                }
            }
            let settled = self.settled(&[scope], &spoken);
            fresh = Flow(settled.0.into_iter().filter(|(floor, state)| reached.add(*floor, state)).collect());
        }
        reached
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
