//! All that a rule may look at.

use std::sync::{Arc, OnceLock};

use indexmap::IndexMap;

use super::{DeadGroup, Diagnostic};
use crate::catalog::{Catalog, Part, PartId, Sayable, Sym};
use crate::follows::Judgements;
use crate::format::{Family, LoadError, LoadReport, UnloadedFile};
use crate::reach::{AliveParts, Cause, Proof, Verdict};
use crate::source::{Origin, Sources};
use crate::text::TranslationRecord;
use crate::world::{VillageSetup, WorldModel};

/// The packs, loaded and proved.
pub struct Context {
    pub sources: Arc<Sources>,
    pub load_report: Arc<LoadReport>,
    pub catalog: Arc<Catalog>,
    pub world: Arc<WorldModel>,
    /// The setup that pins nothing.
    pub setup: VillageSetup,
    pub proof: Arc<Proof>,
    /// Every dead part that has text, the base's included.
    pub dead: IndexMap<PartId, Verdict>,
    /// The base's parts that would be alive without the given packs.
    pub harmed: Vec<PartId>,
    pub elsewhere: Arc<AliveElsewhere>,
    pub judgements: Arc<Judgements>,
    pub translation_record: Arc<TranslationRecord>,
    /// The files of which some or all is missing or illegible. They may have been meant to hold anything.
    pub incomplete: Vec<UnloadedFile>,
    own_parts: Vec<PartId>,
    pub(super) groups: OnceLock<Vec<DeadGroup>>,
}

/// The parts that other loads of the packs can say.
#[derive(Debug, Default)]
pub struct AliveElsewhere {
    /// With other mods that a player may have.
    pub with_other_mods: AliveParts,
    /// Not every such set of mods was looked at.
    pub is_partial: bool,
    /// With any mods at all, when the user has listed theirs.
    pub with_unlisted_mods: AliveParts,
    pub on_base_alone: AliveParts,
}

impl Context {
    /// Works out which parts are dead for every player.
    pub fn new(
        sources: Arc<Sources>,
        load_report: Arc<LoadReport>,
        proof: Arc<Proof>,
        elsewhere: Arc<AliveElsewhere>,
    ) -> Self {
        let (world, catalog, mut dead) = (proof.tables.world.clone(), proof.tables.catalog.clone(), proof.verdicts());
        let setup = VillageSetup::unpinned(&world);
        dead.retain(|&id, verdict| match verdict.cause {
            _ if elsewhere.with_other_mods.has(&catalog.parts[id]) => false,
            Cause::Impossible(ref why) if !why.depends_on_mods() => true,
            _ => !elsewhere.is_partial,
        });
        let is_harmed = |part: &Part| sources.is_base(part.file) && elsewhere.on_base_alone.has_key(&part.key);
        let harmed = dead.keys().copied().filter(|&id| is_harmed(&catalog.parts[id])).collect();
        let own_parts = catalog.spoken_parts().filter(|(_, part)| sources.is_own(part.file)).map(|it| it.0).collect();
        Self {
            sources,
            load_report,
            catalog,
            world,
            setup,
            proof,
            dead,
            harmed,
            elsewhere,
            judgements: Arc::default(),
            translation_record: Arc::default(),
            incomplete: Vec::new(),
            own_parts,
            groups: OnceLock::new(),
        }
    }

    /// Whether it is proved that no player can hear something.
    pub fn is_dead(&self, sayable: impl Into<Sayable>) -> bool {
        match sayable.into() {
            Sayable::Part(part) => self.dead.contains_key(&part),
            Sayable::SetPiece(line) => {
                let AliveElsewhere { with_other_mods, is_partial, .. } = &*self.elsewhere;
                !is_partial && self.proof.is_dead(line) && !with_other_mods.has_set_piece(self.catalog.key(line.into()))
            }
        }
    }

    /// The text that a symbol stands for.
    pub fn name(&self, symbol: Sym) -> &str {
        self.world.name(symbol)
    }

    /// The writer's parts that have text.
    pub fn own_parts(&self) -> impl Iterator<Item = (PartId, &Part)> {
        self.own_parts.iter().map(|&id| (id, &self.catalog.parts[id]))
    }

    /// The writer's parts that have text, and then the lines of their set pieces.
    pub fn own_sayables(&self) -> impl Iterator<Item = Sayable> {
        self.catalog.sayables().filter(|&it| self.catalog.files_of(it).any(|file| self.sources.is_own(file)))
    }

    /// The load errors in the writer's files.
    pub(super) fn load_errors(&self) -> impl Iterator<Item = &LoadError> {
        self.load_report.load_errors.iter().filter(|load_error| self.sources.is_own(load_error.place.file))
    }

    /// Whether something is written in one of the writer's files.
    pub(super) fn is_own(&self, origin: &Origin) -> bool {
        self.sources.is_own(origin.file)
    }

    /// Whether a file of these families that does not load might have defined or used a name. If so, what is missing
    /// is no finding of its own.
    pub(super) fn may_be_unloaded(&self, families: &[Family], name: &str) -> bool {
        self.has_incomplete(families) || self.load_report.lost_with(&self.sources, families, name).next().is_some()
    }

    /// The same, without the files that only wait for a mod.
    pub(super) fn may_be_rejected(&self, families: &[Family], name: &str) -> bool {
        let mut lost = self.load_report.lost_with(&self.sources, families, name);
        self.has_incomplete(families) || lost.any(|lost| !lost.is_gated_off)
    }

    pub(super) fn has_rejected(&self, families: &[Family]) -> bool {
        self.load_report.rejected().any(|it| families.contains(&it.family))
    }

    pub(super) fn has_incomplete(&self, families: &[Family]) -> bool {
        self.incomplete.iter().any(|it| families.contains(&it.family))
    }

    /// Whether a finding must be shown whatever a baseline says, because other findings wait behind it.
    pub fn cannot_hide(&self, finding: &Diagnostic) -> bool {
        finding.is_unread || finding.is_load_error() && self.incomplete.iter().any(|it| it.file == finding.place.file)
    }
}
