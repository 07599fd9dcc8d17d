//! `townstead explain`.

use clap::{Args, value_parser};
use serde::Serialize;

use super::options::{MOST_CONVERSATIONS, Packs, PlainFormat, Villages};
use super::{CliError, Outcome, output};
use crate::catalog::{Catalog, PoolId};
use crate::explain::{PartAccount, PoolAccount};
use crate::format::{find_typed_id, id_path};
use crate::lint::{RULES, Rule};
use crate::project::{Project, ProjectError};
use crate::report::terminal::Page;
use crate::report::{check, explain, json, rules};
use crate::simulate::Run;
use crate::suggest::nearest;

#[derive(Debug, Args)]
pub(super) struct Arguments {
    /// A part's key, its line id, words of its text, or file:line; a pool; or a rule's name
    what: String,
    /// How many conversations the frequencies come from
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = value_parser!(u64).range(1..=MOST_CONVERSATIONS))]
    conversations: u64,
    /// How many rows each list shows
    #[arg(long, value_name = "N", default_value_t = 3)]
    top: usize,
    /// How to print it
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
        None => Ok(project.find_part(&arguments.what).map_err(|error| with_other_hints(error, &project.catalog))?),
    };
    // Whatever the user asks about is theirs to be told of, even in the base.
    target
        .iter()
        .for_each(|&part| std::sync::Arc::make_mut(&mut project.sources).adopt(project.catalog.parts[part].file));
    let analysis = &project.analyse()?;
    let setup = settings.setup(&analysis.tables.world)?;
    let run = Run {
        tables: &analysis.tables,
        setup: &setup,
        seed: arguments.villages.seed,
        conversations: arguments.conversations,
    };
    output::print(match target {
        Ok(part) => render(&arguments, &project, &PartAccount::new(analysis, &run, part)?, explain::part),
        Err(pool) => render(&arguments, &project, &PoolAccount::new(analysis, &run, pool)?, explain::pool),
    })?;
    Ok(Outcome::AllWell)
}

fn render<T: Serialize>(
    arguments: &Arguments,
    project: &Project,
    account: &T,
    human: fn(&mut Page, &T, usize),
) -> String {
    if arguments.format == PlainFormat::Json {
        return json::document(account);
    }
    let mut page = Page::default();
    human(&mut page, account, arguments.top);
    page.raw("");
    page.aside(check::base_note(project.base_name()));
    page.finish()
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
