//! Each field, and each definition, that differs between the two versions.

mod renames;

use std::collections::BTreeSet;

use indexmap::IndexMap;
use serde::Serialize;
use serde_json::Value;

use super::definitions::{Definition, EMPTY_PART, FRAME, Kind, LINE, SUBJECT, TOPIC, VOICE, definitions};
use super::effects::{Effect, Group};
use super::lines::Comparison;
use crate::format::{DEFAULT_NAMESPACE, qualify};
use crate::lint::Position;
use crate::project::Project;
use crate::source::Origin;

/// One change of meaning, with what came of it.
#[derive(Debug, Serialize)]
pub struct Edit {
    pub kind: Kind,
    /// The ids of all that it changes. Lines that inherit one field share one edit.
    pub ids: Vec<String>,
    pub change: Change,
    /// In the new version, unless it was removed whole.
    #[serde(flatten)]
    pub position: Position,
    pub effects: Vec<Effect>,
    /// What it bears on directly.
    #[serde(skip)]
    pub touches: BTreeSet<Group>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Change {
    Added,
    Removed,
    /// `field` is the keys that lead to the value, with dots between. A value that is not set is null.
    Field {
        field: String,
        old: Value,
        new: Value,
    },
}

/// Something whose id alone is new.
#[derive(Debug, Serialize)]
pub struct Renamed {
    pub kind: Kind,
    pub old: String,
    pub new: String,
}

impl Edit {
    /// Whether it could change what players without some mod get.
    pub(super) fn is_about_mods(&self) -> bool {
        let Change::Field { field, new, .. } = &self.change else { return false };
        field.starts_with("mods") || ["mod:", "mod_loaded"].iter().any(|it| new.to_string().contains(it))
    }
}

pub(super) fn find(keys: &Comparison) -> (Vec<Edit>, Vec<Renamed>) {
    let projects = [&keys.old, &keys.new].map(|side| &side.analysis.project);
    let [mut old, mut new] = projects.map(|project| definitions(project, keys.have_one_base));
    let renamed = renames::follow_renames(&mut old, &new, &keys.renamed);
    let mut edits = IndexMap::new();
    for key @ (kind, id) in &BTreeSet::from_iter(old.keys().chain(new.keys()).cloned()) {
        let [mut before, mut after] = [&mut old, &mut new].map(|side| side.remove(key).unwrap_or_default());
        before
            .retain(|it| after.iter().position(|other| other.fields == it.fields).map(|at| after.remove(at)).is_none());
        for place in 0..before.len().max(after.len()) {
            let (was, is) = (before.get(place), after.get(place));
            let Some((definition, project)) = is.map(|it| (it, projects[1])).or(was.map(|it| (it, projects[0]))) else {
                continue;
            };
            let mut changes = Vec::new();
            match was.zip(is) {
                Some((was, is)) => differences(&was.fields, &is.fields, &mut Vec::new(), &mut changes),
                None => changes.push((Vec::new(), if is.is_some() { Change::Added } else { Change::Removed })),
            }
            for (path, change) in changes {
                let origin = origin_of(project, definition, &path);
                // Lines that came, went or lost a field together are told of together.
                let is_own_place = matches!(&change, Change::Field { new, .. } if !new.is_null()) || *kind != LINE;
                let edit =
                    edits.entry((*kind, change.clone(), origin.file, is_own_place.then(|| origin.pointer.clone())));
                let edit = edit.or_insert_with(|| {
                    let position = Position::of(&project.sources, &project.sources.key_place(&origin));
                    Edit { kind, ids: Vec::new(), change, position, effects: Vec::new(), touches: BTreeSet::new() }
                });
                edit.ids.push(id.clone());
                edit.touches.extend(was.iter().chain(&is).flat_map(|it| touched(project, kind, id, &it.fields)));
            }
        }
    }
    (edits.into_values().collect(), renamed.into_iter().map(|(kind, old, new)| Renamed { kind, old, new }).collect())
}

fn differences<'v>(old: &'v Value, new: &'v Value, path: &mut Vec<&'v str>, found: &mut Vec<(Vec<&'v str>, Change)>) {
    match (old, new) {
        (Value::Object(before), Value::Object(after)) => {
            for key in BTreeSet::from_iter(before.keys().chain(after.keys())) {
                path.push(key);
                differences(&old[key], &new[key], path, found);
                path.pop();
            }
        }
        _ if old == new => {}
        _ => found.push((path.clone(), Change::Field { field: path.join("."), old: old.clone(), new: new.clone() })),
    }
}

fn origin_of(project: &Project, definition: &Definition, path: &[&str]) -> Origin {
    let Some(part) = definition.part.map(|part| &project.catalog.parts[part]) else {
        return path.iter().fold(definition.origin.clone(), |origin, key| origin.key(key));
    };
    let written = match path.first() {
        Some(&field @ ("mods" | "pool" | "voice")) => Some(definition.origin.key(field)),
        Some(&"weight") if part.is_empty() => None,
        field => field.and_then(|field| project.catalog.field_origin(part, field, None)),
    };
    written.unwrap_or_else(|| project.catalog.origin(part))
}

fn touched(project: &Project, kind: Kind, id: &str, fields: &Value) -> Vec<Group> {
    let catalog = &project.catalog;
    let ids = |field: &str| {
        let texts = fields[field].as_array().map_or(std::slice::from_ref(&fields[field]), Vec::as_slice);
        Vec::from_iter(texts.iter().filter_map(|it| Some(qualify(it.as_str()?.split(' ').next()?, DEFAULT_NAMESPACE))))
    };
    let about = |subject: &str| {
        let topics = catalog.topics.iter().filter(|it| {
            catalog.subjects.find(subject).is_some_and(|id| it.subjects.0.as_ref().is_some_and(|all| all.contains(&id)))
        });
        Vec::from_iter(topics.map(|topic| Group::Topic(catalog.name(topic.id).to_owned())))
    };
    match kind {
        LINE | EMPTY_PART => {
            ids("pool").into_iter().map(Group::Pool).chain(ids("voice").into_iter().map(Group::Voice)).collect()
        }
        FRAME => {
            ids("slots").into_iter().map(Group::Pool).chain(ids("subjects").iter().flat_map(|it| about(it))).collect()
        }
        TOPIC => vec![Group::Topic(id.to_owned())],
        SUBJECT => about(id),
        VOICE => vec![Group::Voice(id.to_owned())],
        _ => Vec::new(),
    }
}
