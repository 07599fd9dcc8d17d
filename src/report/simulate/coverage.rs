//! The parts and set piece lines that were not said, and those that never can be.

use super::{Chapter, Item, Section, View, list};
use crate::english::{count, number, percent};
use crate::format::short_id;
use crate::simulate::assumed::Share;
use crate::simulate::coverage::{Coverage, DeadParts, Status, StatusCounts};

pub(super) const RULED_OUT: &str = "Your scenario rules this out.";

const SET_PIECE_LINE: &str = "set piece line";

pub(super) fn dead(view: &View) -> Chapter {
    let Coverage { counts, dead, set_pieces, .. } = &view.report.coverage;
    let mut summary = match counts.dead {
        0 => "None of your parts is dead.".to_owned(),
        dead => format!("No villager will ever say {} of your parts.", number(dead)),
    };
    if let dead @ 1.. = set_pieces.counts.dead {
        summary += &format!(" No villager will ever say {} of your set piece lines.", number(dead));
    }
    let items = |groups: &[DeadParts], noun| {
        Vec::from_iter(groups.iter().map(|group| Item {
            text: format!("{}: {}", count(group.parts.len(), noun), group.cause.as_deref().unwrap_or(RULED_OUT)),
            command: group.cause.as_ref().map(|_| ("See how to fix it:", view.commands.explain(&group.parts[0]))),
            details: Vec::from_iter(group.place.clone().map(|place| ("The cause is at", place))),
        }))
    };
    let lists = vec![list("", 3, items(dead, "part")), list("Set pieces", 2, items(&set_pieces.dead, SET_PIECE_LINE))];
    Chapter { section: Section::Dead, title: "Dead parts", summary, lists }
}

pub(super) fn chapter(view: &View) -> Chapter {
    let all @ Coverage { coverage, counts, pools, set_pieces, .. } = &view.report.coverage;
    let (has_set_pieces, assumed) = (set_pieces.counts.all > 0, &view.report.assumed.said);
    let summaries = [
        (counts.all > 0 || !has_set_pieces).then(|| summary(counts, *coverage, &assumed.parts, "part")),
        has_set_pieces.then(|| summary(&set_pieces.counts, set_pieces.coverage, &assumed.set_pieces, SET_PIECE_LINE)),
    ];
    let no_example = all.all().filter(|(_, part)| part.status == Status::Unseen { has_example: false });
    let no_example = no_example.map(|(key, _)| Item {
        command: Some(("Search for longer:", view.commands.explain(key))),
        ..format!("A quick search found no conversation that says {key}.").into()
    });
    let pools = pools.iter().filter(|it| it.figures.said < it.figures.alive).map(|it| {
        let (pool, said, alive) = (short_id(&it.pool), number(it.figures.said), count(it.figures.alive, "part"));
        format!("In the pool {pool}, villagers said {said} of {alive}.")
    });
    let topics = set_pieces.topics.iter().filter(|it| it.figures.said < it.figures.alive).map(|it| {
        let (said, alive) = (number(it.figures.said), count(it.figures.alive, SET_PIECE_LINE));
        format!("In the topic {}, villagers said {said} of {alive}.", short_id(&it.topic))
    });
    let lists = vec![
        list("Pools with parts that were not said", 2, pools),
        list("Topics with set piece lines that were not said", 2, topics),
        list("No example found", 1, no_example),
    ];
    let summary = Vec::from_iter(summaries.into_iter().flatten()).join(" ");
    Chapter { section: Section::Coverage, title: "Coverage", summary, lists }
}

fn summary(counts: &StatusCounts, coverage: f64, assumed: &Share, noun: &str) -> String {
    let (said, alive) = (number(counts.said), count(counts.all - counts.dead, noun));
    let mut summary = format!("Villagers said {said} of your {alive} that can be said ({}).", percent(coverage));
    summary.extend(super::assumed::beside_coverage(assumed));
    for (has_example, parts) in [(true, counts.possible), (false, counts.no_example)] {
        summary.extend((parts > 0).then(|| format!(" {}: {}.", status(Status::Unseen { has_example }), number(parts))));
    }
    summary
}

pub(super) fn status(status: Status) -> &'static str {
    match status {
        Status::Said => "Said",
        Status::Dead => "Dead",
        Status::Unseen { has_example: true } => "Not said, but possible",
        Status::Unseen { has_example: false } => "Not said; no example found",
    }
}
