//! What to write next.

use super::{Chapter, Item, Section, View, list, per_100};
use crate::english;
use crate::format::short_id;
use crate::simulate::write_next::{Advice, GapKind};

pub(super) fn chapter(view: &View) -> Chapter {
    let advice = &view.report.write_next;
    let summary = match advice.first() {
        None => "This run found no place that needs more lines.",
        Some(first) if first.own => "New lines would help most in these places.",
        Some(_) => "Your own lines leave no gap. These gaps are in the base, and you can fill them too.",
    };
    let lists = vec![list("", advice.iter().map(|it| item(view, it)))];
    Chapter {
        section: Section::WriteNext,
        title: "What to write next",
        summary: view.of_detailed_sample(summary),
        lists,
    }
}

pub(super) fn item(view: &View, advice: &Advice) -> Item {
    let mut item = view.with_seed(format!("{} {}", what(advice), why(advice)), &advice.seed);
    item.details.extend(advice.example.clone().map(|key| ("A line that is said there now:", key)));
    item.details.push(("A file to put your lines in:", advice.line_file().to_string()));
    item
}

fn what(advice: &Advice) -> String {
    let conditions = advice.conditions.iter().map(|(field, value)| format!("\"{field}\": {value}"));
    let fields = Vec::from_iter(advice.marked.then(|| "\"marked\": true".to_owned()).into_iter().chain(conditions));
    let with = if fields.is_empty() { String::new() } else { format!(", with {}", english::list(fields, "and")) };
    let (pool, voice) = (short_id(&advice.pool), short_id(&advice.voice));
    format!("Add {} lines to the pool {pool}, in the voice {voice}{with}.", advice.add)
}

fn why(advice: &Advice) -> String {
    let (often, fitting) = (per_100(advice.per_100), advice.eligible.round());
    match advice.problem {
        GapKind::FailedSteps => format!("No line fits there now, so a villager stays silent {often}."),
        GapKind::ForcedDrift => format!("No line there has that thread, so villagers change the subject {often}."),
        GapKind::MissedFlavor => format!("No marked line fits there now, so a plain one is said instead {often}."),
        GapKind::Repeats => format!("Villagers have only {fitting} to choose from, so players hear a repeat {often}."),
    }
}
