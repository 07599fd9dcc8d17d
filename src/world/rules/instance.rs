//! What a subject source gives: first in general, then in one conversation.

use smallvec::SmallVec;

use crate::catalog::{Relation, SubjectId, Sym, word};

/// One kind of instance that a source can give.
#[derive(Debug, Clone)]
pub struct SubjectVariant {
    /// [`Sym::NONE`] if it has none.
    pub variant: Sym,
    pub valence: Sym,
    /// Each slot, and whether it holds a person.
    pub slots: Vec<(Sym, bool)>,
    /// Every provenance that it can have.
    pub provenance: Provenance,
    /// Every way that the two speakers can stand in its slots. Empty if they cannot all be listed: then nothing may be
    /// concluded from the case.
    pub casts: Vec<SlotRoles>,
}

/// Which slots hold the topic's initiator and which its responder, one bit a slot.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct SlotRoles {
    pub initiator: u32,
    pub responder: u32,
}

/// A set of `witnessed`, `heard` and `shared`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Provenance {
    pub witnessed: bool,
    pub heard: bool,
    pub shared: bool,
}

/// All of an instance that eligibility can see.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct SubjectShape {
    pub subject: SubjectId,
    /// Its place in the source's cases.
    pub case: u32,
    pub provenance: Provenance,
    pub cast: SlotRoles,
}

/// Something that a villager could bring up now.
#[derive(Debug, Clone)]
pub struct Instance {
    pub shape: SubjectShape,
    pub urgency: f32,
    /// The story that telling it passes on.
    pub story: Option<usize>,
    /// What stands in each of the case's slots.
    pub(in crate::world) fills: Fills,
}

pub(in crate::world) type Fills = SmallVec<[Fill; 3]>;

/// What stands in one slot.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::world) enum Fill {
    /// A place in the village's people.
    Person(u32),
    /// A place in the setup's words.
    Word(u32),
}

impl SubjectVariant {
    /// A case with no slots and no provenance.
    pub(in crate::world) fn plain(variant: Sym, valence: Sym) -> Self {
        Self {
            variant,
            valence,
            slots: Vec::new(),
            provenance: Provenance::default(),
            casts: vec![SlotRoles::default()],
        }
    }

    /// Where a slot stands among the case's.
    pub fn slot(&self, name: Sym) -> Option<usize> {
        self.slots.iter().position(|slot| slot.0 == name)
    }
}

impl SlotRoles {
    /// The initiator stands in this slot, and neither speaker in any other.
    pub(in crate::world) fn initiator_in(slot: usize) -> Self {
        Self { initiator: bit(slot), responder: 0 }
    }

    /// The responder stands in this slot, and neither speaker in any other.
    pub(in crate::world) fn responder_in(slot: usize) -> Self {
        Self { initiator: 0, responder: bit(slot) }
    }

    #[inline]
    pub(in crate::world) fn of(fills: &[Fill], [initiator, responder]: [usize; 2]) -> Self {
        fills.iter().rfold(Self::default(), |later, &fill| Self {
            initiator: later.initiator << 1 | u32::from(fill == Fill::Person(initiator as u32)),
            responder: later.responder << 1 | u32::from(fill == Fill::Person(responder as u32)),
        })
    }

    /// Who a person slot holds, as the initiator or the responder sees it.
    pub fn relation(self, slot: usize, seen_by_initiator: bool) -> Relation {
        match (self.initiator & bit(slot) != 0, self.responder & bit(slot) != 0) {
            (false, false) => Relation::They,
            (is_initiator, _) if is_initiator == seen_by_initiator => Relation::Me,
            _ => Relation::You,
        }
    }
}

fn bit(slot: usize) -> u32 {
    1u32.checked_shl(slot as u32).unwrap_or(0)
}

impl Provenance {
    pub(in crate::world) const WITNESSED: Self = Self { witnessed: true, heard: false, shared: false };
    pub(in crate::world) const HEARD: Self = Self { witnessed: false, heard: true, shared: false };

    pub fn words(self) -> impl Iterator<Item = Sym> {
        let members = [(self.witnessed, word::WITNESSED), (self.heard, word::HEARD), (self.shared, word::SHARED)];
        members.into_iter().filter_map(|(present, name)| present.then_some(name))
    }
}
