//! The prover's way through an encounter: it has a set of states, and takes every choice that chance could make.

use rayon::prelude::*;

use super::Reached;
use super::input::ProverInput;
use super::line::LineRequest;
use super::line_cap::{Lengths, LineCap};
use super::record::Notes;
use super::scope::allowing;
use super::state::{MOODS, VENUE_KINDS};
use super::state_set::{Entry, Fixpoint, LatestTopic, StateSet};
use crate::catalog::{Catalog, Context, Encounter, MoveId, Sequence, Sym, TopicId, word};
use crate::engine::{
    Decision, Expansion, Progress, Request, Rules, Runner, SlotSource, Stage, StateWriter, States, Stop, TurnAt,
    TurnState, Worklist, run_encounter,
};
use crate::world::{Side, VillageSetup};

const FEWEST_TICKS_A_LINE: u32 = 20;

/// One encounter in one context.
struct EncounterAnalysis<'a> {
    input: &'a ProverInput<'a>,
    setup: &'a VillageSetup,
    rules: Rules<'a>,
    notes: Notes,
    /// The scope with no topic.
    bare: usize,
    /// The scopes with one.
    on_topic: Vec<usize>,
    /// Every state in which a topic has started so far.
    picked: StateSet,
    line_cap: LineCap,
    /// For each [`Stop`].
    stopped: [StateSet; 2],
    is_closing: bool,
}

/// Follows each encounter that the game may choose for each context.
pub(super) fn explore(input: &ProverInput, setup: &VillageSetup) -> Vec<Notes> {
    let (catalog, scopes) = (&input.tables.catalog, input.scopes.iter().enumerate());
    let contexts = scopes.clone().take_while(|(_, scope)| scope.topic.is_none());
    let encounters: Vec<_> = contexts
        .flat_map(|(bare, scope)| Rules::all(catalog, scope.setting.context).into_iter().map(move |it| (bare, it)))
        .collect();
    let notes = encounters.into_par_iter().map(|(bare, rules)| {
        let on_topic = scopes.clone().filter(|(_, it)| it.topic.is_some() && it.setting.context == rules.context);
        let mut analysis = EncounterAnalysis {
            input,
            setup,
            rules,
            notes: Notes::new(input.tables),
            bare,
            on_topic: on_topic.map(|(index, _)| index).collect(),
            picked: StateSet::default(),
            line_cap: LineCap::new(catalog),
            stopped: Default::default(),
            is_closing: false,
        };
        let start = analysis.start();
        run_encounter(&mut analysis, start);
        analysis.notes
    });
    notes.collect()
}

impl<'a> Runner<'a> for EncounterAnalysis<'a> {
    type States = StateSet;
    type Worklist = Fixpoint;
    type Choices<T> = Vec<(T, StateSet)>;

    fn catalog(&self) -> &'a Catalog {
        &self.input.tables.catalog
    }

    fn rules(&self) -> &Rules<'a> {
        &self.rules
    }

    fn split(&self, mut states: StateSet, test: impl Fn(&TurnState) -> bool) -> (StateSet, StateSet) {
        (StateSet(states.0.extract_if(.., |entry| test(&entry.turn)).collect()), states)
    }

    fn group<T: PartialEq>(&self, states: StateSet, key: impl Fn(&TurnState) -> T) -> Vec<(T, StateSet)> {
        let mut groups = Vec::<(T, StateSet)>::new();
        for entry in states.0 {
            let key = key(&entry.turn);
            match groups.iter_mut().find(|group| group.0 == key) {
                Some(group) => group.1.0.push(entry),
                None => groups.push((key, StateSet(vec![entry]))),
            }
        }
        groups
    }

    fn decide(&mut self, states: StateSet, decision: Decision) -> (StateSet, StateSet) {
        match decision {
            Decision::Close => (states.clone(), self.split(states, |state| self.has_room_for_a_topic(state)).0),
            // A pause changes nothing that we follow.
            Decision::Pause => (StateSet::default(), states),
            Decision::Expand => (states.clone(), states),
        }
    }

    fn check_caps(&mut self, states: StateSet) -> StateSet {
        if self.is_closing {
            return states.map(forget_topic);
        }
        self.line_cap.checked.extend_from_slice(&states.0);
        states
    }

    fn stop(&mut self, states: StateSet, why: Stop) {
        let line_cap = self.rules.line_cap;
        self.stopped[why as usize].join(states.map(|entry| {
            (entry.state.lines, entry.state.lengths) = (entry.state.lines.min(line_cap), Lengths::default());
            forget_topic(entry);
        }));
    }

    fn stopped(&mut self) -> Vec<(Stop, StateSet)> {
        let mut at_cap = self.line_cap.take_stopped(self.input.scopes, &self.rules);
        at_cap.iter_mut().for_each(|entry| entry.turn.progress = entry.turn.progress.max(Progress::Picked));
        at_cap.sort_by_key(|entry| entry.topic);
        self.stop(StateSet(at_cap), Stop::Closing);
        self.is_closing = true;
        [Stop::Closing, Stop::NoTopic].into_iter().zip(std::mem::take(&mut self.stopped)).collect()
    }

    fn opening(&mut self, states: StateSet, encounter: &'a Encounter) -> Vec<(&'a Sequence, StateSet)> {
        let greeted = [false, true].into_iter().filter(|&greeted| self.setup.greeted().is_none_or(|it| it == greeted));
        each(greeted.flat_map(|greeted| encounter.openings(greeted)), &states)
    }

    fn closing(&mut self, states: StateSet, encounter: &'a Encounter) -> Vec<(&'a Sequence, StateSet)> {
        each(&encounter.closing, &states)
    }

    fn closer(&mut self, states: StateSet) -> Vec<(Side, StateSet)> {
        // Whoever is leaving a hangout may begin out of turn.
        if self.rules.is_hangout { each(Side::BOTH, &states) } else { self.group(states, |state| state.next) }
    }

    fn pick_topic(&mut self, states: StateSet) -> (Vec<((TopicId, Side), StateSet)>, StateSet) {
        let mut has_grown = false;
        for entry in &states.0 {
            has_grown |= self.picked.add(self.at_pick(entry.clone()));
            // A later pick hardly depends on the topics before it. Adding it now saves following every topic twice.
            for progress in [Progress::Picked, Progress::Discussed] {
                let mut later = Entry { turn: TurnState { progress, ..entry.turn }, ..entry.clone() };
                self.input.domain.edit(&mut later).drop_what_is_due();
                has_grown |= self.has_room_for_a_topic(&later.turn) && self.picked.add(self.at_pick(later));
            }
        }
        let domain = &self.input.domain;
        let picks = self.on_topic.iter().filter(|_| has_grown).filter_map(|&scope| {
            let id = self.input.scopes[scope].topic?;
            let has_associations = !self.catalog().topics[id].associated.is_empty();
            let states = self.picked.clone().map(|entry| {
                entry.topic = LatestTopic::Scope(scope);
                if entry.turn.progress != Progress::Opening && has_associations {
                    domain.set(&mut entry.state, word::ASSOC, &[Sym::NONE, word::TRUE]);
                }
            });
            Some(((id, Side::A), states))
        });
        (picks.collect(), states)
    }

    fn count_pick(&mut self, states: StateSet, led_somewhere: bool) -> StateSet {
        states.map(|entry| entry.turn.progress = entry.turn.progress.after_pick(led_somewhere))
    }

    fn end_topic(&mut self, states: StateSet) -> StateSet {
        states.map(|entry| {
            self.line_cap.end_topic(self.input.scopes, entry);
            (entry.topic, entry.state.lengths) = (LatestTopic::Any, Lengths::default());
        })
    }

    fn speak(&mut self, states: StateSet, request: &Request) -> (StateSet, StateSet) {
        self.compose(states, request, None)
    }

    fn speak_turn(&mut self, states: StateSet, request: &Request, at: TurnAt<'a>) -> (StateSet, StateSet) {
        if states.is_empty() {
            return Default::default();
        }
        let (spoken, failed) = if at.turn().is_set_piece() {
            let spoken = states.map(|entry| {
                self.input.domain.edit(entry).close_pair();
                entry.note_line(request.side);
            });
            (spoken, StateSet::default())
        } else {
            self.compose(states, request, Some(at.index))
        };
        self.notes.reach_turn(at.id, at.index, if spoken.is_empty() { Reached::Tried } else { Reached::Spoken });
        (spoken, failed)
    }

    fn drop_what_is_due(&mut self, states: StateSet) -> StateSet {
        states.map(|entry| self.input.domain.edit(entry).drop_what_is_due())
    }

    fn try_replies(
        &mut self,
        states: StateSet,
        at: TurnAt<'a>,
        mut attempt: impl FnMut(&mut Self, StateSet, TurnAt<'a>) -> StateSet,
    ) -> StateSet {
        let Some(LatestTopic::Scope(scope)) = states.0.first().map(|entry| entry.topic) else { return states };
        let (catalog, setup, setting) = (self.catalog(), self.setup, self.input.scopes[scope].setting);
        let replies: Vec<_> =
            at.replies().filter(|it| allowing(setup, setting, &[], it.turn().gate).is_some()).collect();
        let is_always_open = |reply: &TurnAt| reply.turn().gate.is_none_or(|gate| !catalog.gates[gate].can_close());
        let (waiting, direct) = self.split(states, |state| replies.iter().any(|it| state.is_due_before(it.speaker())));
        // A reply that fails leaves these as they were, so every reply finds the same state.
        let mut unanswered = direct.clone();
        for &reply in &replies {
            let failed = attempt(self, direct.clone(), reply);
            unanswered.0.retain(|entry| !is_always_open(&reply) || failed.0.iter().any(|it| it.is_like(entry)));
        }
        // In the others a due reply comes first, and is still spoken when the next reply is tried.
        if !replies.iter().any(is_always_open) {
            unanswered.join(waiting.clone());
        }
        let mut untried = Fixpoint::default();
        untried.push(0, waiting);
        while let Some((_, states)) = untried.pop() {
            for &reply in &replies {
                let failed = attempt(self, states.clone(), reply);
                unanswered.join(failed.clone());
                untried.push(0, if replies.len() > 1 { failed } else { StateSet::default() });
            }
        }
        unanswered
    }

    /// Any move may be spoken in any round, since the one that is ticked off may have failed. A round in which nothing
    /// is spoken leaves a state that we already have, with fewer rounds to go.
    fn try_expansions(
        &mut self,
        states: StateSet,
        round: u32,
        side: Side,
        moves: impl Iterator<Item = MoveId>,
    ) -> Vec<(Expansion, StateSet)> {
        let Some(LatestTopic::Scope(scope)) = states.0.first().map(|entry| entry.topic) else { return Vec::new() };
        let listed = self.input.scopes[scope].topic.map_or(0, |topic| self.catalog().topics[topic].expansions.len());
        let spoken = moves.filter(|_| (round as usize) < listed).map(|makes| {
            (Expansion::Spoken(makes), self.speak(states.clone(), &Request::new(side, makes, Stage::Expansion)).0)
        });
        spoken.collect()
    }
}

fn each<T>(outcomes: impl IntoIterator<Item = T>, states: &StateSet) -> Vec<(T, StateSet)> {
    outcomes.into_iter().map(|outcome| (outcome, states.clone())).collect()
}

/// In the closing, only a due reply is on the latest topic. Without one, states from all topics can go on as one.
fn forget_topic(entry: &mut Entry) {
    if entry.topic != LatestTopic::None && !entry.turn.is_due() {
        entry.topic = LatestTopic::Any;
    }
}

impl EncounterAnalysis<'_> {
    fn start(&self) -> StateSet {
        let mut state = self.input.domain.unset();
        state.lengths.as_first = Some(0);
        if self.rules.context == Context::Hangout {
            let venues: Vec<_> = VENUE_KINDS.into_iter().chain((!self.rules.is_hangout).then_some(Sym::NONE)).collect();
            self.input.domain.set(&mut state, word::VENUE, &venues);
        }
        let turn = TurnState { pending: Sym::NONE, open: None, next: Side::A, progress: Progress::Opening };
        StateSet(vec![Entry { turn, topic: LatestTopic::None, state }])
    }

    fn has_room_for_a_topic(&self, state: &TurnState) -> bool {
        self.rules.max_topics() > u32::from(state.progress == Progress::Discussed)
    }

    /// The state as a new topic finds it.
    fn at_pick(&self, mut entry: Entry) -> Entry {
        let domain = &self.input.domain;
        if entry.turn.next == Side::B {
            entry.turn.next = Side::A;
            entry.turn.open.iter_mut().for_each(|open| open.by = open.by.other());
        }
        domain.edit(&mut entry).start_topic(&self.input.tables.catalog);
        domain.set(&mut entry.state, word::MOOD, &MOODS);
        entry.topic = LatestTopic::Any;
        if entry.turn.progress != Progress::Opening {
            domain.set(&mut entry.state, word::AFTER, &self.input.registers);
            (entry.state.lines, entry.state.lengths) = (u32::MAX, Lengths { as_first: None, as_later: Some(0) });
        }
        entry
    }

    /// The states after a line is spoken, and those in which it may fail.
    fn compose(&mut self, states: StateSet, request: &Request, turn: Option<usize>) -> (StateSet, StateSet) {
        let (mut spoken, mut failed, rules) = (StateSet::default(), StateSet::default(), &self.rules);
        let most_lines = if self.is_closing { rules.tick_cap / FEWEST_TICKS_A_LINE } else { rules.line_cap - 1 };
        // Once cancelled, no state goes on, and the encounter soon ends.
        for mut entry in states.0.into_iter().filter(|_| self.input.tables.cancel.check().is_ok()) {
            entry.state.lines = entry.state.lines.min(most_lines);
            let scopes = match &entry.topic {
                LatestTopic::Scope(scope) if request.is_on_topic() => std::slice::from_ref(scope),
                LatestTopic::Any if request.is_on_topic() => &self.on_topic,
                _ => std::slice::from_ref(&self.bare),
            };
            // Any other topic has settled what was due before the closing starts.
            let is_at_cap = self.is_closing && matches!(entry.topic, LatestTopic::Scope(_));
            let mut is_sure = true;
            for &scope in scopes {
                if request.stage == Stage::DueReply && !is_at_cap {
                    let owed = entry.turn.open.map(|open| SlotSource::Responses(open.pair));
                    self.notes.due_replies.insert((scope, owed.unwrap_or(SlotSource::Answers(entry.turn.pending))));
                }
                let bridge = rules.bridge.filter(|_| request.has_bridge);
                let line = LineRequest { request, scope, turn, bridge, is_at_cap };
                is_sure &= self.input.compose(&mut self.notes, &line, &entry, &mut spoken);
            }
            failed.0.extend((!is_sure).then_some(entry));
        }
        (spoken, failed)
    }
}
