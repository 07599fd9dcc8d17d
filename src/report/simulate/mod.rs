//! The formats of `simulate`. Each feature has a file that puts it into words, as a [`Chapter`] for any layout.

mod assumed;
mod awkward;
mod coverage;
mod drift;
mod failures;
mod human;
mod markdown;
mod overview;
mod page;
mod repetition;
mod voices;
mod write_next;

use serde::Serialize;

pub(super) use failures::failed_step;
pub use page::{hosted_page, page};

use super::check::base_note;
use super::command::Commands;
use crate::english::{count, number, percent};
use crate::simulate::gates::Gate;
use crate::simulate::{Report, Seen};

/// How a run is printed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Format {
    /// A short report that starts with what to do next
    Human,
    /// Every figure, for a script
    Json,
    /// For a comment on a pull request
    Markdown,
}

/// A part of the report.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub enum Section {
    /// Where new lines would help most
    WriteNext,
    /// Whether each voice has enough marked lines
    Voices,
    /// Parts that can never be said
    Dead,
    /// Parts that were not said in this run
    Coverage,
    /// Names that nothing defines, and the lines that rest on them
    Assumed,
    /// The lines that players hear again and again
    Repeats,
    /// Where villagers do not stay on the subject
    Drift,
    /// Where a villager has no line to say
    Failures,
    /// Awkward moments, such as a greeting that is not returned
    #[cfg_attr(feature = "cli", value(name = "coherence", alias = "awkward"))]
    Awkward,
    /// All of these
    All,
}

/// A run, and what the user wants to see of it.
#[derive(Clone, Copy)]
pub struct View<'v> {
    pub report: &'v Report,
    pub commands: &'v Commands,
    /// With none, the format chooses.
    pub sections: &'v [Section],
    /// The most items in each list; with none, the format chooses.
    pub top: Option<usize>,
}

#[derive(Serialize)]
struct Chapter {
    section: Section,
    title: &'static str,
    summary: String,
    lists: Vec<List>,
}

#[derive(Serialize)]
struct List {
    /// It may be empty.
    title: &'static str,
    items: Vec<Item>,
    has_more: bool,
}

#[derive(Default, Serialize)]
struct Item {
    text: String,
    /// Each is some words, and then text to copy.
    command: Option<(&'static str, String)>,
    details: Vec<(&'static str, String)>,
}

impl From<String> for Item {
    fn from(text: String) -> Self {
        Self { text, ..Self::default() }
    }
}

fn list(title: &'static str, items: impl IntoIterator<Item: Into<Item>>) -> List {
    List { title, items: items.into_iter().map(Into::into).collect(), has_more: false }
}

impl List {
    fn shorten(&mut self, length: usize) {
        self.has_more = self.items.len() > length;
        self.items.truncate(length);
    }
}

impl View<'_> {
    pub fn render(&self, format: Format) -> String {
        match format {
            Format::Human => human::render(self),
            Format::Json => super::json::document(self.report),
            Format::Markdown => markdown::render(self),
        }
    }

    /// `room` gives the length of a list, unless the user has.
    fn chapters(&self, room: impl Fn(&List) -> usize) -> Vec<Chapter> {
        let first = [write_next::chapter, voices::chapter, coverage::dead, coverage::chapter, assumed::chapter];
        let all = first.into_iter().chain([repetition::chapter, drift::chapter, failures::chapter, awkward::chapter]);
        let mut chapters = Vec::from_iter(all.map(|chapter| chapter(self)));
        let wants = |section| self.sections.is_empty() || self.sections.contains(&section);
        chapters.retain(|chapter| wants(Section::All) || wants(chapter.section));
        if self.report.assumed.entries.is_empty() && !self.sections.contains(&Section::Assumed) {
            chapters.retain(|chapter| chapter.section != Section::Assumed);
        }
        for list in chapters.iter_mut().flat_map(|chapter| &mut chapter.lists) {
            list.shorten(self.top.unwrap_or(room(list)));
        }
        chapters.iter_mut().for_each(|chapter| chapter.lists.retain(|list| !list.items.is_empty()));
        chapters
    }

    /// The short report, or the chosen sections with so many items in each list.
    fn printed_chapters(&self, items: usize) -> Vec<Chapter> {
        if self.sections.is_empty() { overview::chapters(self) } else { self.chapters(|_| items) }
    }

    /// The summary of a section whose figures come from the detailed sample.
    fn of_detailed_sample(&self, summary: &str) -> String {
        match self.report.detailed_conversations {
            all if all == self.report.conversations => summary.to_owned(),
            first => format!("{summary} This section counts only the first {}.", count(first, "conversation")),
        }
    }

    fn with_seed(&self, text: String, seed: &str) -> Item {
        Item { command: Some(("See it happen:", self.commands.replay(seed))), ..text.into() }
    }

    /// `what` follows "12 times, ".
    fn seen<T>(&self, seen: &Seen<T>, what: String) -> Item {
        let base = if seen.own { "" } else { " This is in the base, so it is not your mistake." };
        self.with_seed(format!("{}, {what}{base}", count(seen.count, "time")), &seen.seed)
    }

    fn introduction(&self) -> [String; 3] {
        let Report { conversations, villages, totals, seed, base, .. } = self.report;
        let [conversations, villages, lines] =
            [count(*conversations, "conversation"), count(*villages, "village"), count(totals.lines, "line")];
        [
            format!("Simulated {conversations} in {villages}, with seed {seed}. Villagers said {lines}."),
            base_note(base),
            "The villages are our model, not the game's, so the figures are estimates.".to_owned(),
        ]
    }
}

fn gate(gate: &Gate) -> String {
    let verdict = if gate.passed { "passed" } else { "FAILED" };
    if let Some(on) = &gate.on {
        return format!("A limit {verdict}. {}", on.words);
    }
    let [limit, value] = [gate.limit, gate.value].map(|it| if gate.is_share { percent(it) } else { number(it as u64) });
    format!("The gate --{} {limit} {verdict}. This run has {value}.", gate.name)
}

/// A rate, which never rounds down to nothing.
fn per_100(times: f64) -> String {
    format!("about {:.*} times in 100 conversations", usize::from(times < 2.0), times.max(0.1))
}
