//! `townstead completions`.

use clap::{Args, CommandFactory};
use clap_complete::Shell;

use super::{Cli, CliError, Outcome, output};

#[derive(Debug, Args)]
pub(super) struct Arguments {
    /// The shell that you use. On Windows, this is usually powershell
    shell: Shell,
}

pub(super) fn run(arguments: Arguments) -> Result<Outcome, CliError> {
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut Cli::command(), "townstead", &mut script);
    output::print(String::from_utf8_lossy(&script)).map(|()| Outcome::AllWell)
}
