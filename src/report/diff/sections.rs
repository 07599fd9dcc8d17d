//! The words of a review, which the terminal and the comment share.

use crate::diff::{DeadLine, Diff, Example, Figure, Finding, Hearing, Line, Measure, Position, Unmeasured, Verdict};
use crate::english::percent;
use crate::english::{count, list};
use crate::report::check::base_note;
use crate::simulate::Utterance;

/// How many lines of a dialogue are shown before an added one, and how many after.
const AROUND: (usize, usize) = (2, 1);

/// A list with three columns: a word or a figure, the matter, and where to find it.
pub(super) struct Section {
    pub title: &'static str,
    pub columns: [&'static str; 3],
    pub rows: Vec<[String; 3]>,
    /// The rows that were left out.
    pub more: usize,
}

pub(super) fn verdict(diff: &Diff) -> String {
    let found = &diff.regressions;
    let kinds = [
        (found.errors, "new error"),
        (found.warnings, "new warning"),
        (found.dead_lines, "newly dead line"),
        (found.orphaned_translations, "orphaned translation"),
        (found.worse_figures, "clearly worse figure"),
    ];
    let has_shifted = diff.figures.figures.iter().any(|figure| figure.verdict != Verdict::Same);
    match diff.is_well() {
        false => {
            format!("Regression: {}.", list(kinds.iter().filter(|it| it.0 > 0).map(|it| count(it.0, it.1)), "and"))
        }
        true if has_shifted || !sections(diff, 0).is_empty() => "No regression.".to_owned(),
        true => "No change in lines, findings or figures.".to_owned(),
    }
}

/// How the comparison was made.
pub(super) fn small_print(diff: &Diff) -> Vec<String> {
    let method = match diff.figures.unmeasured {
        None => format!(
            "{} on each side, seed {}. A figure fails when it is worse by more than its noise plus {}.",
            count(diff.method.conversations, "conversation"),
            diff.method.seed,
            points(diff.method.margin)
        ),
        Some(why) => format!(
            "Figures were not compared: {}.",
            match why {
                Unmeasured::OtherBase => "only one side is itself a base",
                Unmeasured::NoTopic => "a side has no topic to talk about",
                Unmeasured::ScenarioDoesNotFit => "the scenario names something that the old side lacks",
                Unmeasured::TooFewVillages => "so few villages cannot tell a change from chance; raise --conversations",
            }
        ),
    };
    let outside = (!diff.gaps.outside_git.is_empty()).then(|| {
        format!("Not kept in this git repository, so taken as it is now: {}", list(&diff.gaps.outside_git, "and"))
    });
    let absent = diff
        .gaps
        .absent
        .iter()
        .map(|it| format!("{} has no pack at \"{}\", which counts as empty.", it.revision, it.pack));
    [method].into_iter().chain(outside).chain(absent).chain([base_note(&diff.base)]).collect()
}

fn points(share: f64) -> String {
    format!("{:.1} points", share * 100.0)
}

/// Its name, the two values, and what the difference amounts to.
pub(super) fn figure(figure: &Figure) -> [String; 4] {
    let name = match figure.name {
        Measure::Coverage => "Coverage",
        Measure::Drift => "Drift",
        Measure::RepeatRate => "Repeats",
        Measure::FailedSteps => "Failed steps",
    };
    let by = format!("by {}, give or take {:.1}", points((figure.new - figure.old).abs()), figure.noise * 100.0);
    let verdict = match figure.verdict {
        Verdict::Same if figure.old == figure.new => "the same".to_owned(),
        Verdict::Same => "within noise".to_owned(),
        Verdict::Better => format!("better {by}"),
        Verdict::Worse => format!("worse {by}"),
        Verdict::Regression => format!("regression: worse {by}"),
    };
    [name.to_owned(), percent(figure.old), percent(figure.new), verdict]
}

fn place(position: &Position) -> String {
    format!("{}:{}:{}", position.file, position.line, position.column)
}

fn place_of(line: &Line) -> String {
    line.position.as_ref().map_or_else(|| line.key.clone(), place)
}

fn finding(finding: &Finding, with_help: bool) -> [String; 3] {
    let help = finding.help.as_ref().filter(|_| with_help).map(|help| format!(" ({})", help.replace('\n', " / ")));
    let words = format!("{}{} [{}]", finding.message, help.unwrap_or_default(), finding.rule);
    [finding.severity.word().to_owned(), words, place(&finding.position)]
}

fn dead(dead: &DeadLine) -> [String; 3] {
    let words = format!("\"{}\": {}", dead.line.text, dead.reason);
    [if dead.allowed { "allowed" } else { "dead" }.to_owned(), words, place_of(&dead.line)]
}

fn added(line: &Line) -> [String; 3] {
    let (heard, reference) = match &line.hearing {
        Some(Hearing::Said { times, seed }) => (count(*times, "time"), format!("seed {seed}")),
        Some(Hearing::Rare { seed }) => ("rare".to_owned(), format!("seed {seed}")),
        Some(Hearing::Dead) => ("dead".to_owned(), place_of(line)),
        Some(Hearing::Unseen) | None => ("unseen".to_owned(), place_of(line)),
    };
    [heard, line.text.clone(), reference]
}

fn rewording(line: &Line) -> String {
    format!("\"{}\" is now \"{}\"", line.was.as_deref().unwrap_or_default(), line.text)
}

fn section<T>(
    (title, columns): (&'static str, [&'static str; 3]),
    items: &[T],
    most: usize,
    row: impl Fn(&T) -> [String; 3],
) -> Section {
    Section { title, columns, rows: items.iter().take(most).map(row).collect(), more: items.len().saturating_sub(most) }
}

/// The lists that have anything in them, the gravest first, each with up to `most` rows.
pub(super) fn sections(diff: &Diff, most: usize) -> Vec<Section> {
    let (lines, translations) = (&diff.lines, &diff.translations);
    let (of_findings, of_lines) = (["Severity", "Finding", "Place"], ["Change", "Line", "Place"]);
    // A few new lines crowd out every base line of their pool, which would bury the rest of the report.
    let crowded = &diff.figures.crowded_out;
    let most_crowded = most.min(crowded.iter().filter(|it| it.own).count() + most.div_ceil(10));
    let all = [
        section(("New findings", of_findings), &diff.new_findings, most, |it| finding(it, true)),
        section(("Newly dead lines", of_lines), &lines.newly_dead, most, dead),
        section(("Orphaned translations", ["Locales", "Key", "Mend"]), &translations.orphaned, most, |it| {
            let mend = it
                .renamed_to
                .as_ref()
                .map_or("remove it from the lang files".into(), |key| format!("rename it to {key}"));
            [list(&it.locales, "and"), it.key.clone(), mend]
        }),
        section(("Translations of changed English", ["Locales", "Line", "Key"]), &translations.stale, most, |it| {
            [list(&it.locales, "and"), rewording(&it.line), it.line.key.clone()]
        }),
        section(("Added lines", ["Heard", "Line", "Where"]), &lines.added, most, added),
        section(("Crowded out", ["Hearings", "Line", "Key"]), crowded, most_crowded, |it| {
            [format!("-{:.0}%", 100.0 * (1.0 - it.new / it.old)), it.line.text.clone(), it.line.key.clone()]
        }),
        section(("Reworded lines", of_lines), &lines.reworded, most, |it| {
            ["reworded".into(), rewording(it), place_of(it)]
        }),
        section(("Renamed lines", of_lines), &lines.renamed, most, |it| {
            ["renamed".into(), format!("{} is now {}", it.was.as_deref().unwrap_or_default(), it.key), place_of(it)]
        }),
        section(("Removed lines", ["Change", "Line", "Key"]), &lines.removed, most, |it| {
            ["removed".into(), it.text.clone(), it.key.clone()]
        }),
        section(("Revived lines", of_lines), &lines.revived, most, |it| {
            ["revived".into(), it.text.clone(), place_of(it)]
        }),
        section(("Mended findings", ["Severity", "Finding", "Old place"]), &diff.mended_findings, most, |it| {
            finding(it, false)
        }),
    ];
    all.into_iter().filter(|section| section.rows.len() + section.more > 0).collect()
}

/// The added lines of a dialogue with those around them, each with whether it is one; `None` stands for a gap.
pub(super) fn excerpt(example: &Example) -> Vec<Option<(&Utterance, bool)>> {
    let lines = example.dialogue.lines.iter().enumerate().map(|(index, line)| {
        let is_near = example.shows.iter().any(|&shown| index + AROUND.0 >= shown && index <= shown + AROUND.1);
        is_near.then(|| (line, example.shows.contains(&index)))
    });
    let mut lines: Vec<_> = lines.skip_while(Option::is_none).collect();
    lines.dedup_by(|one, other| one.is_none() && other.is_none());
    lines.pop_if(|last| last.is_none());
    lines
}
