//! What to write next.

use serde_json::{Value, json};

use super::{Chapter, Section, View, list, per_100};
use crate::english;
use crate::format::{Family, short_id};
use crate::simulate::write_next::{Advice, GapKind};

pub(super) fn chapter(view: &View) -> Chapter {
    let advice = &view.report.write_next;
    let summary = match advice.first() {
        None => "This run found no place that needs more lines.",
        Some(first) if first.own => "New lines would help most in these places.",
        Some(_) => "Your own lines leave no gap. These gaps are in the base, and you can fill them too.",
    };
    let items = advice.iter().map(|advice| {
        let mut item = view.with_seed(format!("{} {}", what(advice), why(advice)), &advice.seed);
        item.details.extend(advice.example.clone().map(|key| ("A line that is said there now:", key)));
        item.details.push(("A file to put your lines in:", line_file(advice).to_string()));
        item
    });
    let lists = vec![list("", 3, items)];
    Chapter { section: Section::WriteNext, title: "What to write next", summary: summary.to_owned(), lists }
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

/// A line file that lacks only the lines.
fn line_file(Advice { pool, voice, marked, conditions, effects, .. }: &Advice) -> Value {
    let mut file = json!({ "schema": Family::Line.schema_id(), "pool": pool, "voice": voice, "marked": marked });
    conditions.iter().chain(effects).for_each(|(field, value)| file[field] = value.clone());
    file["lines"] = json!({});
    file
}
