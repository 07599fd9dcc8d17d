//! The parts that the page's script can show.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::catalog::PartId;
use crate::format::short_id;
use crate::project::Analysis;
use crate::simulate::Summary;
use crate::simulate::summary::{PartFigures, Status, Unseen};

/// `Part` in the script.
#[derive(Serialize)]
pub(super) struct Part<'p> {
    key: &'p str,
    text: &'p str,
    pool: &'p str,
    voice: &'p str,
    marked: bool,
    verdict: &'static str,
    said: u64,
    repeats: u64,
    source: String,
    /// Why it is dead.
    #[serde(skip_serializing_if = "Option::is_none")]
    cause: Option<&'p str>,
}

/// The writer's parts, and those of the base that the dialogues hold.
pub(super) fn list<'p>(analysis: &'p Analysis, summary: &'p Summary) -> Vec<Part<'p>> {
    let (catalog, sources) = (&analysis.project.catalog, &analysis.project.sources);
    let causes: FxHashMap<_, _> =
        summary.dead.iter().flat_map(|group| group.parts.iter().map(|key| (key, group.cause.as_str()))).collect();
    let describe = |id: PartId, figures: Option<&PartFigures>| {
        let part = &catalog.parts[id];
        Part {
            key: &part.key,
            text: part.source(),
            pool: short_id(&catalog.pools[part.pool].id),
            voice: short_id(&catalog.voices[part.voice].id),
            marked: part.traits.marked,
            verdict: figures.map_or("base", verdict),
            said: figures.map_or(0, |it| it.said),
            repeats: figures.map_or(0, |it| it.repeats),
            source: sources.locate(&sources.key_place(&catalog.origin(part))),
            cause: causes.get(&part.key).copied(),
        }
    };
    let in_dialogues = summary.samples.iter().flat_map(|dialogue| &dialogue.lines).flat_map(|line| &line.parts);
    let others: BTreeSet<_> = in_dialogues
        .filter(|key| !summary.parts.contains_key(*key))
        .filter_map(|key| catalog.part_by_key(key))
        .collect();
    let own = summary.parts.values().map(|figures| describe(figures.id, Some(figures)));
    own.chain(others.into_iter().map(|id| describe(id, None))).collect()
}

fn verdict(figures: &PartFigures) -> &'static str {
    match (figures.status, figures.unseen) {
        (Status::Said, _) => "said",
        (Status::Dead, _) => "dead",
        (Status::Unseen, Some(Unseen::Rare)) => "rare",
        (Status::Unseen, _) => "unresolved",
    }
}
