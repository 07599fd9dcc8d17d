//! Proving and linting a project.

use std::sync::Arc;

use super::Project;
use super::mod_sets::explore;
use crate::cancel::Cancelled;
use crate::catalog::{Part, PartId};
use crate::engine::Tables;
use crate::format::{DEFAULT_NAMESPACE, ModSet, id_namespace};
use crate::lint::{AliveElsewhere, Context, Findings};
use crate::reach::{AliveParts, Proof};
use crate::source::{FileId, Origin};
use crate::world::{VillageSetup, WorldModel};

/// A project, proved and linted. It owns all that it needs, so it can be kept and shared between threads.
pub struct Analysis {
    pub project: Project,
    pub tables: Arc<Tables>,
    pub proof: Arc<Proof>,
    pub context: Context,
    pub findings: Findings,
}

impl Project {
    /// Builds the engine's tables.
    pub fn tables(&self) -> Arc<Tables> {
        Arc::new(Tables::new(Arc::new(WorldModel::new(self.catalog.clone())), self.settings.cancel.clone()))
    }

    /// Proves and lints the packs.
    pub fn analyse(&self) -> Result<Analysis, Cancelled> {
        self.analyse_while_typing(Vec::new())
    }

    /// The same, given an earlier text for some files that do not load. What would be gone with those texts is left out
    /// of the other files' findings.
    pub fn analyse_while_typing(&self, earlier: Vec<(FileId, String)>) -> Result<Analysis, Cancelled> {
        let beside_the_proof = || {
            self.catalog.index_names();
            (self.alive_on_base_alone(), explore(self, self.other_mods.clone()))
        };
        let (proof, (on_base_alone, others)) = rayon::join(|| self.prove(), beside_the_proof);
        let (proof, mut others) = (proof?, others?);
        if !others.sets.is_empty() {
            others.alive.add(&proof);
        }
        let elsewhere = Arc::new(AliveElsewhere {
            with_other_mods: others.alive,
            is_partial: others.is_partial,
            with_unlisted_mods: self.alive_with_unlisted_mods(&proof)?,
            on_base_alone: on_base_alone?,
        });
        let context_of = |project: &Self, proof| {
            let mut context =
                Context::new(project.sources.clone(), project.load_report.clone(), proof, elsewhere.clone());
            context.judgements = self.settings.judgements.clone();
            context.translation_record = self.settings.translation_record.clone();
            context.incomplete = project.incomplete_files(&context, &earlier);
            context
        };
        let context = context_of(self, proof.clone());
        self.settings.cancel.check()?;
        let mut findings = Findings::new(&context);
        let of_others = others.sets.iter().map(|mods| {
            let project = self.with_mods(mods);
            Ok(Findings::new(&context_of(&project, project.prove()?)))
        });
        findings.merge(of_others.collect::<Result<_, _>>()?);
        // A rule that is cancelled finds nothing.
        self.settings.cancel.check()?;
        let mut findings = findings.finish(&context, &self.policy);
        self.drop_side_effects(&context, earlier, &mut findings.diagnostics)?;
        Ok(Analysis { project: self.clone(), tables: proof.tables.clone(), proof, context, findings })
    }

    /// The proof for any village, with the mods of this load.
    pub(super) fn prove(&self) -> Result<Arc<Proof>, Cancelled> {
        let tables = self.tables();
        Proof::new(&tables, &VillageSetup::unpinned(&tables.world)).map(Arc::new)
    }

    /// When the user's list of mods may be why some of their parts are dead: the parts that any mods can say.
    fn alive_with_unlisted_mods(&self, proof: &Proof) -> Result<AliveParts, Cancelled> {
        let is_own_and_dead = |(id, part): (PartId, &Part)| proof.is_dead(id) && self.sources.is_own(part.file);
        let matters = self.catalog.documents.mods.listed.is_some() && self.catalog.spoken_parts().any(is_own_and_dead);
        Ok(explore(self, matters.then(ModSet::default).into_iter().collect())?.alive)
    }

    /// The parts that the base could say by itself; none if the given packs only add to it.
    fn alive_on_base_alone(&self) -> Result<AliveParts, Cancelled> {
        let (sources, documents) = (&self.sources, &self.catalog.documents);
        let replaces_a_file = sources.files().any(|(id, file)| sources.is_base(id) && file.replaced_by.is_some());
        let is_given = |origin: &Origin| !sources.is_base(origin.file);
        let is_the_mods = |id: &str| id_namespace(id) == DEFAULT_NAMESPACE;
        let redefines = documents.encounters.iter().any(|it| is_given(&it.origin))
            || documents.moves.iter().any(|it| is_given(&it.origin) && is_the_mods(&it.id))
            || documents.pairs.iter().any(|it| is_given(&it.origin) && is_the_mods(&it.id));
        let Some(alone) = (replaces_a_file || redefines).then(|| sources.base_alone()).flatten() else {
            return Ok(AliveParts::default());
        };
        Ok(explore(&Self { sources: Arc::new(alone), ..self.clone() }, vec![ModSet::new(&self.settings.mods)])?.alive)
    }
}
