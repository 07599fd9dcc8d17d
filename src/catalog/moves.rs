//! Moves and pairs.

use super::{Builder, FrameId, MoveId, PairId, SubjectId, Sym};
use crate::format::{DEFAULT_NAMESPACE, Flag, qualify};
use crate::source::Origin;

/// Something that a line does.
#[derive(Debug, Clone)]
pub struct Move {
    pub id: String,
    /// Where it is defined, if it is.
    pub origin: Option<Origin>,
    pub role: Role,
    /// In a closing, its line may leave nothing open.
    pub is_final: bool,
    pub spreads: bool,
    pub follow_up: Option<MoveId>,
    pub initiator_only: bool,
    pub frames: Vec<FrameId>,
    /// Those of its frames that have no `subjects`.
    pub(super) general_frames: Vec<FrameId>,
    /// For each subject that one of its frames names, all that fit it; sorted.
    pub(super) frames_by_subject: Vec<(SubjectId, Vec<FrameId>)>,
}

/// Where in a conversation a move belongs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Opening,
    Topic,
    Expansion,
    Closing,
    Pause,
}

/// A remark that calls for a reply.
#[derive(Debug, Clone)]
pub struct Pair {
    pub id: Sym,
    /// Where it is defined, if it is.
    pub origin: Option<Origin>,
    /// True of an undefined pair too.
    pub required: bool,
    pub chance: f32,
}

impl MoveId {
    /// `townstead:answer`, which settles a question that is due.
    pub const ANSWER: Self = Self(0);
    /// `townstead:acknowledge`, which replies to a pair that is due.
    pub const ACKNOWLEDGE: Self = Self(1);
}

impl Move {
    /// Its frames that fit a line with this subject, or with none.
    #[inline]
    pub fn frames_about(&self, subject: Option<SubjectId>) -> &[FrameId] {
        let found = subject.and_then(|id| self.frames_by_subject.binary_search_by_key(&id, |entry| entry.0).ok());
        found.map_or(&self.general_frames, |index| &self.frames_by_subject[index].1)
    }
}

impl Pair {
    /// Whether it is required by its own definition rather than for lack of one.
    pub fn is_declared_required(&self) -> bool {
        self.required && self.origin.is_some()
    }
}

impl Builder<'_> {
    pub(super) fn add_moves_and_pairs(&mut self) {
        for by_name in ["answer", "acknowledge"] {
            self.move_id(by_name, DEFAULT_NAMESPACE);
        }
        let is_set = |flag: Option<Flag>| flag.is_some_and(|flag| flag.0);
        for document in &self.documents.moves {
            let (id, written) = (self.move_id(&document.id, DEFAULT_NAMESPACE), &document.value);
            let role = match written.role.as_deref().map(str::to_lowercase).as_deref() {
                Some("opening") => Role::Opening,
                Some("expansion") => Role::Expansion,
                Some("closing") => Role::Closing,
                Some("pause") => Role::Pause,
                _ => Role::Topic,
            };
            self.catalog.moves.rows[id] = Move {
                id: document.id.clone(),
                origin: Some(document.origin.clone()),
                role,
                is_final: written.r#final.map_or(role == Role::Closing, |flag| flag.0),
                spreads: is_set(written.spreads),
                follow_up: written.follow_up.as_deref().map(|next| self.move_id(next, DEFAULT_NAMESPACE)),
                initiator_only: is_set(written.initiator_only),
                frames: Vec::new(),
                general_frames: Vec::new(),
                frames_by_subject: Vec::new(),
            };
        }
        for document in &self.documents.pairs {
            let id = self.pair_id(&document.id);
            let pair = &mut self.catalog.pairs.rows[id];
            pair.origin = Some(document.origin.clone());
            pair.required = document.value.uptake.as_deref() != Some("optional");
            pair.chance = document.value.chance.unwrap_or(0.5) as f32;
        }
    }

    pub(super) fn move_id(&mut self, written: &str, namespace: &str) -> MoveId {
        let id = qualify(written, namespace);
        self.catalog.moves.find_or_add(&id, || Move {
            id: id.clone(),
            origin: None,
            role: Role::Topic,
            is_final: true,
            spreads: false,
            follow_up: None,
            initiator_only: false,
            frames: Vec::new(),
            general_frames: Vec::new(),
            frames_by_subject: Vec::new(),
        })
    }

    pub(super) fn pair_id(&mut self, written: &str) -> PairId {
        let id = qualify(written, DEFAULT_NAMESPACE);
        self.catalog.pairs.find_or_add(&id, || Pair {
            id: self.names.intern(&id),
            origin: None,
            required: true,
            chance: 1.0,
        })
    }
}
