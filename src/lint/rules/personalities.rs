//! Where personalities are named.

use std::borrow::Cow;

use super::holders::gate_holders;
use super::mention::Mention;
use crate::lint::Context;

/// Each list of personalities, and the keys of each map of them.
pub(super) fn lists<'c>(context: &Context<'c>) -> Vec<Vec<Mention<'c>>> {
    let mut lists = Vec::new();
    for holder in
        gate_holders(context, &|fields| fields.personalities.is_some() || fields.gate.personality_weights.is_some())
    {
        lists.extend(holder.fields.map(|fields| holder.listed("personalities", &fields.personalities)));
        lists.push(holder.keys("personality_weights", &holder.gate.personality_weights));
    }
    for file in context.catalog.documents.encounters.iter().filter(|file| context.is_own(&file.origin)) {
        let origin = file.origin.key("chattiness").key("personality");
        lists.push(Mention::keys(&origin, file.value.chattiness.personality.keys()));
    }
    lists.retain(|list| !list.is_empty());
    lists
}

/// The name that the game compares: a key may have capitals and the prefix `mca:`.
pub(super) fn bare_name<'c>(mention: &Mention<'c>) -> Cow<'c, str> {
    match mention.is_key {
        true => mention.text.to_lowercase().trim_start_matches("mca:").to_owned().into(),
        false => mention.text.into(),
    }
}
