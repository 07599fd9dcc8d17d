//! Composing one line: the frame, its layout, and what the finished line leaves open.

use super::conversation::{Conversation, Speaker};
use super::layout::Step;
use super::topics::About;
use super::{
    Failure, LineSoFar, Observer, OpenPair, Profile, Request, Situation, SlotFailure, SlotSource, State, StateWriter,
    Uptake, Viewpoint, suits,
};
use crate::catalog::{FrameId, SubjectId, Sym, VoiceId};
use crate::world::Scene;

const MOST_BALANCE: f32 = 2.0;

/// A line under way, and once it is done, what came of it.
pub(super) struct Draft<'r> {
    pub request: &'r Request,
    pub frame: FrameId,
    /// Where the speaker's masks start in the cache.
    pub masks: usize,
    /// Twice the shape's number, plus one for the initiator; no subject is number 0.
    pub viewpoint: u32,
    pub register: Sym,
    pub owed: Option<OpenPair>,
    pub flavor: f32,
    pub wants_marked: bool,
    pub marked: bool,
    pub line: LineSoFar,
    /// The characters in its English text, with a space after each part.
    pub length: u32,
}

impl Draft<'_> {
    /// All that a check can read about a slot.
    #[inline(always)]
    pub fn situation<'s>(
        &self,
        step: &Step,
        scene: &'s Scene<'s>,
        speakers: &'s [Speaker; 2],
        about: &About,
        state: &'s State,
    ) -> Situation<'s> {
        let &Request { side, is_final, .. } = self.request;
        Situation {
            world: &scene.village.setup.world,
            scene,
            side,
            speaker: &speakers[side as usize].voice.profile,
            view: Viewpoint {
                shape: about.of(self.request).shape,
                by_initiator: about.is_initiator(side),
                register: self.register,
            },
            state,
            at: self.line.position(step.slot, step.is_last, is_final),
        }
    }
}

impl<'t, O: Observer> Conversation<'_, 't, O> {
    /// A line that has its speaker; its frame is still to be chosen.
    #[inline(always)]
    pub(super) fn start_line<'r>(&mut self, request: &'r Request) -> Draft<'r> {
        let (side, register) = (request.side, self.register(request));
        let viewpoint = self.about.of(request).number * 2 + u32::from(self.about.is_initiator(request.side));
        let speaker = &mut self.speakers[side as usize];
        if speaker.has_many_voices {
            std::hint::cold_path();
            let voices = &self.engine.residents[speaker.resident].voices;
            speaker.voice = voices[self.dice.draw(voices, |voice| voice.share)];
        }
        let voice = &speaker.voice;
        let flavor =
            if voice.has_flavor { voice.profile.flavor(self.catalog, &self.scene, side, register) } else { 0.0 };
        Draft {
            request,
            frame: FrameId(0),
            masks: voice.masks,
            viewpoint,
            register,
            owed: self.engine.state.owed(side),
            flavor,
            wants_marked: speaker.balance + flavor >= 1.0 && !speaker.was_marked,
            marked: false,
            line: LineSoFar::default(),
            length: 0,
        }
    }

    #[inline(always)]
    pub(super) fn profile(&self, request: &Request) -> &Profile {
        &self.speakers[request.side as usize].voice.profile
    }

    #[inline(always)]
    pub(super) fn situation(&self, draft: &Draft, step: &Step) -> Situation<'_> {
        draft.situation(step, &self.scene, &self.speakers, &self.about, &self.engine.state)
    }

    /// Chooses the frame, fills its slots into the engine's picks and moves the state on. A failure leaves the state as it was.
    #[inline(always)]
    pub(super) fn compose(&mut self, draft: &mut Draft) -> Result<(), Failure> {
        let request = draft.request;
        let Some(frame) = self.choose_frame(request) else {
            return Err(self.failure(request, None, None, SlotFailure::NoFrame));
        };
        draft.frame = frame;
        let (steps, checkpoint) = (self.lay_out(draft), self.engine.state.checkpoint());
        let (variant, by_initiator) = (self.about.of(request).variant, self.about.is_initiator(request.side));
        self.engine.state.start_line(variant, by_initiator);
        self.engine.picks.clear();
        for step in steps {
            if let Err(obstacle) = self.fill(draft, step) {
                let slot_source = self.slot_source(draft, step);
                self.engine.state.restore(checkpoint);
                return Err(self.failure(request, Some(draft.frame), Some(slot_source), obstacle));
            }
        }
        if !draft.line.has_text {
            self.engine.state.restore(checkpoint);
            return Err(self.failure(request, Some(draft.frame), None, SlotFailure::NothingToSay));
        }
        self.finish(draft);
        Ok(())
    }

    #[inline(always)]
    fn subject(&self, request: &Request) -> Option<SubjectId> {
        self.about.of(request).shape.as_ref().map(|shape| shape.subject)
    }

    #[cold]
    fn failure(
        &self,
        request: &Request,
        frame: Option<FrameId>,
        slot_source: Option<SlotSource>,
        obstacle: SlotFailure,
    ) -> Failure {
        Failure { makes: request.makes, subject: self.subject(request), frame, slot_source, obstacle }
    }

    #[inline(always)]
    fn choose_frame(&mut self, request: &Request) -> Option<FrameId> {
        match *self.catalog.moves[request.makes].frames_about(self.subject(request)) {
            [only] if self.catalog.frames[only].voice == VoiceId::COMMON => Some(only),
            _ => self.draw_frame(request),
        }
    }

    #[inline(never)]
    fn draw_frame(&mut self, request: &Request) -> Option<FrameId> {
        let (catalog, pending, speaker) = (self.catalog, self.engine.state.pending(), *self.profile(request));
        let all = catalog.moves[request.makes].frames_about(self.subject(request)).iter().copied();
        let (frames, mut any_suits) = (&mut self.engine.frames, false);
        frames.clear();
        for frame in all.filter(|&frame| speaker.has_voice(catalog, catalog.frames[frame].voice)) {
            let suits = suits(catalog, frame, pending);
            if suits && !any_suits {
                frames.clear();
                any_suits = true;
            }
            if suits == any_suits {
                frames.push((frame, catalog.frames[frame].weight));
            }
        }
        frames.get(self.dice.draw(frames, |frame| frame.1)).map(|frame| frame.0)
    }

    #[inline(always)]
    fn lay_out(&mut self, draft: &Draft) -> &'t [Step] {
        let (tables, bridge) = (self.tables, draft.request.has_bridge);
        let uptake = draft.owed.as_ref().map(|owed| {
            let has_reply =
                |pool| tables.has_in_voices(pool, self.profile(draft.request), |block| block.responding_to(owed.pair));
            match Uptake::of(tables, draft.frame, owed.pair, has_reply) {
                Uptake::Perhaps if self.dice.chance(self.catalog.pairs[owed.pair].chance) => Uptake::Prepend,
                Uptake::Perhaps => Uptake::Unchanged,
                decided => decided,
            }
        });
        tables.steps(draft.frame, self.engine.state.pending() != Sym::NONE, uptake, bridge.then_some(&self.rules))
    }

    #[inline(always)]
    fn finish(&mut self, draft: &Draft) {
        self.engine.state.finish_line(self.catalog, &draft.line, draft.request.side);
        let habit = &mut self.speakers[draft.request.side as usize];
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
