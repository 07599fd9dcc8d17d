//! The short report: the few things that a writer can do about their own pack, on one screen.

use rustc_hash::FxHashSet;

use super::{Chapter, Item, Section, View, assumed, coverage, failures, list, voices, write_next};
use crate::english::percent;

/// The items of both lists together.
const ITEMS: usize = 5;
const MOST_IN_A_LIST: usize = 3;

pub(super) const MORE: &str = "To see more, add --show all. For a page that you can browse, add --html report.html";

pub(super) fn chapters(view: &View) -> Vec<Chapter> {
    let look_at = shortened(look_at(view), view.top.unwrap_or(MOST_IN_A_LIST));
    let room = ITEMS.saturating_sub(look_at.lists[0].items.len()).min(MOST_IN_A_LIST);
    let look_at = Some(look_at).filter(|it| !it.lists[0].items.is_empty());
    look_at.into_iter().chain([shortened(to_write(view), view.top.unwrap_or(room)), figures(view)]).collect()
}

fn shortened(mut chapter: Chapter, length: usize) -> Chapter {
    chapter.lists.iter_mut().for_each(|list| list.shorten(length));
    chapter
}

/// What may be a mistake. The first of each kind comes before the second of any, so that no kind hides another.
fn look_at(view @ View { report, .. }: &View) -> Chapter {
    let unheard = report.coverage.set_pieces.topics.iter().filter(|it| it.figures.said == 0 && it.figures.alive > 0);
    let ignored = report.failures.unanswered.iter().chain(&report.failures.unreplied).filter(|it| it.own);
    let too_plain = report.voices.voices.iter().filter(|it| it.own && it.below_target);
    let overused = report.voices.overused_lines.iter().filter(|it| it.lines.group.figures.own);
    let kinds: [Vec<Item>; 6] = [
        coverage::dead_items(view).into_iter().flatten().collect(),
        assumed::in_short(&report.assumed.entries).into_iter().map(Item::from).collect(),
        unheard.map(|it| coverage::topic(it).into()).collect(),
        ignored.map(|it| failures::no_reply(view, it)).collect(),
        too_plain.map(|it| voices::too_few(it).into()).collect(),
        overused.take(1).map(|it| voices::overused(it).into()).collect(),
    ];
    let mut items = Vec::from_iter(kinds.into_iter().flat_map(|kind| kind.into_iter().enumerate()));
    items.sort_by_key(|(rank, _)| *rank);
    let lists = vec![list("", items.into_iter().map(|(_, item)| item))];
    Chapter { section: Section::All, title: "What to look at", summary: String::new(), lists }
}

/// One item for each pool and voice, as lines for one gap there often help the next.
fn to_write(view: &View) -> Chapter {
    let mut places = FxHashSet::default();
    let own = view.report.write_next.iter().filter(|it| it.own && places.insert((&it.pool, &it.voice)));
    let items = list("", own.map(|it| write_next::item(view, it)));
    let summary = match items.items[..] {
        [] => "Your own lines leave no gap. To see where the base could use more, add --show write-next.",
        _ => "New lines would help most in these places. For files to put them in, add --show write-next.",
    };
    Chapter {
        section: Section::WriteNext,
        title: "What to write next",
        summary: summary.to_owned(),
        lists: vec![items],
    }
}

fn figures(view @ View { report, .. }: &View) -> Chapter {
    let (repeats, drift) = (percent(report.repeat_rate), percent(report.drift.threads.drift));
    let summary = format!(
        "{} {} Of all that villagers say, {repeats} is a repeat. They change thread {drift} of the time.",
        coverage::chapter(view).summary,
        coverage::dead(view).summary
    );
    Chapter { section: Section::Coverage, title: "In figures", summary, lists: Vec::new() }
}
