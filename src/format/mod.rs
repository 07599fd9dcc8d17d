//! One typed declaration per file family, and the game's verdict on each file. Knows nothing of other files.

mod candidate;
mod contents;
mod definition;
pub mod family;
mod id;
mod line_reader;
mod load;
mod load_error;
mod merged;
mod mods;
mod pattern;
pub mod pheno;
mod pheno_gates;
mod placement;
mod scalar;
mod schema;
mod shape;
mod source_settings;
mod topic_rules;
mod validate;
mod version;

pub use contents::{defines_base, has_dialogue};
pub use definition::{Defined, Definition};
pub use id::{DEFAULT_NAMESPACE, MINECRAFT, find_typed_id, id_namespace, id_path, is_valid_id, qualify, short_id};
pub use load::load;
pub use load_error::{Consequence, LoadError, LoadErrorKind, LoadReport, UnloadedFile};
pub use mods::{ModGate, ModSet, Mods};
pub use placement::{Family, Misplacement, Placement, wanted};
pub use scalar::{Flag, Id, Numeric, Strings, Text, Whole};
pub use source_settings::SETTINGS_BY_SOURCE;

use crate::source::Origin;
use family::*;

/// One definition that the game accepts.
#[derive(Debug, Clone)]
pub struct Document<T> {
    /// The full id: the file's, or the key's for an entry of a `moves` or `pairs` map.
    pub id: String,
    /// The file, or the entry in it.
    pub origin: Origin,
    /// What it says.
    pub value: T,
}

/// All that the game would load from a stack of packs, each family in order of id.
#[derive(Debug, Default)]
pub struct Documents {
    pub lines: Vec<Document<LineFile>>,
    pub pools: Vec<Document<PoolFile>>,
    pub frames: Vec<Document<FrameFile>>,
    pub voices: Vec<Document<VoiceFile>>,
    pub topics: Vec<Document<TopicFile>>,
    pub moves: Vec<Document<MoveEntry>>,
    pub pairs: Vec<Document<PairEntry>>,
    pub subjects: Vec<Document<SubjectFile>>,
    pub encounters: Vec<Document<EncounterFile>>,
    pub subject_tags: Vec<Document<TagFile>>,
    pub buildings: Vec<Document<BuildingFile>>,
    pub cultures: Vec<Document<CultureFile>>,
    pub venues: Vec<Document<VenueFile>>,
    pub descriptors: Vec<Document<DescriptorFile>>,
    /// Lang files under `data/`, in stacking order; the id's path is the locale.
    pub langs: Vec<Document<LangFile>>,
    /// Lang files under `assets/`, which only set pieces and names can use.
    pub asset_langs: Vec<Document<LangFile>>,
    /// The voice id of each `persona/<name>/` folder.
    pub personas: Vec<String>,
    /// The events, bonds and the like that other files define, in stacking order.
    pub definitions: Vec<Definition>,
    /// The players whom this load stands for.
    pub mods: ModSet,
}
