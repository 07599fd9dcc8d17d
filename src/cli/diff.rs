//! `townstead diff`.

use std::path::PathBuf;

use clap::{Args, value_parser};

use super::options::{Loading, Villages, parse_conversations, parse_share};
use super::{CliError, Outcome, output};
use crate::diff::{Diff, Method};
use crate::report::diff::{Format, render};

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
    let settings = arguments.loading.settings(Vec::new(), villages.scenario.clone())?;
    let sides = super::sides::open(&settings, &arguments.old, arguments.new.as_deref())?;
    let method = Method { seed: villages.seed, conversations, margin, dialogues: arguments.top.into() };
    let [old, new] = &sides.projects;
    let diff = output::with_progress(2 * conversations, "conversations", |progress| {
        Ok::<_, CliError>(Diff::new(&sides, &old.analyse()?, &new.analyse()?, method, progress)?)
    })?;
    // With no new side named, `sample` finds the same packs by itself.
    let named = new.sources.given().iter().filter(|_| arguments.new.is_some()).map(|pack| pack.label.clone().into());
    let commands = arguments.loading.with_packs(named.collect()).commands(&villages, new);
    output::print(render(arguments.format, &diff, arguments.top.into(), &commands))?;
    Ok(Outcome::of(diff.passes()))
}
