//! `townstead diff`.

use std::path::PathBuf;

use clap::{Args, value_parser};

use super::diff_matrix::{Compared, worst};
use super::options::{Loading, Villages, parse_conversations, parse_share};
use super::{CliError, Outcome, output};
use crate::cancel::Cancelled;
use crate::diff::{ConfigChanges, Diff, Method};
use crate::project::{Analysis, Combination, Project};
use crate::report::diff::{Format, render};
use crate::report::terminal::plain;

#[derive(Debug, Args)]
pub(super) struct Arguments {
    /// The old version. Give a pack's folder or zip, or a git revision such as HEAD
    old: PathBuf,
    /// The new version, given in the same way [default: your packs as they are now]
    new: Option<PathBuf>,
    /// How many conversations to run with each version
    #[arg(long, value_name = "N", default_value_t = 40_000, value_parser = parse_conversations)]
    conversations: u64,
    /// How much worse a figure may get before the change fails. 2% lets repeats go from 10% to 12%. Differences that come from chance do not count
    #[arg(long, value_name = "X", default_value = "2%", value_parser = parse_share)]
    margin: f64,
    /// Pass even if the change does damage. The report still shows the damage, marked as accepted
    #[arg(long)]
    accept_damage: bool,
    /// Compare only townstead.toml, the baseline and the judgements, and fail if they let more pass than before
    #[arg(long, conflicts_with = "format")]
    only_settings: bool,
    /// How many items to show in each list, and how many example conversations
    #[arg(long, value_name = "N", default_value_t = 50, value_parser = value_parser!(u16).range(..=10_000))]
    top: u16,
    /// How to print the report
    #[arg(long, default_value = "human")]
    format: Format,
    #[command(flatten)]
    villages: Villages,
    #[command(flatten)]
    loading: Loading,
}

pub(super) fn run(arguments: Arguments) -> Result<Outcome, CliError> {
    let Arguments { conversations, margin, villages, .. } = arguments;
    villages.start_threads()?;
    let today = arguments.loading.settings(Vec::new(), villages.scenario.clone())?;
    let choices = arguments.loading.choices(Vec::new(), villages.scenario.clone());
    let (versions, changes) = super::sides::open(&today, &choices, &arguments.old, arguments.new.as_deref())?;
    if arguments.only_settings {
        output::print(settings_report(&changes, arguments.accept_damage))?;
        return Ok(Outcome::of(changes.loosened.is_empty() || arguments.accept_damage));
    }
    let method = Method { seed: villages.seed, conversations, margin, dialogues: arguments.top.into() };
    let combinations = arguments.loading.combinations(&versions.judging);
    let all = output::with_progress(2 * conversations * combinations.len() as u64, "conversations", |progress| {
        let compare = |combination: Combination| {
            let sides = &versions.load(&combination)?;
            let [old, new] = &sides.projects;
            let diff = Diff::new(sides, &analyse(old)?, &analyse(new)?, method, progress)?;
            Ok::<_, CliError>(Compared { combination, diff, new: new.clone() })
        };
        combinations.into_iter().map(compare).collect::<Result<_, _>>()
    })?;
    let Compared { combination, mut diff, new } = worst(all);
    diff.damage.splice(0..0, changes.loosened);
    diff.notices.extend(changes.harmless);
    diff.accepted = arguments.accept_damage && !diff.passes();
    // With no new side named, `sample` finds the same packs by itself.
    let named = new.sources.given().iter().filter(|_| arguments.new.is_some()).map(|pack| pack.label.clone().into());
    let mut commands = arguments.loading.with_packs(named.collect()).commands(&villages, &new);
    commands.0.extend(combination.base.into_iter().flat_map(|_| ["--base".to_owned(), new.base_name().to_owned()]));
    output::print(render(arguments.format, &diff, arguments.top.into(), &commands))?;
    Ok(Outcome::of(diff.passes() || diff.accepted))
}

/// Leaves out unused allowances: a change that fixes a line rightly deletes its `[[allow]]`, which
/// the old configuration still has.
fn analyse(project: &Project) -> Result<Analysis, Cancelled> {
    let mut analysis = project.analyse()?;
    analysis.findings.diagnostics.retain(|it| it.rule != "unused-allowance");
    Ok(analysis)
}

fn settings_report(changes: &ConfigChanges, is_accepted: bool) -> String {
    let verdict = match (changes.loosened.is_empty(), is_accepted) {
        (true, _) => "The settings let no more pass than before.",
        (false, true) => "The settings let more pass than before. This was accepted with --accept-damage.",
        (false, false) => {
            "The settings let more pass than before. If that is meant, a maintainer can add --accept-damage."
        }
    };
    let all = changes.loosened.iter().chain(&changes.harmless);
    all.map(|it| format!("- {}: {}\n", plain(&it.subject), plain(&it.words))).chain([format!("{verdict}\n")]).collect()
}
