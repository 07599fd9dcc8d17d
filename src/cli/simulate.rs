//! `townstead simulate`.

use std::path::PathBuf;

use clap::{Args, value_parser};

use super::options::{Packs, Villages, parse_conversations, parse_share};
use super::write::{self, Target};
use super::{CliError, Outcome, output};
use crate::config::Gates;
use crate::limits::Limits;
use crate::project::Project;
use crate::report::simulate::{Format, Section, View, page};
use crate::report::terminal::plain;
use crate::run::Run;
use crate::simulate::{CONVERSATIONS, JSON_SAMPLES, PAGE_SAMPLES, Report};

const PRINTED_SAMPLES: u16 = 1;

#[derive(Debug, Args)]
pub(super) struct Arguments {
    /// How many conversations to run
    #[arg(long, value_name = "N", default_value_t = CONVERSATIONS, value_parser = parse_conversations)]
    conversations: u64,
    /// How many example conversations to show [default: 1, or 3 in JSON, or 12 with --html]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(..=1000))]
    samples: Option<u16>,
    /// Show these sections in full, instead of the short report
    #[arg(long, value_name = "SECTION,...", value_delimiter = ',')]
    show: Vec<Section>,
    /// How many items to show in each list [default: up to 3, or 10 with --show or --html, or 5 with --show in Markdown]
    #[arg(long, value_name = "N")]
    top: Option<usize>,
    /// Also save the whole report as a web page, such as report.html
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// How to print the report
    #[arg(long, default_value = "human")]
    format: Format,
    #[command(flatten)]
    gates: GateFlags,
    #[command(flatten)]
    villages: Villages,
    #[command(flatten)]
    packs: Packs,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Gates (if one fails, the exit status is 1)")]
struct GateFlags {
    /// Fail if less than this share of your parts is said, such as 90%. Dead parts do not count
    #[arg(long, value_name = "X", value_parser = parse_share)]
    min_coverage: Option<f64>,
    /// Fail if more than this many parts can never be said
    #[arg(long, value_name = "N")]
    max_dead: Option<u64>,
    /// Fail if villagers change thread more often than this, such as 40%
    #[arg(long, value_name = "X", value_parser = parse_share)]
    max_drift: Option<f64>,
    /// Fail if more than this share of what villagers say is a repeat, such as 15%. Set pieces count too
    #[arg(long, value_name = "X", value_parser = parse_share)]
    max_repeats: Option<f64>,
}

impl GateFlags {
    fn over(&self, configured: Gates) -> Gates {
        Gates {
            min_coverage: self.min_coverage.or(configured.min_coverage),
            max_dead: self.max_dead.or(configured.max_dead),
            max_drift: self.max_drift.or(configured.max_drift),
            max_repeats: self.max_repeats.or(configured.max_repeats),
            ..configured
        }
    }
}

pub(super) fn run(arguments: Arguments) -> Result<Outcome, CliError> {
    let html = arguments.html.as_deref().map(Target::page).transpose()?;
    let settings = arguments.packs.settings_for(&arguments.villages)?;
    let project = Project::open(&settings)?;
    project.require_topics()?;
    Limits::check_ids(&project)?;
    let analysis = &project.analyse()?;
    let (tables, gates) = (&analysis.tables, arguments.gates.over(settings.config.gates.clone()));
    let setup = settings.setup(&tables.world)?;
    let run = Run { tables, setup: &setup, seed: arguments.villages.seed, conversations: arguments.conversations };
    let samples = arguments.samples.unwrap_or(if arguments.html.is_some() { PAGE_SAMPLES } else { JSON_SAMPLES });
    let mut report = output::with_progress(run.conversations, "conversations", |progress| {
        Report::of_run(analysis, &run, &gates, samples, progress)
    })?;
    for (key, _) in report.coverage.all().filter(|(_, part)| part.is_wrongly_dead) {
        output::tell(plain(&format!(
            "You have found a bug in townstead: it calls {key} dead, but villagers said it. Keep that line, and \
             please report this with a copy of your pack."
        )));
    }
    let commands = &arguments.packs.commands(&arguments.villages, &project);
    let (sections, top) = (&*arguments.show, arguments.top);
    if let Some((path, target)) = arguments.html.as_ref().zip(html) {
        write::all([(target, page(analysis, View { report: &report, commands, sections, top })?)])?;
        output::tell(plain(&format!("Saved the report as {}. Open it in a web browser.", path.display())));
    }
    let printed = if arguments.format == Format::Json { JSON_SAMPLES } else { PRINTED_SAMPLES };
    report.samples.truncate(arguments.samples.unwrap_or(printed).into());
    output::print(View { report: &report, commands, sections, top }.render(arguments.format))?;
    Ok(Outcome::of(report.is_well()))
}
