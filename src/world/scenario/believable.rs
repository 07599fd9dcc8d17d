//! What a reader expects of the people in an example. The game itself holds to none of it.

use std::collections::BTreeSet;

use super::file::{Scenario, VillagerEntry};
use crate::format::id_path;

/// The personality that we give to no child or teen, unless a scenario says so.
pub(in crate::world) const FLIRTY: &str = "flirty";
const YOUNG_STAGES: [&str; 4] = ["baby", "toddler", "child", "teen"];
/// The roles, in the mod's events, of someone who is married or has a trade.
const GROWN_ROLES: [&str; 11] =
    ["partner", "spouse", "bereaved", "worker", "master", "maker", "farmer", "cook", "butcher", "shepherd", "artisan"];
const GROWN_TAGS: [&str; 2] = ["partner", "marriage"];

pub(in crate::world) fn is_grown_role(role: &str) -> bool {
    GROWN_ROLES.contains(&role)
}

impl Scenario {
    fn must_be_grown(&self, VillagerEntry { name, profession, .. }: &VillagerEntry) -> bool {
        let mut roles = self.story.iter().flat_map(|story| &story.roles);
        let ties = self.relationship.iter().filter(|tie| tie.from == *name || tie.to == *name);
        let is_speaker = self.villager.iter().take(2).any(|it| it.name == *name);
        roles.any(|(role, who)| who == name && is_grown_role(role))
            || ties.flat_map(|tie| &tie.tags).any(|tag| GROWN_TAGS.contains(&id_path(tag)))
            || profession.as_deref().is_some_and(|id| id_path(id) != "none")
            // Nobody flirts with a child either.
            || is_speaker && self.villager.iter().take(2).any(|it| it.personality.as_deref() == Some(FLIRTY))
    }

    /// Makes an adult of everyone who has no stage yet, and marries, works or flirts.
    pub(super) fn make_adults_where_needed(&mut self) {
        for index in 0..self.villager.len() {
            if self.must_be_grown(&self.villager[index]) {
                self.villager[index].stage.get_or_insert("adult".to_owned());
            }
        }
    }

    /// Whether nobody has two roles in one story, and nobody young marries, works or flirts.
    pub fn is_believable(&self) -> bool {
        let is_young = |it: &&VillagerEntry| it.stage.as_deref().is_some_and(|stage| YOUNG_STAGES.contains(&stage));
        self.story.iter().all(|story| BTreeSet::from_iter(story.roles.values()).len() == story.roles.len())
            && !self.villager.iter().filter(is_young).any(|it| self.must_be_grown(it))
    }
}
