use rustc_hash::FxHashSet;

use crate::catalog::VoiceId;
use crate::lint::prelude::*;

rule! {
    /// No line in the common voice replies to a pair. Any villager can be the listener, so replies in one culture's
    /// voice are not enough.
    ///
    /// ```json data/mypack/conversation_pair/dare.json
    /// { "schema": "townstead:conversation_pair/v1", "uptake": "required" }
    /// ```
    ///
    /// Write a line with `"responds": "mypack:dare"` in a file without a `voice`, or delete the pair.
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
        let why = format!("Some listeners cannot reply to the pair {id}. No line in the common voice replies to it.");
        let found = Diagnostic::new(context.sources.key_place(origin), why);
        let of_mod = format!("townstead:{}", id_path(id));
        let hint = catalog.pairs.find(&of_mod).filter(|_| of_mod != id && !origin.pointer.is_empty());
        let hint = hint.map(|_| format!("To change the mod's own pair, write its full id, \"{of_mod}\"."));
        Some(found.help(format!("Write a line with \"responds\": \"{id}\" and no \"voice\".")).maybe_help(hint))
    });
    findings.collect()
}
