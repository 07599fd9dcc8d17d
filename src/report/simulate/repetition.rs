//! What players hear again and again.

use super::{Chapter, Item, Section, View, list, per_100};
use crate::english::{count, percent};
use crate::format::short_id;
use crate::simulate::repetition::{REPEAT_WINDOW, RepeatedGroup, RepeatedPart, Repeats, Repetition};

pub(super) fn chapter(view: &View) -> Chapter {
    let Repetition { parts, pools, voices, set_pieces, topics, of_parts, of_set_pieces } = &view.report.repetition;
    let rate = percent(view.report.repeat_rate);
    let mut summary = format!("{rate} of the talk was already said in the last {REPEAT_WINDOW} conversations.");
    if of_parts.said > 0 && of_set_pieces.said > 0 {
        let [parts, set_pieces] = [of_parts, of_set_pieces].map(|it| percent(it.repeat_rate));
        summary += &format!(" For parts it is {parts}, and for set pieces {set_pieces}.");
    }
    summary.extend(pools.first().filter(|it| it.group.figures.repeats > 0).map(|it| {
        let whose = if it.group.figures.own { "Your" } else { "The base's" };
        format!(" {whose} lines repeat most in the pool {}.", short_id(&it.pool))
    }));
    summary.extend(
        topics
            .first()
            .filter(|it| it.figures.own && it.figures.repeats > 0)
            .map(|it| format!(" Your set pieces repeat most in the topic {}.", short_id(&it.topic))),
    );
    let topics = topics.iter().map(|it| {
        let lines = count(it.lines, "set piece line");
        format!("The topic {} has {lines} in use, said {}", short_id(&it.topic), how_often(&it.figures))
    });
    let pools = pools.iter().map(|it| {
        let kind = if it.marked { "marked part" } else { "plain part" };
        group(format!("The pool {} has {} in use", short_id(&it.pool), count(it.group.parts, kind)), &it.group)
    });
    let voices = voices.iter().map(|it| group(format!("Villagers use {}", count(it.parts, "part")), it));
    let lists = vec![
        list("The most repeated parts", parts.iter().map(line)),
        list("By pool", pools),
        list("By voice", voices),
        list("The most repeated set piece lines", set_pieces.iter().map(line)),
        list("By topic", topics),
    ];
    Chapter { section: Section::Repeats, title: "Repetition", summary, lists }
}

fn line(line: &RepeatedPart) -> Item {
    let text = format!("\"{}\" is said {}", line.text, how_often(&line.figures));
    Item { details: vec![("Its key:", line.part.clone())], ..text.into() }
}

fn group(start: String, group: &RepeatedGroup) -> String {
    let (voice, often) = (short_id(&group.voice), how_often(&group.figures));
    let gap =
        group.usual_gap.map(|gap| format!(" The same part usually comes back after {}.", count(gap, "conversation")));
    format!("{start} in the voice {voice}, said {often}{}", gap.unwrap_or_default())
}

fn how_often(figures: &Repeats) -> String {
    format!("{}. {} of those are repeats.", per_100(figures.per_100), percent(figures.repeat_rate))
}
