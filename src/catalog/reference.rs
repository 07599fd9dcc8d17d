//! Where the packs use a name that the game never checks.

use rustc_hash::FxHashMap;

use super::{Catalog, NameKind, Named, Occurrence, Standing};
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

const HOLDERS: [NameKind; 8] = {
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

impl Catalog {
    /// Every use of a name that neither the game nor a loaded pack defines, the base's uses included.
    pub fn undefined_names(&self) -> impl Iterator<Item = Reference<'_>> {
        let mut judged = FxHashMap::default();
        HOLDERS.into_iter().flat_map(|kind| self.occurrences(kind)).filter_map(move |occurrence| {
            let (kind, name) = named(occurrence)?;
            let standing = *judged.entry((kind, name)).or_insert_with(|| self.standing(kind, name));
            let is_own_name = kind.needs_no_file() && standing == Standing::Foreign;
            (standing != Standing::Known && !is_own_name).then_some(Reference { kind, name, standing, occurrence })
        })
    }
}
