//! `townstead sample`.

use std::sync::Arc;

use clap::{Args, value_parser};
use rayon::prelude::*;

use super::options::{Packs, PlainFormat, Villages, require_topics};
use super::{CliError, Outcome, output};
use crate::catalog::{Catalog, PartId};
use crate::engine::Tables;
use crate::english::{count, list, number};
use crate::format::find_typed_id;
use crate::project::Project;
use crate::report::terminal::Page;
use crate::report::{dialogue, json};
use crate::simulate::{Dialogue, Filter, Replayable, Run, example_dialogue, find_dialogues, replay};
use crate::text::{ENGLISH, locale_code};
use crate::world::VillageSetup;

/// How many conversations are searched for the dialogues asked for.
const SEARCHED: u64 = 100_000;
/// The same for one part, which the witness search finds sooner.
const SEARCHED_FOR_A_PART: u64 = 20_000;

#[derive(Debug, Args)]
pub(super) struct Arguments {
    /// How many dialogues to print
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = value_parser!(u16).range(1..=10_000))]
    count: u16,
    /// Print the dialogue that has this seed; use the same packs and scenario
    #[arg(long, value_name = "SEED", conflicts_with_all = ["count", "topic", "culture", "part"])]
    replay: Option<Replayable>,
    /// The language to read in, such as de_de
    #[arg(long, default_value = ENGLISH)]
    locale: String,
    /// Show each line's move, parts, thread, interest and mood
    #[arg(long)]
    trace: bool,
    /// Only dialogues on this topic
    #[arg(long, value_name = "ID")]
    topic: Option<String>,
    /// Only dialogues in which someone of this culture speaks
    #[arg(long, value_name = "ID")]
    culture: Option<String>,
    /// Only dialogues that say this part: its key, its line id, words of its text, or file:line
    #[arg(long, value_name = "KEY")]
    part: Option<String>,
    /// How to print them
    #[arg(long, default_value = "human")]
    format: PlainFormat,
    #[command(flatten)]
    villages: Villages,
    #[command(flatten)]
    packs: Packs,
}

pub(super) fn run(mut arguments: Arguments) -> Result<Outcome, CliError> {
    let settings = arguments.packs.settings_for(&arguments.villages)?;
    let project = arguments.part.iter().try_fold(Project::open(&settings)?, |all, part| all.with_mods_for(part))?;
    let (catalog, translations) = (&project.catalog, &project.catalog.translations);
    require_topics(catalog)?;
    arguments.locale = locale_code(&arguments.locale);
    if arguments.locale != ENGLISH && !translations.has_locale(&arguments.locale) {
        let hint =
            Some(format!("these packs have {}", list([ENGLISH].into_iter().chain(translations.locales()), "and")));
        return Err(CliError::Unknown { what: "locale", name: arguments.locale, hint });
    }
    let has_losses = project.has_load_errors();
    if has_losses {
        output::tell(
            "The game does not load all of these packs, so players hear less than you wrote. Run `townstead check` to see why.",
        );
    }
    let dialogues = {
        let tables = &project.tables();
        choose(&project, tables, &settings.setup(&tables.world)?, &arguments)?
    };
    output::print(match arguments.format {
        PlainFormat::Json => {
            json::document(&serde_json::json!({ "base": project.base_name(), "dialogues": dialogues }))
        }
        PlainFormat::Human => {
            let mut page = Page::default();
            dialogues.iter().for_each(|each| dialogue::script(&mut page, each, arguments.trace));
            page.raw("");
            page.aside(crate::report::check::base_note(project.base_name()));
            page.finish()
        }
    })?;
    Ok(Outcome::of(!has_losses))
}

fn choose(
    project: &Project,
    tables: &Arc<Tables>,
    setup: &VillageSetup,
    arguments: &Arguments,
) -> Result<Vec<Dialogue>, CliError> {
    if let Some(seed) = &arguments.replay {
        let missing = || {
            CliError::Unavailable(
                "no dialogue has this seed; it needs the packs and scenario that it was printed with".to_owned(),
            )
        };
        return seed.replay(tables, setup, &arguments.locale)?.map(|dialogue| vec![dialogue]).ok_or_else(missing);
    }
    let (own, wanted) = (project.own_parts(), usize::from(arguments.count));
    let filter = filter(project, arguments)?;
    let conversations = if filter.part.is_some() { SEARCHED_FOR_A_PART } else { SEARCHED };
    let run = Run { tables, setup, seed: arguments.villages.seed, conversations };
    // A writer wants to hear their own lines, if any of them can be heard.
    let has_own = filter.part.is_none() && project.sources.base().is_some() && own.iter().any(|&own| own);
    let showing_own =
        has_own.then(|| find_dialogues(&run, &Filter { any_of: Some(&own), ..filter }, wanted)).transpose()?;
    let seeds =
        showing_own.filter(|seeds| seeds.len() == wanted).map_or_else(|| find_dialogues(&run, &filter, wanted), Ok)?;
    if let Some(part) = filter.part.filter(|_| seeds.is_empty() && filter.topic.is_none() && filter.culture.is_none()) {
        return staged(project, tables, part, &arguments.locale).map(|dialogue| vec![dialogue]);
    }
    if seeds.is_empty() {
        return Err(CliError::Unavailable(format!(
            "none of {} conversations fits; `townstead check` may say why",
            number(conversations)
        )));
    }
    if seeds.len() < wanted {
        output::tell(format!(
            "Found only {} in {} conversations.",
            count(seeds.len(), "dialogue"),
            number(conversations)
        ));
    }
    Ok(seeds
        .par_iter()
        .filter_map(|&seed| replay(tables, setup, seed, &arguments.locale).transpose())
        .collect::<Result<_, _>>()?)
}

fn filter(project: &Project, arguments: &Arguments) -> Result<Filter<'static>, CliError> {
    let catalog = &project.catalog;
    let topic = arguments
        .topic
        .as_deref()
        .map(|name| full_id(catalog, "topic", name, catalog.topics.iter().map(|topic| topic.id)));
    let culture =
        arguments.culture.as_deref().map(|name| full_id(catalog, "culture", name, catalog.cultures.keys().copied()));
    Ok(Filter {
        topic: topic.transpose()?.and_then(|id| catalog.topics.find(catalog.name(id))),
        culture: culture.transpose()?,
        part: arguments.part.as_deref().map(|what| project.find_part(what)).transpose()?,
        any_of: None,
    })
}

/// The id that a name stands for; the namespace may be left out.
fn full_id(
    catalog: &Catalog,
    what: &'static str,
    name: &str,
    known: impl Iterator<Item = crate::catalog::Sym> + Clone,
) -> Result<crate::catalog::Sym, CliError> {
    let found = find_typed_id(name, known.clone().map(|id| (id, catalog.name(id))));
    found.ok_or_else(|| CliError::unknown(what, name, known.map(|id| catalog.name(id))))
}

/// A dialogue in a village built for a part that the usual ones did not say.
fn staged(project: &Project, tables: &Arc<Tables>, part: PartId, locale: &str) -> Result<Dialogue, CliError> {
    let key = &project.catalog.parts[part].key;
    let found = example_dialogue(tables, part, locale)?.inspect(|_| {
        output::tell(
            "This line is rare here, so a village was set up for it; `townstead explain` prints that scenario.",
        );
    });
    let Some(dialogue) = found else {
        let analysis = project.analyse()?;
        return Err(CliError::Unavailable(match analysis.context.is_dead(part) {
            true => format!("{key} can never be said: {}", analysis.findings.why_dead(part)),
            false => format!("no conversation that says {key} was found, though it is not proved dead"),
        }));
    };
    Ok(dialogue)
}
