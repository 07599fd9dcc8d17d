//! The times that a reply could have been chosen after a cue.
//!
//! A part is one of many that fit, so this finds a rare pair far sooner than waiting for it to be said.

use smallvec::SmallVec;

use super::Recent;
use crate::cancel::Cancelled;
use crate::catalog::{FrameId, PartId, Sayable, SubjectId, Sym, word};
use crate::engine::{Content, Failure, Line, Mask, Observer, SlotSource, SlotView, Stage};
use crate::run::{Collector, Counts, Run, Spot, add};

/// The state keys that the game itself writes and that tell cues apart.
pub const STATE_KEYS: [Sym; 3] = [word::STANCE, word::THREAD, word::ANSWERED];

/// One slot of a line that was spoken.
#[derive(Debug, Clone)]
pub struct Occasion {
    /// Those of the parts in question that could have been chosen.
    pub replies: SmallVec<[PartId; 4]>,
    /// The next part that the line said. It is of a later slot if this one stayed empty.
    pub chosen: Option<PartId>,
    /// How many parts fitted, these included. Where the slot may be left out, that counts as one more.
    pub fitting: u32,
    pub cues: SmallVec<[Sayable; 4]>,
    /// The parts that were said since the state was last cleared.
    pub in_topic: SmallVec<[PartId; 12]>,
    pub subject: Option<SubjectId>,
    pub variant: Sym,
    pub valence: Sym,
    /// The values of [`STATE_KEYS`].
    pub state: [Sym; 3],
}

/// What a run showed of some replies.
#[derive(Debug, Clone, Default)]
pub struct Chances {
    /// By reply and cue.
    pub pairs: Counts<(PartId, Sayable)>,
    /// Only for the replies that were asked for in detail. Their order depends on the threads.
    pub occasions: Vec<Occasion>,
    /// By the slot that found nothing.
    pub failures: Counts<Option<SlotSource>>,
    /// For each block, the parts to count and those to keep occasions for.
    wanted: Vec<[Mask; 2]>,
    recent: Recent,
    in_topic: SmallVec<[PartId; 12]>,
    /// The slots of the line under way, which may yet fail.
    slots: Vec<OpenSlot>,
}

#[derive(Debug, Clone)]
struct OpenSlot {
    frame: FrameId,
    before: SmallVec<[PartId; 4]>,
    replies: SmallVec<[PartId; 4]>,
    occasion: Option<Occasion>,
}

impl Chances {
    pub fn run(run: &Run, replies: &[PartId], in_detail: &[PartId]) -> Result<Self, Cancelled> {
        let mut wanted = vec![[0; 2]; run.tables.blocks.len()];
        for (kind, parts) in [(0, replies), (0, in_detail), (1, in_detail)] {
            parts.iter().flat_map(|&part| run.tables.places(part)).for_each(|(block, bit)| wanted[block][kind] |= bit);
        }
        run.collect(|| Self { wanted: wanted.clone(), ..Self::default() }, |_| ())
    }
}

impl Observer for Chances {
    fn slot(&mut self, slot: &SlotView) {
        let blocks = || slot.blocks().zip(&self.wanted[slot.tables.slot_source(slot.slot_source)]);
        if blocks().all(|((_, fitting), wanted)| fitting & wanted[0] == 0) {
            return;
        }
        let (catalog, situation) = (&slot.tables.catalog, slot.situation);
        let is_marked_already = slot.picks.iter().any(|pick| catalog.parts[pick.part].traits.marked);
        let has_plain = slot.blocks().any(|(block, fitting)| fitting & !block.marked != 0);
        let allows_marked = !is_marked_already && (slot.wants_marked || !has_plain);
        let [replies, in_detail] = [0, 1].map(|kind| {
            let members = blocks().flat_map(|((block, fitting), wanted)| {
                block.members(fitting & wanted[kind] & if allows_marked { Mask::MAX } else { !block.marked })
            });
            members.collect::<SmallVec<_>>()
        });
        let occasion = (!in_detail.is_empty()).then(|| {
            let case = situation.view.shape.as_ref().map(|shape| situation.world.case(shape));
            let is_optional = matches!(slot.slot_source, SlotSource::Responses(pair) if !catalog.pairs[pair].required);
            Occasion {
                replies: in_detail,
                chosen: None,
                fitting: slot.blocks().map(|(_, fitting)| fitting.count_ones()).sum::<u32>() + u32::from(is_optional),
                cues: SmallVec::new(),
                in_topic: SmallVec::new(),
                subject: situation.view.shape.map(|shape| shape.subject),
                variant: case.map_or(Sym::NONE, |case| case.variant),
                valence: case.map_or(Sym::NONE, |case| case.valence),
                state: STATE_KEYS.map(|key| situation.state.get(key)),
            }
        });
        let before = slot.picks.iter().map(|pick| pick.part).collect();
        self.slots.push(OpenSlot { frame: slot.frame, before, replies, occasion });
    }

    fn line(&mut self, line: &Line) {
        if line.stage == Stage::FirstTurn {
            self.in_topic.clear();
        }
        let said: SmallVec<[PartId; 4]> = line.picks().iter().map(|pick| pick.part).collect();
        for OpenSlot { frame, before, replies, occasion } in self.slots.drain(..) {
            if !matches!(line.content, Content::Composed { frame: used, .. } if used == frame)
                || !said.starts_with(&before)
            {
                continue;
            }
            let cues: SmallVec<_> = self.recent.0.iter().copied().chain(before.iter().map(|&it| it.into())).collect();
            add(&mut self.pairs, replies.iter().flat_map(|&reply| cues.iter().map(move |&cue| ((reply, cue), 1))));
            let in_topic = || self.in_topic.iter().chain(&before).copied().collect();
            let chosen = said.get(before.len()).copied();
            self.occasions.extend(occasion.map(|it| Occasion { chosen, cues, in_topic: in_topic(), ..it }));
        }
        self.in_topic.extend(said);
        self.recent.hear(line, |_, _| ());
    }

    fn failed(&mut self, failure: &Failure) {
        add(&mut self.failures, [(failure.slot_source, 1)]);
        self.slots.clear();
    }
}

impl Collector for Chances {
    fn arrive(&mut self, _: Spot) {
        self.recent.clear();
        self.in_topic.clear();
        self.slots.clear();
    }

    fn merge(&mut self, other: Self) {
        add(&mut self.pairs, other.pairs);
        add(&mut self.failures, other.failures);
        self.occasions.extend(other.occasions);
    }
}
