//! One conversation under way, and the speaking of one line in it.

use smallvec::SmallVec;

use super::interest::Interest;
use super::planner::{Phase, Rules};
use super::topics::Raised;
use super::{Content, Engine, Failure, Line, Observer, Profile, Stage};
use crate::catalog::{Catalog, Context, MoveId, PoolId, Role, Sym, TopicId, VoiceId, word};
use crate::text::ENGLISH;
use crate::world::{Aftermath, Dice, Scene, Side};

const UNHEARD_TICKS: u32 = 60;

pub(super) struct Conversation<'a, 't, O> {
    pub engine: &'a mut Engine<'t>,
    pub catalog: &'t Catalog,
    pub scene: &'a Scene<'a>,
    pub observer: &'a mut O,
    pub rules: Rules<'t>,
    pub dice: Dice,
    pub interest: Interest,
    pub speakers: [Speaker; 2],
    pub phase: Phase<'t>,
    pub topic: Option<Raised>,
    pub picked: SmallVec<[TopicId; 16]>,
    pub has_grieved: bool,
    pub topics_done: u32,
    pub fruitless_picks: u32,
    pub just_paused: bool,
    pub line_total: u32,
    /// The side that did not speak last.
    pub next_side: Side,
    pub aftermath: Aftermath,
    heard: bool,
}

pub(super) struct Speaker {
    /// A profile for each of their cultures, with its number in the memo and its share.
    pub voices: SmallVec<[(Profile, u32, f32); 2]>,
    pub balance: f32,
    pub was_marked: bool,
}

/// A line that the plan calls for.
#[derive(Debug, Clone, Copy)]
pub(super) struct Request {
    pub side: Side,
    pub makes: MoveId,
    pub stage: Stage,
    pub register: Sym,
    pub is_final: bool,
    pub bridge: Option<PoolId>,
    /// Its place in the topic's turns, if it is one.
    pub turn: Option<usize>,
}

impl Request {
    /// Openings and closings have no subject and no topic.
    pub fn is_on_topic(&self) -> bool {
        !matches!(self.stage, Stage::Opening | Stage::Closing)
    }
}

fn reading_ticks(characters: u32) -> u32 {
    (30 + characters.min(1000) * 22 / 10).clamp(40, 160)
}

impl<'a, 't, O: Observer> Conversation<'a, 't, O> {
    pub fn new(engine: &'a mut Engine<'t>, scene: &'a Scene<'a>, heard: bool, observer: &'a mut O) -> Self {
        let (catalog, mut dice) = (engine.tables.catalog, Dice::new(scene.seed));
        let rules = Rules::new(catalog, if scene.venue.is_some() { Context::Hangout } else { Context::Idle });
        let interest = Interest::new(scene, &rules, &mut dice);
        let speakers = Side::BOTH.map(|side| {
            let (villager, mut voices) = (scene.villager(side), SmallVec::new());
            let cultures =
                villager.cultures.iter().map(|&(people, share)| (scene.village.plan.peoples[people].voice, share));
            for (voice, share) in cultures.chain(villager.cultures.is_empty().then_some((VoiceId::COMMON, 1.0))) {
                let profile = Profile::of(villager, voice);
                voices.push((profile, engine.memo.profile(profile), share));
            }
            Speaker { voices, balance: dice.unit(), was_marked: false }
        });
        engine.menus.iter_mut().for_each(|menu| menu.clear());
        engine.state.start_conversation();
        engine.state.set(word::MOOD, interest.mood(0));
        engine.state.set(word::VENUE, scene.venue.filter(|_| rules.is_hangout).map_or(Sym::NONE, |venue| venue.kind));
        Self {
            engine,
            catalog,
            scene,
            observer,
            rules,
            dice,
            interest,
            speakers,
            phase: Phase::BetweenTopics,
            topic: None,
            picked: SmallVec::new(),
            has_grieved: false,
            topics_done: 0,
            fruitless_picks: 0,
            just_paused: false,
            line_total: 0,
            next_side: Side::A,
            aftermath: Aftermath::default(),
            heard,
        }
    }

    /// Speaks a line, or says why it cannot be.
    pub fn speak(&mut self, request: &Request) -> Result<(), Failure> {
        let catalog = self.catalog;
        let turn = self.topic.as_ref().zip(request.turn).map(|(topic, turn)| &catalog.topics[topic.id].turns[turn]);
        let fixed_ticks = turn.and_then(|turn| turn.ticks);
        let draft;
        let content = if !self.heard {
            self.engine.state.drop_what_is_due();
            self.note_line(request, UNHEARD_TICKS);
            Content::Unheard
        } else if let Some(turn) = turn.filter(|turn| turn.is_set_piece()) {
            let key = &turn.lines[self.take_from_bag(request, turn.lines.len())];
            let length = || catalog.translations.language(ENGLISH).anywhere(key).unwrap_or(key).chars().count() as u32;
            self.engine.state.close_pair();
            self.note_line(request, fixed_ticks.unwrap_or_else(|| reading_ticks(length())));
            Content::SetPiece(key)
        } else {
            draft = self.compose(request)?;
            self.note_line(request, fixed_ticks.unwrap_or_else(|| reading_ticks(self.length(request))));
            let (picks, speaker) = (&self.engine.picks, &draft.speaker);
            Content::Composed { frame: draft.frame, picks, speaker, flavor: draft.flavor, marked: draft.marked }
        };
        let topic = self.topic.as_ref().filter(|_| request.is_on_topic());
        self.observer.line(&Line {
            catalog,
            scene: self.scene,
            side: request.side,
            makes: request.makes,
            stage: request.stage,
            topic: topic.map(|topic| topic.id),
            instance: topic.and_then(|topic| topic.instance.as_ref()),
            register: request.register,
            content,
            state: &self.engine.state,
            interest: self.interest.level(),
        });
        Ok(())
    }

    /// Speaks a line or reports the failed step; true if it was spoken.
    pub fn attempt(&mut self, request: &Request) -> bool {
        self.speak(request).inspect_err(|failure| self.observer.failed(failure)).is_ok()
    }

    fn take_from_bag(&mut self, request: &Request, size: usize) -> usize {
        let Some((topic, turn)) = self.topic.as_ref().zip(request.turn) else { return 0 };
        let taken =
            self.engine.bags.entry((self.scene.party(request.side).index as u32, topic.id, turn as u8)).or_default();
        let full = u16::MAX >> (u16::BITS as usize - size);
        let line = loop {
            let line = self.dice.below(size);
            if *taken & 1 << line == 0 {
                break line;
            }
        };
        *taken |= 1 << line;
        if *taken == full {
            *taken = 0;
        }
        line
    }

    /// The characters in the English text of the line just composed.
    #[inline]
    fn length(&self, request: &Request) -> u32 {
        let mut length = 0;
        for pick in &self.engine.picks {
            let row = &self.engine.tables.rows[pick.part];
            length += row.fixed_length + 1;
            if row.has_placeholders {
                let (part, instance) =
                    (&self.catalog.parts[pick.part], self.topic.as_ref().and_then(|it| it.instance.as_ref()));
                for (placeholder, slot) in part.text.iter().flat_map(|text| text.placeholders()).zip(&part.slots) {
                    let value = self.scene.slot(request.side, instance, slot.name).unwrap_or_default();
                    length += placeholder.english(&value).chars().count() as u32;
                }
            }
        }
        length - 1
    }

    #[inline]
    fn note_line(&mut self, request: &Request, ticks: u32) {
        let (state, makes) = (&mut self.engine.state, &self.catalog.moves[request.makes]);
        self.interest.after_line(state, request.side, request.side == self.next_side);
        self.line_total += 1;
        state.set(word::MOOD, self.interest.mood(self.line_total));
        self.next_side = request.side.other();
        self.aftermath.ticks += ticks;
        self.aftermath.greeted |= makes.role == Role::Opening;
        if makes.spreads && request.is_on_topic() {
            let story = self.topic.as_ref().and_then(|topic| topic.instance.as_ref()?.story);
            self.aftermath.told.extend(story.map(|story| (story, request.side)));
        }
    }
}
