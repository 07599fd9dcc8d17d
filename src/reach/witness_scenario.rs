//! From a part's conditions, and those of the chain that leads to it, to a scenario in which they are likely to hold.

use std::collections::BTreeSet;

use super::cues::{Cue, Cues};
use super::record::ALL_SCOPES;
use super::{Proof, Route, Scope};
use crate::catalog::{FrameId, Part, PartId, PoolId, Sym, TopicId, VoiceId, word};
use crate::engine::{SlotSource, SpeakerCheck, Stage, speaker_checks};
use crate::world::{Dice, Provenance, Scenario, ScenarioBuilder};

/// Not every subject of a topic allows its longest run.
const SUBJECTS_A_TOPIC: usize = 4;

/// A scenario under construction for one part.
struct WitnessScenario<'w> {
    proof: &'w Proof,
    builder: ScenarioBuilder<'w>,
    dice: &'w mut Dice,
    topics: Vec<TopicId>,
}

pub(super) struct Written {
    pub scenario: Scenario,
    /// Those that it makes possible, the part's own first.
    pub topics: Vec<TopicId>,
}

fn who(by_initiator: bool) -> usize {
    if by_initiator { ScenarioBuilder::INITIATOR } else { ScenarioBuilder::RESPONDER }
}

/// One try at a scenario for a part on a route. Each try makes other choices where there are any.
pub(super) fn scenario_for(proof: &Proof, id: PartId, route: &Route, dice: &mut Dice) -> Written {
    let (part, scope) = (&proof.tables.catalog.parts[id], &proof.scopes[route.scope]);
    let builder = ScenarioBuilder::new(&proof.tables.world, scope.setting, dice.clone().below(1 << 20));
    let mut witness_scenario = WitnessScenario { proof, builder, dice, topics: Vec::new() };
    witness_scenario.part(part, route);
    witness_scenario.topic(scope, route.turn, &part.traits.provenance);
    witness_scenario.state(part, scope);
    witness_scenario.preceding_parts(part, route);
    // Talk that is to be long needs the topics that can be.
    for (topic, _) in proof.tables.catalog.topics.entries().filter(|(_, it)| route.is_at_cap && it.max_expansions > 0) {
        let is_other = |it: &Scope| it.topic != scope.topic && it.setting.context == scope.setting.context;
        (0..SUBJECTS_A_TOPIC)
            .for_each(|_| witness_scenario.another_topic(|it| it.topic == Some(topic) && is_other(it)));
    }
    if route.is_at_cap || part.traits.min_lines > 0 || witness_scenario.dice.chance(0.6) {
        witness_scenario.builder.keen(true);
    }
    witness_scenario.finish()
}

/// One try at a scenario in which a turn of a scope's topic is spoken.
pub(super) fn scenario_for_turn(proof: &Proof, scope: usize, turn: usize, dice: &mut Dice) -> Written {
    let builder = ScenarioBuilder::new(&proof.tables.world, proof.scopes[scope].setting, dice.below(1 << 20));
    let mut witness_scenario = WitnessScenario { proof, builder, dice, topics: Vec::new() };
    witness_scenario.topic(&proof.scopes[scope], Some(turn), &[]);
    witness_scenario.neighbours(scope, None);
    // A talk raises each topic once, so a long one comes to the rare ones.
    witness_scenario.builder.keen(true);
    witness_scenario.builder.linger();
    witness_scenario.finish()
}

impl WitnessScenario<'_> {
    fn finish(self) -> Written {
        Written { scenario: self.builder.finish(), topics: self.topics }
    }

    fn part(&mut self, part: &Part, route: &Route) {
        let (catalog, traits, who) = (&self.proof.tables.catalog, &part.traits, who(route.by_initiator));
        traits.requires.iter().for_each(|requirement| self.builder.require(requirement));
        self.builder.open(who, traits.gate);
        let mut checks = speaker_checks(part);
        checks.push(SpeakerCheck::Voice(catalog.frames[route.frame].voice));
        let speakers: Vec<_> = self.proof.possible_speakers.passing(catalog, &checks).collect();
        let Some(speaker) = self.dice.pick(&speakers) else { return };
        if traits.marked || !traits.stages.is_empty() {
            self.builder.stage(who, speaker.stage_id);
        }
        if !traits.personalities.is_empty() {
            self.builder.personality(who, speaker.personality);
        }
        speaker.persona.into_iter().for_each(|persona| self.builder.persona(who, persona));
        let needs_culture = traits.marked || speakers.iter().all(|speaker| speaker.voice != VoiceId::COMMON);
        let cultures: Vec<_> =
            catalog.cultures.iter().filter(|(_, it)| it.voice == speaker.voice).map(|(&id, _)| id).collect();
        if let Some(&culture) = self.dice.pick(&cultures).filter(|_| needs_culture) {
            self.builder.culture(who, Some(culture));
        }
        part.slots.iter().filter(|slot| slot.name.is_demonym()).for_each(|slot| self.builder.demonym(who, slot.name));
    }

    /// The topic's own conditions, its subject, and the gates on one way to a turn.
    fn topic(&mut self, scope: &Scope, turn: Option<usize>, provenance: &[Sym]) {
        let (world, catalog) = (&self.proof.tables.world, &self.proof.tables.catalog);
        let Some(topic) = scope.topic.map(|topic| &catalog.topics[topic]) else { return };
        self.topics.extend(scope.topic);
        topic.requires.iter().for_each(|requirement| self.builder.require(requirement));
        self.builder.open(ScenarioBuilder::INITIATOR, topic.gate);
        self.builder.open(ScenarioBuilder::INITIATOR, topic.turns[topic.start].gate);
        let mut next = turn;
        while let Some(turn) = next {
            self.builder.open(who(topic.turns[turn].by_initiator), topic.turns[turn].gate);
            let parents: Vec<_> = topic.turns_before(turn).collect();
            next = self.dice.pick(&parents).copied();
        }
        let Some(mut shape) = scope.shape else { return };
        let subject = &catalog.subjects[shape.subject];
        subject.requires.iter().for_each(|requirement| self.builder.require(requirement));
        self.builder.open(ScenarioBuilder::INITIATOR, subject.gate);
        let any: Vec<_> = shape.provenance.words().filter(|it| *it != word::SHARED || self.dice.chance(0.3)).collect();
        let wanted = self.dice.pick(if provenance.is_empty() { &any } else { provenance }).copied();
        let is = |word: Sym| wanted == Some(word);
        shape.provenance =
            Provenance { witnessed: is(word::WITNESSED), heard: is(word::HEARD), shared: is(word::SHARED) };
        world.source_outputs[shape.subject].arrange(&shape, &mut self.builder);
    }

    /// The state keys that the engine itself writes.
    fn state(&mut self, part: &Part, scope: &Scope) {
        let catalog = &self.proof.tables.catalog;
        if part.traits.min_lines > 0 {
            self.builder.linger();
        }
        for test in &part.traits.state {
            let Some(&value) = self.dice.pick(&test.values).filter(|_| !test.negated) else { continue };
            let associated = scope.topic.map_or(&[][..], |topic| &catalog.topics[topic].associated);
            match (test.key, value) {
                (word::MOOD, word::TENSE) => self.builder.tag(ScenarioBuilder::INITIATOR, word::STRAINED),
                (word::MOOD, word::WARM) => self.builder.tag(ScenarioBuilder::INITIATOR, word::FRIEND),
                (word::MOOD, _) => self.builder.keen(false),
                (word::VENUE, _) => self.builder.venue_kind(value),
                (word::LINES, _) => self.builder.linger(),
                (word::AFTER, _) => {
                    self.another_topic(|it| it.topic.is_some_and(|id| catalog.topics[id].register == value))
                }
                (word::ASSOC, _) => self
                    .another_topic(|it| it.subject().is_some_and(|id| associated.contains(&catalog.subjects[id].id))),
                (key, _) => self.cue([Cue::Sets(key, value)], scope),
            }
        }
    }

    fn another_topic(&mut self, wanted: impl Fn(&Scope) -> bool) {
        let scopes: Vec<_> = self.proof.scopes.iter().filter(|scope| wanted(scope)).collect();
        if let Some(scope) = self.dice.pick(&scopes) {
            self.topic(scope, None, &[]);
        }
    }

    /// The parts that must be said for this one to be: its question or pair, and now and then its neighbours.
    fn preceding_parts(&mut self, part: &Part, route: &Route) {
        let (answers, responds) = (part.traits.answers, part.traits.responds.iter().copied());
        self.cue(responds.map(Cue::Opens).chain(answers.map(Cue::Asks)), &self.proof.scopes[route.scope]);
        self.neighbours(route.scope, Some((route.frame, part.pool)));
    }

    /// Now and then, a part for each slot of the topic's turns, and for the other slots of a part's `own` frame.
    fn neighbours(&mut self, scope_index: usize, own: Option<(FrameId, PoolId)>) {
        let (proof, (own_frame, own_pool)) = (self.proof, own.unzip());
        let (catalog, scope) = (&proof.tables.catalog, &proof.scopes[scope_index]);
        let topic = scope.topic.map(|topic| &catalog.topics[topic]);
        let turn_frames = topic
            .iter()
            .flat_map(|it| &it.turns)
            .flat_map(|turn| catalog.moves[turn.makes].frames_about(scope.subject()));
        for pool in own_frame.iter().chain(turn_frames).flat_map(|&frame| catalog.frames[frame].pools()) {
            if Some(pool) == own_pool || self.dice.chance(0.5) {
                continue;
            }
            let is_on_the_way = |it: &Route| Some(it.frame) == own_frame || it.stage <= Stage::Turn;
            let near = proof
                .routes_in(SlotSource::Pool(pool), scope_index..scope_index + 1)
                .filter(|(it, _)| is_on_the_way(it));
            let neighbours: Vec<_> = near.flat_map(|(it, parts)| parts.map(move |part| (part, it))).collect();
            if let Some(&(neighbour, its_route)) = self.dice.pick(&neighbours) {
                self.part(&catalog.parts[neighbour], its_route);
            }
        }
    }

    /// Asks for a part that gives one of these cues to be said, on this scope's topic if it can be.
    fn cue(&mut self, cues: impl IntoIterator<Item = Cue>, scope: &Scope) {
        let proof = self.proof;
        let parts = proof.cues.get_or_init(|| Cues::new(&proof.tables)).given_by(cues);
        let in_context = |route: &&Route| proof.scopes[route.scope].setting.context == scope.setting.context;
        let is_near = |route: &Route| {
            let other = &proof.scopes[route.scope];
            (other.topic, other.shape) == (scope.topic, scope.shape) || route.stage == Stage::Opening
        };
        let scopes = if scope.topic.is_some() {
            vec![proof.scopes_of(None), proof.scopes_of(scope.topic)]
        } else {
            vec![ALL_SCOPES]
        };
        let sources = BTreeSet::from_iter(parts.iter().flat_map(|&id| proof.tables.slot_sources(id)));
        let routes =
            sources.iter().flat_map(|&it| scopes.iter().flat_map(move |among| proof.routes_in(it, among.clone())));
        let near = routes.filter(|(it, _)| in_context(it) && (scope.topic.is_none() || is_near(it)));
        let ways = near.flat_map(|(route, said)| said.map(move |id| (id, route)));
        let ways = Vec::from_iter(ways.filter(|(id, _)| parts.binary_search(id).is_ok()));
        if let Some(&(id, route)) = self.dice.pick(&ways) {
            let part = &proof.tables.catalog.parts[id];
            self.part(part, route);
            if scope.topic.is_none() {
                self.topic(&proof.scopes[route.scope], route.turn, &part.traits.provenance);
            }
        }
    }
}
