//! Chronicle events and their roles.

use indexmap::IndexMap;
use serde_json::Value;

use super::mod_names::{EVENTS, NameList, UNTOLD_EVENTS, WITNESS, impersonal_roles, is_players_role};
use crate::format::{DEFAULT_NAMESPACE, Defined, Documents};

/// A trigger fills only this many roles.
const ROLES_FILLED: usize = 2;

/// An event that the mod or a loaded pack defines.
#[derive(Debug, Clone)]
pub struct EventType {
    /// `None` if we cannot read its file.
    pub roles: Option<Vec<(String, Holder)>>,
    /// It can become a story.
    pub is_told: bool,
}

/// Who or what is in a role.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Holder {
    Villager,
    Player,
    /// Such as a village. It fills no slot.
    Thing,
}

/// Whether the slot that is mapped to a role gets a person.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Filled {
    Always,
    Sometimes,
    Never,
}

impl EventType {
    fn of_file(file: &Value) -> Self {
        let role = |written: &Value| {
            let holder = match written["kind"].as_str().map(str::to_lowercase).as_deref() {
                Some("villager") | None => Holder::Villager,
                Some("player") => Holder::Player,
                Some(_) => Holder::Thing,
            };
            Some((written["id"].as_str()?.to_owned(), holder))
        };
        Self {
            roles: file["roles"].as_array().and_then(|roles| roles.iter().map(role).collect()),
            is_told: file["reach"] != "none",
        }
    }

    pub fn holder(&self, role: &str) -> Option<Holder> {
        self.roles.iter().flatten().find(|(id, _)| id == role).map(|&(_, holder)| holder)
    }

    /// The roles that can fill a slot.
    pub fn people(&self) -> impl Iterator<Item = &str> {
        let people = self.roles.iter().flatten().filter(|(_, holder)| *holder != Holder::Thing);
        people.map(|(id, _)| id.as_str()).chain([WITNESS])
    }

    /// What becomes of a role's slot. An event that we do not know may have any role.
    pub fn fills(event: Option<&Self>, role: &str) -> Filled {
        let roles = event.and_then(|event| event.roles.as_deref());
        match roles.map(|roles| roles.iter().enumerate().find(|(_, (id, _))| id == role)) {
            Some(Some((_, (_, Holder::Thing)))) => Filled::Never,
            Some(Some((place, _))) if place < ROLES_FILLED => Filled::Always,
            Some(Some(_)) => Filled::Sometimes,
            _ if role == WITNESS => Filled::Sometimes,
            Some(None) => Filled::Never,
            None => Filled::Always,
        }
    }
}

/// The mod's events and the packs', by id. A pack's file replaces the mod's.
pub(super) fn events(documents: &Documents) -> IndexMap<String, EventType> {
    let of_mod = EVENTS.iter().flat_map(|&(people, paths)| {
        NameList::new(DEFAULT_NAMESPACE, paths).ids().map(move |id| {
            let person = |role: &str| if is_players_role(&id, role) { Holder::Player } else { Holder::Villager };
            let things = impersonal_roles(people).iter().map(|&role| (role.to_owned(), Holder::Thing));
            let roles = people.iter().map(|&role| (role.to_owned(), person(role))).chain(things).collect();
            (id, EventType { roles: Some(roles), is_told: true })
        })
    });
    let untold = UNTOLD_EVENTS.ids().map(|id| (id, EventType { roles: None, is_told: false }));
    let files = documents.definitions.iter().filter(|file| file.kind == Defined::Event);
    of_mod.chain(untold).chain(files.map(|file| (file.id.clone(), EventType::of_file(&file.value)))).collect()
}
