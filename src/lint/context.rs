//! All that a rule may look at.

use std::sync::{Arc, OnceLock};

use indexmap::IndexMap;
use rustc_hash::FxHashSet;

use super::Diagnostic;
use crate::catalog::{Catalog, Part, PartId, Sym};
use crate::english::count;
use crate::format::{Family, LoadError, LoadReport};
use crate::reach::{Cause, Proof, Verdict};
use crate::source::{Origin, Place, Sources};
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
    groups: OnceLock<Vec<DeadGroup>>,
}

/// The keys of the parts that other loads of the packs can say.
#[derive(Debug, Default)]
pub struct AliveElsewhere {
    /// With other mods that a player may have.
    pub with_other_mods: FxHashSet<String>,
    /// Not every such set of mods was looked at.
    pub is_partial: bool,
    /// With any mods at all, when the user has listed theirs.
    pub with_unlisted_mods: FxHashSet<String>,
    pub on_base_alone: FxHashSet<String>,
}

/// The writer's parts that are dead for one reason.
#[derive(Debug)]
pub struct DeadGroup {
    pub cause: Cause,
    /// Never empty. Those that have the cause themselves come first.
    pub parts: Vec<PartId>,
    /// How many of them are answers and replies that only follow from the others.
    pub followers: usize,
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
            _ if elsewhere.with_other_mods.contains(&catalog.parts[id].key) => false,
            Cause::Impossible(ref why) if !why.depends_on_mods() => true,
            _ => !elsewhere.is_partial,
        });
        let is_harmed = |part: &Part| sources.is_base(part.file) && elsewhere.on_base_alone.contains(&part.key);
        let harmed = dead.keys().copied().filter(|&id| is_harmed(&catalog.parts[id])).collect();
        Self { sources, load_report, catalog, world, setup, proof, dead, harmed, elsewhere, groups: OnceLock::new() }
    }

    /// Whether it is proved that no player can hear a part.
    pub fn is_dead(&self, part: PartId) -> bool {
        self.dead.contains_key(&part)
    }

    /// The text that a symbol stands for.
    pub fn name(&self, symbol: Sym) -> &str {
        self.world.name(symbol)
    }

    /// The writer's parts that have text.
    pub fn own_parts(&self) -> impl Iterator<Item = (PartId, &Part)> {
        self.catalog.spoken_parts().filter(|(_, part)| self.sources.is_own(part.file))
    }

    /// The loader's faults in the writer's files.
    pub(super) fn load_errors(&self) -> impl Iterator<Item = &LoadError> {
        self.load_report.load_errors.iter().filter(|load_error| self.sources.is_own(load_error.place.file))
    }

    /// Whether something is written in one of the writer's files.
    pub(super) fn is_own(&self, origin: &Origin) -> bool {
        self.sources.is_own(origin.file)
    }

    /// Where a value stands.
    pub(super) fn at(&self, origin: &Origin) -> Place {
        self.sources.place(origin)
    }

    /// Where a part's text stands.
    pub(super) fn at_text(&self, part: &Part) -> Place {
        self.at(&self.catalog.text_origin(part))
    }

    /// Where a field of a part stands, or one entry of it. A field that comes from the base is shown at the part.
    pub(super) fn at_field(&self, part: &Part, field: &str, entry: Option<&str>) -> Place {
        let origin = self.catalog.field_origin(part, field, entry).filter(|origin| self.is_own(origin));
        origin.map_or_else(|| self.at_text(part), |origin| self.at(&origin))
    }

    /// Where a key of one of a part's maps stands.
    pub(super) fn at_key(&self, part: &Part, field: &str, key: &str) -> Place {
        let origin = self.catalog.field_origin(part, field, Some(key)).filter(|origin| self.is_own(origin));
        origin.map_or_else(|| self.at_text(part), |origin| self.sources.key_place(&origin))
    }

    /// Whether a file of these families that does not load might have defined or used a name. If so, what is missing
    /// is no finding of its own.
    pub(super) fn is_lost(&self, families: &[Family], name: &str) -> bool {
        self.load_report.lost_with(&self.sources, families, name).next().is_some()
    }

    /// The writer's dead parts, by root cause.
    pub fn dead_groups(&self) -> &[DeadGroup] {
        self.groups.get_or_init(|| {
            let is_own = |id: &PartId| self.sources.is_own(self.catalog.parts[*id].file);
            let mut groups = IndexMap::<&Cause, [Vec<PartId>; 2]>::new();
            for (&id, verdict) in self.dead.iter().filter(|(id, _)| is_own(id)) {
                let leader = verdict.follows.filter(is_own).and_then(|leader| self.dead.get(&leader));
                let leader = leader.filter(|leader| leader.follows.is_none());
                groups.entry(&leader.unwrap_or(verdict).cause).or_default()[usize::from(leader.is_some())].push(id);
            }
            for [leaders, _] in groups.values_mut() {
                // The finding stands in the file that has the most of them.
                let mut files: Vec<_> = leaders
                    .chunk_by(|&one, &other| self.catalog.parts[one].file == self.catalog.parts[other].file)
                    .collect();
                files.sort_by_key(|parts| std::cmp::Reverse(parts.len()));
                *leaders = files.concat();
            }
            let groups = groups.into_iter().map(|(cause, parts)| DeadGroup {
                cause: cause.clone(),
                followers: parts[1].len(),
                parts: parts.concat(),
            });
            groups.collect()
        })
    }

    /// The finding for a group of dead parts; `because` finishes the sentence "this line can never be said: ...".
    pub(super) fn dead_part_finding(&self, group: &DeadGroup, place: Place, because: &str) -> Diagnostic {
        let leaders = group.parts.len() - group.followers;
        let (subject, because) = match (group.parts.len(), because.split_once(' ')) {
            (1, _) => ("this line".to_owned(), because.to_owned()),
            (lines, Some(("it", rest))) => (count(lines, "line"), format!("each {rest}")),
            (lines, Some(("its", rest))) => (count(lines, "line"), format!("their {rest}")),
            (lines, _) => (count(lines, "line"), because.to_owned()),
        };
        let mut diagnostic = Diagnostic::new(place, format!("{subject} can never be said: {because}"))
            .killing(group.parts.iter().copied());
        let mut by_file = IndexMap::<_, (PartId, usize)>::new();
        for (index, &id) in group.parts.iter().enumerate() {
            by_file.entry((self.catalog.parts[id].file, index >= leaders)).or_insert((id, 0)).1 += 1;
        }
        for ((file, follows), (first, lines)) in by_file {
            if group.parts.len() > 1 || file != diagnostic.place.file {
                let why = if follows { " that could only come after them" } else { "" };
                diagnostic = diagnostic
                    .related(self.at_text(&self.catalog.parts[first]), format!("{}{why}", count(lines, "line")));
            }
        }
        Diagnostic { is_from_prover: true, ..diagnostic }
    }
}
