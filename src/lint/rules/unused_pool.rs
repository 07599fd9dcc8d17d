use crate::engine::SlotSource;
use crate::lint::prelude::*;

rule! {
    /// Lines in a pool that no frame draws from, or only frames that are never used. Naming a new pool creates it, so
    /// a misspelt one loads without complaint. Answers and replies need no frame: they are found by `answers` and
    /// `responds`.
    ///
    /// ```json data/mypack/dialogue_line/hello.json
    /// { "schema": "townstead:dialogue_line/v1", "pool": "greetings", "lines": { "hail": "Hail!" } }
    /// ```
    ///
    /// Correct the name (here `greeting`), or add a frame with a slot for the pool.
    "unused-pool", Warning, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let (catalog, frames) = (&context.catalog, context.catalog.frames_by_pool());
    let in_use = || {
        catalog
            .pools
            .entries()
            .filter(|(id, _)| !frames[*id].is_empty() || !context.proof.subjects_at(SlotSource::Pool(*id)).is_empty())
    };
    let findings = groups(context).filter_map(|(group, part)| {
        let (Cause::UnusedPool(pool) | Cause::UnreachedPool(pool)) = group.cause else { return None };
        let (name, place) = (pool_name(context, pool), context.at(&Origin::root(part.file).key("pool")));
        let moves =
            distinct(frames[pool].iter().map(|&frame| short_id(&catalog.moves[catalog.frames[frame].serves].id)));
        Some(if moves.is_empty() {
            let help = did_you_mean(name, in_use().map(|(_, pool)| short_id(&pool.id)));
            let found = context.dead_part_finding(group, place, &format!("no frame draws from the pool {name}"));
            found.help(help.unwrap_or_else(|| {
                "choose one from the manual's page Pools, or add a frame with a slot for it under dialogue_frame/"
                    .to_owned()
            }))
        } else {
            let because =
                format!("the pool {name} serves only {}, which never gets as far as its slot", list(moves, "and"));
            context
                .dead_part_finding(group, place, &because)
                .help("a topic or an encounter must make that move, and the slots before this one must have a line")
        })
    });
    findings.collect()
}
