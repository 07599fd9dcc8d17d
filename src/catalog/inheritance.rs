//! How a part gets its fields from its pool, file and groups, and where each of them was written.

use serde_json::Value;

use super::{Catalog, Part};
use crate::format::family::{GateFields, Line, PartFields};
use crate::source::Origin;

/// A field in force on a part.
#[derive(Debug, Clone)]
pub struct Written {
    pub field: String,
    pub value: Value,
    /// Where the value stands.
    pub origin: Origin,
    /// `line`, `group`, `file` or `pool`.
    pub level: &'static str,
}

/// The fields of `inner`, with those of `outer` behind them.
pub(super) fn inherit(outer: &PartFields, inner: &PartFields) -> PartFields {
    macro_rules! nearest {
        ($kind:ident, $outer:expr, $inner:expr, [$($field:ident)*] $($special:tt)*) => {
            $kind { $($field: $inner.$field.as_ref().or($outer.$field.as_ref()).cloned(),)* $($special)* }
        };
    }
    let variants_from = if inner.variant.is_some() || inner.variants.is_some() { inner } else { outer };
    let (mut state, mut requires) = (outer.state.clone(), outer.requires.clone());
    if let Some(more) = &inner.state {
        state.get_or_insert_default().extend(more.clone());
    }
    if let Some(more) = &inner.requires {
        requires.get_or_insert_default().0.extend_from_slice(more);
    }
    nearest!(
        PartFields, outer, inner,
        [weight act asks answers about opens responds stance form thread sets persp introduces subjects registers
         valence provenance stages personalities marked simple min_lines content_tags]
        variant: variants_from.variant.clone(),
        variants: variants_from.variants.clone(),
        state,
        requires,
        gate: nearest!(
            GateFields, outer.gate, inner.gate,
            [context relationship personality_weights relationship_weights when evaluation]
        ),
    )
}

impl Catalog {
    /// The places that a part takes fields from, nearest first.
    fn scopes(&self, part: &Part) -> Vec<(&'static str, Origin, &PartFields)> {
        let mut scopes = Vec::new();
        if let Some(pool) = self.pools[part.pool].document.map(|index| &self.documents.pools[index]) {
            scopes.push(("pool", pool.origin.clone(), &pool.value.fields));
        }
        if let Some(address) = &part.address {
            let file = &self.documents.lines[address.document];
            let (mut origin, mut group) = (file.origin.clone(), &file.value.group);
            scopes.push(("file", origin.clone(), &group.fields));
            for &index in address.groups.iter() {
                (origin, group) = (origin.key("groups").item(index), &group.groups[index]);
                scopes.push(("group", origin.clone(), &group.fields));
            }
            if let Some((id, Line::Detailed(line))) = address.line.and_then(|index| group.lines.get_index(index)) {
                scopes.push(("line", origin.key("lines").key(id), &line.fields));
            }
        }
        scopes.reverse();
        scopes
    }

    /// All the fields of a part, its inherited ones included.
    pub fn fields_in_force(&self, part: &Part) -> PartFields {
        self.scopes(part).iter().rev().fold(PartFields::default(), |outer, (.., inner)| inherit(&outer, inner))
    }

    /// Where a part stands: its entry in `lines`, or the `empty` that makes it.
    pub fn origin(&self, part: &Part) -> Origin {
        let mut scopes = self.scopes(part).into_iter().filter(|(level, ..)| *level != "line");
        let scope = scopes.next().map_or_else(|| Origin::root(part.file), |(_, origin, _)| origin);
        if part.is_empty() { scope.key("empty") } else { scope.key("lines").key(part.line_id()) }
    }

    /// Where a part's text stands.
    pub fn text_origin(&self, part: &Part) -> Origin {
        match self.scopes(part).into_iter().next() {
            Some(("line", origin, _)) => origin.key("text"),
            _ => self.origin(part),
        }
    }

    /// Every field in force on a part, nearest first. `state` and `requires` add up, so they can stand more than once.
    pub fn written(&self, part: &Part) -> Vec<Written> {
        let mut found: Vec<Written> = Vec::new();
        for (level, origin, fields) in self.scopes(part) {
            let Ok(Value::Object(fields)) = serde_json::to_value(fields) else { continue };
            for (field, value) in fields.into_iter().filter(|(_, value)| !value.is_null()) {
                let adds_up = field == "state" || field == "requires";
                if adds_up || !found.iter().any(|nearer| same_field(&nearer.field, &field)) {
                    found.push(Written { origin: origin.key(&field), field, value, level });
                }
            }
        }
        found
    }

    /// Where a test in a part's `when` or `evaluation` was written.
    pub fn test_origin(&self, part: &Part, pointer: &str) -> Option<Origin> {
        let field = pointer.split('/').nth(1)?;
        let origin = self.field_origin(part, field, None)?;
        Some(Origin { pointer: origin.pointer + &pointer[field.len() + 1..], file: origin.file })
    }

    /// Where a field in force on a part was written: its item or key `entry` if one is given, else the whole value.
    pub fn field_origin(&self, part: &Part, field: &str, entry: Option<&str>) -> Option<Origin> {
        let mut candidates = self.written(part).into_iter().filter(|written| same_field(&written.field, field));
        candidates.find_map(|Written { value, origin, .. }| match (entry, value) {
            (Some(entry), Value::Array(items)) => Some(origin.item(items.iter().position(|item| item == entry)?)),
            (Some(entry), Value::Object(map)) => map.contains_key(entry).then(|| origin.key(entry)),
            _ => Some(origin),
        })
    }
}

fn same_field(one: &str, other: &str) -> bool {
    one == other || one.starts_with("variant") && other.starts_with("variant")
}
