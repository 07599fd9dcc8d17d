//! The user's packs and settings, resolved once into ready objects. Knows nothing of flags or printing.

mod baseline;
mod config;
pub mod discover;
mod edit;
mod error;
mod fix;
mod lookup;
mod open;
mod settings;
mod side_effects;
mod starter;
mod toml_file;

use rustc_hash::FxHashSet;

pub use baseline::{baseline_text, is_baseline, read_baseline};
pub use config::{Config, Gates};
pub use edit::FileEdit;
pub use error::{Location, ProjectError};
pub use fix::Fixed;
pub use settings::{Base, Choices, ScenarioFile, Settings};
pub use starter::{Starter, is_own_namespace, starter_files};
pub use toml_file::{TomlFile, read_text};

use crate::catalog::{Catalog, PartId, Table};
use crate::engine::Tables;
use crate::format::{self, Verdicts};
use crate::lint::{self, Findings, Policy};
use crate::reach::Proof;
use crate::source::{Medium, Sources};
use crate::world::{Lore, Plan};

/// The packs, stacked and loaded.
#[derive(Debug)]
pub struct Project<'s> {
    pub settings: &'s Settings,
    pub sources: Sources,
    pub verdicts: Verdicts,
    pub catalog: Catalog,
    policy: Policy,
}

/// A project, proved and linted.
pub struct Analysis<'a> {
    pub project: &'a Project<'a>,
    pub tables: &'a Tables<'a>,
    pub context: lint::Context<'a>,
    pub findings: Findings,
}

impl<'s> Project<'s> {
    /// Gives some files another text, in memory, and loads the packs again.
    fn set_texts(&mut self, texts: impl IntoIterator<Item = (crate::source::FileId, String)>) {
        texts.into_iter().for_each(|(id, text)| self.sources.set_text(id, text));
        let (documents, verdicts) = format::load(&self.sources, &self.settings.mods);
        (self.verdicts, self.catalog) = (verdicts, Catalog::new(documents, self.settings.config.vocabulary.clone()));
    }

    /// For each part, whether it is the writer's and has text.
    pub fn own_parts(&self) -> Table<PartId, bool> {
        self.catalog.parts.map(|part| !part.is_empty() && self.sources.is_own(part.file))
    }

    /// Whether the base is our stand-in for the mod's data.
    pub fn is_on_stand_in(&self) -> bool {
        self.sources.base().is_some_and(|base| base.medium == Medium::BuiltIn)
    }

    /// `builtin`, `none`, or the base's path.
    pub fn base_name(&self) -> &str {
        self.sources.base().map_or("none", |base| &base.label)
    }

    /// Builds the engine's tables and does something with them.
    pub fn with_tables<T>(&self, work: impl FnOnce(&Tables) -> T) -> T {
        work(&Tables::new(&Lore::new(&self.catalog)))
    }

    /// Proves and lints the packs, and does something with the result.
    pub fn analyse<T>(&self, work: impl FnOnce(&Analysis) -> T) -> T {
        self.with_tables(|tables| {
            let plan = Plan::unpinned(tables.lore);
            let (proof, alive_before) = rayon::join(|| Proof::new(tables, &plan), || self.alive_on_base_alone());
            let context =
                lint::Context::new(&self.sources, &self.verdicts, &plan, &proof, |key| alive_before.contains(key));
            let mut findings = lint::run(&context, &self.policy);
            self.drop_side_effects(&context, &mut findings.diagnostics);
            work(&Analysis { project: self, tables, context, findings })
        })
    }

    /// The keys of the parts that the base could say by itself; none if the given packs only add to it.
    fn alive_on_base_alone(&self) -> FxHashSet<String> {
        let (sources, documents) = (&self.sources, &self.catalog.documents);
        let replaces_a_file = sources.files().any(|(id, file)| sources.is_base(id) && file.replaced_by.is_some());
        let is_given = |origin: &crate::source::Origin| !sources.is_base(origin.file);
        let is_the_mods = |id: &str| format::id_namespace(id) == format::DEFAULT_NAMESPACE;
        let redefines = documents.encounters.iter().any(|it| is_given(&it.origin))
            || documents.moves.iter().any(|it| is_given(&it.origin) && is_the_mods(&it.id))
            || documents.pairs.iter().any(|it| is_given(&it.origin) && is_the_mods(&it.id));
        let Some(alone) = (replaces_a_file || redefines).then(|| sources.base_alone()).flatten() else {
            return FxHashSet::default();
        };
        let catalog = Catalog::new(format::load(&alone, &self.settings.mods).0, self.catalog.vocabulary.clone());
        let lore = Lore::new(&catalog);
        let tables = Tables::new(&lore);
        let proof = Proof::new(&tables, &Plan::unpinned(&lore));
        catalog.spoken_parts().filter(|(id, _)| !proof.is_dead(*id)).map(|(_, part)| part.key.clone()).collect()
    }
}
