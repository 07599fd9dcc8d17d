//! What the rules about ids in the wrong namespace have in common.

use crate::engine::SpeakerCheck;
use crate::format::{Document, id_namespace};
use crate::lint::prelude::*;

/// Why a name that stands in a `moves` or `pairs` map is still not found, if that is the trouble.
pub fn map_key_hint<T>(defined: &[Document<T>], missing: &str) -> Option<String> {
    let in_map = |it: &&Document<T>| it.origin.steps().last().is_some_and(|key| key == id_path(missing));
    let found = defined.iter().find(in_map).filter(|it| id_namespace(&it.id) != "townstead")?;
    Some(format!("A key without a namespace takes that of its file. So your file defines {}.", found.id))
}

/// Whether parts are dead because nobody has this voice, or one that it extends.
pub fn lacks_voice(context: &Context, cause: &Cause, voice: &str) -> bool {
    let Cause::Impossible(Impossibility::Speaker(SpeakerCheck::Voice(lacking))) = cause else { return false };
    context.catalog.voices.find(voice).is_some_and(|id| context.catalog.voices[id].lineage.contains(lacking))
}
