//! `townstead simulate`.

use clap::{Args, value_parser};

use super::options::{MOST_CONVERSATIONS, Packs, Villages, parse_share, require_topics};
use super::{CliError, Outcome, output};
use crate::project::{Gates, Project};
use crate::report::simulate::{Format, render};
use crate::simulate::{Run, Summary, Tally};

#[derive(Debug, Args)]
pub(super) struct Arguments {
    /// How many conversations to run
    #[arg(long, value_name = "N", default_value_t = 100_000, value_parser = value_parser!(u64).range(1..=MOST_CONVERSATIONS))]
    conversations: u64,
    /// How many dialogues to show
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = value_parser!(u16).range(..=1000))]
    samples: u16,
    /// How many rows each list shows
    #[arg(long, value_name = "N", default_value_t = 3)]
    top: usize,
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
#[command(next_help_heading = "Gates (a failed one exits with 1)")]
struct GateFlags {
    /// The least share of your living parts that must be said, such as 0.9 or 90%
    #[arg(long, value_name = "X", value_parser = parse_share)]
    min_coverage: Option<f64>,
    /// The most dead parts
    #[arg(long, value_name = "N")]
    max_dead: Option<u64>,
    /// The largest share of thread steps that may leave the thread
    #[arg(long, value_name = "X", value_parser = parse_share)]
    max_drift: Option<f64>,
    /// The largest share of spoken parts that may be repeats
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
    let settings = arguments.packs.settings_for(&arguments.villages)?;
    let project = Project::open(&settings)?;
    require_topics(&project.catalog)?;
    project.analyse(|analysis| {
        let (tables, own) = (analysis.tables, project.own_parts());
        let plan = settings.plan(tables.lore)?;
        let run = Run { tables, plan: &plan, seed: arguments.villages.seed, conversations: arguments.conversations };
        let tally = output::with_progress(run.conversations, "conversations", |progress| {
            run.collect(|| Tally::new(tables, &own, arguments.samples.into()), progress)
        });
        let summary = Summary::new(analysis, &run, &tally, &arguments.gates.over(settings.config.gates));
        output::print(render(arguments.format, &summary, arguments.top))?;
        Ok(Outcome::of(summary.is_well()))
    })
}
