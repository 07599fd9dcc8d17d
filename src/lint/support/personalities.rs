//! Where personalities are named.

use std::borrow::Cow;

use crate::lint::prelude::*;
use crate::source::FileId;

/// Each list of personalities, and the keys of each map of them.
pub fn lists<'c>(context: &'c Context) -> Vec<Vec<NameRef<'c>>> {
    let names: Vec<_> = own_names(context, NameKind::Personality).collect();
    names.chunk_by(|one, other| list_of(one) == list_of(other)).map(<[_]>::to_vec).collect()
}

fn list_of<'n>(name_ref: &'n NameRef) -> (FileId, Option<&'n str>) {
    (name_ref.origin.file, name_ref.origin.pointer.rsplit_once('/').map(|it| it.0))
}

/// The name that the game compares: a key may have capitals and the prefix `mca:`.
pub fn bare_name<'c>(name_ref: &NameRef<'c>) -> Cow<'c, str> {
    match name_ref.is_key {
        true => name_ref.text.to_lowercase().trim_start_matches("mca:").to_owned().into(),
        false => name_ref.text.into(),
    }
}
