//! From a frame to the slots of its line: how answers, replies and bridges are fitted in.

use std::ops::Range;
use std::sync::OnceLock;

use super::{Rules, SlotSource, Tables};
use crate::catalog::{Catalog, Frame, FrameId, PairId, PoolId, Role, Slot, StanceRule, Sym};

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

/// Whether a frame has an answer slot exactly when a question is pending. A speaker who has such frames uses no others.
#[inline]
pub fn suits(catalog: &Catalog, frame: FrameId, pending: Sym) -> bool {
    catalog.frames[frame].has_answer_slot() == (pending != Sym::NONE)
}

impl Uptake {
    /// `has_reply` says whether a pool holds a reply to the pair in the speaker's voices.
    #[inline(always)]
    pub fn of(tables: &Tables, frame: FrameId, owed: PairId, has_reply: impl FnOnce(PoolId) -> bool) -> Self {
        match tables.layouts[frame].lead {
            Lead::OwnResponse => Self::Unchanged,
            Lead::Replies(pool) if has_reply(pool) => Self::Narrow,
            Lead::Replies(_) => Self::Replace,
            Lead::Other => Self::without_replies(&tables.catalog, frame, owed),
        }
    }

    /// For a frame whose first pool holds no reply to any pair.
    #[inline(always)]
    pub fn without_replies(catalog: &Catalog, frame: FrameId, owed: PairId) -> Self {
        match () {
            () if catalog.pairs[owed].required => Self::Prepend,
            () if catalog.moves[catalog.frames[frame].serves].role == Role::Closing => Self::Unchanged,
            () => Self::Perhaps,
        }
    }
}

#[derive(Debug)]
pub(super) struct Layouts {
    lead: Lead,
    /// Without a bridge, then with one in each context: one for each of `DUES`. Most are never needed.
    all: [[OnceLock<Box<[Step]>>; DUES.len()]; 3],
}

/// One slot of a layout, with all that is known of it beforehand.
#[derive(Debug)]
pub(super) struct Step {
    pub slot: Slot,
    pub rule: StanceRule,
    pub is_last: bool,
    /// It prefers replies to the owed pair.
    pub narrowed: bool,
    /// The places of a pool's blocks.
    pub blocks: Range<usize>,
    /// The pools of the later slots that have marked parts.
    pub marked_later: Box<[PoolId]>,
}

/// How a frame begins when no question is pending.
#[derive(Debug, Clone, Copy)]
enum Lead {
    /// It has a response slot of its own, or no slot at all.
    OwnResponse,
    /// With a pool that holds replies.
    Replies(PoolId),
    Other,
}

/// Whether a question is pending, and the uptake; those with an uptake stand in its order.
const DUES: [(bool, Option<Uptake>); 6] = {
    use Uptake::{Narrow, Prepend, Replace, Unchanged};
    [
        (false, None),
        (true, None),
        (false, Some(Unchanged)),
        (false, Some(Narrow)),
        (false, Some(Replace)),
        (false, Some(Prepend)),
    ]
};

impl Layouts {
    pub fn new(tables: &Tables, frame: &Frame) -> Self {
        let lead = match frame.pools().next().filter(|_| !frame.slots.contains(&Slot::Response)) {
            Some(pool) if tables.blocks_of(SlotSource::Pool(pool)).iter().any(|it| it.replies() != 0) => {
                Lead::Replies(pool)
            }
            Some(_) => Lead::Other,
            None => Lead::OwnResponse,
        };
        Self { lead, all: Default::default() }
    }
}

impl Tables {
    /// `bridge` holds the rules whose bridge the line takes.
    #[inline(always)]
    pub(super) fn steps(
        &self,
        frame: FrameId,
        is_pending: bool,
        uptake: Option<Uptake>,
        bridge: Option<&Rules>,
    ) -> &[Step] {
        let due = uptake.map_or(is_pending.into(), |it| it as usize + 2);
        let known = &self.layouts[frame].all[bridge.map_or(0, |rules| rules.context as usize + 1)][due];
        known.get_or_init(|| self.work_out_steps(frame, DUES[due], bridge))
    }

    fn work_out_steps(
        &self,
        frame: FrameId,
        (is_pending, uptake): (bool, Option<Uptake>),
        bridge: Option<&Rules>,
    ) -> Box<[Step]> {
        let layout = Layout::new(&self.catalog.frames[frame], is_pending, uptake, bridge.and_then(|it| it.bridge));
        let has_marked = |&pool: &PoolId| self.blocks_of(SlotSource::Pool(pool)).iter().any(|it| it.marked != 0);
        let steps = layout.slots().iter().enumerate().map(|(index, &slot)| {
            let later = &layout.slots()[index + 1..];
            Step {
                slot,
                rule: slot.rule(),
                is_last: later.is_empty(),
                narrowed: layout.narrowed && index == 0,
                blocks: slot.pool().map_or(0..0, |pool| self.slot_source(SlotSource::Pool(pool))),
                marked_later: later.iter().filter_map(|it| it.pool()).filter(has_marked).collect(),
            }
        });
        steps.collect()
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
    #[inline]
    pub fn slots(&self) -> &[Slot] {
        &self.slots[..self.count]
    }
}

impl SlotSource {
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
