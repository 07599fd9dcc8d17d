use crate::lint::prelude::*;

rule! {
    /// A pool file belongs to a pool that has no lines, so its fields do nothing. The file's namespace and name make
    /// the pool's id. But in a line file, a `pool` without a namespace means `townstead:`.
    ///
    /// ```json data/mypack/dialogue_pool/greeting.json
    /// { "schema": "townstead:dialogue_pool/v1", "stages": "adult" }
    /// ```
    ///
    /// Write the pool's full id in your line files (here `mypack:greeting`). For lines in one of the mod's pools, put
    /// the shared fields at the top of the line file.
    "unused-pool-file", Warning, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let (catalog, frames) = (&context.catalog, context.catalog.frames_by_pool());
    let has_lines = |pool: &crate::catalog::Pool| pool.parts.iter().any(|&id| !catalog.parts[id].is_empty());
    // A frame that draws from a pool with no lines has a finding of its own.
    let unused = catalog.pools.entries().filter(|(id, pool)| !has_lines(pool) && frames[*id].is_empty());
    let findings = unused.filter_map(|(_, pool)| {
        let (id, origin) = (&pool.id, &catalog.documents.pools[pool.document?].origin);
        if !context.is_own(origin) || context.may_be_unloaded(&[Family::Line], id) {
            return None;
        }
        let near = nearest(id, catalog.pools.iter().filter(|it| has_lines(it)).map(|it| it.id.as_str()));
        let found = context.finding(origin, format!("This file does nothing, because the pool {id} has no lines."));
        let found = found.help(format!("Write \"pool\": \"{id}\" in a line file, or delete this file."));
        Some(
            found.maybe_help(near.map(|it| format!("The pool {it} has lines, but this file's path does not name it."))),
        )
    });
    findings.collect()
}
