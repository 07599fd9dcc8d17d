//! `townstead pack`.

use std::path::PathBuf;

use clap::Args;

use super::options::Loading;
use super::write::{self, Target};
use super::{CliError, Disk, Outcome, output};
use crate::config::read_baseline;
use crate::english::{count, list};
use crate::lint::{Diagnostic, Fingerprints, Severity};
use crate::pack::is_our_zip;
use crate::project::{Analysis, Project, ProjectError};
use crate::report::check::{Format, render};
use crate::report::terminal::plain;
use crate::source::{Files, slashed};

#[derive(Debug, Args)]
pub(super) struct Arguments {
    /// The pack's folder [default: the pack in townstead.toml, or this folder]
    pack: Option<PathBuf>,
    /// The zip to write [default: the name of the pack's folder with .zip, in this folder]
    #[arg(long, value_name = "FILE", value_parser = parse_zip_name)]
    out: Option<PathBuf>,
    #[command(flatten)]
    loading: Loading,
}

fn parse_zip_name(text: &str) -> Result<PathBuf, &'static str> {
    if text.ends_with(".zip") { Ok(text.into()) } else { Err("The game loads it only if its name ends in .zip.") }
}

pub(super) fn run(arguments: Arguments) -> Result<Outcome, CliError> {
    let mut settings = arguments.loading.settings(Vec::from_iter(arguments.pack), None)?;
    let mut project = Project::open(&settings)?;
    let root = project.only_folder()?.to_owned();
    // The whole pack goes into the zip, so the whole pack is checked.
    if !project.sources.sees_everything() {
        settings.packs = vec![root.clone()];
        project = Project::open(&settings)?;
    }
    let out = arguments.out.unwrap_or_else(|| {
        let real = Disk.real_path(&root).unwrap_or_default();
        format!("{}.zip", real.file_name().map_or("pack".into(), |name| name.to_string_lossy())).into()
    });
    write::require_outside_data(&out)?;
    let target = Target::own(&out, "a zip that townstead made", |text| is_our_zip(text.as_bytes()))?;
    let analysis = project.analyse()?;
    let (errors, others): (Vec<_>, Vec<_>) =
        new_findings(&analysis)?.into_iter().partition(|it| it.severity == Severity::Error);
    if !errors.is_empty() {
        output::print(render(Format::Human, &analysis, &errors))?;
        output::tell(format!("No zip was written. Fix the {} first.", count(errors.len(), "error")));
        return Ok(Outcome::Failed);
    }
    let zipped = project.zip()?;
    write::all([(target, &zipped.bytes)])?;
    if !zipped.left_out.is_empty() {
        output::tell(plain(&format!(
            "Left out, because the game does not read them: {}.",
            list(&zipped.left_out, "and")
        )));
    }
    if let warnings @ 1.. = others.iter().filter(|it| it.severity == Severity::Warning).count() {
        output::tell(format!("The pack has {}. To see more, run `townstead check`.", count(warnings, "warning")));
    }
    let (out, files) = (slashed(&out), count(zipped.file_count, "file"));
    output::print(format!("Wrote {}, with {files}. Put it in a world's datapacks folder.\n", plain(&out)))?;
    Ok(Outcome::AllWell)
}

/// What `check` would show.
fn new_findings(analysis: &Analysis) -> Result<Vec<Diagnostic>, ProjectError> {
    let (context, all) = (&analysis.context, &analysis.findings.diagnostics);
    let known = analysis.project.settings.config.baseline().map(|path| read_baseline(&Disk, &path)).transpose()?;
    let added = Fingerprints::of(context, all).beyond(&known.unwrap_or_default());
    Ok(all.iter().filter(|it| added.touches(context, it)).cloned().collect())
}
