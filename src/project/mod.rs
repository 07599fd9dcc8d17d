//! The user's packs and settings, resolved once into ready objects. Knows nothing of flags or printing.

mod alone;
mod analysis;
pub mod discover;
mod edit;
mod error;
mod lookup;
mod matrix;
mod mod_sets;
mod open;
mod settings;
mod side_effects;
mod translation_record;
mod why_dead;

use std::sync::Arc;

pub use analysis::Analysis;
pub use edit::FileEdit;
pub use error::ProjectError;
pub use matrix::Combination;
pub use settings::{Base, Choices, ScenarioFile, Settings};
pub use why_dead::DeadCause;

use crate::catalog::{BySayable, Catalog, PartId, Table};
use crate::format::{LoadReport, ModSet};
use crate::lint::Policy;
use crate::source::{FileId, Pack, Sources};

/// The packs, stacked and loaded. A clone shares them.
#[derive(Debug, Clone)]
pub struct Project {
    pub settings: Arc<Settings>,
    pub sources: Arc<Sources>,
    pub load_report: Arc<LoadReport>,
    pub catalog: Arc<Catalog>,
    /// The players whose mods call for another load.
    other_mods: Vec<ModSet>,
    policy: Arc<Policy>,
}

impl Project {
    /// The same packs, loaded again with another text in some files.
    pub fn with_texts(&self, texts: impl IntoIterator<Item = (FileId, String)>) -> Self {
        let mut sources = Sources::clone(&self.sources);
        texts.into_iter().for_each(|(id, text)| sources.set_text(id, text));
        Self { sources: Arc::new(sources), ..self.clone() }.with_mods(&ModSet::new(&self.settings.mods))
    }

    /// The same packs, loaded again with one more whose files are all new.
    pub fn with_pack(&self, pack: Pack) -> Self {
        let mut sources = Sources::clone(&self.sources);
        sources.add_pack(pack);
        Self { sources: Arc::new(sources), ..self.clone() }.with_mods(&ModSet::new(&self.settings.mods))
    }

    /// The same, with another flag to stop its long work.
    pub fn with_cancel(&self, cancel: &crate::cancel::Cancel) -> Self {
        Self { settings: Settings { cancel: cancel.clone(), ..Settings::clone(&self.settings) }.into(), ..self.clone() }
    }

    /// For each part, whether it is the writer's and has text.
    pub fn own_parts(&self) -> Table<PartId, bool> {
        self.catalog.parts.map(|part| !part.is_empty() && self.sources.is_own(part.file))
    }

    /// The same for all that can be said. A line of a set piece is the writer's if one of their topics lists it.
    pub fn own_sayables(&self) -> BySayable<bool> {
        let is_own = |line| self.catalog.files_of(line).any(|file| self.sources.is_own(file));
        let set_pieces = self.catalog.set_pieces.ids().map(|line| is_own(line.into())).collect();
        BySayable { parts: self.own_parts(), set_pieces }
    }

    /// Whether the base is the built-in one.
    pub fn is_on_built_in_base(&self) -> bool {
        self.sources.has_built_in_base()
    }

    /// `builtin`, `none`, or the base's path.
    pub fn base_name(&self) -> &str {
        self.sources.base().map_or("none", |base| &base.label)
    }
}
