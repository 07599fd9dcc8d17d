//! Loading the packs once for each set of mods that makes a difference.
//!
//! One load stands for many players. The prover allows for a file of lines, frames or subjects that some of them lack.
//! Where a mod changes more than that, the players are split in two and the packs are loaded for each.

use std::collections::VecDeque;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::{Project, Settings};
use crate::cancel::Cancelled;
use crate::catalog::{Catalog, RequirementKind, VoiceId};
use crate::format::{self, ModSet};
use crate::lint::Policy;
use crate::source::{FileId, Sources};

/// Each further mod can double the number of loads, so they stop here.
const MOST_MOD_SETS: usize = 64;

/// What some sets of mods come to.
#[derive(Default)]
pub(super) struct Explored {
    /// Each takes one load.
    pub sets: Vec<ModSet>,
    /// The keys of the parts that are not dead in at least one.
    pub alive: FxHashSet<String>,
    /// There were too many to load them all.
    pub is_partial: bool,
}

impl Project {
    /// Loads the packs for some of the players in a set, and notes the rest.
    pub(super) fn load(settings: Arc<Settings>, sources: Arc<Sources>, policy: Arc<Policy>, mods: &ModSet) -> Self {
        let (documents, load_report) = format::load(&sources, mods);
        let (mut catalog, mut other_mods) = (Catalog::new(documents, settings.config.vocabulary.clone()), Vec::new());
        while let Some(name) = deciding_mod(&catalog).map(str::to_owned) {
            other_mods.extend(catalog.documents.mods.split_off(&name));
        }
        Self { settings, sources, load_report: load_report.into(), catalog: catalog.into(), other_mods, policy }
    }

    pub(super) fn with_mods(&self, mods: &ModSet) -> Self {
        Self::load(self.settings.clone(), self.sources.clone(), self.policy.clone(), mods)
    }
}

/// Proves the packs under each of these sets of mods.
pub(super) fn explore(project: &Project, sets: Vec<ModSet>) -> Result<Explored, Cancelled> {
    let (mut explored, mut queue) = (Explored::default(), VecDeque::from(sets));
    while let Some(mods) = queue.pop_front() {
        if explored.sets.len() == MOST_MOD_SETS {
            return Ok(Explored { is_partial: true, ..explored });
        }
        let loaded = project.with_mods(&mods);
        explored.alive.extend(loaded.prove()?.alive_keys());
        explored.sets.push(mods);
        queue.extend(loaded.other_mods);
    }
    Ok(explored)
}

/// A mod that is still left open, and that changes what the packs mean.
fn deciding_mod(catalog: &Catalog) -> Option<&str> {
    let (documents, mods) = (&catalog.documents, &catalog.documents.mods);
    // What only some players have, where others would use it and get a different result.
    let mut uses = Vec::<(FileId, Option<FileId>)>::new();
    uses.extend(catalog.encounters.iter().map(|encounter| (encounter.origin.file, None)));
    uses.extend(catalog.voices[VoiceId::COMMON].origin.iter().map(|origin| (origin.file, None)));
    uses.extend(catalog.duplicates.iter().map(|it| (catalog.parts[it.kept].file, Some(it.dropped.file))));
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
