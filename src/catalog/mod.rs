//! The loaded files as dense tables: inheritance, ids and cross-references resolved, and each value able to say where
//! it was written. Knows nothing of speakers or randomness.
//!
//! A move, pair, pool or voice that is named but has no file gets a row too, because the game carries on without one.

mod encounter;
mod fact;
mod field_scope;
mod frame;
mod gate;
mod index;
mod inheritance;
mod moves;
mod names;
mod part;
mod pheno;
mod place;
mod reference;
mod requirement;
mod sayable;
mod set_piece;
mod subject;
mod table;
mod topic;
mod traits;
mod vocabulary;
mod voice;

use std::sync::Arc;

use indexmap::IndexSet;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;

pub use encounter::{Context, Encounter, Sequence};
pub use fact::Fact;
pub use field_scope::{FieldScope, Owner};
pub use frame::{Frame, Slot, StanceRule};
pub use gate::{Gate, Weights};
pub use index::{NameKind, Occurrence};
pub use inheritance::Written;
pub use moves::{Move, Pair, Role};
pub use names::{Names, Sym, word};
pub use part::{Duplicate, Part, Pool, key_prefix};
pub use pheno::{
    Compiler, Guess, Never, Number, Pheno, PhenoField, Reading, Readings, Scale, Solver, Variable, WrittenTest,
};
pub use place::{Building, Venue};
pub use reference::Reference;
pub use reference::is_building_called;
pub use requirement::{Requirement, RequirementKind};
pub use sayable::{BySayable, Sayable};
pub use set_piece::{Listing, SetPieceLine};
pub use subject::{Subject, SubjectFilter};
pub use table::{
    FrameId, GateId, MoveId, PairId, PartId, PoolId, Registry, SetPieceId, SubjectId, Table, TopicId, VoiceId,
};
pub use topic::{Outcome, Topic, Turn};
pub use traits::{Act, Relation, ResolvedFields, SlotName, StateTest, thread_root};
pub use vocabulary::{
    EventType, Filled, Holder, MOD_VENUES, Named, PERSONALITIES, STAGES, Standing, TWO_NAMED_PERSONALITIES, TagSource,
    Vocabulary, mod_names,
};
pub use voice::{Children, Culture, Name, Voice};

pub use crate::text::stable_hash;

use gate::PhenoFields;

use crate::cancel::Cancel;
use crate::format::Documents;
use crate::text::Translations;

/// Everything that the game would have in memory after loading the packs.
#[derive(Debug, Default)]
pub struct Catalog {
    /// The files as they were written.
    pub documents: Documents,
    pub names: Arc<Names>,
    /// In load order, empty parts included.
    pub parts: Table<PartId, Part>,
    /// The parts that the game drops because their key is taken.
    pub duplicates: Vec<Duplicate>,
    pub pools: Registry<PoolId, Pool>,
    pub frames: Table<FrameId, Frame>,
    pub moves: Registry<MoveId, Move>,
    pub pairs: Registry<PairId, Pair>,
    pub subjects: Registry<SubjectId, Subject>,
    pub topics: Registry<TopicId, Topic>,
    /// The lines of set pieces, by key.
    pub set_pieces: Registry<SetPieceId, SetPieceLine>,
    /// In order of id.
    pub encounters: Vec<Encounter>,
    pub voices: Registry<VoiceId, Voice>,
    /// Those with a file, and those that a voice, a gate or another culture names.
    pub cultures: indexmap::IndexMap<Sym, Culture>,
    pub buildings: Vec<Building>,
    pub venues: Vec<Venue>,
    pub gates: Table<GateId, Gate>,
    /// Each distinct `requires` entry.
    pub requirements: IndexSet<Requirement>,
    /// The talk tags that some building can have.
    pub talk_tags: IndexSet<Sym>,
    /// The tags that one villager can hold toward another.
    pub relationship_tags: IndexSet<Sym>,
    /// The bonds and descriptors that give some of those.
    pub tag_sources: Vec<TagSource>,
    /// The mod's and the packs', by id.
    pub events: indexmap::IndexMap<String, EventType>,
    /// The personalities that a villager can have.
    pub personalities: IndexSet<Sym>,
    /// What the user told us of packs that we were not given.
    pub vocabulary: Vocabulary,
    pub translations: Translations,
    /// By the hash of each part's key, which is long and so is kept only in the part.
    keys: hashbrown::HashTable<PartId>,
    index: index::Index,
    known_names: vocabulary::KnownNames,
}

/// The game's own summary of what it loaded.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Counts {
    pub encounters: usize,
    pub frames: usize,
    pub moves: usize,
    pub parts: usize,
    pub pools: usize,
    pub subjects: usize,
    pub topics: usize,
    pub voices: usize,
}

/// A catalog under construction.
struct Builder<'d> {
    documents: &'d Documents,
    names: Names,
    catalog: Catalog,
    gate_ids: FxHashMap<String, GateId>,
    subject_tags: FxHashMap<&'d str, Vec<SubjectId>>,
    traits: FxHashSet<Arc<ResolvedFields>>,
}

impl Catalog {
    /// Resolves the loaded files.
    pub fn new(documents: Documents, vocabulary: Vocabulary) -> Self {
        Self::until_cancelled(documents, vocabulary, &Cancel::default())
    }

    /// The same, but once cancelled it leaves out the rest of the parts.
    pub fn until_cancelled(documents: Documents, vocabulary: Vocabulary, cancel: &Cancel) -> Self {
        let mut builder = Builder {
            documents: &documents,
            names: Names::well_known(),
            catalog: Self { translations: Translations::new(&documents), vocabulary, ..Self::default() },
            gate_ids: FxHashMap::default(),
            subject_tags: FxHashMap::default(),
            traits: FxHashSet::default(),
        };
        builder.add_vocabulary();
        builder.add_places();
        builder.add_moves_and_pairs();
        builder.add_voices();
        builder.add_subjects();
        builder.add_parts(cancel);
        builder.add_frames();
        builder.add_topics();
        builder.add_set_pieces();
        builder.add_encounters();
        builder.add_cultures();
        let Builder { names, catalog, .. } = builder;
        Self { names: Arc::new(names), documents, ..catalog }
    }

    /// The text that a symbol stands for.
    pub fn name(&self, symbol: Sym) -> &str {
        self.names.text(symbol)
    }

    pub fn part_by_key(&self, key: &str) -> Option<PartId> {
        self.keys.find(part::hash_key(key), |&id| self.parts[id].key == key).copied()
    }

    /// The parts that have text.
    pub fn spoken_parts(&self) -> impl Iterator<Item = (PartId, &Part)> {
        self.parts.entries().filter(|(_, part)| !part.is_empty())
    }

    /// Every stage that a part or voice names, or that the user vouches for, with repeats.
    pub fn stages(&self) -> impl Iterator<Item = Sym> {
        let in_voices = self.voices.iter().flat_map(|voice| &voice.stage_flavor).map(|entry| entry.0);
        let vouched = self.vocabulary.stages.iter().filter_map(|stage| self.names.find(stage));
        self.parts.iter().flat_map(|part| part.traits.stages.iter().copied()).chain(in_voices).chain(vouched)
    }

    /// Counts as the game does.
    pub fn counts(&self) -> Counts {
        Counts {
            encounters: self.encounters.len(),
            frames: self.frames.len(),
            moves: self.moves.iter().filter(|each| each.origin.is_some()).count(),
            parts: self.parts.len(),
            pools: self.pools.iter().filter(|pool| !pool.parts.is_empty()).count(),
            subjects: self.subjects.len(),
            topics: self.topics.len(),
            voices: self.documents.voices.len(),
        }
    }
}
