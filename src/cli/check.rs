//! `townstead check`.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};

use super::options::Packs;
use super::watch::{Watch, Watched, wait};
use super::write::{self, Target};
use super::{CliError, Disk, Outcome, fix, output};
use crate::config::{DEFAULT_BASELINE, baseline_text, is_baseline, read_baseline};
use crate::english::count;
use crate::lint::{Fingerprint, Fingerprints, Severity};
use crate::project::{Analysis, Combination, Project, ProjectError, Settings};
use crate::report::check::{Format, Merged};
use crate::report::terminal::plain;
use crate::source::slashed;

const CLEAR_SCREEN: &str = "\u{1b}[2J\u{1b}[H";

#[derive(Debug, Args)]
pub(super) struct Arguments {
    /// How to print the findings
    #[arg(long, default_value = "human")]
    format: Format,
    /// Fail on warnings too, and not only on errors
    #[arg(long, value_name = "LEVEL")]
    deny: Option<Deny>,
    /// Fix the mistakes that are safe to fix automatically, and then check. This changes your files
    #[arg(long)]
    fix: bool,
    /// Show what --fix would change, and change nothing. The exit status is 1 if there is something to fix
    #[arg(long, conflicts_with_all = ["format", "write_baseline"])]
    diff: bool,
    /// Keep running, and check again each time you save a file
    #[arg(long, conflicts_with = "write_baseline")]
    watch: bool,
    /// Hide the old findings that are listed in this file. `none` shows them all [default: the baseline in townstead.toml]
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// List today's findings in a baseline file, so that later checks show only new ones
    #[arg(long, conflicts_with = "format")]
    write_baseline: bool,
    #[command(flatten)]
    packs: Packs,
}

#[derive(Debug, Clone, Copy, ValueEnum)]
enum Deny {
    Warnings,
}

pub(super) fn run(arguments: Arguments) -> Result<Outcome, CliError> {
    if !arguments.watch {
        return arguments.check();
    }
    loop {
        // The watch begins before the check, so that a save during the check is not missed.
        let (sender, changes) = std::sync::mpsc::channel();
        let _watch = Watch::new(&arguments.watched(), move || _ = sender.send(()))?;
        if arguments.format == Format::Human && std::io::stdout().is_terminal() {
            output::print(CLEAR_SCREEN)?;
        }
        // The editor task that `init` writes knows these two lines.
        output::tell("Checking...");
        arguments.check().err().iter().for_each(|error| output::tell(error.render()));
        output::tell("Watching for changes. Press Ctrl+C to stop.");
        wait(&changes);
    }
}

impl Arguments {
    fn watched(&self) -> Watched {
        let mut watched = Watched { packs: Vec::new(), files: self.packs.config_paths() };
        // While the configuration is broken, only a change to it can help.
        if let Ok(settings) = self.packs.settings() {
            watched.add(&settings, &self.packs.loading.combinations(&settings), self.baseline(&settings));
        }
        watched
    }

    fn baseline(&self, settings: &Settings) -> Option<PathBuf> {
        self.baseline.clone().or_else(|| settings.config.baseline()).filter(|path| path != Path::new("none"))
    }

    fn check(&self) -> Result<Outcome, CliError> {
        let settings = Settings { reports_unread: !self.diff && !self.write_baseline, ..self.packs.settings()? };
        let baseline = self.baseline(&settings);
        let recorded = baseline.clone().unwrap_or_else(|| settings.config.resolve(DEFAULT_BASELINE));
        let target = self.write_baseline.then(|| Target::own(&recorded, "a baseline", is_baseline)).transpose()?;
        // One that is about to be written need not be there yet.
        let known = baseline
            .as_deref()
            .map(|path| read_baseline(&Disk, path).map_err(ProjectError::from))
            .filter(|known| known.is_ok() || target.is_none())
            .transpose()?;
        let (combinations, none) = (self.packs.loading.combinations(&settings), Fingerprints::default());
        // Fixes are made once, for all the sets of mods together.
        let to_fix = || Project::open(&settings.under(&Combination { mods: None, ..combinations[0].clone() }));
        if self.diff {
            return fix::preview(to_fix()?, known.as_ref().unwrap_or(&none));
        }
        let is_all_written = !self.fix || fix::apply(to_fix()?, known.as_ref().unwrap_or(&none))?;
        let analyses = settings.analyse_each(&combinations)?;
        let merged = Merged::of_each(&combinations, &analyses);
        let has_read_all = !merged.findings.iter().any(|it| it.diagnostic.is_unread);
        let outcome = match (target, &known) {
            (Some(target), known) => {
                record(&analyses, merged, known.as_ref().unwrap_or(&none), target, &recorded, baseline.is_some())?
            }
            (None, Some(known)) => self.report_new(&analyses, merged, known)?,
            (None, None) => self.report(&settings, &merged)?,
        };
        if !self.watch {
            // The process is about to end, which frees them far more quickly.
            std::mem::forget(analyses);
        }
        Ok(if is_all_written && has_read_all { outcome } else { Outcome::Incomplete })
    }

    fn report(&self, settings: &Settings, merged: &Merged) -> Result<Outcome, CliError> {
        let denies_warnings = self.deny.is_some() || settings.config.gates.deny_warnings;
        let worst_allowed = if denies_warnings { Severity::Note } else { Severity::Warning };
        output::print(merged.render(self.format))?;
        Ok(Outcome::of(merged.findings.iter().all(|it| it.diagnostic.severity >= worst_allowed)))
    }

    fn report_new(&self, analyses: &[Analysis], mut merged: Merged, known: &Fingerprints) -> Result<Outcome, CliError> {
        let (project, all) = (&analyses[0].project, merged.findings.len());
        let present = merged.hide(known);
        let outcome = self.report(&project.settings, &merged)?;
        if all > merged.findings.len() {
            let hidden = count(all - merged.findings.len(), "known finding");
            output::tell(format!("The baseline hides {hidden}. To see everything, add --baseline none."));
        }
        if outcome == Outcome::AllWell && project.sources.sees_everything() && !known.beyond(&present).0.is_empty() {
            output::tell("Some old findings are gone. Run again with --write-baseline, to be told if they come back.");
        }
        Ok(outcome)
    }
}

/// Adds no file that the game rejects: it would pass from then on, whatever else came to be wrong in it.
fn record(
    analyses: &[Analysis],
    mut merged: Merged,
    known: &Fingerprints,
    target: Target,
    path: &Path,
    is_in_use: bool,
) -> Result<Outcome, CliError> {
    if !analyses.iter().all(|it| it.project.sources.sees_everything()) {
        return Err(CliError::PartialBaseline);
    }
    let (all, mut present) = (merged.findings.len(), merged.hide(known));
    merged.findings.retain(|it| it.diagnostic.is_load_error());
    for left_out in merged.findings.iter().flat_map(|it| Fingerprint::of(&it.analysis.context, it.diagnostic)) {
        present.0.remove(&left_out);
    }
    let text = baseline_text(&present, &target.text()).ok_or(CliError::BaselineTooLarge)?;
    write::all([(target, text)])?;
    output::tell(format!("Recorded {} in {}.", count(all - merged.findings.len(), "finding"), plain(&slashed(path))));
    if !is_in_use {
        output::tell(format!("To use it, put this at the top of townstead.toml: baseline = \"{DEFAULT_BASELINE}\""));
    }
    if !merged.findings.is_empty() {
        output::print(merged.render(Format::Concise))?;
        output::tell(format!(
            "Left out {}, because the game cannot read those files. Fix them, and write the baseline again.",
            count(merged.findings.len(), "error")
        ));
    }
    Ok(Outcome::of(merged.findings.is_empty()))
}
