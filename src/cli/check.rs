//! `townstead check`.

use clap::{Args, ValueEnum};

use super::options::Packs;
use super::{CliError, Outcome, output};
use crate::lint::Severity;
use crate::project::Project;
use crate::report::check::{Format, render};
use crate::source::Damage;

#[derive(Debug, Args)]
pub(super) struct Arguments {
    /// How to print the findings
    #[arg(long, default_value = "human")]
    format: Format,
    /// Fail on warnings too
    #[arg(long, value_name = "LEVEL")]
    deny: Option<Deny>,
    #[command(flatten)]
    packs: Packs,
}

#[derive(Debug, Clone, Copy, ValueEnum)]
enum Deny {
    Warnings,
}

pub(super) fn run(arguments: Arguments) -> Result<Outcome, CliError> {
    let settings = arguments.packs.settings()?;
    let project = Project::open(&settings)?;
    let denies_warnings = arguments.deny.is_some() || settings.config.gates.deny_warnings;
    let worst_allowed = if denies_warnings { Severity::Note } else { Severity::Warning };
    project.analyse(|analysis| {
        let diagnostics = &analysis.findings.diagnostics;
        output::print(render(arguments.format, analysis, diagnostics))?;
        let mut in_findings = diagnostics.iter().map(|diagnostic| &project.sources.file(diagnostic.place.file).damage);
        if in_findings.any(|damage| matches!(damage, Some(Damage::Unreadable(_) | Damage::TooLarge))) {
            return Ok(Outcome::Incomplete);
        }
        Ok(Outcome::of(diagnostics.iter().all(|diagnostic| diagnostic.severity >= worst_allowed)))
    })
}
