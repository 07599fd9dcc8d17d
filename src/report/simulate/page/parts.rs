//! The parts and set piece lines that the page's script can show.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;
use serde_json::{Value, json};

use crate::catalog::{Catalog, Sayable};
use crate::english;
use crate::format::short_id;
use crate::project::Analysis;
use crate::report::simulate::coverage::{RULED_OUT, status};
use crate::simulate::Report;
use crate::simulate::coverage::{Coverage, PartFigures};

/// The writer's lines, and those of the base that the dialogues hold. Each is a `Part` in the script.
pub(super) fn list(analysis: &Analysis, report: &Report) -> Vec<Value> {
    let (catalog, sources) = (&analysis.project.catalog, &analysis.project.sources);
    let coverage @ Coverage { dead, set_pieces, .. } = &report.coverage;
    let causes = dead.iter().chain(&set_pieces.dead);
    let causes = causes.flat_map(|it| it.parts.iter().map(|key| (&**key, it.cause.as_deref().unwrap_or(RULED_OUT))));
    let causes = FxHashMap::from_iter(causes);
    let mut assumed = FxHashMap::<&str, Vec<String>>::default();
    for entry in &report.assumed.entries {
        let words = format!("the {} {}", entry.kind.noun(), entry.name);
        entry.lines().for_each(|key| assumed.entry(key).or_default().push(words.clone()));
    }
    let describe = |id: Sayable, figures: Option<&PartFigures>| {
        let (groups, about) = placing(catalog, id);
        json!({
            "key": catalog.key(id),
            "text": catalog.english(id),
            "groups": groups,
            "about": about,
            "status": figures.map_or("base", |it| status(it.status)),
            "said": figures.map_or(0, |it| it.said),
            "repeats": figures.map_or(0, |it| it.repeats),
            "source": sources.locate(&sources.key_place(&catalog.entry_origin(id))),
            "cause": causes.get(catalog.key(id)),
            "assumed": assumed.get(catalog.key(id)).map(|all| english::list(all, "and")),
        })
    };
    let lines = report.samples.iter().flat_map(|dialogue| &dialogue.lines);
    let said = lines.flat_map(|line| line.parts.iter().chain(&line.set_piece));
    let others = said.filter(|key| !coverage.parts.contains_key(*key) && !set_pieces.lines.contains_key(*key));
    let others = BTreeSet::from_iter(others.filter_map(|key| catalog.sayable_by_key(key)));
    let own = coverage.all().map(|(_, figures)| describe(figures.id, Some(figures)));
    own.chain(others.into_iter().map(|id| describe(id, None))).collect()
}

/// The tiles of the page that a line belongs to, and the fields that say where it stands.
fn placing(catalog: &Catalog, id: Sayable) -> (Vec<String>, Value) {
    match id {
        Sayable::Part(part) => {
            let part = &catalog.parts[part];
            let (pool, voice) = (short_id(&catalog.pools[part.pool].id), short_id(&catalog.voices[part.voice].id));
            let kind = if part.traits.marked { "marked" } else { "plain" };
            (vec![pool.to_owned()], json!({ "Pool": pool, "Voice": format!("{voice}, {kind}") }))
        }
        Sayable::SetPiece(line) => {
            let (line, name) = (&catalog.set_pieces[line], |id| short_id(catalog.name(catalog.topics[id].id)));
            let turns = line.listings.iter().map(|it| {
                format!("the turn \"{}\" of {}", catalog.topics[it.topic].turns[it.turn].name, name(it.topic))
            });
            let groups = line.topics().map(|id| topic_tile(catalog.name(catalog.topics[id].id)));
            (groups.collect(), json!({ "Set piece": english::list(turns, "and") }))
        }
    }
}

/// A topic may have the same id as a pool.
pub(super) fn topic_tile(id: &str) -> String {
    format!("topic {}", short_id(id))
}
