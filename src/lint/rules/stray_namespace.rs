use rustc_hash::FxHashSet;

use crate::format::id_namespace;
use crate::lint::prelude::*;

rule! {
    /// A key under `moves` looks like one of the mod's moves, but defines a new one. Here, a name without a namespace
    /// takes the namespace of its own file. That is different from everywhere else.
    ///
    /// ```json data/mypack/conversation_move/moves.json
    /// { "schema": "townstead:conversation_move/v1", "moves": { "agree": { "spreads": true } } }
    /// ```
    ///
    /// To change the mod's move, write its full id (here `townstead:agree`). If you meant a new move, give it a frame.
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
            format!("This does not change {1}. \"{key}\" defines a new move, {0}, with no frame.", stray.id, of_mod.id);
        let help = format!("To change the mod's move, write its full id, \"{}\".", of_mod.id);
        let is_reported = of_mod.origin.is_none() || context.may_be_unloaded(&[Family::Frame], &stray.id);
        (!is_reported).then(|| Diagnostic::new(context.sources.key_place(origin), message).help(help))
    });
    findings.collect()
}
