use crate::engine::SlotSource;
use crate::lint::prelude::*;

rule! {
    /// No frame uses the pool of these lines, or its frames are never used. No villager will say them. Any new name
    /// makes a new pool, so the game does not notice a typo. Answers and replies need no frame, because the game finds
    /// them by `answers` and `responds`.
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
    let is_used = |id| !frames[id].is_empty() || !context.proof.subjects_at(SlotSource::Pool(id)).is_empty();
    let in_use = || catalog.pools.entries().filter(|(id, _)| is_used(*id)).map(|(_, pool)| short_id(&pool.id));
    let findings = groups(context).filter_map(|(group, part)| {
        let (Cause::UnusedPool(pool) | Cause::UnreachedPool(pool)) = group.cause else { return None };
        let (name, place) = (pool_name(context, pool), context.at(&Origin::root(part.file).key("pool")));
        let moves =
            distinct(frames[pool].iter().map(|&frame| short_id(&catalog.moves[catalog.frames[frame].serves].id)));
        if moves.is_empty() {
            let add = "Choose a pool from the manual's page Pools, or add a frame for yours under dialogue_frame/.";
            let found = context.dead_part_finding(group, place, &format!("No frame uses the pool {name}."));
            return Some(found.help(did_you_mean(name, in_use()).unwrap_or(add.into())));
        }
        let moves = list(moves.iter().map(|it| format!("the move {it}")), "and");
        let why = format!("The pool {name} is only used by {moves}. The game never gets as far as that slot.");
        let help = "Use the move in a topic or an encounter. Check that each earlier slot of its frame has a line.";
        Some(context.dead_part_finding(group, place, &why).help(help))
    });
    findings.collect()
}
