//! Households, clubs and other groups, and who belongs to them.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::number::limit;
use super::{Fellowship, PersonId, Standing};

/// A group, numbered from 0 in the order of [`Fellowship::add_group`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GroupId(pub u32);

impl GroupId {
    /// The group's place in a list of them all.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// What sort of group it is. Any word converts to one.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GroupKind {
    Household,
    Authority,
    #[serde(untagged)]
    Other(String),
}

impl From<&str> for GroupKind {
    fn from(kind: &str) -> Self {
        match kind {
            "household" => Self::Household,
            "authority" => Self::Authority,
            other => Self::Other(other.to_owned()),
        }
    }
}

/// A group as it was declared.
#[derive(Debug, Clone, PartialEq)]
pub struct Group {
    /// Its name in conditions and effects.
    pub id: String,
    /// Its name for readers.
    pub label: String,
    pub kind: GroupKind,
    /// Those whom it lists. [`Fellowship::members`] gives everyone who belongs.
    pub members: Vec<PersonId>,
    /// The money that it holds in common.
    pub purse: f64,
}

impl Group {
    /// A group that is labelled with its id and has no members or money.
    pub fn new(id: &str, kind: impl Into<GroupKind>) -> Self {
        Self { id: id.to_owned(), label: id.to_owned(), kind: kind.into(), members: Vec::new(), purse: 0.0 }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub(super) struct GroupState {
    pub group: Group,
    pub standings: BTreeMap<PersonId, Standing>,
    /// Everyone who belongs in any way.
    pub roster: BTreeSet<PersonId>,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Memberships {
    pub named: Vec<GroupId>,
    listed: Vec<GroupId>,
    pub joined: Vec<GroupId>,
}

impl Memberships {
    /// In order of precedence, perhaps with repeats.
    pub fn iter(&self) -> impl Iterator<Item = GroupId> {
        self.named.iter().chain(&self.listed).chain(&self.joined).copied()
    }
}

fn push_new(groups: &mut Vec<GroupId>, group: GroupId) {
    if !groups.contains(&group) {
        groups.push(group);
    }
}

impl Fellowship {
    /// Declares a group.
    pub fn add_group(&mut self, mut group: Group) -> GroupId {
        let id = GroupId(self.groups.len() as u32);
        group.purse = limit(group.purse, f64::MIN, f64::MAX);
        for member in &group.members {
            push_new(&mut self.people[member.index()].groups.listed, id);
        }
        let roster = group.members.iter().copied().collect();
        self.groups.push(GroupState { group, standings: BTreeMap::new(), roster });
        id
    }

    /// The first group that was declared with this id.
    pub fn find_group(&self, id: &str) -> Option<GroupId> {
        self.groups().find(|&group| self.group(group).id == id)
    }

    /// Every group, in order.
    pub fn groups(&self) -> impl ExactSizeIterator<Item = GroupId> + use<> {
        (0..self.groups.len() as u32).map(GroupId)
    }

    /// A group's declaration.
    pub fn group(&self, group: GroupId) -> &Group {
        &self.groups[group.index()].group
    }

    /// Has a person name a group as their own. Such groups come first, and cannot be left.
    pub fn name_group(&mut self, person: PersonId, group: GroupId) {
        self.groups[group.index()].roster.insert(person);
        push_new(&mut self.people[person.index()].groups.named, group);
    }

    /// Has a person join a group.
    pub fn join(&mut self, person: PersonId, group: GroupId) {
        self.groups[group.index()].roster.insert(person);
        push_new(&mut self.people[person.index()].groups.joined, group);
    }

    /// Undoes a [join](Self::join). Someone who names the group, or whom it lists, still belongs.
    pub fn leave(&mut self, person: PersonId, group: GroupId) {
        let memberships = &mut self.people[person.index()].groups;
        memberships.joined.retain(|&joined| joined != group);
        if memberships.iter().all(|kept| kept != group) {
            self.groups[group.index()].roster.remove(&person);
        }
    }

    /// A person's groups, each once: first the named, then those that list them, then the joined.
    pub fn groups_of(&self, person: PersonId) -> Vec<GroupId> {
        let mut groups = Vec::new();
        self.people[person.index()].groups.iter().for_each(|group| push_new(&mut groups, group));
        groups
    }

    /// The first household among a person's groups.
    pub fn household(&self, person: PersonId) -> Option<GroupId> {
        self.people[person.index()].groups.iter().find(|&group| self.group(group).kind == GroupKind::Household)
    }

    /// Those who belong to a group and are not gone, by id.
    pub fn members(&self, group: GroupId) -> impl Iterator<Item = PersonId> {
        self.groups[group.index()].roster.iter().copied().filter(|&member| !self.is_gone(member))
    }

    /// Whether a person is among a group's [members](Self::members).
    pub fn is_member(&self, person: PersonId, group: GroupId) -> bool {
        !self.is_gone(person) && self.groups[group.index()].roster.contains(&person)
    }
}
