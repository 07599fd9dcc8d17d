use rustc_hash::FxHashMap;

use crate::catalog::{PartId, ResolvedFields};
use crate::lint::prelude::*;

rule! {
    /// The same text twice in a pool, where one copy can be said whenever the other can. The game keeps repeats apart
    /// by id, so players may hear it twice running.
    ///
    /// ```json data/mypack/dialogue_line/hello.json
    /// { "schema": "townstead:dialogue_line/v1", "pool": "greeting", "lines": { "hail": "Hail!", "hail_again": "Hail!" } }
    /// ```
    ///
    /// Reword one, or delete it and raise the other's `weight`.
    "repeated-text", Note, check
}

/// How many earlier copies of a text a line is compared with.
const COPIES_KEPT: usize = 8;

fn check(context: &Context) -> Vec<Diagnostic> {
    let (catalog, mut copies, mut findings) = (&context.catalog, FxHashMap::<_, Vec<PartId>>::default(), Vec::new());
    // The built-in base's sentences are not the mod's.
    let is_heard = |file| !context.sources.is_base(file) || !crate::lint::support::texts::has_built_in_base(context);
    for (id, part) in catalog.spoken_parts().filter(|(id, part)| is_heard(part.file) && !context.proof.is_dead(*id)) {
        let earlier = copies.entry((part.pool, part.voice, part.traits.answers, part.source())).or_default();
        let overlaps = |other: &&PartId| {
            let other = &catalog.parts[**other].traits;
            covers(other, &part.traits) || covers(&part.traits, other)
        };
        if let Some(&first) = earlier.iter().find(overlaps) {
            let (own, other) = if context.sources.is_own(part.file) { (id, first) } else { (first, id) };
            let found = Diagnostic::new(context.at_text(&catalog.parts[own]), "this pool has the same text twice");
            let found = found.related(context.at_text(&catalog.parts[other]), "the other copy").about([own]);
            findings.push(found.help("reword one, or delete it and raise the other's \"weight\""));
        } else if earlier.len() < COPIES_KEPT {
            earlier.push(id);
        }
    }
    findings
}

/// Whether `wide` does the same as `narrow` and has no condition that `narrow` lacks.
fn covers(wide: &ResolvedFields, narrow: &ResolvedFields) -> bool {
    macro_rules! absent_or_equal {
        ($($field:ident)*) => { $((wide.$field.is_empty() || wide.$field == narrow.$field))&&* };
    }
    absent_or_equal!(state persp variants registers not_registers valence provenance stages personalities requires)
        && (wide.subjects.0.is_none() || wide.subjects == narrow.subjects)
        && (wide.gate.is_none() || wide.gate == narrow.gate)
        && wide.min_lines <= narrow.min_lines
        && (wide.asks, &wide.responds, wide.stance, wide.thread)
            == (narrow.asks, &narrow.responds, narrow.stance, narrow.thread)
}
