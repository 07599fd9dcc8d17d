//! `townstead explain`.

use clap::Args;
use clap::builder::PossibleValuesParser;

use super::options::{Packs, PlainFormat, Villages, parse_conversations};
use super::{CliError, Outcome, output};
use crate::catalog::Sayable;
use crate::explain::{Named, NamedReport, PartReport, PoolReport, SetPieceReport};
use crate::format::id_path;
use crate::lint::{RULES, Rule};
use crate::project::{Project, ProjectError};
use crate::report::terminal::Page;
use crate::report::{check, explain, json, named, rules};
use crate::run::Run;
use crate::suggest::nearest;

pub(super) const CONVERSATIONS: u64 = 10_000;

#[derive(Debug, Args)]
pub(super) struct Arguments {
    /// A line, a rule, or the id of a pool, topic, voice, move, subject, question, pair or encounter. Name a line by its id, its key, some of its words in quotes, or as file.json:12
    what: String,
    /// Which kind of thing you mean, if several have the same id
    #[arg(long, value_parser = PossibleValuesParser::new(Named::KINDS))]
    kind: Option<String>,
    /// How many conversations to run, to count how often it is said
    #[arg(long, value_name = "N", default_value_t = CONVERSATIONS, value_parser = parse_conversations)]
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

#[derive(Clone, Copy, PartialEq)]
enum Target {
    Line(Sayable),
    Named(Named),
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
    let (target, other_kinds) = find(&project, &arguments.what, arguments.kind.as_deref())?;
    // Whatever the user asks about is theirs to be told of, even in the base.
    if let Target::Line(line) = target
        && let Some(file) = { project.catalog.files_of(line).next() }
    {
        std::sync::Arc::make_mut(&mut project.sources).adopt(file);
    }
    let analysis = &project.analyse()?;
    let setup = settings.setup(&analysis.tables.world)?;
    let (seed, conversations) = (arguments.villages.seed, arguments.conversations);
    let (run, mut page) = (Run { tables: &analysis.tables, setup: &setup, seed, conversations }, Page::default());
    let commands = &arguments.packs.commands(&arguments.villages, &project);
    let document = match target {
        Target::Line(Sayable::Part(part)) => {
            let report = PartReport::new(analysis, &run, part)?;
            explain::part(&mut page, &report, commands, arguments.top);
            json::document(&report)
        }
        Target::Line(Sayable::SetPiece(line)) => {
            let report = SetPieceReport::new(analysis, &run, line)?;
            explain::set_piece(&mut page, &report, commands, arguments.top);
            json::document(&report)
        }
        Target::Named(Named::Pool(pool)) => {
            let report = PoolReport::new(analysis, &run, pool)?;
            explain::pool(&mut page, &report, arguments.top);
            json::document(&report)
        }
        Target::Named(named) => {
            let report = NamedReport::new(analysis, &run, named)?;
            named::render(&mut page, &report, commands, arguments.top);
            json::document(&report)
        }
    };
    page.raw("");
    for kind in other_kinds {
        page.line(format!("Something else has this id too. To read about that {kind}, add --kind {kind}"));
    }
    page.aside(check::base_note(project.base_name()));
    output::print(if arguments.format == PlainFormat::Json { document } else { page.finish() })?;
    Ok(Outcome::AllWell)
}

/// The line or other thing that is meant, and the other kinds of thing that have this id.
fn find(project: &Project, what: &str, kind: Option<&str>) -> Result<(Target, Vec<&'static str>), CliError> {
    let (catalog, all) = (&project.catalog, Named::find(&project.catalog, what));
    let names = || Named::all(catalog).into_iter().filter(|it| kind.is_none_or(|kind| it.0.kind() == kind));
    let names = || names().map(|it| if what.contains(':') { it.1 } else { id_path(it.1) });
    let has_the_id = |&line: &Sayable| catalog.key(line).rsplit('.').next() == Some(what);
    let target = match (all.iter().find(|it| kind.is_none_or(|kind| it.kind() == kind)), project.find_line(what)) {
        (Some(&named), _) if kind.is_some() || matches!(named, Named::Pool(_)) => Target::Named(named),
        (None, _) if kind.is_some() => {
            let kind = Named::KINDS.into_iter().find(|&it| Some(it) == kind).unwrap_or_default();
            return Err(CliError::unknown(kind, what, names()));
        }
        (Some(_), Ok(line)) if has_the_id(&line) => Target::Line(line),
        (Some(&named), _) => Target::Named(named),
        (None, Err(ProjectError::NoSuchPart { what, near })) => {
            let others = names().chain(RULES.iter().map(|rule| rule.name)).chain(near.as_deref());
            return Err(ProjectError::NoSuchPart { near: nearest(&what, others).map(str::to_owned), what }.into());
        }
        (None, line) => Target::Line(line?),
    };
    Ok((target, all.into_iter().filter(|&it| Target::Named(it) != target).map(Named::kind).collect()))
}
