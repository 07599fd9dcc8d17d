//! The names that the game never checks: which of them exist, and what to make of one that does not.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use super::mod_names::{self, is_mod_namespace};
use super::{MOD_VENUES, biome_tags};
use crate::catalog::{Catalog, NameKind, Sym};
use crate::format::{Defined, MINECRAFT, id_namespace, id_path, qualify};
use crate::suggest::{closest, is_typo, nearest};

/// A list of names that any pack can add to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Named {
    Event,
    Building,
    Decoration,
    BiomeTag,
    Venue,
    VenueTag,
    Amenity,
    Persona,
    /// One that a condition waits for.
    Memory,
    /// One that an outcome leaves. Like a quality, it needs no file.
    NewMemory,
    Quality,
    Performance,
    Expression,
}

/// What we make of a name. Each name in it is the known one that was likely meant.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Standing<'c> {
    Known,
    /// No pack can define it, so what needs it is dead.
    Impossible(Option<&'c str>),
    /// It is very likely wrong, but a newer game may have it.
    Doubtful(Option<&'c str>),
    /// It may come from another pack, but is nearly a known name.
    NearMiss(&'c str),
    /// It may come from another pack.
    Foreign,
}

/// Each list is made when it is first needed.
#[derive(Debug, Default)]
pub(in crate::catalog) struct KnownNames([OnceLock<BTreeSet<String>>; Named::Expression as usize + 1]);

impl Named {
    /// What a writer calls one.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Event => "event",
            Self::Building => "building",
            Self::Decoration => "decoration",
            Self::BiomeTag => "biome tag",
            Self::Venue => "venue",
            Self::VenueTag => "venue tag",
            Self::Amenity => "amenity",
            Self::Persona => "persona",
            Self::Memory | Self::NewMemory => "memory",
            Self::Quality => "quality",
            Self::Performance => "performance",
            Self::Expression => "expression",
        }
    }

    /// Whether a name is written in a form that none of this kind has.
    pub fn cannot_be(self, name: &str) -> bool {
        match self {
            Self::Event | Self::Decoration => !name.contains(':'),
            Self::Building => name.contains(':'),
            _ => false,
        }
    }

    /// Whether using a name is enough to make it exist.
    pub fn needs_no_file(self) -> bool {
        matches!(self, Self::NewMemory | Self::Quality)
    }

    /// A name as the game compares it.
    pub fn in_full(self, name: &str) -> String {
        match self {
            Self::BiomeTag | Self::NewMemory | Self::Quality | Self::Performance | Self::Expression => {
                qualify(name, MINECRAFT)
            }
            Self::Persona => qualify(name, crate::format::DEFAULT_NAMESPACE),
            _ => name.to_owned(),
        }
    }

    /// Whether we know every name of this kind in a namespace, for the versions that we follow.
    fn is_listed_in(self, namespace: &str) -> bool {
        match self {
            Self::Performance if namespace == mod_names::CLIPS.namespace => false,
            Self::BiomeTag | Self::Performance | Self::Expression if namespace == MINECRAFT => true,
            _ => is_mod_namespace(namespace),
        }
    }

    /// Whether a known name with the same last step is likely the one that was meant.
    fn is_misplaced(self, full: &str) -> bool {
        match self {
            // Mods and writers reuse the plain words for things of their own.
            Self::BiomeTag | Self::NewMemory | Self::Quality => {
                id_namespace(full) == MINECRAFT || is_mod_namespace(id_namespace(full))
            }
            Self::Building => !full.starts_with("compat/"),
            Self::Performance => id_namespace(full) != mod_names::CLIPS.namespace,
            _ => true,
        }
    }
}

/// A name without its namespace and folders.
fn last_step(name: &str) -> &str {
    name.rsplit([':', '/']).next().unwrap_or(name)
}

impl Catalog {
    /// The names that the game, the mod and the loaded packs define.
    pub fn known(&self, kind: Named) -> &BTreeSet<String> {
        self.known_names.0[kind as usize].get_or_init(|| self.list_names(kind).into_iter().collect())
    }

    fn list_names(&self, kind: Named) -> Vec<String> {
        let files = |defined| self.documents.definitions.iter().filter(move |it| it.kind == defined).map(|it| &it.id);
        let with_files = |lists: &[mod_names::NameList], defined| -> Vec<_> {
            lists.iter().flat_map(|list| list.ids()).chain(files(defined).cloned()).collect()
        };
        let texts = |symbols: Vec<Sym>| symbols.into_iter().map(|it| self.name(it).to_owned());
        let venues = || self.venues.iter();
        let written = |kind| self.occurrences(kind).map(|it| qualify(&it.text, MINECRAFT));
        match kind {
            Named::Event => self.events.iter().filter(|(_, it)| it.is_told).map(|(id, _)| id.clone()).collect(),
            Named::Building => (mod_names::BUILDINGS.ids())
                .chain(files(Defined::Building).map(|id| id_path(id).to_owned()))
                .chain(texts(self.buildings.iter().map(|it| it.kind).collect()))
                .collect(),
            Named::Decoration => with_files(&[mod_names::DECORATIONS], Defined::Decoration),
            Named::BiomeTag => with_files(&[biome_tags::VANILLA, biome_tags::COMMON], Defined::BiomeTag),
            Named::Venue => {
                texts(venues().map(|it| it.id).collect()).chain(MOD_VENUES.iter().map(|it| it.id.clone())).collect()
            }
            Named::VenueTag => texts(venues().flat_map(|it| it.tags.clone()).collect())
                .chain(MOD_VENUES.iter().flat_map(|it| it.tags.clone()))
                .collect(),
            Named::Amenity => texts(venues().flat_map(|it| it.amenities.clone()).collect())
                .chain(MOD_VENUES.iter().flat_map(|it| it.amenities.clone()))
                .collect(),
            Named::Persona => (mod_names::PERSONAS.paths().map(|name| format!("townstead:persona/{name}")))
                .chain(self.documents.personas.iter().cloned())
                .collect(),
            Named::Memory => self.known(Named::NewMemory).iter().cloned().chain(written(NameKind::Memory)).collect(),
            Named::NewMemory => {
                [with_files(&[mod_names::MEMORIES], Defined::Memory), self.events.keys().cloned().collect()].concat()
            }
            Named::Quality => with_files(&[mod_names::QUALITIES], Defined::Quality),
            Named::Performance => with_files(&[mod_names::PERFORMANCES, mod_names::CLIPS], Defined::Performance),
            Named::Expression => with_files(&[mod_names::EXPRESSIONS], Defined::Expression),
        }
    }

    /// Whether no story can ever be about an event, as a subject names it.
    pub fn is_never_told(&self, event: &str) -> bool {
        Named::Event.cannot_be(event) || self.events.get(event).is_some_and(|it| !it.is_told)
    }

    /// Judges a name, as it is written.
    pub fn standing(&self, kind: Named, name: &str) -> Standing<'_> {
        let (known, full) = (self.known(kind), kind.in_full(name));
        let all = || known.iter().map(String::as_str);
        let is_path_alone = kind == Named::VenueTag && !name.contains(':');
        let comparable = |other| if is_path_alone { id_path(other) } else { other };
        let is_impossible = if kind == Named::Event { self.is_never_told(name) } else { kind.cannot_be(name) };
        let is_vouched = self.vocabulary.names.iter().any(|it| *it == full || it == name);
        if !is_impossible
            && (known.contains(&full) || is_vouched || is_path_alone && all().any(|it| id_path(it) == name))
        {
            return Standing::Known;
        }
        let step = last_step(&full).to_lowercase();
        let is_same = |other: &&str| last_step(other) == step || other.strip_suffix("_l1") == Some(&step);
        let elsewhere = closest(&full, all().filter(is_same));
        let typo = || all().find(|&other| is_typo(&full, comparable(other)));
        let meant = || elsewhere.or_else(typo).or_else(|| nearest(&full, all()));
        match (elsewhere.filter(|_| kind.is_misplaced(&full)), kind) {
            _ if is_impossible => Standing::Impossible(meant()),
            _ if kind.is_listed_in(id_namespace(&full)) => Standing::Doubtful(meant()),
            // An outcome's bare memory gets this namespace, and it is not confirmed that a fact needs it too.
            (Some(meant), Named::Memory) if id_namespace(meant) == MINECRAFT => Standing::NearMiss(meant),
            (Some(meant), _) => Standing::Doubtful(Some(meant)),
            (None, Named::Persona) => typo().map_or(Standing::Foreign, |meant| Standing::Doubtful(Some(meant))),
            (None, _) => typo().map_or(Standing::Foreign, Standing::NearMiss),
        }
    }
}
