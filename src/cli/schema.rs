//! `townstead schema`.

use std::path::PathBuf;

use clap::Args;
use clap::builder::PossibleValuesParser;

use super::{CliError, Outcome, output};
use crate::format::Family;
use crate::project::write_atomically;

#[derive(Debug, Args)]
pub(super) struct Arguments {
    /// The kind of file; with none, the kinds are listed
    #[arg(value_parser = PossibleValuesParser::new(Family::IN_DATA.map(Family::schema_name)))]
    family: Option<String>,
    /// Write the schemas into this folder instead of printing
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,
}

pub(super) fn run(arguments: Arguments) -> Result<Outcome, CliError> {
    for family in
        Family::IN_DATA.into_iter().filter(|it| arguments.family.as_ref().is_none_or(|name| name == it.schema_name()))
    {
        match (&arguments.out, &arguments.family) {
            (Some(folder), _) => write_atomically(
                &folder.join(format!("{}.json", family.schema_name())),
                family.schema_text().as_bytes(),
            )?,
            (None, Some(_)) => output::print(family.schema_text())?,
            (None, None) => output::print(format!("{}\n", family.schema_name()))?,
        }
    }
    Ok(Outcome::AllWell)
}
