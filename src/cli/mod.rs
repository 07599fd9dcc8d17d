//! Arguments, printing and exit status. Each command is a file.

mod check;
mod completions;
mod diff;
mod error;
mod explain;
mod fix;
mod init;
mod options;
mod output;
mod sample;
mod schema;
mod simulate;
mod translate;
mod village;
mod watch;
mod write;

use std::process::ExitCode;

use clap::{ColorChoice, Parser, Subcommand};

use error::CliError;

/// Lints, proves and simulates dialogue packs for the Townstead Minecraft mod
#[derive(Debug, Parser)]
#[command(name = "townstead", version, max_term_width = 110)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// When to use colour
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto", display_order = 100)]
    color: ColorChoice,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Find mistakes, and lines that can never be said
    Check(check::Arguments),
    /// Run whole villages, and report coverage, drift and repetition
    Simulate(simulate::Arguments),
    /// Read dialogues
    Sample(sample::Arguments),
    /// Tell all about one part, pool or rule
    Explain(explain::Arguments),
    /// Follow one village day by day: its story, and how soon a player tires of the talk
    Village(village::Arguments),
    /// Review what a change does to the talk
    Diff(diff::Arguments),
    /// See how much is translated, and pass sheets to and from translators
    Translate(translate::Arguments),
    /// Start a pack, with editor settings and checks for GitHub
    Init(init::Arguments),
    /// Print or write the JSON Schemas of the pack files
    Schema(schema::Arguments),
    /// Print a completion script for a shell
    Completions(completions::Arguments),
}

/// How a command that did its job ends.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Outcome {
    AllWell = 0,
    /// The packs have errors, or a gate failed.
    Failed = 1,
    /// Some of the job could not be done, and the output says which.
    Incomplete = 2,
}

impl Outcome {
    fn of(is_well: bool) -> Self {
        if is_well { Self::AllWell } else { Self::Failed }
    }
}

/// Runs the command line of this process.
pub fn main() -> ExitCode {
    let cli = Cli::parse();
    output::choose_color(cli.color);
    let result = match cli.command {
        Command::Check(arguments) => check::run(arguments),
        Command::Simulate(arguments) => simulate::run(arguments),
        Command::Explain(arguments) => explain::run(arguments),
        Command::Sample(arguments) => sample::run(arguments),
        Command::Village(arguments) => village::run(arguments),
        Command::Diff(arguments) => diff::run(arguments),
        Command::Translate(arguments) => translate::run(arguments),
        Command::Init(arguments) => init::run(arguments),
        Command::Schema(arguments) => schema::run(arguments),
        Command::Completions(arguments) => completions::run(arguments),
    };
    let outcome = result.unwrap_or_else(|error| {
        output::tell(error.render());
        Outcome::Incomplete
    });
    ExitCode::from(outcome as u8)
}
