//! The parts that were not said, and those that never can be.

use super::{Chapter, Item, Section, View, list};
use crate::english::{count, number, percent};
use crate::format::short_id;
use crate::simulate::coverage::{Coverage, Status};

pub(super) const RULED_OUT: &str = "Your scenario rules this out.";

pub(super) fn dead(view: &View) -> Chapter {
    let Coverage { counts, dead, .. } = &view.report.coverage;
    let summary = match counts.dead {
        0 => "None of your parts is dead.".to_owned(),
        dead => format!("No villager will ever say {} of your parts.", number(dead)),
    };
    let items = dead.iter().map(|group| Item {
        text: format!("{}: {}", count(group.parts.len(), "part"), group.cause.as_deref().unwrap_or(RULED_OUT)),
        command: group.cause.as_ref().map(|_| ("See how to fix it:", view.commands.explain(&group.parts[0]))),
        details: Vec::from_iter(group.place.clone().map(|place| ("The cause is at", place))),
    });
    Chapter { section: Section::Dead, title: "Dead parts", summary, lists: vec![list("", 3, items)] }
}

pub(super) fn chapter(view: &View) -> Chapter {
    let Coverage { coverage, counts, parts, pools, .. } = &view.report.coverage;
    let (said, alive) = (number(counts.said), count(counts.all - counts.dead, "part"));
    let mut summary = format!("Villagers said {said} of your {alive} that can be said ({}).", percent(*coverage));
    for (has_example, parts) in [(true, counts.possible), (false, counts.no_example)] {
        summary.extend((parts > 0).then(|| format!(" {}: {}.", status(Status::Unseen { has_example }), number(parts))));
    }
    let no_example = parts.iter().filter(|(_, part)| part.status == Status::Unseen { has_example: false });
    let no_example = no_example.map(|(key, _)| Item {
        command: Some(("Search for longer:", view.commands.explain(key))),
        ..format!("A quick search found no conversation that says {key}.").into()
    });
    let pools = pools.iter().filter(|pool| pool.said < pool.alive).map(|it| {
        let (pool, said, alive) = (short_id(&it.pool), number(it.said), count(it.alive, "part"));
        format!("In the pool {pool}, villagers said {said} of {alive}.")
    });
    let lists = vec![list("Pools with parts that were not said", 2, pools), list("No example found", 1, no_example)];
    Chapter { section: Section::Coverage, title: "Coverage", summary, lists }
}

pub(super) fn status(status: Status) -> &'static str {
    match status {
        Status::Said => "Said",
        Status::Dead => "Dead",
        Status::Unseen { has_example: true } => "Not said, but possible",
        Status::Unseen { has_example: false } => "Not said; no example found",
    }
}
