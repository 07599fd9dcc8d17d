//! The entries of `requires`.

use super::{Builder, Named, Sym};
use crate::format::{MINECRAFT, Strings, qualify};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Requirement {
    /// As written, with any `!`.
    pub text: Sym,
    pub negated: bool,
    pub needs: RequirementKind,
}

/// What an entry asks of the place and time.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum RequirementKind {
    Building(Sym),
    TalkTag(Sym),
    HomeTalkTag(Sym),
    Decoration(Sym),
    BiomeTag(Sym),
    Amenity(Sym),
    VenueTag(Sym),
    Day,
    Night,
    Mod(Sym),
    /// `realm.member`, which the game announces but never grants.
    RealmMember,
    /// A kind, a time or a form of name that the game does not know, and so takes as false.
    Unknown,
}

impl Requirement {
    /// The kinds that take a value after a colon.
    pub const KINDS: [&str; 12] = [
        "here.building",
        "subject.building",
        "here.building_tag",
        "subject.building_tag",
        "home.building_tag",
        "here.decoration",
        "subject.decoration",
        "here.biome_tag",
        "venue.amenity",
        "venue.tag",
        "time",
        "mod",
    ];
}

impl Builder<'_> {
    pub(super) fn requirements(&mut self, entries: &Option<Strings>) -> Vec<Requirement> {
        entries.as_deref().unwrap_or(&[]).iter().map(|entry| self.requirement(entry)).collect()
    }

    fn requirement(&mut self, text: &str) -> Requirement {
        let names = &mut self.names;
        let positive = text.strip_prefix('!');
        let entry = positive.unwrap_or(text);
        let needs = match entry.split_once(':') {
            Some(("here.building" | "subject.building", kind)) if !Named::Building.cannot_be(kind) => {
                RequirementKind::Building(names.intern(kind))
            }
            Some(("here.building_tag" | "subject.building_tag", tag)) => RequirementKind::TalkTag(names.intern(tag)),
            Some(("home.building_tag", tag)) => RequirementKind::HomeTalkTag(names.intern(tag)),
            Some(("here.decoration" | "subject.decoration", id)) if !Named::Decoration.cannot_be(id) => {
                RequirementKind::Decoration(names.intern(id))
            }
            Some(("here.biome_tag", tag)) => RequirementKind::BiomeTag(names.intern(&qualify(tag, MINECRAFT))),
            Some(("venue.amenity", amenity)) => RequirementKind::Amenity(names.intern(amenity)),
            Some(("venue.tag", tag)) => RequirementKind::VenueTag(names.intern(tag)),
            Some(("time", "day")) => RequirementKind::Day,
            Some(("time", "night")) => RequirementKind::Night,
            Some(("mod", id)) => RequirementKind::Mod(names.intern(id)),
            None if entry == "realm.member" => RequirementKind::RealmMember,
            _ => RequirementKind::Unknown,
        };
        let requirement = Requirement { text: names.intern(text), negated: positive.is_some(), needs };
        self.catalog.requirements.insert(requirement);
        requirement
    }
}
