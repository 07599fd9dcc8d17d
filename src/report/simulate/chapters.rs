//! A run as headlines and lists, ready for any layout.

use serde::Serialize;

use super::{Report, sentences};
use crate::english::percent;
use crate::english::{count, number};
use crate::format::short_id;
use crate::simulate::summary::LeftHanging;

const SEED: &str = "Seed";

/// A part of the report.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub enum Section {
    /// Where new lines would help most
    WriteNext,
    /// The flavor that each voice asks for, and gets
    Voices,
    /// Parts that can never be said
    Dead,
    /// The pools with unsaid parts
    Coverage,
    /// What wears out first
    Repeats,
    /// Where the thread is lost
    Drift,
    /// Failed steps, and questions left hanging
    Failures,
    /// Talk that reads oddly
    Coherence,
    /// All of these
    All,
}

#[derive(Serialize)]
pub(super) struct Chapter {
    pub section: Section,
    pub title: &'static str,
    pub headline: String,
    /// The first is the one that matters most. Any may be empty.
    pub lists: Vec<List>,
}

#[derive(Serialize)]
pub(super) struct List {
    /// For the figure, the words and the reference.
    pub head: [&'static str; 3],
    pub rows: Vec<Row>,
    /// The rows that were left out.
    pub more: usize,
}

#[derive(Serialize)]
pub(super) struct Row {
    pub figure: String,
    pub words: String,
    /// A seed, a place or a key; it may be empty.
    pub reference: String,
    /// For the layouts that have room.
    pub details: Vec<String>,
}

fn row(figure: String, words: String, reference: &str) -> Row {
    Row { figure, words, reference: reference.to_owned(), details: Vec::new() }
}

/// The chapters of these sections, or with none of all, in the report's own order.
pub(super) fn chapters(report: &Report, sections: &[Section], rows: usize) -> Vec<Chapter> {
    let writer = Writer { report, rows };
    let all = [
        writer.write_next(),
        writer.voices(),
        writer.dead(),
        writer.coverage(),
        writer.repeats(),
        writer.drift(),
        writer.failures(),
        writer.coherence(),
    ];
    let wants_all = sections.is_empty() || sections.contains(&Section::All);
    all.into_iter().filter(|chapter| wants_all || sections.contains(&chapter.section)).collect()
}

struct Writer<'w> {
    report: &'w Report,
    rows: usize,
}

impl Writer<'_> {
    fn list<T>(&self, head: [&'static str; 3], items: impl IntoIterator<Item = T>, row: impl Fn(T) -> Row) -> List {
        let mut items = items.into_iter();
        List { head, rows: items.by_ref().take(self.rows).map(row).collect(), more: items.count() }
    }

    fn write_next(&self) -> Chapter {
        let advice = &self.report.insights.write_next;
        let headline = match advice.first() {
            None => "nothing stands out in this run",
            Some(first) if first.own => "where new lines would help most, with the mishaps in 100 conversations",
            Some(_) => "your own lines leave no gap; these are the base's, with the mishaps in 100 conversations",
        };
        let list = self.list(["Lines", "What to write", SEED], advice, |it| Row {
            details: it.example.iter().map(|key| format!("like {key}")).chain([sentences::line_file(it)]).collect(),
            ..row(format!("add {}", it.add), sentences::advice(it), &it.seed)
        });
        Chapter { section: Section::WriteNext, title: "Write next", headline: headline.to_owned(), lists: vec![list] }
    }

    fn voices(&self) -> Chapter {
        let (voices, crowding) = (&self.report.insights.voices, &self.report.insights.crowding);
        let mut short_ones =
            voices.iter().filter(|it| it.falls_short).map(|it| (it.own, sentences::shortfall(it), it.flavor.achieved));
        let mut crowded = crowding.iter().map(|it| (it.wear.own, sentences::crowding(it), it.share_of_pool));
        // The worst of each kind comes before the second of either.
        let mut alerts: Vec<_> = short_ones.next().into_iter().chain(crowded.next()).collect();
        alerts.extend(short_ones.chain(crowded));
        alerts.sort_by_key(|(own, ..)| !own);
        let registers = voices.iter().flat_map(|voice| voice.registers.iter().map(move |it| (voice, it)));
        let held_back = voices
            .iter()
            .filter(|it| it.falls_short)
            .flat_map(|voice| voice.held_back_by.iter().take(self.rows).map(move |it| (voice, it)));
        let lists = vec![
            self.list(["Share", "What is amiss", ""], alerts, |(_, words, share)| row(percent(share), words, "")),
            self.list(["Flavor", "By voice", ""], voices, |it| {
                row(percent(it.flavor.achieved), sentences::flavor(short_id(&it.voice), &it.flavor), "")
            }),
            self.list(["Flavor", "By register", ""], registers, |(voice, it)| {
                let name = format!("{} in {}", short_id(&voice.voice), it.register);
                row(percent(it.flavor.achieved), sentences::flavor(&name, &it.flavor), "")
            }),
            self.list(["Lines", "Pools that had no marked part when one was due", ""], held_back, |(voice, it)| {
                row(number(it.count), format!("{} for {}", short_id(&it.pool), short_id(&voice.voice)), "")
            }),
        ];
        Chapter { section: Section::Voices, title: "Voices", headline: sentences::voices(voices), lists }
    }

    fn dead(&self) -> Chapter {
        let summary = &self.report.summary;
        let headline = match summary.counts.dead {
            0 => "none".to_owned(),
            dead => format!("{} can never be said; `townstead check` shows each mend", count(dead, "part")),
        };
        let list = self.list(["Parts", "Cause", "Place"], &summary.dead, |it| {
            row(number(it.parts.len()), it.cause.clone(), it.place.as_deref().unwrap_or(""))
        });
        Chapter { section: Section::Dead, title: "Dead parts", headline, lists: vec![list] }
    }

    fn coverage(&self) -> Chapter {
        let summary = &self.report.summary;
        let pools = summary.pools.iter().filter(|pool| pool.said < pool.alive);
        let list = self.list(["Coverage", "Least covered pools", ""], pools, |it| {
            row(percent(it.coverage), sentences::pool(it), "")
        });
        Chapter {
            section: Section::Coverage,
            title: "Coverage",
            headline: sentences::coverage(summary),
            lists: vec![list],
        }
    }

    fn repeats(&self) -> Chapter {
        let repetition = &self.report.insights.repetition;
        let parts = self.list(["Repeats", "Parts that wear out first", "Key"], &repetition.parts, |it| {
            row(number(it.repeats), sentences::worn_part(it), &it.part)
        });
        let lists = vec![
            // Only the first parts are ranked, so a count of the rest would mislead.
            List { more: 0, ..parts },
            self.list(["Repeats", "By pool", ""], &repetition.pools, |it| {
                let name = format!("{} ({}, {})", short_id(&it.pool), sentences::kind(it.marked), short_id(&it.voice));
                row(number(it.wear.repeats), sentences::wear(&name, &it.wear), "")
            }),
            self.list(["Repeats", "By voice", ""], &repetition.voices, |it| {
                row(number(it.wear.repeats), sentences::wear(short_id(&it.voice), &it.wear), "")
            }),
        ];
        Chapter { section: Section::Repeats, title: "Repeats", headline: sentences::repeats(self.report), lists }
    }

    fn drift(&self) -> Chapter {
        let summary = &self.report.summary;
        let list = self.list(["Times", "Forced drift", SEED], &summary.forced_drift, |it| {
            row(number(it.count), sentences::drift(it), &it.seed)
        });
        Chapter {
            section: Section::Drift,
            title: "Drift",
            headline: sentences::threads(&summary.threads),
            lists: vec![list],
        }
    }

    fn failures(&self) -> Chapter {
        let summary = &self.report.summary;
        let hanging = |title, lines: &[LeftHanging], verb| {
            self.list(["Times", title, SEED], lines, |it| {
                row(number(it.count), sentences::left_hanging(it, verb), &it.seed)
            })
        };
        let lists = vec![
            self.list(["Times", "Failed steps", SEED], &summary.failed_steps, |it| {
                row(number(it.count), sentences::failed_step(it), &it.seed)
            }),
            hanging("Unanswered questions", &summary.unanswered, "answers"),
            hanging("Unreplied pairs", &summary.unreplied, "replies to"),
        ];
        Chapter { section: Section::Failures, title: "Failures", headline: sentences::failures(&summary.totals), lists }
    }

    fn coherence(&self) -> Chapter {
        let insights = &self.report.insights;
        let list = self.list(["Times", "What reads oddly", SEED], &insights.coherence, |it| {
            row(number(it.count), sentences::incoherence(it), &it.seed)
        });
        Chapter {
            section: Section::Coherence,
            title: "Coherence",
            headline: sentences::coherence(insights),
            lists: vec![list],
        }
    }
}
