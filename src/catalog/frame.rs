//! Frames.

use std::collections::BTreeMap;

use super::{Builder, Catalog, FrameId, MoveId, PoolId, SubjectFilter, Table, VoiceId};
use crate::format::family::SlotEntry;
use crate::format::{DEFAULT_NAMESPACE, Flag, short_id};
use crate::source::Origin;

/// One way to build the line for a move.
#[derive(Debug, Clone)]
pub struct Frame {
    pub origin: Origin,
    pub serves: MoveId,
    pub slots: Vec<Slot>,
    pub subjects: SubjectFilter,
    pub voice: VoiceId,
    pub weight: f32,
    /// The translation key that joins its parts.
    pub key: Option<String>,
}

/// Where one part of a line comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Slot {
    /// A pool whose id is not valid has no parts; in the game it crashes.
    Pool(PoolId, StanceRule),
    Answer,
    Response,
}

/// How a part's stance must relate to the last one taken.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum StanceRule {
    Free,
    Match,
    Oppose,
}

impl Slot {
    pub fn pool(self) -> Option<PoolId> {
        if let Self::Pool(pool, _) = self { Some(pool) } else { None }
    }

    pub fn rule(self) -> StanceRule {
        if let Self::Pool(_, rule) = self { rule } else { StanceRule::Free }
    }

    /// As a frame file spells it.
    pub fn spelling(&self, catalog: &Catalog) -> String {
        match *self {
            Self::Pool(pool, rule) => {
                [short_id(&catalog.pools[pool].id), ["", " match", " oppose"][rule as usize]].concat()
            }
            Self::Answer => "@answer".to_owned(),
            Self::Response => "@response".to_owned(),
        }
    }
}

impl Frame {
    /// Whether it has a place of its own for an answer.
    #[inline]
    pub fn has_answer_slot(&self) -> bool {
        self.slots.contains(&Slot::Answer)
    }

    /// The pools of its slots, from left to right.
    pub fn pools(&self) -> impl Iterator<Item = PoolId> {
        self.slots.iter().filter_map(|slot| slot.pool())
    }
}

impl Catalog {
    /// For each pool, the frames that draw from it.
    pub fn frames_by_pool(&self) -> Table<PoolId, Vec<FrameId>> {
        let mut frames = self.pools.map(|_| Vec::new());
        for (id, frame) in self.frames.entries() {
            frame.pools().for_each(|pool| frames[pool].push(id));
        }
        frames.iter_mut().for_each(Vec::dedup);
        frames
    }
}

impl Builder<'_> {
    pub(super) fn add_frames(&mut self) {
        for document in &self.documents.frames {
            for (index, written) in document.value.frames.iter().enumerate() {
                let serves = self.move_id(&written.r#move, DEFAULT_NAMESPACE);
                let frame = Frame {
                    origin: document.origin.key("frames").item(index),
                    serves,
                    slots: written.slots.iter().map(|slot| self.slot(slot)).collect(),
                    subjects: self.subject_filter(&written.subjects, DEFAULT_NAMESPACE),
                    voice: written.voice.as_deref().map_or(VoiceId::COMMON, |voice| self.voice_id(voice)),
                    weight: written.weight.unwrap_or(1.0) as f32,
                    key: written.key.as_deref().map(str::to_owned),
                };
                let id = self.catalog.frames.push(frame);
                self.catalog.moves.rows[serves].frames.push(id);
            }
        }
        for serves in self.catalog.moves.rows.iter_mut() {
            let mut by_subject = BTreeMap::<_, Vec<_>>::new();
            for &id in &serves.frames {
                match &self.catalog.frames[id].subjects.0 {
                    Some(subjects) => subjects.iter().for_each(|&it| by_subject.entry(it).or_default().push(id)),
                    None => serves.general_frames.push(id),
                }
            }
            by_subject.values_mut().for_each(|frames| frames.extend(&serves.general_frames));
            serves.frames_by_subject = by_subject.into_iter().collect();
        }
    }

    fn slot(&mut self, written: &SlotEntry) -> Slot {
        let (pool, stance) = match written {
            SlotEntry::Short(text) => match text.trim() {
                "@answer" => return Slot::Answer,
                "@response" => return Slot::Response,
                text => text.split_once(' ').map_or((text, ""), |(pool, stance)| (pool, stance.trim())),
            },
            SlotEntry::Long(slot) if slot.answer == Some(Flag(true)) => return Slot::Answer,
            SlotEntry::Long(slot) if slot.response == Some(Flag(true)) => return Slot::Response,
            SlotEntry::Long(slot) => (slot.pool.as_deref().unwrap_or(""), slot.stance.as_deref().unwrap_or("")),
        };
        let rule = match stance {
            "match" => StanceRule::Match,
            "oppose" => StanceRule::Oppose,
            _ => StanceRule::Free,
        };
        Slot::Pool(self.pool_id(pool), rule)
    }
}
