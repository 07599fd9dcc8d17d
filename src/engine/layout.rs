//! From a move to the slots of its line: which frames it can use, and how answers, replies and bridges are fitted in.

use super::{Shelf, Tables};
use crate::catalog::{
    Catalog, Frame, FrameId, MoveId, PairId, PoolId, Role, Slot, StanceRule, SubjectId, Sym, VoiceId,
};

/// A frame's six, an answer or a reply, and a bridge.
const MOST_SLOTS: usize = 8;

/// The slots of one line.
#[derive(Debug, Clone, Copy)]
pub struct Layout {
    slots: [Slot; MOST_SLOTS],
    count: usize,
    /// The first slot prefers replies to the owed pair.
    pub narrowed: bool,
}

/// How a line takes up the pair that its speaker owes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Uptake {
    /// The frame is used as it is.
    Unchanged,
    Narrow,
    Replace,
    Prepend,
    /// A response slot is put first with the pair's chance.
    Perhaps,
}

/// The frames of a move that fit a subject and a speaker's voices, before the pending question has its say.
#[inline]
pub fn frames_for(
    catalog: &Catalog,
    makes: MoveId,
    subject: Option<SubjectId>,
    has_voice: impl Fn(VoiceId) -> bool,
) -> impl Iterator<Item = FrameId> {
    catalog.moves[makes].frames_about(subject).iter().copied().filter(move |&id| has_voice(catalog.frames[id].voice))
}

impl Uptake {
    /// `has_reply` says whether a pool holds a reply to the pair in the speaker's voices.
    #[inline]
    pub fn of(tables: &Tables, frame: &Frame, owed: PairId, has_reply: impl FnOnce(PoolId) -> bool) -> Self {
        let catalog = tables.catalog;
        match frame.slots.iter().find(|&&slot| slot != Slot::Answer) {
            Some(&Slot::Pool(pool, _)) if !frame.slots.contains(&Slot::Response) => {
                if tables.blocks_of(Shelf::Pool(pool)).iter().any(|block| block.has_replies()) {
                    if has_reply(pool) { Self::Narrow } else { Self::Replace }
                } else if catalog.pairs[owed].required {
                    Self::Prepend
                } else if catalog.moves[frame.serves].role == Role::Closing {
                    Self::Unchanged
                } else {
                    Self::Perhaps
                }
            }
            _ => Self::Unchanged,
        }
    }
}

impl Layout {
    /// `uptake` is `None` when nothing is owed; [`Uptake::Perhaps`] must have been decided.
    #[inline]
    pub fn new(frame: &Frame, is_pending: bool, uptake: Option<Uptake>, bridge: Option<PoolId>) -> Self {
        let mut layout = Self { slots: [Slot::Answer; MOST_SLOTS], count: 0, narrowed: uptake == Some(Uptake::Narrow) };
        if is_pending && !frame.has_answer_slot() {
            layout.push(Slot::Answer);
        } else if uptake == Some(Uptake::Prepend) {
            layout.push(Slot::Response);
        }
        for &slot in &frame.slots {
            match slot {
                Slot::Answer if !is_pending => {}
                Slot::Response if uptake.is_none() => {}
                _ => layout.push(slot),
            }
        }
        if uptake == Some(Uptake::Replace) {
            layout.slots[0] = Slot::Response;
        }
        if let Some(pool) = bridge {
            let at = usize::from(matches!(layout.slots().first(), Some(Slot::Answer | Slot::Response)));
            layout.push(Slot::Pool(pool, StanceRule::Free));
            layout.slots[at..layout.count].rotate_right(1);
        }
        layout
    }

    fn push(&mut self, slot: Slot) {
        self.slots[self.count] = slot;
        self.count += 1;
    }

    /// The slots, from left to right.
    pub fn slots(&self) -> &[Slot] {
        &self.slots[..self.count]
    }
}

impl Shelf {
    /// A pool's id, or `@answer` or `@response` with its question or pair.
    pub fn name(self, catalog: &Catalog) -> String {
        match self {
            Self::Pool(pool) => catalog.pools[pool].id.clone(),
            Self::Answers(question) => format!("@answer to {}", catalog.name(question)),
            Self::Responses(pair) => format!("@response to {}", catalog.name(catalog.pairs[pair].id)),
        }
    }

    /// What a slot looks at, given the question pending at that moment and the owed pair.
    #[inline]
    pub fn of(slot: Slot, pending: Sym, owed: Option<PairId>) -> Self {
        match (slot, owed) {
            (Slot::Pool(pool, _), _) => Self::Pool(pool),
            (Slot::Response, Some(pair)) => Self::Responses(pair),
            _ => Self::Answers(pending),
        }
    }
}
