//! One conversation under way, and the speaking of one line in it.

use super::interest::Interest;
use super::resident::SpeakingVoice;
use super::topics::About;
use super::{Content, Engine, Failure, Line, Observer, Progress, Request, Rules, StateWriter, Stop, Tables, TurnAt};
use crate::catalog::{Catalog, Context, GateId, Outcome, Role, Sym, word};
use crate::world::{Changes, Dice, Instance, Scene, Side};

const UNHEARD_TICKS: u32 = 60;
/// In the engine's gate values: not worked out yet.
const UNKNOWN: f32 = -1.0;

pub(super) struct Conversation<'a, 't, O> {
    pub engine: &'a mut Engine<'t>,
    pub tables: &'t Tables,
    pub catalog: &'t Catalog,
    pub scene: Scene<'a>,
    pub observer: &'a mut O,
    pub rules: Rules<'t>,
    pub dice: Dice,
    pub interest: Interest,
    pub speakers: [Speaker; 2],
    /// The latest topic.
    pub about: About,
    pub has_grieved: bool,
    pub line_total: u32,
    /// The side that did not speak last.
    pub next_side: Side,
    pub progress: Progress,
    pub topics_done: u32,
    /// The picks in a row whose first turn failed.
    pub fruitless_picks: u32,
    pub just_paused: bool,
    pub stop: Option<Stop>,
    heard: bool,
    ticks_a_line: Option<u32>,
}

#[derive(Clone, Copy)]
pub(super) struct Speaker {
    /// Their place in the engine's residents.
    pub resident: usize,
    pub balance: f32,
    pub was_marked: bool,
    /// That of their latest line.
    pub voice: SpeakingVoice,
    /// Each line draws its voice anew.
    pub has_many_voices: bool,
    pub surroundings: u64,
}

fn reading_ticks(characters: u32) -> u32 {
    (30 + characters.min(1000) * 22 / 10).clamp(40, 160)
}

impl<'a, 't, O: Observer> Conversation<'a, 't, O> {
    #[inline(always)]
    pub fn new(engine: &'a mut Engine<'t>, scene: Scene<'a>, heard: bool, observer: &'a mut O) -> Self {
        let (tables, catalog, mut dice) =
            (engine.tables, &*engine.tables.catalog, Dice::new(observer.reroll(0).unwrap_or(scene.seed)));
        let rules = engine.rules[if scene.venue.is_some() { Context::Hangout } else { Context::Idle } as usize];
        if engine.residents.len() < scene.village.people.len() {
            engine.residents.resize_with(scene.village.people.len(), Default::default);
        }
        let mut speaker = |side: Side| {
            let index = scene.party(side).index;
            let resident = &mut engine.residents[index];
            if resident.voices.is_empty() {
                resident.settle(tables, &engine.rules, &mut engine.eligibility, &scene, side);
            }
            let (voice, has_many_voices) = (resident.voices[0], resident.voices.len() > 1);
            let surroundings = engine.eligibility.surroundings(&scene, side);
            Speaker { surroundings, resident: index, balance: dice.unit(), was_marked: false, voice, has_many_voices }
        };
        let speakers = [speaker(Side::A), speaker(Side::B)];
        let chattiness =
            Side::BOTH.map(|side| engine.residents[scene.party(side).index].chattiness[rules.context as usize]);
        let interest = Interest::new(&scene, &rules, chattiness, &mut dice);
        engine.menus.start_conversation(catalog.topics.len());
        engine.gate_values.fill([UNKNOWN; 2]);
        engine.state.start_conversation();
        engine.state.set(word::MOOD, interest.mood(0));
        engine.state.set(word::VENUE, scene.venue.filter(|_| rules.is_hangout).map_or(Sym::NONE, |venue| venue.kind));
        Self {
            engine,
            tables,
            catalog,
            scene,
            observer,
            rules,
            dice,
            interest,
            speakers,
            about: About::NOTHING,
            has_grieved: false,
            line_total: 0,
            next_side: Side::A,
            progress: Progress::Opening,
            topics_done: 0,
            fruitless_picks: 0,
            just_paused: false,
            stop: None,
            heard,
            ticks_a_line: tables.world.ticks_a_line,
        }
    }

    /// The value of a topic's, turn's or subject's gate; 1 when there is none.
    #[inline(always)]
    pub fn gate(&mut self, side: Side, gate: Option<GateId>) -> f32 {
        let Some(id) = gate else { return 1.0 };
        let value = &mut self.engine.gate_values[id.0 as usize][side as usize];
        if *value == UNKNOWN {
            *value = self.scene.gate(side, &self.catalog.gates[id]);
        }
        *value
    }

    /// The latest topic's subject.
    #[inline]
    pub fn instance(&self) -> Option<&Instance> {
        self.about.instance.map(|index| &self.engine.menus.instances[index as usize])
    }

    /// Composes and speaks a line, or says why it cannot be.
    #[inline(never)]
    pub fn say_line(&mut self, request: &Request) -> Result<(), Failure> {
        if !self.heard {
            self.pass_unheard(request);
            return Ok(());
        }
        let mut draft = self.start_line(request);
        self.compose(&mut draft)?;
        self.note_line(request, request.ticks.or(self.ticks_a_line).unwrap_or_else(|| reading_ticks(draft.length - 1)));
        let (frame, speaker) = (draft.frame, &{ self.speakers[request.side as usize].voice.profile });
        self.tell(
            request,
            Content::Composed { frame, picks: &[], speaker, flavor: draft.flavor, marked: draft.marked },
        );
        Ok(())
    }

    #[inline(always)]
    pub fn register(&self, request: &Request) -> Sym {
        request.register.unwrap_or(self.about.register)
    }

    /// Says one of a set piece's lines.
    #[inline(always)]
    pub fn recite(&mut self, request: &Request, at: TurnAt) {
        if !self.heard {
            return self.pass_unheard(request);
        }
        let taken = self.engine.bags.taken(self.scene.party(request.side).index, at.id, at.index);
        let line = at.turn().lines[super::bags::take(taken, at.turn().lines.len(), &mut self.dice)];
        self.engine.state.close_pair();
        self.note_line(
            request,
            request
                .ticks
                .or(self.ticks_a_line)
                .unwrap_or_else(|| reading_ticks(self.catalog.set_pieces[line].characters)),
        );
        self.tell(request, Content::SetPiece(line));
    }

    #[cold]
    fn pass_unheard(&mut self, request: &Request) {
        self.engine.state.drop_what_is_due();
        self.note_line(request, UNHEARD_TICKS);
        self.tell(request, Content::Unheard);
    }

    #[inline(always)]
    fn note_line(&mut self, request: &Request, ticks: u32) {
        let (state, makes) = (&mut self.engine.state, &self.catalog.moves[request.makes]);
        self.interest.after_line(state, request.side, request.side == self.next_side);
        self.line_total += 1;
        if let Some(seed) = self.observer.reroll(self.line_total) {
            self.dice = Dice::new(seed);
        }
        state.set(word::MOOD, self.interest.mood(self.line_total));
        self.next_side = request.side.other();
        self.scene.aftermath.ticks += ticks;
        self.scene.aftermath.greeted |= makes.role == Role::Opening;
        if makes.spreads
            && request.is_on_topic()
            && !self.scene.village.setup.frozen
            && let Some(story) = self.instance().and_then(|instance| instance.story)
        {
            self.scene.pass_on(story, request.side);
            self.engine.menus.outdate(Changes::NEWS);
        }
    }

    /// Lets the rest of the conversation see a turn's outcome.
    #[inline(never)]
    pub fn reach_outcome(&mut self, at: TurnAt, outcome: &Outcome) {
        let changes = self.scene.reach_outcome(at.id, at.index, at.initiator, outcome);
        for side in Side::BOTH.into_iter().filter(|_| changes.contains(Changes::TAGS)) {
            self.speakers[side as usize].surroundings = self.engine.eligibility.surroundings(&self.scene, side);
        }
        self.note_changes(changes);
    }

    /// Has the conditions of topics, turns and subjects tested again when they are next needed.
    pub fn note_changes(&mut self, changes: Changes) {
        if !changes.is_empty() {
            self.engine.gate_values.fill([UNKNOWN; 2]);
            self.engine.menus.outdate(changes);
        }
    }

    /// Tells the observer of a line; a composed one gets the engine's picks.
    #[inline(always)]
    fn tell<'l>(&'l mut self, request: &Request, mut content: Content<'l>) {
        if let Content::Composed { picks, .. } = &mut content {
            *picks = &self.engine.picks;
        }
        let about = self.about.of(request);
        let register = self.register(request);
        self.observer.line(&Line {
            catalog: self.catalog,
            scene: &self.scene,
            side: request.side,
            makes: request.makes,
            stage: request.stage,
            topic: about.topic,
            instance: about.instance.and_then(|index| self.engine.menus.instances.get(index as usize)),
            register,
            content,
            state: &self.engine.state,
            interest: self.interest.level(),
        });
    }
}
