//! `townstead rename`.

use std::path::Path;

use clap::Args;

use super::options::Packs;
use super::{CliError, Outcome, fix, output, write};
use crate::english::count;
use crate::project::Project;
use crate::rename::{Kind, Renamed};
use crate::report::check::patch;
use crate::report::terminal::plain;

#[derive(Debug, Args)]
pub(super) struct Arguments {
    /// The name that it has now: a line's id or key, the id of a pool, voice, topic or the like, or a name of your own
    old: String,
    /// The name to give it. An id with no namespace keeps the one that it has
    new: String,
    /// What OLD is, if several things have that name
    #[arg(long)]
    kind: Option<Kind>,
    /// Show what would change, and change nothing
    #[arg(long)]
    dry_run: bool,
    #[command(flatten)]
    packs: Packs,
}

pub(super) fn run(arguments: Arguments) -> Result<Outcome, CliError> {
    let project = Project::open(&arguments.packs.settings()?)?;
    let result @ Renamed { old, new, edits, .. } = &project.rename(&arguments.old, &arguments.new, arguments.kind)?;
    let shown = |path: &Path| plain(&fix::shown(path)).into_owned();
    let (renamed, moved, changed) = match arguments.dry_run {
        true => ("Would rename", "Would move", "Would change"),
        false => write::edits(edits).map(|()| ("Renamed", "Moved", "Changed"))?,
    };
    let mut report = String::new();
    for edit in edits {
        let path = shown(&edit.path);
        report += &match &edit.moved_from {
            Some(from) => format!("{moved} {} to {path}\n", shown(from)),
            None => format!("{changed} {path}\n"),
        };
        if arguments.dry_run && edit.before.as_ref() != Some(&edit.after) {
            report += &patch(edit, &path, true);
        }
    }
    report += &plain(&format!("{renamed} {old} to {}, in {}.", new.id, count(edits.len(), "file")));
    output::print(report + "\n")?;
    result.remarks().for_each(|remark| output::tell(plain(&remark)));
    Ok(Outcome::AllWell)
}
