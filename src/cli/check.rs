//! `townstead check`.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};

use super::options::Packs;
use super::watch::Watch;
use super::{CliError, Outcome, output};
use crate::lint::words::count;
use crate::lint::{Diagnostic, Fingerprints, Severity};
use crate::project::{Analysis, Mended, Project, Settings, read_baseline, write_baseline};
use crate::report::check::{Format, patch, render};
use crate::report::terminal::plain;
use crate::source::{Damage, slashed};

const USUAL_BASELINE: &str = "townstead-baseline.toml";
const CLEAR_SCREEN: &str = "\u{1b}[2J\u{1b}[H";

#[derive(Debug, Args)]
pub(super) struct Arguments {
    /// How to print the findings
    #[arg(long, default_value = "human")]
    format: Format,
    /// Fail on warnings too
    #[arg(long, value_name = "LEVEL")]
    deny: Option<Deny>,
    /// First mend what can be mended without changing your meaning
    #[arg(long)]
    fix: bool,
    /// Only show what --fix would change; exits with 1 if that is anything
    #[arg(long, conflicts_with_all = ["format", "write_baseline"])]
    diff: bool,
    /// Check again whenever a file is saved
    #[arg(long, conflicts_with = "write_baseline")]
    watch: bool,
    /// Let the findings in this file pass, or `none` [default: the one that townstead.toml names]
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// Record today's findings in the baseline, so that only new ones fail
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
        let watch = arguments.watch()?;
        if arguments.format == Format::Human && std::io::stdout().is_terminal() {
            output::print(CLEAR_SCREEN)?;
        }
        // The editor task that `init` writes knows these two lines.
        output::tell("Checking...");
        arguments.check().err().iter().for_each(|error| output::tell(error.render()));
        output::tell("Watching for changes; Ctrl-C stops.");
        watch.wait();
    }
}

impl Arguments {
    fn watch(&self) -> Result<Watch, CliError> {
        let mut files = self.packs.config_paths();
        // While the configuration is broken, only a change to it can help.
        let Ok(settings) = self.packs.settings() else { return Watch::new(&[], &files) };
        files.extend(self.baseline(&settings));
        Watch::new(&settings.pack_paths(), &files)
    }

    fn baseline(&self, settings: &Settings) -> Option<PathBuf> {
        self.baseline.clone().or_else(|| settings.config.baseline()).filter(|path| path != Path::new("none"))
    }

    fn check(&self) -> Result<Outcome, CliError> {
        let settings = self.packs.settings()?;
        if self.diff {
            let mended = Mended::find(&settings)?;
            output::print(patch(&mended))?;
            output::tell(format!("--fix would mend {}.", count(mended.len(), "file")));
            return Ok(Outcome::of(mended.is_empty()));
        }
        let baseline = self.baseline(&settings);
        let known = baseline.as_deref().filter(|_| !self.write_baseline).map(read_baseline).transpose()?;
        let is_all_written = !self.fix || fix(&settings)?;
        Project::open(&settings)?.analyse(|analysis| {
            let outcome = match &known {
                _ if self.write_baseline => record(analysis, baseline.as_deref())?,
                Some(known) => self.report_new(analysis, known)?,
                None => self.report(analysis, &analysis.findings.diagnostics)?,
            };
            let has_read_all = !analysis.findings.diagnostics.iter().any(|it| is_unread(analysis, it));
            Ok(if is_all_written && has_read_all { outcome } else { Outcome::Incomplete })
        })
    }

    fn report(&self, analysis: &Analysis, diagnostics: &[Diagnostic]) -> Result<Outcome, CliError> {
        let denies_warnings = self.deny.is_some() || analysis.project.settings.config.gates.deny_warnings;
        let worst_allowed = if denies_warnings { Severity::Note } else { Severity::Warning };
        output::print(render(self.format, analysis, diagnostics))?;
        Ok(Outcome::of(diagnostics.iter().all(|diagnostic| diagnostic.severity >= worst_allowed)))
    }

    fn report_new(&self, analysis: &Analysis, known: &Fingerprints) -> Result<Outcome, CliError> {
        let (context, all) = (&analysis.context, &analysis.findings.diagnostics);
        let present = Fingerprints::of(context, all);
        let added = present.beyond(known);
        let new: Vec<_> =
            all.iter().filter(|it| added.touches(context, it) || is_unread(analysis, it)).cloned().collect();
        let outcome = self.report(analysis, &new)?;
        if all.len() > new.len() {
            let hidden = count(all.len() - new.len(), "known finding");
            output::tell(format!("The baseline hides {hidden}; --baseline none shows all."));
        }
        if outcome == Outcome::AllWell && context.sources.sees_everything() && !known.beyond(&present).0.is_empty() {
            output::tell("Some findings in the baseline are gone; run --write-baseline so that they cannot come back.");
        }
        Ok(outcome)
    }
}

/// Whether a finding says that we could not read a file, which no baseline excuses.
fn is_unread(analysis: &Analysis, diagnostic: &Diagnostic) -> bool {
    let damage = &analysis.project.sources.file(diagnostic.place.file).damage;
    matches!(damage, Some(Damage::Unreadable(_) | Damage::TooLarge))
}

/// Mends the files, and says whether each could be written.
fn fix(settings: &Settings) -> Result<bool, CliError> {
    let mut is_all_written = true;
    for file in Mended::find(settings)? {
        let written = file.write().map_err(CliError::from);
        is_all_written &= written.is_ok();
        output::tell(written.map_or_else(|error| error.render(), |()| format!("Mended {}", plain(&file.shown))));
    }
    Ok(is_all_written)
}

fn record(analysis: &Analysis, named: Option<&Path>) -> Result<Outcome, CliError> {
    let (config, all) = (&analysis.project.settings.config, &analysis.findings.diagnostics);
    if !analysis.project.sources.sees_everything() || all.iter().any(|it| is_unread(analysis, it)) {
        return Err(CliError::Unavailable(
            "a baseline is made from whole packs in which every file can be read; nothing was written".to_owned(),
        ));
    }
    let path = named.map_or_else(|| config.resolve(USUAL_BASELINE), Path::to_owned);
    // Nothing but a baseline is ever overwritten.
    if path.metadata().is_ok_and(|existing| existing.len() > 0) {
        read_baseline(&path).inspect_err(|_| output::tell("That file is no baseline, so it was left as it is."))?;
    }
    write_baseline(&path, &Fingerprints::of(&analysis.context, all))?;
    output::tell(format!("Recorded {} in {}.", count(all.len(), "finding"), plain(&slashed(&path))));
    if named.is_none() {
        output::tell(format!("To use it, put this at the top of townstead.toml: baseline = \"{USUAL_BASELINE}\""));
    }
    Ok(Outcome::AllWell)
}
