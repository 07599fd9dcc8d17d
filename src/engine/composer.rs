//! Composing one line from a frame and its slots.

use smallvec::SmallVec;

use super::candidates::MemoKeys;
use super::check::opposite;
use super::conversation::{Conversation, Request};
use super::situation::Situation;
use super::state::OpenPair;
use super::{
    Failure, Layout, Mask, Observer, Obstacle, Pick, Position, Profile, Shelf, SlotView, StepKind, ThreadStep, Uptake,
    Viewpoint, frames_for,
};
use crate::catalog::{FrameId, PairId, PartId, PoolId, Slot, StanceRule, Sym, word};

const MOST_BALANCE: f32 = 2.0;

/// A line under way, and once it is done, what came of it.
pub(super) struct Draft {
    pub frame: FrameId,
    pub speaker: Profile,
    pub flavor: f32,
    pub marked: bool,
    keys: MemoKeys,
    view: Viewpoint,
    owed: Option<OpenPair>,
    wants_marked: bool,
    at: Position,
    has_statement: bool,
    opens: Option<PairId>,
}

impl<O: Observer> Conversation<'_, '_, O> {
    /// Composes a line into the engine's picks and moves the state on. A failure leaves the state as it was.
    pub(super) fn compose(&mut self, request: &Request) -> Result<Draft, Failure> {
        let (catalog, side) = (self.catalog, request.side);
        let topic = self.topic.as_ref().filter(|_| request.is_on_topic());
        let shape = topic.and_then(|topic| topic.instance.as_ref()).map(|instance| instance.shape);
        let by_initiator = self.topic.as_ref().is_none_or(|topic| topic.initiator == side);
        let viewpoint = topic.map_or(0, |topic| topic.shape_number * 2) + u32::from(by_initiator);
        let voices = &self.speakers[side as usize].voices;
        let (speaker, profile, _) = voices[self.dice.draw(voices, |voice| voice.2)];
        let mut failure = Failure {
            makes: request.makes,
            subject: shape.map(|shape| shape.subject),
            frame: None,
            shelf: None,
            obstacle: Obstacle::NoFrame,
        };
        let frame = self.choose_frame(&failure, &speaker).ok_or(failure)?;
        let flavor = speaker.flavor(catalog, self.scene, side, request.register);
        let habit = &self.speakers[side as usize];
        let balance = habit.balance + flavor;
        let mut draft = Draft {
            frame,
            speaker,
            flavor,
            marked: false,
            keys: MemoKeys { profile, viewpoint },
            view: Viewpoint { shape, by_initiator, register: request.register },
            owed: self.engine.state.owed(side),
            wants_marked: balance >= 1.0 && !habit.was_marked,
            at: Position {
                rule: StanceRule::Free,
                is_last: false,
                is_final_line: request.is_final,
                has_text: false,
                has_greeting: false,
            },
            has_statement: false,
            opens: None,
        };
        let layout = self.lay_out(&draft, request.bridge);
        let state = &mut self.engine.state;
        let checkpoint = state.checkpoint();
        state.set(word::ANSWERED, Sym::NONE);
        state.set(word::VARIANT, shape.map_or(Sym::NONE, |shape| self.engine.tables.lore.case(&shape).variant));
        state.set(word::IS_INITIATOR, if by_initiator { word::TRUE } else { word::FALSE });
        self.engine.picks.clear();
        let filled = (0..layout.slots().len()).try_for_each(|index| self.fill(&mut draft, request, &layout, index));
        if filled.is_err() || !draft.at.has_text {
            self.engine.state.restore(checkpoint);
            (failure.shelf, failure.obstacle) =
                filled.err().map_or((None, Obstacle::NothingToSay), |it| (Some(it.0), it.1));
            return Err(Failure { frame: Some(frame), ..failure });
        }
        self.finish(&draft, request);
        let habit = &mut self.speakers[side as usize];
        habit.balance = if draft.marked { balance - 1.0 } else { balance.min(MOST_BALANCE) };
        habit.was_marked = draft.marked;
        Ok(draft)
    }

    #[inline]
    fn choose_frame(&mut self, line: &Failure, speaker: &Profile) -> Option<FrameId> {
        let catalog = self.catalog;
        let mut fitting = frames_for(catalog, line.makes, line.subject, |voice| speaker.has_voice(catalog, voice));
        let (first, second) = (fitting.next()?, fitting.next());
        let Some(second) = second else { return Some(first) };
        let mut frames: SmallVec<[FrameId; 8]> = [first, second].into_iter().chain(fitting).collect();
        let is_pending = self.engine.state.pending().is_some();
        let suits = |frame: FrameId| catalog.frames[frame].has_answer_slot() == is_pending;
        if frames.iter().copied().any(suits) {
            frames.retain(|frame| suits(*frame));
        }
        Some(frames[self.dice.draw(&frames, |&frame| catalog.frames[frame].weight)])
    }

    #[inline]
    fn lay_out(&mut self, draft: &Draft, bridge: Option<PoolId>) -> Layout {
        let (tables, frame) = (self.engine.tables, &self.catalog.frames[draft.frame]);
        let uptake = draft.owed.map(|owed| {
            let has_reply = |pool| self.has_in_voices(pool, &draft.speaker, |block| block.responding_to(owed.pair));
            match Uptake::of(tables, frame, owed.pair, has_reply) {
                Uptake::Perhaps if self.dice.chance(self.catalog.pairs[owed.pair].chance) => Uptake::Prepend,
                Uptake::Perhaps => Uptake::Unchanged,
                decided => decided,
            }
        });
        Layout::new(frame, self.engine.state.pending().is_some(), uptake, bridge)
    }

    fn has_in_voices(&self, pool: PoolId, speaker: &Profile, parts: impl Fn(&super::Block) -> Mask) -> bool {
        let blocks = self.engine.tables.blocks_of(Shelf::Pool(pool));
        blocks.iter().any(|block| parts(block) & block.in_voices(self.catalog, speaker) != 0)
    }

    #[inline(always)]
    fn fill(
        &mut self,
        draft: &mut Draft,
        request: &Request,
        layout: &Layout,
        index: usize,
    ) -> Result<(), (Shelf, Obstacle)> {
        let (slot, later) = (layout.slots()[index], &layout.slots()[index + 1..]);
        let shelf = Shelf::of(slot, self.engine.state.get(word::PENDING), draft.owed.map(|owed| owed.pair));
        draft.at.is_last = later.is_empty();
        draft.at.rule = if let Slot::Pool(_, rule) = slot { rule } else { StanceRule::Free };
        let narrow_to = draft.owed.filter(|_| index == 0 && layout.narrowed);
        if let Err(obstacle) = self.gather(draft, request, shelf, narrow_to) {
            let is_optional_reply = slot == Slot::Response && draft.owed.is_some_and(|owed| !owed.required);
            return if is_optional_reply { Ok(()) } else { Err((shelf, obstacle)) };
        }
        let (tables, blocks) = (self.engine.tables, self.engine.tables.shelf(shelf));
        let thread = self.engine.state.get(word::THREAD);
        let mut eligible = tables.blocks[blocks.clone()].iter().zip(&self.engine.candidates);
        let can_continue = thread != Sym::NONE && eligible.any(|(block, parts)| block.on_thread(thread) & parts != 0);
        if tables.blocks[blocks.clone()].iter().any(|block| block.marked != 0)
            && !self.choose_flavor(draft, shelf, later)
        {
            return Err((shelf, Obstacle::OnlyMarked));
        }
        self.engine.prefer_fresh(blocks.clone());
        let root = if thread == Sym::NONE { Sym::NONE } else { tables.root(thread) };
        let (part, marked) = self.engine.draw(blocks, (thread, root), self.scene, request.side, &mut self.dice);
        draft.marked |= marked;
        if tables.effect(part).speaks {
            let step = thread.some().and_then(|from| self.thread_step(part, (from, root), can_continue, draft.at.rule));
            self.engine.picks.push(Pick { part, shelf, step });
            self.engine.mark_used(part);
            self.apply(draft, request, part, slot);
        }
        Ok(())
    }

    /// Puts the slot's eligible parts in the engine's candidates.
    #[inline(always)]
    fn gather(
        &mut self,
        draft: &Draft,
        request: &Request,
        shelf: Shelf,
        narrow_to: Option<OpenPair>,
    ) -> Result<(), Obstacle> {
        let engine = &mut *self.engine;
        let (tables, candidates) = (engine.tables, &mut engine.candidates);
        let situation = Situation {
            lore: tables.lore,
            scene: self.scene,
            side: request.side,
            speaker: &draft.speaker,
            view: &draft.view,
            state: &engine.state,
            at: draft.at,
        };
        let range = tables.shelf(shelf);
        let blocks = &tables.blocks[range.clone()];
        let mut any = 0;
        candidates.clear();
        for (index, block) in range.zip(blocks) {
            let parts = engine.memo.eligible(index, block, draft.keys, &situation);
            any |= parts;
            candidates.push(parts);
        }
        if let Some(owed) = narrow_to {
            let replies = || blocks.iter().map(|block| block.responding_to(owed.pair));
            let any_reply = replies().zip(&*candidates).fold(0, |any, (replies, parts)| any | replies & parts);
            if any_reply != 0 || owed.required {
                candidates.iter_mut().zip(replies()).for_each(|(parts, replies)| *parts &= replies);
                any = any_reply;
            }
        }
        let wants_marked = draft.wants_marked && !draft.marked;
        let view =
            SlotView { tables, frame: draft.frame, shelf, situation: &situation, eligible: candidates, wants_marked };
        self.observer.slot(&view);
        if any != 0 {
            return Ok(());
        }
        let must_reply = narrow_to.filter(|owed| owed.required);
        let looked_at = |block: &super::Block| must_reply.map_or(block.all, |owed| block.responding_to(owed.pair));
        let reason = blocks
            .iter()
            .filter_map(|block| block.last_straw(looked_at(block), |_, check| !situation.passes(check)))
            .max();
        Err(reason.map_or(Obstacle::NoParts, Obstacle::Check))
    }

    /// Keeps the marked candidates or the plain ones; false if that leaves none.
    fn choose_flavor(&mut self, draft: &Draft, shelf: Shelf, later: &[Slot]) -> bool {
        let blocks = self.engine.tables.blocks_of(shelf);
        let of_kind = |block: &super::Block, marked: bool| if marked { block.marked } else { !block.marked };
        let has = |marked| {
            blocks.iter().zip(&self.engine.candidates).any(|(block, parts)| parts & of_kind(block, marked) != 0)
        };
        let (has_marked, has_plain) = (has(true), has(false));
        let marked = if draft.marked {
            false
        } else if draft.wants_marked && has_marked && has_plain {
            let has_marked = |slot: &Slot| matches!(*slot, Slot::Pool(pool, _) if self.has_in_voices(pool, &draft.speaker, |it| it.marked));
            !later.iter().any(has_marked) || self.dice.chance(0.5)
        } else {
            !has_plain
        };
        self.engine.candidates.iter_mut().zip(blocks).for_each(|(parts, block)| *parts &= of_kind(block, marked));
        marked || has_plain
    }

    fn thread_step(
        &self,
        part: PartId,
        (from, root): (Sym, Sym),
        can_continue: bool,
        rule: StanceRule,
    ) -> Option<ThreadStep> {
        let traits = &self.catalog.parts[part].traits;
        let kind = match traits.thread? {
            thread if thread == from => StepKind::Same,
            _ if traits.thread_root == root => StepKind::Sibling,
            _ => StepKind::Jump,
        };
        let last = self.engine.state.get(word::STANCE);
        let stance = match rule {
            StanceRule::Free => Sym::NONE,
            StanceRule::Match => last,
            StanceRule::Oppose => opposite(last).unwrap_or(Sym::NONE),
        };
        Some(ThreadStep { from, kind, forced: !can_continue, stance })
    }

    #[inline]
    fn apply(&mut self, draft: &mut Draft, request: &Request, part: PartId, slot: Slot) {
        let (effect, state) = (self.engine.tables.effect(part), &mut self.engine.state);
        effect.writes.iter().for_each(|&(key, value)| state.set(key, value));
        if let Some(lines) = effect.lines {
            *state.lines_mut() = lines;
        }
        if let Some((thread, stance)) = effect.takes {
            state.take_stance(request.side, thread, stance);
        }
        if slot == Slot::Answer && effect.asks.is_none() {
            state.set(word::ANSWERED, state.get(word::PENDING));
            state.set(word::PENDING, Sym::NONE);
        }
        draft.at.has_text = true;
        draft.at.has_greeting |= effect.greets;
        draft.has_statement |= effect.is_statement;
        draft.opens = effect.opens.or(draft.opens);
    }

    #[inline]
    fn finish(&mut self, draft: &Draft, request: &Request) {
        let state = &mut self.engine.state;
        if !draft.has_statement {
            state.set(word::FORM, Sym::NONE);
        }
        state.close_pair();
        if let Some(pair) = draft.opens.filter(|_| state.pending().is_none()) {
            state.open_pair(pair, &self.catalog.pairs[pair], request.side);
        }
        *state.lines_mut() += 1;
    }
}
