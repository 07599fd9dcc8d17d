//! `townstead explain`.

use clap::Args;

use super::options::{Packs, PlainFormat, Villages, parse_conversations};
use super::{CliError, Outcome, output};
use crate::catalog::{Catalog, PoolId, Sayable};
use crate::explain::{PartReport, PoolReport, SetPieceReport};
use crate::format::{find_typed_id, id_path};
use crate::lint::{RULES, Rule};
use crate::project::{Project, ProjectError};
use crate::report::terminal::Page;
use crate::report::{check, explain, json, rules};
use crate::simulate::Run;
use crate::suggest::nearest;

#[derive(Debug, Args)]
pub(super) struct Arguments {
    /// A line, a pool or a rule. Name a line by its id, its key, some of its words in quotes, or as file.json:12
    what: String,
    /// How many conversations to run, to count how often it is said
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = parse_conversations)]
    conversations: u64,
    /// How many items to show in each list
    #[arg(long, value_name = "N", default_value_t = 3)]
    top: usize,
    /// How to print the answer
    #[arg(long, default_value = "human")]
    format: PlainFormat,
    #[command(flatten)]
    villages: Villages,
    #[command(flatten)]
    packs: Packs,
}

pub(super) fn run(arguments: Arguments) -> Result<Outcome, CliError> {
    if let Some(rule) = Rule::named(&arguments.what) {
        let body =
            serde_json::json!({ "rule": rule.name, "severity": rule.severity, "documentation": rule.documentation() });
        let text = if arguments.format == PlainFormat::Json { json::document(&body) } else { rules::section(rule) };
        return output::print(text).map(|()| Outcome::AllWell);
    }
    let settings = arguments.packs.settings_for(&arguments.villages)?;
    let mut project = Project::open(&settings)?.with_mods_for(&arguments.what)?;
    let target = match find_pool(&project.catalog, &arguments.what) {
        Some(pool) => Err(pool),
        None => Ok(project.find_line(&arguments.what).map_err(|error| with_other_hints(error, &project.catalog))?),
    };
    // Whatever the user asks about is theirs to be told of, even in the base.
    if let Some(file) = target.ok().and_then(|line| project.catalog.files_of(line).next()) {
        std::sync::Arc::make_mut(&mut project.sources).adopt(file);
    }
    let analysis = &project.analyse()?;
    let setup = settings.setup(&analysis.tables.world)?;
    let (seed, conversations) = (arguments.villages.seed, arguments.conversations);
    let (run, mut page) = (Run { tables: &analysis.tables, setup: &setup, seed, conversations }, Page::default());
    let commands = &arguments.packs.commands(&arguments.villages, &project);
    let document = match target {
        Ok(Sayable::Part(part)) => {
            let report = PartReport::new(analysis, &run, part)?;
            explain::part(&mut page, &report, commands, arguments.top);
            json::document(&report)
        }
        Ok(Sayable::SetPiece(line)) => {
            let report = SetPieceReport::new(analysis, &run, line)?;
            explain::set_piece(&mut page, &report, commands, arguments.top);
            json::document(&report)
        }
        Err(pool) => {
            let report = PoolReport::new(analysis, &run, pool)?;
            explain::pool(&mut page, &report, arguments.top);
            json::document(&report)
        }
    };
    page.raw("");
    page.aside(check::base_note(project.base_name()));
    output::print(if arguments.format == PlainFormat::Json { document } else { page.finish() })?;
    Ok(Outcome::AllWell)
}

/// The namespace may be left out.
fn find_pool(catalog: &Catalog, name: &str) -> Option<PoolId> {
    find_typed_id(name, catalog.pools.entries().map(|(id, pool)| (id, &*pool.id)))
}

/// What is no part may be a misspelt pool or rule.
fn with_other_hints(error: ProjectError, catalog: &Catalog) -> ProjectError {
    let ProjectError::NoSuchPart { what, near } = error else { return error };
    let others = catalog.pools.iter().map(|pool| id_path(&pool.id)).chain(RULES.iter().map(|rule| rule.name));
    ProjectError::NoSuchPart { near: nearest(&what, others.chain(near.as_deref())).map(str::to_owned), what }
}
