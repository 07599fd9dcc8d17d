//! The parts that the page's script can show.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;
use serde_json::{Value, json};

use crate::catalog::PartId;
use crate::format::short_id;
use crate::project::Analysis;
use crate::report::simulate::coverage::{RULED_OUT, status};
use crate::simulate::Report;
use crate::simulate::coverage::{Coverage, PartFigures};

/// The writer's parts, and those of the base that the dialogues hold. Each is a `Part` in the script.
pub(super) fn list(analysis: &Analysis, report: &Report) -> Vec<Value> {
    let (catalog, sources) = (&analysis.project.catalog, &analysis.project.sources);
    let Coverage { parts, dead, .. } = &report.coverage;
    let causes = dead.iter().flat_map(|it| it.parts.iter().map(|key| (key, it.cause.as_deref().unwrap_or(RULED_OUT))));
    let causes = FxHashMap::from_iter(causes);
    let describe = |id: PartId, figures: Option<&PartFigures>| {
        let part = &catalog.parts[id];
        json!({
            "key": part.key,
            "text": part.source(),
            "pool": short_id(&catalog.pools[part.pool].id),
            "voice": short_id(&catalog.voices[part.voice].id),
            "marked": part.traits.marked,
            "status": figures.map_or("base", |it| status(it.status)),
            "said": figures.map_or(0, |it| it.said),
            "repeats": figures.map_or(0, |it| it.repeats),
            "source": sources.locate(&sources.key_place(&catalog.origin(part))),
            "cause": causes.get(&part.key),
        })
    };
    let said = report.samples.iter().flat_map(|dialogue| &dialogue.lines).flat_map(|line| &line.parts);
    let others =
        BTreeSet::from_iter(said.filter(|it| !parts.contains_key(*it)).filter_map(|it| catalog.part_by_key(it)));
    let own = parts.values().map(|figures| describe(figures.id, Some(figures)));
    own.chain(others.into_iter().map(|id| describe(id, None))).collect()
}
