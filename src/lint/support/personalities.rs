//! Where personalities are named.

use std::borrow::Cow;

use crate::lint::prelude::*;

/// Each list of personalities, and the keys of each map of them.
pub fn lists<'c>(context: &'c Context) -> Vec<Vec<NameRef<'c>>> {
    let names: Vec<_> = own_names(context, NameKind::Personality).collect();
    let list_of = |it: &NameRef| (it.origin.file, it.origin.pointer.rsplit_once('/').map(|it| it.0.to_owned()));
    names.chunk_by(|one, other| list_of(one) == list_of(other)).map(<[_]>::to_vec).collect()
}

/// The name that the game compares: a key may have capitals and the prefix `mca:`.
pub fn bare_name<'c>(name_ref: &NameRef<'c>) -> Cow<'c, str> {
    match name_ref.is_key {
        true => name_ref.text.to_lowercase().trim_start_matches("mca:").to_owned().into(),
        false => name_ref.text.into(),
    }
}
