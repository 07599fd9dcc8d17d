//! Where the packs use a name that the game never checks.

use rustc_hash::FxHashMap;

use super::mod_names::{BIOMES, PROFESSIONS, STATES};
use super::{Catalog, NameKind, Named, Names, Occurrence, Reading, Standing};
use crate::format::id_path;

/// A use of a name that nothing defines.
#[derive(Debug, Clone, Copy)]
pub struct Reference<'c> {
    pub kind: Named,
    /// As written. In a condition, it is the end of the occurrence's text.
    pub name: &'c str,
    pub standing: Standing<'c>,
    pub occurrence: &'c Occurrence,
}

const UNCHECKED_KINDS: [NameKind; 8] = {
    use NameKind::*;
    [Event, Requirement, Fact, Voice, Memory, Quality, Performance, Expression]
};

impl Reference<'_> {
    /// Whether it stands in a condition that holds when the thing is absent.
    pub fn is_negated(&self) -> bool {
        self.occurrence.kind == NameKind::Requirement && self.occurrence.text.starts_with('!')
    }
}

fn named(occurrence: &Occurrence) -> Option<(Named, &str)> {
    let text = occurrence.text.as_str();
    Some(match occurrence.kind {
        NameKind::Requirement => match text.strip_prefix('!').unwrap_or(text).split_once(':')? {
            ("here.building" | "subject.building", name) => (Named::Building, name),
            ("here.decoration" | "subject.decoration", name) => (Named::Decoration, name),
            ("here.biome_tag", name) => (Named::BiomeTag, name),
            ("venue.amenity", name) => (Named::Amenity, name),
            ("venue.tag", name) => (Named::VenueTag, name),
            _ => return None,
        },
        // With a capital, or without a namespace that it needs, it is no fact at all.
        NameKind::Fact if !text.contains(char::is_uppercase) => match text.split_once(':')? {
            ("memory", name) => (Named::Memory, name),
            ("venue", name) if name.contains(':') => (Named::Venue, name),
            ("venue_tag", name) if name.contains(':') => (Named::VenueTag, name),
            _ => return None,
        },
        NameKind::Voice if !occurrence.is_definition && id_path(text).starts_with("persona/") => (Named::Persona, text),
        NameKind::Event => (Named::Event, text),
        NameKind::Memory => (Named::NewMemory, text),
        NameKind::Quality => (Named::Quality, text),
        NameKind::Performance => (Named::Performance, text),
        NameKind::Expression => (Named::Expression, text),
        _ => return None,
    })
}

/// Whether a building's type ends in this name, with or without a level.
pub fn is_building_called(kind: &str, name: &str) -> bool {
    let last = kind.rsplit('/').next().unwrap_or(kind);
    let level = last.strip_prefix(name).and_then(|rest| rest.strip_prefix("_l"));
    last == name || level.is_some_and(|level| level.parse::<u32>().is_ok())
}

impl Catalog {
    /// Pheno may leave out a building's folders and its level.
    pub fn has_building_called(&self, name: &str) -> bool {
        self.known(Named::Building).iter().any(|known| is_building_called(known, name))
    }

    /// The name that a Pheno test reads, with what a writer calls it, if nothing defines it.
    pub fn undefined_name_in<'n>(&self, reading: Reading, names: &'n Names) -> Option<(&'static str, &'n str)> {
        let of = |kind: Named, name| {
            (kind.noun(), names.text(name), self.standing(kind, names.text(name)) == Standing::Known)
        };
        let (noun, name, is_known) = match reading {
            Reading::Profession(id) => ("profession", names.text(id), PROFESSIONS.contains(names.text(id))),
            Reading::State(id) => ("state", names.text(id), STATES.contains(names.text(id))),
            Reading::Biome(id) => ("biome", names.text(id), BIOMES.contains(names.text(id))),
            Reading::Building(name) if !self.has_building_called(names.text(name)) => of(Named::Building, name),
            Reading::BiomeTag(tag) => of(Named::BiomeTag, tag),
            Reading::Remembered(key) => of(Named::Memory, key),
            _ => return None,
        };
        (!is_known && !self.vocabulary.names.iter().any(|it| it == name)).then_some((noun, name))
    }

    /// Every use of a name that neither the game nor a loaded pack defines, the base's uses included.
    pub fn undefined_names(&self) -> impl Iterator<Item = Reference<'_>> {
        let mut judged = FxHashMap::default();
        UNCHECKED_KINDS.into_iter().flat_map(|kind| self.occurrences(kind)).filter_map(move |occurrence| {
            let (kind, name) = named(occurrence)?;
            let standing = *judged.entry((kind, name)).or_insert_with(|| self.standing(kind, name));
            let is_own_name = kind.needs_no_file() && standing == Standing::Foreign;
            (standing != Standing::Known && !is_own_name).then_some(Reference { kind, name, standing, occurrence })
        })
    }
}
