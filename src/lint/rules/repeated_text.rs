use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::catalog::{PartId, ResolvedFields};
use crate::lint::prelude::*;

rule! {
    /// A pool has the same text twice, and one copy can be said whenever the other can. The game avoids repeats by
    /// looking at ids, so players may hear the text twice in a row. The same is true of two keys in one turn of a set
    /// piece.
    ///
    /// ```json data/mypack/dialogue_line/hello.json
    /// { "schema": "townstead:dialogue_line/v1", "pool": "greeting", "lines": { "hail": "Hail!", "hail_again": "Hail!" } }
    /// ```
    ///
    /// Change the words of one. Or delete it, and raise the other's `weight`.
    "repeated-text", Note, check
}

/// How many earlier copies of a text a line is compared with.
const COPIES_KEPT: usize = 8;

fn check(context: &Context) -> Vec<Diagnostic> {
    let (catalog, mut copies, mut findings) =
        (&context.catalog, FxHashMap::<_, SmallVec<[PartId; 4]>>::default(), Vec::new());
    // The built-in base's sentences are not the mod's.
    let is_heard = |file| !context.sources.is_base(file) || !context.sources.has_built_in_base();
    let parts = catalog.pools.iter().flat_map(|pool| &pool.parts).map(|&id| (id, &catalog.parts[id]));
    let mut pool = None;
    for (id, part) in parts.filter(|(id, part)| !part.is_empty() && is_heard(part.file) && !context.proof.is_dead(*id))
    {
        if pool.replace(part.pool) != Some(part.pool) {
            copies = FxHashMap::default();
        }
        let earlier = copies.entry((part.voice, part.traits.answers, part.source())).or_default();
        let overlaps = |other: &&PartId| {
            let other = &catalog.parts[**other].traits;
            covers(other, &part.traits) || covers(&part.traits, other)
        };
        if let Some(&first) = earlier.iter().find(overlaps) {
            let (own, other) = if context.sources.is_own(part.file) { (id, first) } else { (first, id) };
            let message = "Players may hear this twice in a row, because its pool has the same text twice.";
            let found = Diagnostic::new(context.at_text(&catalog.parts[own]), message);
            let found = found.related(context.at_text(&catalog.parts[other]), "the other copy").about([own]);
            findings.push(found.help("Change the words of one. Or delete it, and raise the other's \"weight\"."));
        } else if earlier.len() < COPIES_KEPT {
            earlier.push(id);
        }
    }
    findings.extend(of_set_pieces(context));
    findings
}

fn of_set_pieces(context: &Context) -> impl Iterator<Item = Diagnostic> {
    let catalog = &context.catalog;
    let turns = catalog.topics.iter().filter(|topic| context.is_own(&topic.origin)).flat_map(|topic| &topic.turns);
    turns.flat_map(move |turn| {
        let mut copies = FxHashMap::default();
        turn.lines.iter().filter(|&&line| !context.proof.is_dead(line)).filter_map(move |&line| {
            let text = Some(catalog.english(line.into())).filter(|text| !text.trim().is_empty())?;
            // One key that is listed twice is the only way to give a line more weight.
            let first = Some(*copies.entry(text).or_insert(line)).filter(|&first| first != line)?;
            let message = "Players may hear this twice in a row, because its turn has the same text twice.";
            let found = context.finding(&catalog.entry_origin(line.into()), message).about([line]);
            let found = found.related(context.at(&catalog.entry_origin(first.into())), "the other copy");
            Some(found.help("Change the words of one, or remove its key from the turn."))
        })
    })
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
