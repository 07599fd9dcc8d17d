//! Arguments, printing and exit status.

mod check;
mod diff;
mod diff_matrix;
mod disk;
mod error;
mod explain;
mod file_name;
mod fix;
mod git;
mod in_use;
mod init;
mod interrupt;
mod judgements;
mod lsp;
mod options;
mod output;
mod pack;
mod proofread;
mod proofread_keys;
mod rename;
mod sample;
mod schema;
mod side;
mod sides;
mod simulate;
mod translate;
mod village;
mod watch;
mod windows;
mod write;

use std::process::ExitCode;

use clap::{ColorChoice, CommandFactory, Parser, Subcommand};

pub use disk::Disk;
use error::CliError;

const FIRST_STEPS: &str = "\
New here? Run these three commands:
  townstead init mypack     makes a small pack in the new folder mypack
  townstead check mypack    finds mistakes in it
  townstead sample mypack   shows villagers talking

If you already have a pack, start with `townstead check` and the name of its folder or zip.
To learn more about a command, add --help to it.";

/// Check and try out dialogue packs for the Townstead Minecraft mod, without starting the game
#[derive(Debug, Parser)]
#[command(name = "townstead", bin_name = "townstead", version, max_term_width = 110, after_help = FIRST_STEPS)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// When to use colour
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto", display_order = 100)]
    color: ColorChoice,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Make a new pack, with a few lines to start from
    Init(init::Arguments),
    /// Find mistakes, and lines that villagers can never say
    Check(check::Arguments),
    /// Read some conversations, as players would see them
    Sample(sample::Arguments),
    /// Read each of your lines after what it follows, and keep apart those that make no sense together
    Proofread(proofread::Arguments),
    /// Run many conversations, to see which lines repeat and what to write next
    Simulate(simulate::Arguments),
    /// Find out when a line is said, what a pool is for, or what a rule means
    Explain(explain::Arguments),
    /// Follow one village day by day, to see how soon a player hears the same lines again
    Village(village::Arguments),
    /// Compare two versions of a pack, to see what changes for players
    Diff(diff::Arguments),
    /// See how much is translated, and send sheets to translators
    Translate(translate::Arguments),
    /// Give a line, pool, topic or anything else a new name, in every file that has it
    Rename(rename::Arguments),
    /// Check a pack, and make a zip of it that the game loads
    Pack(pack::Arguments),
    /// Get the JSON Schemas that let an editor check pack files as you type
    Schema(schema::Arguments),
    /// Give an editor findings, suggestions and more as you type. The editor runs this for you
    Lsp(lsp::Arguments),
    /// Print a script that lets the Tab key complete townstead's commands
    Completions {
        /// The shell that you use. On Windows, this is usually powershell
        shell: clap_complete::Shell,
    },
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
    let arguments = windows::arguments();
    let result = match windows::dropped_paths(&arguments) {
        Some(paths) => windows::guide(paths),
        None => run(Cli::parse_from(arguments)),
    };
    let outcome = result.unwrap_or_else(|error| {
        output::tell(error.render());
        Outcome::Incomplete
    });
    ExitCode::from(outcome as u8)
}

fn run(cli: Cli) -> Result<Outcome, CliError> {
    output::choose_color(cli.color);
    match cli.command {
        Command::Check(arguments) => check::run(arguments),
        Command::Simulate(arguments) => simulate::run(arguments),
        Command::Explain(arguments) => explain::run(arguments),
        Command::Sample(arguments) => sample::run(arguments),
        Command::Proofread(arguments) => proofread::run(arguments),
        Command::Village(arguments) => village::run(arguments),
        Command::Diff(arguments) => diff::run(arguments),
        Command::Translate(arguments) => translate::run(arguments),
        Command::Rename(arguments) => rename::run(arguments),
        Command::Pack(arguments) => pack::run(arguments),
        Command::Init(arguments) => init::run(arguments),
        Command::Schema(arguments) => schema::run(arguments),
        Command::Lsp(arguments) => Ok(lsp::run(arguments)),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "townstead", &mut script);
            output::print(String::from_utf8_lossy(&script)).map(|()| Outcome::AllWell)
        }
    }
}
