//! The words of the report, which the terminal and the comment share.

use super::edits::{cause, effect, effects};
use crate::diff::{
    Change, Damage, DeadLine, Diff, Edit, Example, Figure, Line, Measure, NotCompared, Orphan, Outcome, Verdict,
};
use crate::english::{count, list, number, percent};
use crate::lint::{Finding, Position};
use crate::report::check::base_note;
use crate::report::command::Commands;
use crate::simulate::Utterance;

/// How many lines of a dialogue are shown before an added one, and how many after.
const AROUND: (usize, usize) = (2, 1);

/// A headline, and then its details.
type Item = Vec<String>;

pub(super) struct Section {
    pub title: String,
    pub meaning: &'static str,
    pub items: Vec<Item>,
}

pub(super) fn verdict(diff: &Diff) -> String {
    let found = &diff.regressions;
    let kinds = [
        (found.errors, "new error"),
        (found.warnings, "new warning"),
        (found.dead_lines, "new dead line"),
        (found.orphaned_translations, "unused translation"),
        (found.worse_figures, "much worse figure"),
        (found.damaging_effects + diff.damage.len(), "damaging effect"),
    ];
    let reasons = list(kinds.iter().filter(|it| it.0 > 0).map(|it| count(it.0, it.1)), "and");
    let has_shifted = diff.figures.figures.iter().any(|figure| figure.verdict != Verdict::Same);
    match diff.passes() {
        false if diff.accepted => format!("This change has {reasons}. It passes, because the damage was accepted."),
        false => format!("This change fails, because it has {reasons}."),
        true if has_shifted || lists(diff, 0, &Commands(Vec::new())).any(|it| !it.title.starts_with("Renamed")) => {
            "This change passes.".to_owned()
        }
        true => "No change: the game behaves the same.".to_owned(),
    }
}

/// How the comparison was made.
pub(super) fn footnotes(diff: &Diff) -> Vec<String> {
    let (run, margin) = (count(diff.method.conversations, "conversation"), diff.method.margin * 100.0);
    let mut notes = vec![match diff.figures.not_compared {
        None => format!(
            "Each version ran {run} with --seed {}. A figure may get {margin:.1} points worse, not counting chance.",
            diff.method.seed
        ),
        Some(why) => format!("No figures were compared, because {}.", not_compared(why)),
    }];
    let (outside, absent) = (diff.gaps.outside_git.iter(), diff.gaps.absent.iter());
    notes.extend(outside.map(|pack| format!("{pack} is not in this git repository, so it was used as it is now.")));
    notes.extend(absent.map(|it| format!("{} has no pack in \"{}\", so it counts as empty.", it.revision, it.pack)));
    notes.extend(diff.still_stale.iter().map(|it| it.words.clone()));
    notes.push(base_note(&diff.base));
    notes
}

fn not_compared(why: NotCompared) -> &'static str {
    match why {
        NotCompared::OtherBase => "one version holds the mod's own data and the other does not",
        NotCompared::NoTopic => "one version has no topic to talk about",
        NotCompared::ScenarioDoesNotFit => "the scenario names something that the old version does not have",
        NotCompared::TooFewVillages => "the run was too short. Give --conversations a larger number",
    }
}

fn figure(figure: &Figure) -> Item {
    let name = match figure.name {
        Measure::Coverage => "Your lines that were said at least once",
        Measure::Drift => "Lines that change the thread",
        Measure::RepeatRate => "Lines that repeat a recent one",
        Measure::FailedSteps => "Turns in which a villager found nothing to say",
    };
    let verdict = match figure.verdict {
        Verdict::Same if figure.old == figure.new => "That is the same.",
        Verdict::Same => "That may be chance.",
        Verdict::Better => "That is better, by more than chance explains.",
        Verdict::Worse => "That is worse, by more than chance explains.",
        Verdict::Regression => "That is too much. It is worse by more than chance and the margin allow.",
    };
    vec![format!("{name}: {} before, {} now. {verdict}", percent(figure.old), percent(figure.new))]
}

fn place(position: &Position) -> String {
    format!("{}:{}:{}", position.file, position.line, position.column)
}

/// A line's text, something about it, and where it is written.
fn line(line: &Line, note: Option<String>) -> Item {
    let place = line.position.as_ref().map_or_else(|| line.key.clone(), place);
    [Some(format!("\"{}\"", line.text)), note, Some(place)].into_iter().flatten().collect()
}

fn finding(finding: &Finding, with_help: bool) -> Item {
    let mut item = vec![format!("{}: {} [{}]", finding.severity.word(), finding.message, finding.rule)];
    item.extend(finding.help.iter().filter(|_| with_help).flat_map(|help| help.lines()).map(str::to_owned));
    item.push(place(&finding.position));
    item
}

fn dead(dead: &DeadLine) -> Item {
    let reason = dead.reason.as_deref().unwrap_or("The topic never reaches this line's turn.");
    line(&dead.line, Some(format!("{reason}{}", if dead.allowed { " Your settings allow this." } else { "" })))
}

fn orphan(orphan: &Orphan) -> Item {
    let locales = list(&orphan.locales, "and");
    let fix = orphan.renamed_to.as_ref().map_or("Remove it".into(), |key| format!("Rename it to {key}"));
    vec![format!("The key {} is gone.", orphan.key), format!("{fix} in the lang files for {locales}.")]
}

fn added(added: &Line) -> Item {
    let note = match &added.outcome {
        Some(Outcome::Said { times, .. }) => format!("It was said {}.", count(*times, "time")),
        Some(Outcome::Possible { .. }) => "It was not said, but it is possible.".to_owned(),
        Some(Outcome::Dead) => "It can never be said.".to_owned(),
        Some(Outcome::NoExample) | None => "It was not said, and no example was found.".to_owned(),
    };
    line(added, Some(note))
}

fn was(line: &Line) -> &str {
    line.was.as_deref().unwrap_or_default()
}

fn section<T>(
    [title, meaning]: [&'static str; 2],
    all: &[T],
    top: usize,
    item: impl Fn(&T) -> Item,
) -> Option<Section> {
    let more = (all.len() > top)
        .then(|| vec![format!("And {} more. Add --top {} to see them all.", number(all.len() - top), all.len())]);
    let items = all.iter().take(top).map(item).chain(more).collect();
    (!all.is_empty()).then(|| Section { title: format!("{title} ({})", number(all.len())), meaning, items })
}

const DAMAGE: [&str; 2] = ["Damage", "Each of these fails the change."];
const EDITS: [&str; 2] =
    ["Edits and their effects", "Each edit is followed by what it does for players, if that could be measured."];
const OTHER_EFFECTS: [&str; 2] = ["Other effects", "These could not be traced to one edit."];
const ACCEPTED: [&str; 2] = ["Accepted damage", "Each of these would fail the change without --accept-damage."];
const NOTICES: [&str; 2] = ["Other changes", "These do no harm."];
const RENAMED_IDS: [&str; 2] = ["Renamed ids", "Only the id is new."];
const NEW_FINDINGS: [&str; 2] = ["New findings", "`townstead check` finds these only in the new version."];
const DEAD: [&str; 2] = ["New dead lines", "Villagers can never say these lines now."];
const UNUSED: [&str; 2] = ["Unused translations", "No line has these keys now, so players will not see this text."];
const STALE: [&str; 2] = ["Translations to check", "The English has changed, but these translations have not."];
const ADDED: [&str; 2] = ["Added lines", "These lines are only in the new version."];
const LESS_OFTEN: [&str; 2] =
    ["Said less often", "This is normal when their pool gains lines, or their topic gets rarer."];
const REWORDED: [&str; 2] = ["Reworded lines", "These lines have the same id and a new text."];
const RENAMED: [&str; 2] = ["Renamed lines", "These lines have the same text and a new key."];
const REMOVED: [&str; 2] = ["Removed lines", "These lines are only in the old version."];
const REVIVED: [&str; 2] = ["No longer dead", "Villagers could never say these lines before."];
const FIXED: [&str; 2] = ["Fixed findings", "`townstead check` finds these only in the old version."];

/// The lists that are not empty, the most serious first, each with up to `top` items.
fn lists(diff: &Diff, top: usize, commands: &Commands) -> impl Iterator<Item = Section> {
    let (lines, less_often) = (&diff.lines, &diff.figures.said_less_often);
    // A few new lines make every base line of their pool rarer, which would bury the rest of the report.
    let top_less_often = top.min(less_often.iter().filter(|it| it.own).count() + top.div_ceil(10));
    let all_effects = diff.edits.iter().flat_map(|edit| &edit.effects).chain(&diff.other_effects);
    let told = |it: &Damage| format!("{}: {}", it.subject, it.words);
    let damage: Vec<_> =
        diff.damage.iter().map(told).chain(all_effects.filter(|it| it.is_damage).map(effect)).collect();
    // Lines that came or went have lists of their own.
    let is_listed =
        |edit: &&Edit| edit.kind != "line" || !edit.effects.is_empty() || matches!(edit.change, Change::Field { .. });
    let edits: Vec<_> = diff.edits.iter().filter(is_listed).collect();
    let all = [
        section(if diff.accepted { ACCEPTED } else { DAMAGE }, &damage, top, |words| vec![words.clone()]),
        section(NEW_FINDINGS, &diff.new_findings, top, |it| finding(it, true)),
        section(EDITS, &edits, top, |edit| {
            [vec![cause(edit), place(&edit.position)], effects(&edit.effects, commands)].concat()
        }),
        section(OTHER_EFFECTS, &diff.other_effects, top, |it| effects(std::slice::from_ref(it), commands)),
        section(DEAD, &lines.newly_dead, top, dead),
        section(UNUSED, &diff.translations.orphaned, top, orphan),
        section(STALE, &diff.translations.stale, top, |it| {
            let locales = list(&it.locales, "and");
            line(&it.line, Some(format!("Check {} in {locales}. It translates \"{}\"", it.line.key, was(&it.line))))
        }),
        section(ADDED, &lines.added, top, added),
        section(LESS_OFTEN, less_often, top_less_often, |it| {
            line(&it.line, Some(format!("It is said {:.0}% less often.", 100.0 * (1.0 - it.new / it.old))))
        }),
        section(REWORDED, &lines.reworded, top, |it| line(it, Some(format!("It used to be \"{}\"", was(it))))),
        section(RENAMED, &lines.renamed, top, |it| {
            line(it, Some(format!("Its key was {}, and is now {}.", was(it), it.key)))
        }),
        section(RENAMED_IDS, &diff.renamed_ids, top, |it| {
            vec![format!("The {} {} is now {}.", it.kind, it.old, it.new)]
        }),
        section(NOTICES, &diff.notices, top, |it| vec![told(it)]),
        section(REMOVED, &lines.removed, top, |it| line(it, None)),
        section(REVIVED, &lines.revived, top, |it| line(it, None)),
        section(FIXED, &diff.fixed_findings, top, |it| finding(it, false)),
    ];
    all.into_iter().flatten()
}

/// The lists, and then the figures.
pub(super) fn sections(diff: &Diff, top: usize, commands: &Commands) -> impl Iterator<Item = Section> {
    let heading = ["Figures", "Both versions were tried in the same villages."];
    lists(diff, top, commands).chain(section(heading, &diff.figures.figures, usize::MAX, figure))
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
