//! Filling one slot of a line.

use super::check::opposite;
use super::composer::Draft;
use super::conversation::Conversation;
use super::layout::Step;
use super::tables::Row;
use super::{Block, Mask, Observer, Pick, SlotFailure, SlotSource, SlotView, StateWriter, StepKind, ThreadStep};
use crate::catalog::{PartId, Slot, StanceRule, Sym, word};

impl<O: Observer> Conversation<'_, '_, O> {
    #[inline(always)]
    pub(super) fn slot_source(&self, draft: &Draft, step: &Step) -> SlotSource {
        SlotSource::of(step.slot, self.engine.state.pending(), draft.owed.as_ref().map(|owed| owed.pair))
    }

    #[inline(always)]
    pub(super) fn fill(&mut self, draft: &mut Draft, step: &Step) -> Result<(), SlotFailure> {
        let range = if step.slot.pool().is_some() {
            step.blocks.clone()
        } else {
            self.tables.slot_source(self.slot_source(draft, step))
        };
        // Nearly every slot source is one or two blocks, and for those the loops are compiled away.
        match (range.start, &self.tables.blocks[range]) {
            (first, one @ [_]) => self.fill_from(draft, step, first, &one[..1], &mut [0; 1]),
            (first, [_, _]) => self.fill_from_two(draft, step, first),
            (first, many) => self.fill_from_many(draft, step, first, many),
        }
    }

    #[inline(never)]
    fn fill_from_two(&mut self, draft: &mut Draft, step: &Step, first: usize) -> Result<(), SlotFailure> {
        self.fill_from(draft, step, first, &self.tables.blocks[first..][..2], &mut [0; 2])
    }

    #[inline(never)]
    fn fill_from_many(
        &mut self,
        draft: &mut Draft,
        step: &Step,
        first: usize,
        blocks: &[Block],
    ) -> Result<(), SlotFailure> {
        let mut candidates = std::mem::take(&mut self.engine.candidates);
        candidates.resize(blocks.len(), 0);
        let filled = self.fill_from(draft, step, first, blocks, &mut candidates);
        self.engine.candidates = candidates;
        filled
    }

    /// The blocks are the tables' from `first` on, and `candidates` is room for a mask for each.
    #[inline(always)]
    fn fill_from(
        &mut self,
        draft: &mut Draft,
        step: &Step,
        first: usize,
        blocks: &[Block],
        candidates: &mut [Mask],
    ) -> Result<(), SlotFailure> {
        if !self.gather(draft, step, first, blocks, candidates) {
            return self.leave_unfilled(draft, step, blocks);
        }
        let thread =
            if blocks.iter().any(Block::has_threads) { self.engine.state.get(word::THREAD) } else { Sym::NONE };
        let can_continue =
            thread != Sym::NONE && (0..blocks.len()).any(|it| blocks[it].on_thread(thread) & candidates[it] != 0);
        if blocks.iter().any(|block| block.marked != 0) {
            let has = |kind: fn(&Block) -> Mask| (0..blocks.len()).any(|it| kind(&blocks[it]) & candidates[it] != 0);
            let marked = self.wants_marked(draft, step, has(|block| block.marked), has(|block| !block.marked))?;
            (0..blocks.len())
                .for_each(|it| candidates[it] &= if marked { blocks[it].marked } else { !blocks[it].marked });
            draft.marked |= marked;
        }
        self.engine.prefer_fresh(first, blocks, candidates);
        self.observer.favour_parts(first, candidates);
        let part = self.draw(draft, blocks, candidates, thread);
        let row = &self.tables.rows[part];
        if row.effect.speaks {
            let taken =
                if thread == Sym::NONE { None } else { self.thread_step(part, thread, can_continue, step.rule) };
            let pick = Pick { part, slot_source: blocks[0].slot_source, step: taken };
            self.engine.picks.push(pick);
            self.engine.mark_used(row);
            self.apply(draft, part, row, step.slot);
        }
        Ok(())
    }

    /// Puts the slot's eligible parts in `candidates`, and says whether there are any.
    #[inline(always)]
    fn gather(&mut self, draft: &Draft, step: &Step, first: usize, blocks: &[Block], candidates: &mut [Mask]) -> bool {
        let mut any = 0;
        for (index, (block, parts)) in blocks.iter().zip(&mut *candidates).enumerate() {
            *parts = self.eligible(first + index, block, draft, step);
            any |= *parts;
        }
        if step.narrowed
            && let Some(owed) = &draft.owed
        {
            let any_reply =
                (0..blocks.len()).fold(0, |any, it| any | blocks[it].responding_to(owed.pair) & candidates[it]);
            if any_reply != 0 || owed.required {
                (0..blocks.len()).for_each(|it| candidates[it] &= blocks[it].responding_to(owed.pair));
                any = any_reply;
            }
        }
        let slot_source = self.slot_source(draft, step);
        self.observer.slot(&SlotView {
            tables: self.tables,
            frame: draft.frame,
            slot_source,
            situation: &draft.situation(step, &self.scene, &self.speakers, &self.about, &self.engine.state),
            picks: &self.engine.picks,
            eligible: candidates,
            wants_marked: draft.wants_marked && !draft.marked,
        });
        any != 0
    }

    /// For a slot with no eligible part: why the line fails, unless it can do without.
    #[inline(never)]
    fn leave_unfilled(&self, draft: &Draft, step: &Step, blocks: &[Block]) -> Result<(), SlotFailure> {
        if step.slot == Slot::Response && draft.owed.is_some_and(|owed| !owed.required) {
            return Ok(());
        }
        let (situation, must_reply) =
            (self.situation(draft, step), draft.owed.filter(|it| step.narrowed && it.required));
        let reasons = blocks.iter().filter_map(|block| {
            let looked_at = must_reply.map_or(block.all, |owed| block.responding_to(owed.pair));
            block.deciding_check(looked_at, |_, check| !situation.passes(check))
        });
        Err(reasons.max().map_or(SlotFailure::NoParts, SlotFailure::Check))
    }

    /// Whether the slot is filled from its marked candidates or its plain ones, given which it has.
    #[inline(never)]
    fn wants_marked(
        &mut self,
        draft: &Draft,
        step: &Step,
        has_marked: bool,
        has_plain: bool,
    ) -> Result<bool, SlotFailure> {
        if draft.marked {
            return if has_plain { Ok(false) } else { Err(SlotFailure::OnlyMarked) };
        }
        let could_be_marked = |&pool: &_| self.tables.has_in_voices(pool, self.profile(draft.request), |it| it.marked);
        Ok(!has_plain
            || draft.wants_marked
                && has_marked
                && (!step.marked_later.iter().any(could_be_marked) || self.dice.chance(0.5)))
    }

    #[inline(never)]
    fn thread_step(&self, part: PartId, from: Sym, can_continue: bool, rule: StanceRule) -> Option<ThreadStep> {
        let traits = &self.catalog.parts[part].traits;
        let kind = match traits.thread? {
            thread if thread == from => StepKind::Same,
            _ if traits.thread_root == self.tables.root(from) => StepKind::Sibling,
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

    #[inline(always)]
    fn apply(&mut self, draft: &mut Draft, part: PartId, row: &Row, slot: Slot) {
        let (effect, state) = (&row.effect, &mut self.engine.state);
        state.say_part(&mut draft.line, effect, slot);
        if let Some((thread, stance)) = effect.takes {
            state.take_stance(draft.request.side, thread, stance);
        }
        draft.length +=
            row.fixed_length + 1 + if row.has_placeholders { self.placeholder_length(draft, part) } else { 0 };
    }

    #[inline(never)]
    fn placeholder_length(&self, draft: &Draft, part: PartId) -> u32 {
        let part = &self.catalog.parts[part];
        let placeholders = part.text.iter().flat_map(|text| text.placeholders()).zip(&part.slots);
        let lengths = placeholders.map(|(placeholder, slot)| {
            let text = placeholder
                .english(&self.scene.slot(draft.request.side, self.instance(), slot.name).unwrap_or_default());
            if text.is_ascii() { text.len() } else { text.chars().count() }
        });
        lengths.sum::<usize>() as u32
    }
}
