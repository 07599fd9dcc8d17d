//! What the simulation took on trust.

use super::{Chapter, Item, Section, View, list};
use crate::catalog::Named;
use crate::english::{self, count, number, percent};
use crate::simulate::assumed::{Assumption, Kind, Share};

pub(super) fn chapter(view: &View) -> Chapter {
    let entries = &view.report.assumed.entries;
    let summary = match entries.len() {
        0 => "We had to assume nothing about your lines.".to_owned(),
        things => format!(
            "We had to assume {}: {}. If the game differs, players may not hear these lines.",
            count(things, "thing"),
            english::list(entries.iter().map(|it| &it.name), "and")
        ),
    };
    let items = entries.iter().map(|entry| Item {
        details: vec![("It is written at", entry.place.clone())],
        ..[what(entry), resting_on(entry)].concat().into()
    });
    Chapter { section: Section::Assumed, title: "Assumed", summary, lists: vec![list("", items)] }
}

/// All of it in a few words.
pub(super) fn in_short(entries: &[Assumption]) -> Option<String> {
    let (first, others) = entries.split_first()?;
    let mut text = format!("Assumed: {}", what(first));
    let names = english::list(others.iter().map(|it| &it.name), "and");
    text.extend((!others.is_empty()).then(|| format!(" We also assumed {names}.")));
    Some(text + " If the game differs, players may not hear some lines. To see which, add --show assumed.")
}

fn what(Assumption { kind, name, .. }: &Assumption) -> String {
    match kind {
        Kind::Name(Named::Memory) => format!("No outcome here leaves the memory {name}, so we made it up."),
        Kind::Name(Named::Performance | Named::Expression) => {
            format!("No pack here has the {} {name}. Without it, the villager shows nothing.", kind.noun())
        }
        Kind::Name(Named::NewMemory | Named::Quality) => {
            format!("The mod has no {} {name}, so we took it for your own.", kind.noun())
        }
        Kind::Guess if name == "evaluation" => {
            "Only the game knows a number in an evaluation, so we guessed it.".to_owned()
        }
        Kind::Guess => format!("Only the game can work out the test {name}, so we guessed."),
        Kind::Name(_) | Kind::PhenoName(_) => format!("No pack here has the {} {name}, so we made it up.", kind.noun()),
    }
}

fn resting_on(entry: &Assumption) -> String {
    match entry.lines().count() {
        0 => String::new(),
        lines => format!(" It is needed for {}: {}.", count(lines, "line"), english::list(entry.lines(), "and")),
    }
}

/// What follows the coverage, if it leans on assumptions.
pub(super) fn beside_coverage(&Share { said, coverage_without }: &Share) -> Option<String> {
    let (parts, without) = (number(said), percent(coverage_without));
    (said > 0)
        .then(|| format!(" Said only because of what we assumed: {parts}. Without those, the coverage is {without}."))
}
