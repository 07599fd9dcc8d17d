//! Composing one line: the frame, its layout, and what the finished line leaves open.

use smallvec::SmallVec;

use super::candidates::CacheKeys;
use super::conversation::Conversation;
use super::{
    Failure, Layout, LineSoFar, Observer, OpenPair, Profile, Request, Situation, SlotFailure, SlotPosition, SlotSource,
    State, StateWriter, Uptake, Viewpoint, frames_for, suits,
};
use crate::catalog::{FrameId, SubjectId, Sym, VoiceId};
use crate::world::{Scene, Side};

const MOST_BALANCE: f32 = 2.0;

/// A line under way, and once it is done, what came of it.
pub(super) struct Draft {
    pub side: Side,
    pub frame: FrameId,
    pub speaker: Profile,
    pub keys: CacheKeys,
    pub view: Viewpoint,
    pub owed: Option<OpenPair>,
    pub flavor: f32,
    pub wants_marked: bool,
    pub marked: bool,
    pub is_final: bool,
    pub line: LineSoFar,
    /// The characters in its English text, with a space after each part.
    pub length: u32,
}

impl Draft {
    /// All that a check can read about the slot at hand.
    #[inline(always)]
    pub fn situation<'s>(&'s self, scene: &'s Scene<'s>, state: &'s State, at: SlotPosition) -> Situation<'s> {
        Situation {
            world: &scene.village.setup.world,
            scene,
            side: self.side,
            speaker: &self.speaker,
            view: &self.view,
            state,
            at,
        }
    }
}

impl<'t, O: Observer> Conversation<'_, 't, O> {
    /// A line that has its speaker; its frame is still to be chosen.
    #[inline(always)]
    pub(super) fn start_line(&mut self, request: &Request) -> Draft {
        let (side, about) =
            (request.side, if request.is_on_topic() { &self.about } else { &super::topics::About::NOTHING });
        let by_initiator = self.about.initiator.is_none_or(|initiator| initiator == side);
        let view = Viewpoint { shape: about.shape, by_initiator, register: self.register(request) };
        let (viewpoint, habit) = (about.number * 2 + u32::from(by_initiator), &self.speakers[side as usize]);
        let voices = &self.engine.residents[habit.resident].voices;
        let (speaker, profile, _) = voices[if voices.len() == 1 { 0 } else { self.dice.draw(voices, |voice| voice.2) }];
        let flavor = speaker.flavor(self.catalog, self.scene, side, view.register);
        let wants_marked = habit.balance + flavor >= 1.0 && !habit.was_marked;
        Draft {
            side,
            frame: FrameId(0),
            speaker,
            keys: CacheKeys { profile, viewpoint },
            view,
            owed: self.engine.state.owed(side),
            flavor,
            wants_marked,
            marked: false,
            is_final: request.is_final,
            line: LineSoFar::default(),
            length: 0,
        }
    }

    /// Chooses the frame, fills its slots into the engine's picks and moves the state on. A failure leaves the state as it was.
    #[inline(always)]
    pub(super) fn compose(&mut self, request: &Request, draft: &mut Draft) -> Result<(), Failure> {
        let subject = draft.view.shape.map(|shape| shape.subject);
        let failure = |frame, slot_source: Option<SlotSource>, obstacle| Failure {
            makes: request.makes,
            subject,
            frame,
            slot_source,
            obstacle,
        };
        draft.frame =
            self.choose_frame(request, subject, &draft.speaker).ok_or(failure(None, None, SlotFailure::NoFrame))?;
        let (layout, state) = (self.lay_out(draft, request.has_bridge), &mut self.engine.state);
        let checkpoint = state.checkpoint();
        state.start_line(if request.is_on_topic() { self.about.variant } else { Sym::NONE }, draft.view.by_initiator);
        self.engine.picks.clear();
        let (mut slots, mut narrowed) = (layout.slots(), layout.narrowed);
        while let [slot, later @ ..] = slots {
            if let Err((slot_source, obstacle)) = self.fill(draft, *slot, later, narrowed) {
                self.engine.state.restore(checkpoint);
                return Err(failure(Some(draft.frame), Some(slot_source), obstacle));
            }
            (slots, narrowed) = (later, false);
        }
        if !draft.line.has_text {
            self.engine.state.restore(checkpoint);
            return Err(failure(Some(draft.frame), None, SlotFailure::NothingToSay));
        }
        self.finish(draft);
        Ok(())
    }

    #[inline(always)]
    fn choose_frame(&mut self, request: &Request, subject: Option<SubjectId>, speaker: &Profile) -> Option<FrameId> {
        match *self.catalog.moves[request.makes].frames_about(subject) {
            [only] if self.catalog.frames[only].voice == VoiceId::COMMON => Some(only),
            _ => self.draw_frame(request, subject, speaker),
        }
    }

    #[inline(never)]
    fn draw_frame(&mut self, request: &Request, subject: Option<SubjectId>, speaker: &Profile) -> Option<FrameId> {
        let (catalog, pending) = (self.catalog, self.engine.state.pending());
        let mut frames: SmallVec<[FrameId; 8]> =
            frames_for(catalog, request.makes, subject, |voice| speaker.has_voice(catalog, voice)).collect();
        if frames.iter().any(|&frame| suits(catalog, frame, pending)) {
            frames.retain(|frame| suits(catalog, *frame, pending));
        }
        frames.get(self.dice.draw(&frames, |&frame| catalog.frames[frame].weight)).copied()
    }

    #[inline(always)]
    fn lay_out(&mut self, draft: &Draft, has_bridge: bool) -> &'t Layout {
        let tables = self.engine.tables;
        let uptake = draft.owed.map(|owed| {
            let has_reply = |pool| tables.has_in_voices(pool, &draft.speaker, |block| block.responding_to(owed.pair));
            match Uptake::of(tables, draft.frame, owed.pair, has_reply) {
                Uptake::Perhaps if self.dice.chance(self.catalog.pairs[owed.pair].chance) => Uptake::Prepend,
                Uptake::Perhaps => Uptake::Unchanged,
                decided => decided,
            }
        });
        tables.layouts[draft.frame].get(
            self.engine.state.pending() != Sym::NONE,
            uptake,
            has_bridge.then_some(self.rules.context),
        )
    }

    #[inline(always)]
    fn finish(&mut self, draft: &Draft) {
        self.engine.state.finish_line(self.catalog, &draft.line, draft.side);
        let habit = &mut self.speakers[draft.side as usize];
        let balance = habit.balance + draft.flavor;
        habit.balance = if draft.marked {
            balance - 1.0
        } else if balance < MOST_BALANCE {
            balance
        } else {
            MOST_BALANCE
        };
        habit.was_marked = draft.marked;
    }
}
