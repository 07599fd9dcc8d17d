use crate::lint::prelude::*;

rule! {
    /// A pool file for a pool that has no lines, so nothing inherits its fields. The file's namespace and name are the
    /// pool's id, while a bare `pool` in a line file means `townstead:`.
    ///
    /// ```json data/mypack/dialogue_pool/greeting.json
    /// { "schema": "townstead:dialogue_pool/v1", "stages": "adult" }
    /// ```
    ///
    /// Name the pool in full in your line files (`mypack:greeting`). For lines in one of the mod's pools, put the
    /// shared fields at the top of the line file.
    "unused-pool-file", Warning, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let (catalog, frames) = (&context.catalog, context.catalog.frames_by_pool());
    let has_lines = |pool: &crate::catalog::Pool| pool.parts.iter().any(|&id| !catalog.parts[id].is_empty());
    // A frame that draws from a pool with no lines has a finding of its own.
    let findings = catalog.pools.entries().filter(|(id, pool)| !has_lines(pool) && frames[*id].is_empty()).filter_map(
        |(_, pool)| {
            let origin = &catalog.documents.pools[pool.document?].origin;
            if !context.is_own(origin) || context.may_be_unloaded(&[Family::Line], &pool.id) {
                return None;
            }
            let help = match nearest(&pool.id, catalog.pools.iter().filter(|it| has_lines(it)).map(|it| it.id.as_str()))
            {
                Some(meant) => format!("the file's path is the pool's id, and there are lines in {meant}"),
                None => format!("write \"pool\": \"{}\" in a line file, or delete this one", pool.id),
            };
            Some(
                Diagnostic::new(
                    context.at(origin),
                    format!("this file does nothing: the pool {} has no lines", pool.id),
                )
                .help(help),
            )
        },
    );
    findings.collect()
}
