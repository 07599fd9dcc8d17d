//! What the loaded packs let a world contain.

use std::sync::Arc;

use super::generate::mentions::Mentions;
use super::rules::sources::{self, SourceOutputs};
use super::{SubjectShape, SubjectVariant};
use crate::catalog::{Catalog, Names, SubjectId, Sym, Table};

/// The catalog, with its subject sources ready and its open-ended names listed.
#[derive(Debug)]
pub struct WorldModel {
    pub catalog: Arc<Catalog>,
    /// The catalog's names and the sources'.
    pub names: Arc<Names>,
    /// What each subject's source can give.
    pub source_outputs: Table<SubjectId, SourceOutputs>,
    pub(super) mentions: Mentions,
    /// How long every line takes to say, in place of a time that follows from its text.
    pub ticks_a_line: Option<u32>,
}

impl WorldModel {
    /// Builds each subject's source.
    pub fn new(catalog: Arc<Catalog>) -> Self {
        let (mut names, mut mentions) = (Names::over(&catalog.names), Mentions::default());
        let subjects = catalog.subjects.iter().zip(&catalog.documents.subjects);
        let source_outputs = subjects
            .map(|(subject, file)| sources::build(&catalog, subject, &file.value, &mut names, &mut mentions))
            .collect();
        mentions.gather(&catalog);
        mentions.sort_events(&mut names);
        Self { catalog, names: Arc::new(names), source_outputs, mentions, ticks_a_line: None }
    }

    /// The text that a symbol stands for.
    pub fn name(&self, symbol: Sym) -> &str {
        self.names.text(symbol)
    }

    pub fn case(&self, shape: &SubjectShape) -> &SubjectVariant {
        &self.source_outputs[shape.subject].cases[shape.case as usize]
    }

    /// The mentioned mods that are installed and, of those that differ from player to player, the `chosen`.
    pub(super) fn mods_of_a_village(&self, chosen: &[Sym]) -> Vec<Sym> {
        let is_installed = |id: &Sym| self.catalog.documents.mods.loaded_with(self.name(*id));
        self.mentions.mods.iter().copied().filter(|id| is_installed(id).unwrap_or(chosen.contains(id))).collect()
    }
}
