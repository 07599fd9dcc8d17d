//! Filling one slot of a line.

use super::check::opposite;
use super::composer::Draft;
use super::conversation::Conversation;
use super::draw::{Scoring, draw};
use super::tables::Row;
use super::{
    Block, Mask, Observer, OpenPair, Pick, Situation, SlotFailure, SlotPosition, SlotSource, SlotView, StateWriter,
    StepKind, ThreadStep,
};
use crate::catalog::{PartId, Slot, StanceRule, Sym, word};

#[derive(Clone, Copy)]
struct CurrentSlot<'o> {
    slot: Slot,
    later: &'o [Slot],
    slot_source: SlotSource,
    /// The place in the tables of the slot source's first block.
    first: usize,
    /// It prefers replies to the owed pair.
    narrowed: bool,
}

impl CurrentSlot<'_> {
    #[inline(always)]
    fn position(&self, draft: &Draft) -> SlotPosition {
        draft.line.position(self.slot, self.later.is_empty(), draft.is_final)
    }

    #[inline(always)]
    fn narrow_to<'d>(&self, draft: &'d Draft) -> Option<&'d OpenPair> {
        if self.narrowed { draft.owed.as_ref() } else { None }
    }
}

impl<O: Observer> Conversation<'_, '_, O> {
    #[inline(always)]
    pub(super) fn fill(
        &mut self,
        draft: &mut Draft,
        slot: Slot,
        later: &[Slot],
        narrowed: bool,
    ) -> Result<(), (SlotSource, SlotFailure)> {
        let slot_source =
            SlotSource::of(slot, self.engine.state.get(word::PENDING), draft.owed.as_ref().map(|owed| owed.pair));
        let (tables, range) = (self.tables, self.tables.slot_source(slot_source));
        let current = CurrentSlot { slot, later, slot_source, first: range.start, narrowed };
        // Nearly every slot source is one or two blocks, and for those the loops are compiled away.
        let filled = match &tables.blocks[range] {
            one @ [_] => self.fill_from(draft, &current, &one[..1], &mut [0; 1]),
            two @ [_, _] => self.fill_from(draft, &current, &two[..2], &mut [0; 2]),
            many => self.fill_from_many(draft, current, many),
        };
        filled.map_err(|obstacle| (slot_source, obstacle))
    }

    #[inline(never)]
    fn fill_from_many(&mut self, draft: &mut Draft, current: CurrentSlot, blocks: &[Block]) -> Result<(), SlotFailure> {
        let mut candidates = std::mem::take(&mut self.engine.candidates);
        candidates.resize(blocks.len(), 0);
        let filled = self.fill_from(draft, &current, blocks, &mut candidates);
        self.engine.candidates = candidates;
        filled
    }

    /// `candidates` is room for a mask for each block.
    #[inline(always)]
    fn fill_from(
        &mut self,
        draft: &mut Draft,
        current: &CurrentSlot,
        blocks: &[Block],
        candidates: &mut [Mask],
    ) -> Result<(), SlotFailure> {
        if let Err(obstacle) = self.gather(draft, current, blocks, candidates) {
            let is_optional_reply = current.slot == Slot::Response && draft.owed.is_some_and(|owed| !owed.required);
            return if is_optional_reply { Ok(()) } else { Err(obstacle) };
        }
        let (tables, scene, side) = (self.tables, self.scene, draft.side);
        let thread =
            if blocks.iter().any(Block::has_threads) { self.engine.state.get(word::THREAD) } else { Sym::NONE };
        let can_continue =
            thread != Sym::NONE && (0..blocks.len()).any(|it| blocks[it].on_thread(thread) & candidates[it] != 0);
        if blocks.iter().any(|block| block.marked != 0) {
            let has = |kind: fn(&Block) -> Mask| (0..blocks.len()).any(|it| kind(&blocks[it]) & candidates[it] != 0);
            let marked =
                self.wants_marked(draft, current.later, has(|block| block.marked), has(|block| !block.marked))?;
            (0..blocks.len())
                .for_each(|it| candidates[it] &= if marked { blocks[it].marked } else { !blocks[it].marked });
            draft.marked |= marked;
        }
        self.engine.prefer_fresh(current.first, blocks, candidates);
        self.observer.favour_parts(current.first, candidates);
        let root = if thread == Sym::NONE { Sym::NONE } else { tables.root(thread) };
        let line = self.engine.state.line_count();
        let scoring = Scoring { thread, root, weigh: |gate| scene.weigh(side, &tables.catalog.gates[gate], line) };
        let part = draw(blocks, candidates, scoring, &mut self.dice);
        let row = &tables.rows[part];
        if row.effect.speaks {
            let step = if thread == Sym::NONE {
                None
            } else {
                self.thread_step(part, (thread, root), can_continue, current.position(draft).rule)
            };
            self.engine.picks.push(Pick { part, slot_source: current.slot_source, step });
            self.engine.mark_used(row);
            self.apply(draft, part, row, current.slot);
        }
        Ok(())
    }

    /// Puts the slot's eligible parts in `candidates`.
    #[inline(always)]
    fn gather(
        &mut self,
        draft: &Draft,
        current: &CurrentSlot,
        blocks: &[Block],
        candidates: &mut [Mask],
    ) -> Result<(), SlotFailure> {
        let (engine, tables) = (&mut *self.engine, self.tables);
        let (scene, state, at) = (self.scene, &engine.state, current.position(draft));
        let mut any = 0;
        for (index, (block, parts)) in blocks.iter().zip(&mut *candidates).enumerate() {
            *parts = engine.eligibility.eligible(current.first + index, block, at, draft, scene, state);
            any |= *parts;
        }
        if let Some(owed) = current.narrow_to(draft) {
            let any_reply =
                (0..blocks.len()).fold(0, |any, it| any | blocks[it].responding_to(owed.pair) & candidates[it]);
            if any_reply != 0 || owed.required {
                (0..blocks.len()).for_each(|it| candidates[it] &= blocks[it].responding_to(owed.pair));
                any = any_reply;
            }
        }
        let (frame, slot_source, wants_marked) =
            (draft.frame, current.slot_source, draft.wants_marked && !draft.marked);
        self.observer.slot(&SlotView {
            tables,
            frame,
            slot_source,
            situation: &draft.situation(scene, state, at),
            picks: &engine.picks,
            eligible: candidates,
            wants_marked,
        });
        if any == 0 {
            Err(obstacle(blocks, current.narrow_to(draft), &draft.situation(scene, state, at)))
        } else {
            Ok(())
        }
    }

    /// Whether the slot is filled from its marked candidates or its plain ones, given which it has.
    #[inline(never)]
    fn wants_marked(
        &mut self,
        draft: &Draft,
        later: &[Slot],
        has_marked: bool,
        has_plain: bool,
    ) -> Result<bool, SlotFailure> {
        if draft.marked {
            return if has_plain { Ok(false) } else { Err(SlotFailure::OnlyMarked) };
        }
        let could_be_marked = |slot: &Slot| matches!(*slot, Slot::Pool(pool, _) if self.tables.has_in_voices(pool, &draft.speaker, |it| it.marked));
        Ok(!has_plain
            || draft.wants_marked && has_marked && (!later.iter().any(could_be_marked) || self.dice.chance(0.5)))
    }

    #[inline(never)]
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

    #[inline(always)]
    fn apply(&mut self, draft: &mut Draft, part: PartId, row: &Row, slot: Slot) {
        let (effect, state) = (&row.effect, &mut self.engine.state);
        state.say_part(&mut draft.line, effect, slot);
        if let Some((thread, stance)) = effect.takes {
            state.take_stance(draft.side, thread, stance);
        }
        draft.length +=
            row.fixed_length + 1 + if row.has_placeholders { self.placeholder_length(draft, part) } else { 0 };
    }

    #[inline(never)]
    fn placeholder_length(&self, draft: &Draft, part: PartId) -> u32 {
        let part = &self.catalog.parts[part];
        let placeholders = part.text.iter().flat_map(|text| text.placeholders()).zip(&part.slots);
        let lengths = placeholders.map(|(placeholder, slot)| {
            let text =
                placeholder.english(&self.scene.slot(draft.side, self.instance(), slot.name).unwrap_or_default());
            if text.is_ascii() { text.len() } else { text.chars().count() }
        });
        lengths.sum::<usize>() as u32
    }
}

/// Why a slot has no eligible part.
#[cold]
fn obstacle(blocks: &[Block], narrow_to: Option<&OpenPair>, situation: &Situation) -> SlotFailure {
    let must_reply = narrow_to.filter(|owed| owed.required);
    let reasons = blocks.iter().filter_map(|block| {
        let looked_at = must_reply.map_or(block.all, |owed| block.responding_to(owed.pair));
        block.deciding_check(looked_at, |_, check| !situation.passes(check))
    });
    reasons.max().map_or(SlotFailure::NoParts, SlotFailure::Check)
}
