use crate::catalog::{PoolId, Slot};
use crate::engine::SlotSource;
use crate::format::is_valid_id;
use crate::lint::prelude::*;

rule! {
    /// A frame's slot, or an encounter's `bridge_pool`, names a pool that has no lines. Whenever the game needs that
    /// pool, the villager says nothing.
    ///
    /// ```json data/mypack/dialogue_frame/hello.json
    /// { "schema": "townstead:dialogue_frame/v1", "frames": [{ "move": "greet", "slots": ["greetings"] }] }
    /// ```
    ///
    /// Correct the name (here `greeting`), or write lines for the pool. A name without a namespace means `townstead:`,
    /// so write your own pools in full, like `mypack:hello`.
    "empty-pool", Error, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let catalog = &context.catalog;
    let in_frames = catalog.frames.iter().filter(|frame| context.is_own(&frame.origin)).flat_map(|frame| {
        frame.slots.iter().enumerate().filter_map(|(index, slot)| match *slot {
            Slot::Pool(pool, _) if catalog.pools[pool].parts.is_empty() => {
                Some((frame.origin.key("slots").item(index), pool, frame.pools().collect()))
            }
            _ => None,
        })
    });
    let bridges =
        catalog.encounters.iter().filter_map(|it| Some((it.origin.key("bridge_pool"), it.bridge?, Vec::new())));
    let findings = in_frames.chain(bridges).filter_map(|(origin, pool, beside): (_, PoolId, Vec<_>)| {
        let id = &catalog.pools[pool].id;
        let is_unloaded = || context.may_be_unloaded(&[Family::Line, Family::Pool], id);
        if !catalog.pools[pool].parts.is_empty() || !is_valid_id(id) || is_unloaded() {
            return None;
        }
        let with_lines = || catalog.pools.iter().filter(|pool| !pool.parts.is_empty()).map(|pool| short_id(&pool.id));
        let meant = nearest(short_id(id), with_lines());
        let dead = dead_of(context, |cause| match cause {
            Cause::Unfinishable { later, .. } => *later == SlotSource::Pool(pool),
            Cause::UnreachedPool(other) => beside.contains(other),
            Cause::UnusedPool(other) => meant == Some(short_id(&catalog.pools[*other].id)),
            _ => false,
        });
        let add = format!("Add a file under dialogue_line/ with \"pool\": \"{}\".", short_id(id));
        let found = context.finding(&origin, format!("The pool {id} has no lines.")).explains_dead(dead);
        let found = found.outcome("Villagers say nothing when the game needs this pool.");
        // The lines are there, in a file that leaves out the namespace.
        let mut files = own_names(context, NameKind::Pool).filter(|it| it.field == "pool");
        if let Some(bare) = files.find(|it| it.text == id_path(id)) {
            let found = found.related(bare.place(context), "this has no namespace");
            let path = &context.sources.file(bare.origin.file).path;
            return Some(found.help(format!("In {path}, write \"pool\": \"{id}\".")));
        }
        Some(found.help(did_you_mean(short_id(id), with_lines()).unwrap_or(add.into())))
    });
    findings.collect()
}
