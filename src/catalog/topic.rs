//! Topics and their turns.

use super::{Builder, GateId, MoveId, Requirement, SetPieceId, SubjectFilter, Sym};
use crate::format::family::{OutcomeEntry, TopicFile, TurnEntry};
use crate::format::{MINECRAFT, Whole};
use crate::source::Origin;

/// An exchange about one thing. Its row number is also its place in `Documents::topics`.
#[derive(Debug, Clone)]
pub struct Topic {
    pub id: Sym,
    pub origin: Origin,
    /// A graph with no cycle.
    pub turns: Vec<Turn>,
    pub start: usize,
    pub subjects: SubjectFilter,
    pub register: Sym,
    pub weight: f32,
    /// As written.
    pub associated: Vec<Sym>,
    /// Undefined moves included.
    pub expansions: Vec<MoveId>,
    pub max_expansions: u32,
    pub requires: Vec<Requirement>,
    pub gate: Option<GateId>,
}

#[derive(Debug, Clone)]
pub struct Turn {
    pub name: String,
    pub by_initiator: bool,
    pub makes: MoveId,
    /// Places in the topic's turns.
    pub replies: Vec<usize>,
    pub weight: f32,
    pub register: Option<Sym>,
    /// Its whole lines, if it is a set piece.
    pub lines: Vec<SetPieceId>,
    pub ticks: Option<u32>,
    pub outcome: Option<Outcome>,
    pub gate: Option<GateId>,
}

/// What a topic leaves behind. Each array holds the initiator's, then the responder's.
#[derive(Debug, Clone)]
pub struct Outcome {
    pub memories: [Sym; 2],
    pub opinions: [i8; 2],
    pub moods: [i8; 2],
}

impl Topic {
    /// Where a turn stands.
    pub fn turn_origin(&self, turn: usize) -> Origin {
        self.origin.key("turns").key(&self.turns[turn].name)
    }

    /// The turns that have this one as a reply.
    pub fn turns_before(&self, turn: usize) -> impl Iterator<Item = usize> {
        (0..self.turns.len()).filter(move |&before| self.turns[before].replies.contains(&turn))
    }
}

impl Turn {
    /// Whether it says whole lines instead of composing one.
    pub fn is_set_piece(&self) -> bool {
        !self.lines.is_empty()
    }
}

impl Builder<'_> {
    pub(super) fn add_topics(&mut self) {
        for document in &self.documents.topics {
            let written = &document.value;
            let expansions = written.expansions.as_ref();
            let expansion_moves = expansions.and_then(|expansions| expansions.moves.as_deref()).unwrap_or(&[]);
            let topic = Topic {
                id: self.names.intern(&document.id),
                origin: document.origin.clone(),
                turns: written.turns.iter().map(|(name, turn)| self.turn(written, name, turn)).collect(),
                start: written.start.as_deref().and_then(|start| written.turns.get_index_of(start)).unwrap_or(0),
                // Compared as written: a bare id has no namespace at all.
                subjects: self.subject_filter(&written.subjects, ""),
                register: self.register(written.register.as_deref()),
                weight: written.weight.unwrap_or(1.0) as f32,
                associated: self.names.intern_all(&written.associated),
                expansions: expansion_moves.iter().map(|id| self.move_id(id, MINECRAFT)).collect(),
                max_expansions: expansions.map_or(0, |expansions| expansions.max.map_or(2, |max| max.0 as u32)),
                requires: self.requirements(&written.requires),
                gate: self.gate(&written.gate),
            };
            self.catalog.topics.find_or_add(&document.id, || topic);
        }
    }

    fn turn(&mut self, topic: &TopicFile, name: &str, written: &TurnEntry) -> Turn {
        let replies = written.replies.as_deref().unwrap_or(&[]);
        Turn {
            name: name.to_owned(),
            by_initiator: written.speaker.eq_ignore_ascii_case("initiator"),
            makes: self.move_id(&written.r#move, MINECRAFT),
            replies: replies.iter().filter_map(|reply| topic.turns.get_index_of(reply)).collect(),
            weight: written.weight.unwrap_or(1.0) as f32,
            register: written.register.as_deref().map(|register| self.names.intern(register)),
            // `add_set_pieces` fills these in, once every topic has its id.
            lines: Vec::new(),
            ticks: written.duration_ticks().map(|ticks| ticks as u32),
            outcome: written.outcome.as_ref().map(|outcome| self.outcome(outcome)),
            gate: self.gate(&written.gate),
        }
    }

    fn outcome(&mut self, written: &OutcomeEntry) -> Outcome {
        let change = |amount: Option<Whole>| amount.map_or(0, |amount| amount.0 as i8);
        let memories = [&written.initiator_memory, &written.responder_memory];
        Outcome {
            memories: memories.map(|own| self.names.intern(own.as_ref().unwrap_or(&written.memory))),
            opinions: [written.initiator_opinion, written.responder_opinion].map(change),
            moods: [written.initiator_mood, written.responder_mood].map(change),
        }
    }
}
