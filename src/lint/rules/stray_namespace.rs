use rustc_hash::FxHashSet;

use crate::format::id_namespace;
use crate::lint::prelude::*;

rule! {
    /// A key of a `moves` map that looks meant to change one of the mod's moves, and defines a new one instead. A bare
    /// key takes the namespace of its own file, unlike a bare id anywhere else.
    ///
    /// ```json data/mypack/conversation_move/moves.json
    /// { "schema": "townstead:conversation_move/v1", "moves": { "agree": { "spreads": true } } }
    /// ```
    ///
    /// Write the key in full (`townstead:agree`), or give your own move a frame and use it.
    "stray-namespace", Warning, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let catalog = &context.catalog;
    let in_set_pieces: FxHashSet<_> = catalog.topics.iter().flat_map(|it| &it.turns).map(|turn| turn.makes).collect();
    let unused = catalog.moves.entries().filter(|(id, it)| it.frames.is_empty() && !in_set_pieces.contains(id));
    let findings = unused.filter_map(|(_, stray)| {
        let origin = stray.origin.as_ref().filter(|origin| context.is_own(origin))?;
        let key = origin.steps().last().filter(|key| !key.contains(':') && id_namespace(&stray.id) != "townstead")?;
        let of_mod = &catalog.moves[catalog.moves.find(&format!("townstead:{}", id_path(&stray.id)))?];
        let message =
            format!("\"{key}\" here defines {}, which has no frame; it does not change {}", stray.id, of_mod.id);
        let help = format!("a key takes its file's namespace; to change the mod's move, write \"{}\"", of_mod.id);
        let is_reported = of_mod.origin.is_none() || context.may_be_unloaded(&[Family::Frame], &stray.id);
        (!is_reported).then(|| Diagnostic::new(context.sources.key_place(origin), message).help(help))
    });
    findings.collect()
}
