//! What the loaded packs let a world contain.

use std::sync::Arc;

use super::mentions::Mentions;
use super::sources::{self, Yield};
use super::{Case, Shape};
use crate::catalog::{Catalog, Names, SubjectId, Sym, Table};

/// The catalog, with its subject sources ready and its open-ended names listed.
#[derive(Debug)]
pub struct Lore<'c> {
    pub catalog: &'c Catalog,
    /// The catalog's names and the sources'.
    pub names: Arc<Names>,
    /// What each subject's source can give.
    pub yields: Table<SubjectId, Yield>,
    pub(super) mentions: Mentions,
}

impl<'c> Lore<'c> {
    /// Builds each subject's source.
    pub fn new(catalog: &'c Catalog) -> Self {
        let (mut names, mut mentions) = (Names::over(&catalog.names), Mentions::default());
        let subjects = catalog.subjects.iter().zip(&catalog.documents.subjects);
        let yields = subjects
            .map(|(subject, file)| sources::build(catalog, subject, &file.value, &mut names, &mut mentions))
            .collect();
        mentions.gather(catalog);
        mentions.sort_events(&mut names);
        Self { catalog, names: Arc::new(names), yields, mentions }
    }

    /// The text that a symbol stands for.
    pub fn name(&self, symbol: Sym) -> &str {
        self.names.text(symbol)
    }

    /// The case that a shape is of.
    pub fn case(&self, shape: &Shape) -> &Case {
        &self.yields[shape.subject].cases[shape.case as usize]
    }

    /// The mentioned mods that are installed and, of those that differ from player to player, the `chosen`.
    pub(super) fn mods_of_a_village(&self, chosen: &[Sym]) -> Vec<Sym> {
        let is_installed = |id: &Sym| self.catalog.documents.mods.loaded_with(self.name(*id));
        self.mentions.mods.iter().copied().filter(|id| is_installed(id).unwrap_or(chosen.contains(id))).collect()
    }
}
