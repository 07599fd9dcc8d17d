//! Telling what has only been given another id.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};
use serde_json::Value;

use crate::diff::definitions::{Definitions, EMPTY_PART, FRAME, Kind, LINE, ORDERED, SUBJECT, VOICE};
use crate::format::{DEFAULT_NAMESPACE, qualify, short_id};

/// The new spelling of an id, by its kind and its old spelling. Two kinds can share an id.
type Names = FxHashMap<(Kind, String), String>;

/// The kind of id that a field holds.
fn kind_in(field: &str) -> Kind {
    match field {
        "move" | "moves" | "follow_up" | "sequence" | "remark_move" => "move",
        "pool" | "slots" | "bridge_pool" => "pool",
        "voice" | "extends" => VOICE,
        "subjects" | "associated" | "values" => SUBJECT,
        "opens" | "responds" => "pair",
        "cultures" | "parent" => "culture",
        "lines" => LINE,
        _ => "",
    }
}

/// Gives the old version the new ids of what was only renamed, and lists those by kind, old id and new id.
pub(super) fn follow_renames(
    old: &mut Definitions,
    new: &Definitions,
    keys: &FxHashMap<&str, &str>,
) -> Vec<(Kind, String, String)> {
    let mut names: Names = keys.iter().map(|(&old, &new)| ((LINE, old.into()), new.into())).collect();
    let mut found: Vec<_> = ["pool", VOICE].into_iter().flat_map(|field| moved_lines(old, new, keys, field)).collect();
    let mut renamed = Vec::new();
    // A rename can make two more definitions equal. Each round pairs off at least one, so this ends.
    loop {
        for (kind, was, is) in &found {
            names.insert((kind, qualify(was, DEFAULT_NAMESPACE)), qualify(is, DEFAULT_NAMESPACE));
            names.entry((kind, short_id(was).to_owned())).or_insert_with(|| short_id(is).to_owned());
        }
        renamed.append(&mut found);
        if !names.is_empty() {
            for ((kind, id), mut same) in std::mem::take(old) {
                same.iter_mut().for_each(|it| respell(&mut it.fields, "", &names));
                let named = if kind == FRAME {
                    "move"
                } else if kind == EMPTY_PART {
                    "pool"
                } else {
                    kind
                };
                old.entry((kind, names.get(&(named, id.clone())).cloned().unwrap_or(id))).or_default().extend(same);
            }
        }
        names.clear();
        let is_named = |kind: Kind| ![LINE, EMPTY_PART, FRAME].contains(&kind) && !kind.starts_with("file");
        let mut fresh: Vec<_> = new.iter().filter(|(key, _)| is_named(key.0) && !old.contains_key(key)).collect();
        for (key, same) in old.iter().filter(|(key, _)| is_named(key.0) && !new.contains_key(key)) {
            let twin = fresh.iter().position(|(other, it)| other.0 == key.0 && it[0].fields == same[0].fields);
            found.extend(twin.map(|at| (key.0, key.1.clone(), fresh.remove(at).0.1.clone())));
        }
        if found.is_empty() {
            return renamed;
        }
    }
}

/// A pool or a voice needs no file, so it is told by all of its lines having moved to a new one.
fn moved_lines(
    old: &Definitions,
    new: &Definitions,
    keys: &FxHashMap<&str, &str>,
    field: Kind,
) -> Vec<(Kind, String, String)> {
    let of =
        |side: &Definitions, key: &str| Some(side.get(&(LINE, key.to_owned()))?[0].fields[field].as_str()?.to_owned());
    let [in_old, in_new] = [old, new].map(|side| {
        FxHashSet::from_iter(
            side.values().flatten().filter(|it| it.part.is_some()).filter_map(|it| it.fields[field].as_str()),
        )
    });
    let moved = keys.iter().filter_map(|(was, is)| of(old, was).zip(of(new, is)));
    let mut moved: Vec<_> =
        moved.filter(|(was, is)| !in_new.contains(was.as_str()) && !in_old.contains(is.as_str())).collect();
    moved.sort();
    BTreeMap::from_iter(moved).into_iter().map(|(was, is)| (field, was, is)).collect()
}

fn respell(value: &mut Value, field: &str, names: &Names) {
    match value {
        Value::String(text) => {
            // A slot may have a stance after its pool.
            let (name, rest) = text.split_at(text.find(' ').unwrap_or(text.len()));
            if let Some(new) = names.get(&(kind_in(field), name.to_owned())) {
                *text = [new, rest].concat();
            }
        }
        Value::Array(items) => {
            items.iter_mut().for_each(|item| respell(item, field, names));
            if !ORDERED.contains(&field) {
                items.sort_by_cached_key(Value::to_string);
            }
        }
        Value::Object(entries) => entries.iter_mut().for_each(|(key, value)| respell(value, key, names)),
        _ => {}
    }
}
