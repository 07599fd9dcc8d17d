//! The user's packs and settings, resolved once into ready objects. Knows nothing of flags or printing.

mod baseline;
mod config;
pub mod discover;
mod edit;
mod error;
mod fix;
mod lookup;
mod mod_sets;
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

use crate::catalog::{Catalog, Part, PartId, Table};
use crate::engine::Tables;
use crate::format::{self, ModSet, Verdicts};
use crate::lint::{self, AliveElsewhere, Findings, Policy};
use crate::reach::Proof;
use crate::source::{Medium, Sources};
use crate::world::{Lore, Plan};
use mod_sets::{Loaded, explore};

/// The packs, stacked and loaded.
#[derive(Debug)]
pub struct Project<'s> {
    pub settings: &'s Settings,
    pub sources: Sources,
    pub verdicts: Verdicts,
    pub catalog: Catalog,
    /// The players whose mods call for another load.
    other_mods: Vec<ModSet>,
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
        let loaded = Loaded::new(&self.sources, &ModSet::new(&self.settings.mods), &self.catalog.vocabulary);
        (self.verdicts, self.catalog, self.other_mods) = (loaded.verdicts, loaded.catalog, loaded.rest);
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
            let (plan, vocabulary) = (Plan::unpinned(tables.lore), &self.catalog.vocabulary);
            let (proof, (on_base_alone, others)) = rayon::join(
                || Proof::new(tables, &plan),
                || (self.alive_on_base_alone(), explore(&self.sources, self.other_mods.clone(), vocabulary)),
            );
            let mut elsewhere = AliveElsewhere {
                with_other_mods: others.alive,
                is_partial: others.is_partial,
                with_unlisted_mods: self.alive_with_unlisted_mods(&proof),
                on_base_alone,
            };
            if !others.sets.is_empty() {
                elsewhere.with_other_mods.extend(proof.alive_keys());
            }
            let context = lint::Context::new(&self.sources, &self.verdicts, &plan, &proof, &elsewhere);
            let mut findings = Findings::new(&context);
            findings.merge(others.sets.iter().map(|mods| self.findings_with(mods, &elsewhere)).collect());
            let mut findings = findings.finish(&context, &self.policy);
            self.drop_side_effects(&context, &mut findings.diagnostics);
            work(&Analysis { project: self, tables, context, findings })
        })
    }

    fn findings_with(&self, mods: &ModSet, elsewhere: &AliveElsewhere) -> Findings {
        let Loaded { catalog, verdicts, .. } = Loaded::new(&self.sources, mods, &self.catalog.vocabulary);
        let lore = Lore::new(&catalog);
        let (tables, plan) = (Tables::new(&lore), Plan::unpinned(&lore));
        Findings::new(&lint::Context::new(&self.sources, &verdicts, &plan, &Proof::new(&tables, &plan), elsewhere))
    }

    /// When the user's list of mods may be why some of their parts are dead: the parts that any mods can say.
    fn alive_with_unlisted_mods(&self, proof: &Proof) -> FxHashSet<String> {
        let is_own_and_dead = |(id, part): (PartId, &Part)| proof.is_dead(id) && self.sources.is_own(part.file);
        let matters = self.catalog.documents.mods.listed.is_some() && self.catalog.spoken_parts().any(is_own_and_dead);
        explore(&self.sources, matters.then(ModSet::default).into_iter().collect(), &self.catalog.vocabulary).alive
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
        explore(&alone, vec![ModSet::new(&self.settings.mods)], &self.catalog.vocabulary).alive
    }
}
