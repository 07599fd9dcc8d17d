//! Loading the packs once for each set of mods that makes a difference.
//!
//! One load stands for many players. The prover allows for a file of lines, frames or subjects that some of them lack.
//! Where a mod changes more than that, the players are split in two and the packs are loaded for each.

use std::collections::VecDeque;
use std::sync::Arc;

use super::{Project, Settings};
use crate::cancel::Cancelled;
use crate::catalog::{Catalog, RequirementKind, VoiceId};
use crate::format::{self, ModSet, Mods};
use crate::lint::Policy;
use crate::reach::{AliveParts, Proof};
use crate::source::{FileId, Sources};

/// Each further mod can double the number of loads, so they stop here.
const MOST_MOD_SETS: usize = 64;

/// What some sets of mods come to.
#[derive(Default)]
pub(super) struct Explored {
    /// Each takes one load.
    pub sets: Vec<ModSet>,
    /// The parts that are not dead in at least one.
    pub alive: AliveParts,
    /// There were too many to load them all.
    pub is_partial: bool,
}

impl Project {
    /// Loads the packs for some of the players in a set, and notes the rest. Once cancelled it leaves files out, and
    /// then nothing can be proved of the result.
    pub(super) fn load(settings: Arc<Settings>, sources: Arc<Sources>, policy: Arc<Policy>, mods: &ModSet) -> Self {
        let (documents, load_report) =
            format::load(&sources, mods, &settings.config.vocabulary.pheno_types, &settings.cancel);
        let (mut catalog, mut other_mods) =
            (Catalog::until_cancelled(documents, settings.config.vocabulary.clone(), &settings.cancel), Vec::new());
        while let Some(name) = deciding_mod(&catalog).map(str::to_owned) {
            other_mods.extend(catalog.documents.mods.split_off(&name));
        }
        Self { settings, sources, load_report: load_report.into(), catalog: catalog.into(), other_mods, policy }
    }

    /// The packs with every file that some player has, for a translator who needs every text. No game loads them so.
    pub fn with_all_files(self) -> Self {
        if self.other_mods.is_empty() {
            self
        } else {
            self.with_mods(&ModSet::new(&self.settings.mods).with_all_files())
        }
    }

    /// The packs with the mods that a player needs to hear the part that `what` names, if the usual ones will not do.
    pub fn with_mods_for(self, what: &str) -> Result<Self, Cancelled> {
        if self.other_mods.is_empty() {
            return Ok(self);
        }
        // A load without the part is worst, and one in which it is alive is best.
        let fitness = |project: &Self, proof: &Proof| project.find_line(what).ok().map(|part| !proof.is_dead(part));
        let (mut best_fitness, mut best) = (fitness(&self, &*self.prove()?), None);
        prove_each(&self, self.other_mods.clone(), |_, other, proof| {
            let fitness = fitness(other, proof);
            if fitness > best_fitness {
                (best_fitness, best) = (fitness, Some(other.catalog.documents.mods.fixed()));
            }
        })?;
        let Some(mods) = best else { return Ok(self) };
        let settings =
            Settings { mods: Mods::Listed(mods.listed.clone().unwrap_or_default()), ..Settings::clone(&self.settings) };
        Ok(Self { settings: settings.into(), ..self }.with_mods(&mods))
    }

    pub fn with_mods(&self, mods: &ModSet) -> Self {
        Self::load(self.settings.clone(), self.sources.clone(), self.policy.clone(), mods)
    }
}

/// Proves the packs under each of these sets of mods.
pub(super) fn explore(project: &Project, sets: Vec<ModSet>) -> Result<Explored, Cancelled> {
    let mut explored = Explored::default();
    explored.is_partial = prove_each(project, sets, |mods, _, proof| {
        explored.alive.add(proof);
        explored.sets.push(mods);
    })?;
    Ok(explored)
}

/// Visits the load and the proof of each set, and of each that splits from one. True if there were too many.
fn prove_each(
    project: &Project,
    sets: Vec<ModSet>,
    mut visit: impl FnMut(ModSet, &Project, &Proof),
) -> Result<bool, Cancelled> {
    let mut queue = VecDeque::from(sets);
    for _ in 0..MOST_MOD_SETS {
        let Some(mods) = queue.pop_front() else { break };
        let loaded = project.with_mods(&mods);
        visit(mods, &loaded, &*loaded.prove()?);
        queue.extend(loaded.other_mods);
    }
    Ok(!queue.is_empty())
}

/// A mod that is still left open, and that changes what the packs mean.
fn deciding_mod(catalog: &Catalog) -> Option<&str> {
    let (documents, mods) = (&catalog.documents, &catalog.documents.mods);
    // What only some players have, where others would use it and get a different result.
    let mut uses = Vec::<(FileId, Option<FileId>)>::new();
    uses.extend(catalog.encounters.iter().map(|encounter| (encounter.origin.file, None)));
    uses.extend(catalog.voices[VoiceId::COMMON].origin.iter().map(|origin| (origin.file, None)));
    let duplicates = catalog.duplicates.iter().filter(|_| !mods.has_all_files);
    uses.extend(duplicates.map(|it| (catalog.parts[it.kept].file, Some(it.dropped.file))));
    for frame in catalog.frames.iter() {
        uses.extend(catalog.moves[frame.serves].origin.iter().map(|origin| (origin.file, Some(frame.origin.file))));
    }
    for part in catalog.parts.iter() {
        let pool = catalog.pools[part.pool].document.map(|index| &documents.pools[index].origin);
        let pair = part.traits.opens.and_then(|pair| catalog.pairs[pair].origin.as_ref());
        uses.extend(pool.into_iter().chain(pair).map(|origin| (origin.file, Some(part.file))));
    }
    uses.dedup();
    let missed = uses.into_iter().filter(|&(file, user)| !mods.loads_whenever(file, user)).map(|(file, _)| file);
    let required = catalog.requirements.iter().filter_map(|requirement| match requirement.needs {
        RequirementKind::Mod(id) => Some((catalog.name(id), requirement.negated)),
        _ => None,
    });
    let mut unmet = required.filter(|&(id, negated)| mods.has(id).is_none() && mods.loaded_with(id) == Some(negated));
    mods.left_out().chain(missed).find_map(|file| mods.open_name(file)).or_else(|| Some(unmet.next()?.0))
}
