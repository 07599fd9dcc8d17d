//! `townstead schema`.

use std::path::PathBuf;

use clap::Args;
use clap::builder::PossibleValuesParser;

use super::write::{self, Target};
use super::{CliError, Outcome, output};
use crate::format::Family;

#[derive(Debug, Args)]
pub(super) struct Arguments {
    /// The kind of pack file. Leave it out to list the kinds, or to write them all with --out
    #[arg(value_parser = PossibleValuesParser::new(Family::IN_DATA.map(Family::schema_name)))]
    family: Option<String>,
    /// Save the schemas in this folder, and do not print them
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,
}

pub(super) fn run(arguments: Arguments) -> Result<Outcome, CliError> {
    let is_chosen = |family: &Family| arguments.family.as_ref().is_none_or(|name| name == family.schema_name());
    let mut files = Vec::new();
    for family in Family::IN_DATA.into_iter().filter(is_chosen) {
        match (&arguments.out, &arguments.family) {
            (Some(folder), _) => {
                let path = folder.join(format!("{}.json", family.schema_name()));
                write::require_outside_data(&path)?;
                let target = Target::own(&path, "a schema that townstead wrote", |text| is_schema_of(family, text))?;
                files.push((target, family.editor_schema()));
            }
            (None, Some(_)) => output::print(family.editor_schema())?,
            (None, None) => output::print(format!("{}\n", family.schema_name()))?,
        }
    }
    write::all(files)?;
    Ok(Outcome::AllWell)
}

/// Goes by the fields that every release gives the same value.
fn is_schema_of(family: Family, text: &str) -> bool {
    let [ours, found] = [family.schema_text(), text].map(serde_json::from_str::<serde_json::Value>);
    ours.is_ok_and(|ours| {
        found.is_ok_and(|it| ["$schema", "$id", "title", "type"].iter().all(|key| it[key] == ours[key]))
    })
}
