use rustc_hash::FxHashSet;

use crate::catalog::VoiceId;
use crate::lint::prelude::*;

rule! {
    /// A pair that no line in the common voice `responds` to. Anyone may be the listener, so replies in a culture's
    /// voice are not enough.
    ///
    /// ```json data/mypack/conversation_pair/dare.json
    /// { "schema": "townstead:conversation_pair/v1", "uptake": "required" }
    /// ```
    ///
    /// Write a reply with no `voice`, or delete the pair.
    "pair-without-reply", Error, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let catalog = &context.catalog;
    let common = catalog.spoken_parts().filter(|(_, part)| part.voice == VoiceId::COMMON);
    let replied: FxHashSet<_> = common.flat_map(|(_, part)| part.traits.responds.iter().copied()).collect();
    // A reply that only forgot the namespace has a finding of its own.
    let undefined = replied.iter().map(|&id| &catalog.pairs[id]).filter(|pair| pair.origin.is_none());
    let misnamed: FxHashSet<_> = undefined.map(|pair| id_path(context.name(pair.id))).collect();
    let findings = catalog.pairs.entries().filter(|(id, _)| !replied.contains(id)).filter_map(|(_, pair)| {
        let (id, origin) = (context.name(pair.id), pair.origin.as_ref()?);
        if misnamed.contains(id_path(id)) || context.may_be_unloaded(&[Family::Line, Family::Pool], id) {
            return None;
        }
        let found = Diagnostic::new(
            context.sources.key_place(origin),
            format!("no line in the common voice replies to the pair {id}"),
        );
        let of_mod = format!("townstead:{}", id_path(id));
        let hint = catalog.pairs.find(&of_mod).filter(|_| of_mod != id && !origin.pointer.is_empty());
        let hint =
            hint.map(|_| format!("a key takes its file's namespace; to change the mod's pair, write \"{of_mod}\""));
        Some(found.help(format!("write one with \"responds\": \"{id}\" and no \"voice\"")).maybe_help(hint))
    });
    findings.collect()
}
