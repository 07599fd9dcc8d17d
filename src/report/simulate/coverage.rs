//! The parts and set piece lines that were not said, and those that never can be.

use super::{Chapter, Item, Section, View, list};
use crate::english::{count, number, percent};
use crate::format::short_id;
use crate::simulate::assumed::Share;
use crate::simulate::coverage::{Coverage, DeadParts, Status, StatusCounts, TopicCoverage};

pub(super) const RULED_OUT: &str = "Your scenario rules this out.";

const SET_PIECE_LINE: &str = "set piece line";

pub(super) fn dead(view: &View) -> Chapter {
    let Coverage { dead, set_pieces, .. } = &view.report.coverage;
    let keys = |groups: &'_ [DeadParts], has_cause| {
        Vec::from_iter(groups.iter().filter(|it| it.cause.is_some() == has_cause).flat_map(|it| it.parts.clone()))
    };
    let ruled_out = [keys(dead, false), keys(&set_pieces.dead, false)].concat();
    let mut summary = match keys(dead, true).len() {
        0 if !ruled_out.is_empty() => "Without your scenario, none of your parts is dead.".to_owned(),
        0 => "None of your parts is dead.".to_owned(),
        dead => format!("No villager will ever say {} of your parts.", number(dead)),
    };
    if let dead @ 1.. = keys(&set_pieces.dead, true).len() {
        summary += &format!(" No villager will ever say {} of your set piece lines.", number(dead));
    }
    if !ruled_out.is_empty() {
        summary +=
            &format!(" Your scenario rules out {}, which this run counts as dead.", count(ruled_out.len(), "line"));
    }
    let [parts, set_pieces] = dead_items(view);
    let lists = vec![list("", parts), list("Set pieces", set_pieces), list("Ruled out by your scenario", ruled_out)];
    Chapter { section: Section::Dead, title: "Dead parts", summary, lists }
}

/// One for each cause: of parts, and of set piece lines.
pub(super) fn dead_items(view: &View) -> [Vec<Item>; 2] {
    let Coverage { dead, set_pieces, .. } = &view.report.coverage;
    [(dead, "dead part"), (&set_pieces.dead, "dead set piece line")].map(|(groups, noun)| {
        Vec::from_iter(groups.iter().filter_map(|group| {
            Some(Item {
                text: format!("{}: {}", count(group.parts.len(), noun), group.cause.as_ref()?),
                command: Some(("See how to fix it:", view.commands.explain(&group.parts[0]))),
                details: Vec::from_iter(group.place.clone().map(|place| ("The cause is at", place))),
            })
        }))
    })
}

pub(super) fn topic(topic: &TopicCoverage) -> String {
    let (said, alive) = (number(topic.figures.said), count(topic.figures.alive, SET_PIECE_LINE));
    format!("In the topic {}, villagers said {said} of {alive}.", short_id(&topic.topic))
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
    let topics = set_pieces.topics.iter().filter(|it| it.figures.said < it.figures.alive).map(topic);
    let lists = vec![
        list("Pools with parts that were not said", pools),
        list("Topics with set piece lines that were not said", topics),
        list("No example found", no_example),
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
