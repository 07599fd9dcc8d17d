//! Saving the writer's judgements of pairs.

use std::path::PathBuf;

use super::CliError;
use super::write::{self, Target};
use crate::config::{TomlFile, judgements_text, parse_judgements};
use crate::follows::Judgements;
use crate::project::ProjectError;

/// Changes the judgements as they are on disk now, and gives the result.
pub(super) fn store(path: PathBuf, change: impl FnOnce(&mut Judgements)) -> Result<Judgements, CliError> {
    let target = Target::judged(&path, |_| Ok(()))?;
    let mut judgements = parse_judgements(&TomlFile { path, text: target.text() }).map_err(ProjectError::from)?;
    change(&mut judgements);
    let line_end = if target.text().contains("\r\n") { "\r\n" } else { "\n" };
    write::all([(target, judgements_text(&judgements).replace('\n', line_end))])?;
    Ok(judgements)
}
