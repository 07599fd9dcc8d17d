//! Where personalities are named.

use std::borrow::Cow;

use crate::lint::prelude::*;

/// Each list of personalities, and the keys of each map of them.
pub fn lists<'c>(context: &'c Context) -> Vec<Vec<NameRef<'c>>> {
    let mut lists = Vec::new();
    for scope in
        gate_holders(context, &|fields| fields.personalities.is_some() || fields.gate.personality_weights.is_some())
    {
        lists.extend(scope.fields.map(|fields| scope.listed("personalities", &fields.personalities)));
        lists.push(scope.keys("personality_weights", &scope.gate.personality_weights));
    }
    for file in context.catalog.documents.encounters.iter().filter(|file| context.is_own(&file.origin)) {
        let origin = file.origin.key("chattiness").key("personality");
        lists.push(NameRef::keys(&origin, file.value.chattiness.personality.keys()));
    }
    lists.retain(|list| !list.is_empty());
    lists
}

/// The name that the game compares: a key may have capitals and the prefix `mca:`.
pub fn bare_name<'c>(name_ref: &NameRef<'c>) -> Cow<'c, str> {
    match name_ref.is_key {
        true => name_ref.text.to_lowercase().trim_start_matches("mca:").to_owned().into(),
        false => name_ref.text.into(),
    }
}
