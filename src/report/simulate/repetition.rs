//! What players hear again and again.

use super::{Chapter, Item, Section, View, list, per_100};
use crate::english::{count, percent};
use crate::format::short_id;
use crate::simulate::repetition::{REPEAT_WINDOW, RepeatedGroup, Repeats, Repetition};

pub(super) fn chapter(view: &View) -> Chapter {
    let (Repetition { parts, pools, voices }, rate) = (&view.report.repetition, percent(view.report.repeat_rate));
    let mut summary = format!("{rate} of the talk was already said in the last {REPEAT_WINDOW} conversations.");
    summary.extend(pools.first().filter(|it| it.group.figures.repeats > 0).map(|it| {
        let whose = if it.group.figures.own { "Your" } else { "The base's" };
        format!(" {whose} lines repeat most in the pool {}.", short_id(&it.pool))
    }));
    let parts = parts.iter().map(|it| Item {
        details: vec![("Its key:", it.part.clone())],
        ..format!("\"{}\" is said {}", it.text, how_often(&it.figures)).into()
    });
    let pools = pools.iter().map(|it| {
        let kind = if it.marked { "marked part" } else { "plain part" };
        group(format!("The pool {} has {} in use", short_id(&it.pool), count(it.group.parts, kind)), &it.group)
    });
    let voices = voices.iter().map(|it| group(format!("Villagers use {}", count(it.parts, "part")), it));
    let lists = vec![list("The most repeated parts", 0, parts), list("By pool", 0, pools), list("By voice", 0, voices)];
    Chapter { section: Section::Repeats, title: "Repetition", summary, lists }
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
