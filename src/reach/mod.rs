//! Which parts can ever be said, and the search for a conversation that says one. Knows nothing of printing.
//!
//! The [`Proof`] over-approximates: it follows every chain that could happen, so what it does not reach is dead. The
//! witness search under-approximates: it runs the real engine. A part that neither settles is unresolved.

mod bits;
mod cause;
mod cues;
mod diagnosis;
mod eligibility;
mod encounter;
mod frame;
mod input;
mod intrinsic;
mod lead_up;
mod line;
mod line_cap;
mod long_talk;
mod lookup;
mod many_witnesses;
mod pheno;
mod possible_speakers;
mod record;
mod scope;
mod state;
mod state_set;
mod turns;
mod unmet;
mod witness;
mod witness_scenario;

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use rustc_hash::{FxHashMap, FxHashSet};

pub use cause::{Cause, SlotUse, Verdict, WhySubjectUnused};
pub use intrinsic::Impossibility;
pub use many_witnesses::have_witnesses;
pub use pheno::{Against, FailedTest};
pub use possible_speakers::PossibleSpeakers;
pub use record::{FailedSlot, Route};
pub use scope::Scope;
pub use turns::TurnCause;
pub use unmet::{RequiredReply, Unmet};
pub use witness::{Witness, find_witness};

use crate::cancel::Cancelled;
use crate::catalog::{FrameId, Part, PartId, Sayable, SubjectId, Table, TopicId};
use crate::engine::{SlotSource, Tables};
use crate::source::FileId;
use crate::world::VillageSetup;
use record::{ALL_SCOPES, Record};

/// What can and cannot happen in any world that the game, the packs and a scenario allow.
#[derive(Debug)]
pub struct Proof {
    pub tables: Arc<Tables>,
    pub possible_speakers: PossibleSpeakers,
    /// Every way that a conversation can stand: first the contexts with no topic, then each topic with each shape.
    pub scopes: Vec<Scope>,
    record: Record,
    /// Only the search for examples needs them.
    cues: OnceLock<cues::Cues>,
    alive: Table<PartId, bool>,
    impossible: Table<PartId, Option<Arc<Impossibility>>>,
}

/// The parts and set pieces that some proofs leave alive. Files that never load together can give one key to different parts.
#[derive(Debug, Default)]
pub struct AliveParts {
    parts: FxHashMap<String, FxHashSet<FileId>>,
    set_pieces: FxHashSet<String>,
}

impl AliveParts {
    pub fn add(&mut self, proof: &Proof) {
        for (_, part) in proof.tables.catalog.spoken_parts().filter(|(id, _)| !proof.is_dead(*id)) {
            self.parts.entry(part.key.clone()).or_default().insert(part.file);
        }
        let lines = proof.tables.catalog.set_pieces.entries().filter(|(id, _)| !proof.is_dead(*id));
        self.set_pieces.extend(lines.map(|(_, line)| line.key.clone()));
    }

    pub fn has(&self, part: &Part) -> bool {
        self.parts.get(&part.key).is_some_and(|files| files.contains(&part.file))
    }

    pub fn has_key(&self, key: &str) -> bool {
        self.parts.contains_key(key)
    }

    pub fn has_set_piece(&self, key: &str) -> bool {
        self.set_pieces.contains(key)
    }
}

/// How far a turn or a frame gets.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reached {
    /// Nothing ever calls for it.
    #[default]
    Never,
    /// It is called for, and always fails.
    Tried,
    Spoken,
}

impl Proof {
    /// Follows every chain under a setup.
    pub fn new(tables: &Arc<Tables>, setup: &VillageSetup) -> Result<Self, Cancelled> {
        tables.cancel.check()?;
        let possible_speakers = PossibleSpeakers::new(setup);
        let impossible = intrinsic::judge_parts(setup, &possible_speakers);
        let scopes = scope::list(setup);
        tables.cancel.check()?;
        let input = input::ProverInput::new(tables, &possible_speakers, &scopes, &impossible);
        let notes = encounter::explore(&input, setup);
        tables.cancel.check()?;
        let record = Record::new(&input, notes);
        let mut alive = tables.catalog.parts.map(|_| false);
        for (block, noted) in tables.blocks.iter().zip(&record.blocks) {
            block.members(noted.said).for_each(|part| alive[part] = true);
        }
        Ok(Self { tables: tables.clone(), possible_speakers, scopes, record, cues: OnceLock::new(), alive, impossible })
    }

    /// Whether it is proved that something can never be said.
    pub fn is_dead(&self, sayable: impl Into<Sayable>) -> bool {
        match sayable.into() {
            Sayable::Part(part) => !self.alive[part],
            Sayable::SetPiece(line) => self.spoken_listings(line).next().is_none(),
        }
    }

    /// The ways in which a part might be said, in no order. One may come several times.
    pub fn routes(&self, part: PartId) -> impl Iterator<Item = &Route> {
        let places = self.tables.places(part);
        places.flat_map(|(block, bit)| self.record.routes(self.tables.blocks[block].slot_source, block, bit))
    }

    /// The ways in which a slot source might give a line a part, with those parts. One may come several times.
    pub fn routes_through(
        &self,
        slot_source: SlotSource,
    ) -> impl Iterator<Item = (&Route, impl Iterator<Item = PartId>)> {
        self.routes_in(slot_source, ALL_SCOPES)
    }

    fn routes_in(
        &self,
        slot_source: SlotSource,
        scopes: Range<usize>,
    ) -> impl Iterator<Item = (&Route, impl Iterator<Item = PartId>)> {
        let members = |&(block, parts): &(usize, _)| self.tables.blocks[block].members(parts);
        self.record.said(slot_source, scopes).map(move |(route, parts)| (route, parts.iter().flat_map(members)))
    }

    /// The places of a topic's scopes, or of those with no topic.
    pub fn scopes_of(&self, topic: Option<TopicId>) -> Range<usize> {
        self.scopes.partition_point(|it| it.topic < topic)..self.scopes.partition_point(|it| it.topic <= topic)
    }

    /// The subjects that a slot source is ever looked at with; `None` stands for a line with no subject.
    pub fn subjects_at(&self, slot_source: SlotSource) -> Vec<Option<SubjectId>> {
        self.record.subjects(slot_source).to_vec()
    }

    /// How far a frame gets.
    pub fn frame(&self, frame: FrameId) -> Reached {
        self.record.frames[frame].0
    }

    /// The furthest slot at which a frame's line can run out of parts.
    pub fn failed_slot(&self, frame: FrameId) -> Option<FailedSlot> {
        self.record.frames[frame].1
    }

    /// How far a topic's turn gets.
    pub fn turn(&self, topic: TopicId, turn: usize) -> Reached {
        self.record.turns.get(&(topic, turn)).copied().unwrap_or_default()
    }
}
