//! Buildings and venues.

use super::{Builder, Catalog, Names, Sym, word};
use crate::format::id_path;

#[derive(Debug, Clone)]
pub struct Building {
    pub kind: Sym,
    pub talk_tags: Vec<Sym>,
}

/// A place to hang out.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Venue {
    pub id: Sym,
    pub amenities: Vec<Sym>,
    /// Full ids.
    pub tags: Vec<Sym>,
    /// The tags without their namespaces, which `venue.tag:` also accepts.
    pub tag_paths: Vec<Sym>,
    /// The value of the state key `venue` there.
    pub kind: Sym,
}

impl Venue {
    /// A venue, from a file or a scenario.
    pub fn new(names: &mut Names, id: &str, amenities: &[String], tags: &[String]) -> Self {
        let is = |in_id: &[&str], tag: &str| {
            in_id.iter().any(|word| id_path(id).contains(word)) || tags.iter().any(|each| id_path(each) == tag)
        };
        let kind = match () {
            () if is(&["cafe", "tea"], "tea") => word::CAFE,
            () if is(&["tavern", "bar", "inn"], "drink") => word::TAVERN,
            () => word::OUTDOORS,
        };
        Self {
            id: names.intern(id),
            amenities: amenities.iter().map(|amenity| names.intern(amenity)).collect(),
            tags: tags.iter().map(|tag| names.intern(tag)).collect(),
            tag_paths: tags.iter().map(|tag| names.intern(id_path(tag))).collect(),
            kind,
        }
    }

    /// Whether `venue.tag:` holds here, for a full id or a path alone.
    pub fn has_tag(&self, tag: Sym) -> bool {
        self.tags.contains(&tag) || self.tag_paths.contains(&tag)
    }
}

impl Catalog {
    /// The talk tags that these types of building give.
    pub fn talk_tags_of(&self, kinds: &[Sym]) -> impl Iterator<Item = Sym> {
        self.buildings.iter().filter(|it| kinds.contains(&it.kind)).flat_map(|it| it.talk_tags.iter().copied())
    }
}

impl Builder<'_> {
    pub(super) fn add_places(&mut self) {
        for building in &self.documents.buildings {
            let talk_tags =
                building.value.talk.as_ref().map_or_else(Vec::new, |talk| self.names.intern_all(&talk.tags));
            self.catalog.talk_tags.extend(&talk_tags);
            self.catalog.buildings.push(Building { kind: self.names.intern(id_path(&building.id)), talk_tags });
        }
        for venue in &self.documents.venues {
            let [amenities, tags] =
                [&venue.value.amenities, &venue.value.tags].map(|list| list.as_deref().unwrap_or(&[]));
            self.catalog.venues.push(Venue::new(&mut self.names, &venue.id, amenities, tags));
        }
    }
}
