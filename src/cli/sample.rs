//! `townstead sample`.

use std::sync::Arc;

use clap::{Args, value_parser};
use rayon::prelude::*;
use serde_json::json;

use super::options::{Packs, PlainFormat, Villages, known_locale, require_topics};
use super::{CliError, Outcome, output};
use crate::catalog::Sym;
use crate::engine::Tables;
use crate::english::count;
use crate::format::find_typed_id;
use crate::project::Project;
use crate::report::terminal::{Page, plain};
use crate::report::{dialogue, json};
use crate::simulate::{Dialogue, Filter, Replayable, Run, example_dialogue, find_dialogues, replay};
use crate::text::ENGLISH;
use crate::world::VillageSetup;

/// How many conversations are searched for the dialogues asked for.
const SEARCHED: u64 = 100_000;
/// The same for one part, which the search for an example finds sooner.
const SEARCHED_FOR_A_PART: u64 = 20_000;

#[derive(Debug, Args)]
pub(super) struct Arguments {
    /// How many conversations to show
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = value_parser!(u16).range(1..=10_000))]
    count: u16,
    /// Show the conversation with this seed again. It needs the same packs and scenario as before
    #[arg(long, value_name = "SEED", conflicts_with_all = ["count", "topic", "culture", "part"])]
    replay: Option<Replayable>,
    /// The language to read in, such as de_de
    #[arg(long, default_value = ENGLISH)]
    locale: String,
    /// Show how each line was made: its move, parts, topic, thread, mood and interest
    #[arg(long)]
    trace: bool,
    /// Show only conversations about this topic
    #[arg(long, value_name = "ID")]
    topic: Option<String>,
    /// Show only conversations in which someone of this culture speaks
    #[arg(long, value_name = "ID")]
    culture: Option<String>,
    /// Show only conversations with this line. Name it by its id, its key, some of its words in quotes, or as file.json:12
    #[arg(long, value_name = "KEY")]
    part: Option<String>,
    /// How to print the conversations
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
    let catalog = &project.catalog;
    require_topics(catalog)?;
    arguments.locale = known_locale(catalog, &arguments.locale)?;
    let has_losses = project.has_load_errors();
    let (tables, mut commands) = (&project.tables(), arguments.packs.commands(&arguments.villages, &project));
    if has_losses {
        let check = commands.check();
        output::tell(plain(&format!("The game skips some of your files, so lines are missing. See why: {check}")));
    }
    let dialogues = arguments.choose(&project, tables, &settings.setup(&tables.world)?)?;
    if arguments.locale != ENGLISH {
        commands.0.extend(["--locale".to_owned(), arguments.locale]);
    }
    let mut page = Page::default();
    dialogues.iter().for_each(|it| dialogue::script(&mut page, it, &commands.replay(&it.seed), arguments.trace));
    page.raw("");
    page.aside(crate::report::check::base_note(project.base_name()));
    output::print(match arguments.format {
        PlainFormat::Json => json::document(&json!({ "base": project.base_name(), "dialogues": dialogues })),
        PlainFormat::Human => page.finish(),
    })?;
    Ok(Outcome::of(!has_losses))
}

impl Arguments {
    fn choose(&self, project: &Project, tables: &Arc<Tables>, setup: &VillageSetup) -> Result<Vec<Dialogue>, CliError> {
        let (refuse, locale) = (|why: String| Err(CliError::Unavailable(why)), &self.locale);
        if let Some(seed) = &self.replay {
            let missing = "No conversation has this seed. Use the same packs and scenario as when it was printed.";
            return seed.replay(tables, setup, locale)?.map_or_else(|| refuse(missing.into()), |it| Ok(vec![it]));
        }
        let (own, wanted, filter) = (project.own_sayables(), usize::from(self.count), filter(project, self)?);
        let conversations = if filter.part.is_some() { SEARCHED_FOR_A_PART } else { SEARCHED };
        let run = Run { tables, setup, seed: self.villages.seed, conversations };
        // A writer wants to hear their own lines, if any of them can be heard.
        let has_own = filter.part.is_none() && project.sources.base().is_some() && own.iter().any(|&own| own);
        let with_own = has_own.then(|| find_dialogues(&run, &Filter { any_of: Some(&own), ..filter }, wanted));
        let with_own = with_own.transpose()?.filter(|seeds| seeds.len() == wanted);
        let seeds = with_own.map_or_else(|| find_dialogues(&run, &filter, wanted), Ok)?;
        if let Filter { part: Some(part), topic: None, culture: None, .. } = filter
            && seeds.is_empty()
        {
            let key = project.catalog.key(part);
            let explain = self.packs.commands(&self.villages, project).explain(key);
            if let Some(dialogue) = example_dialogue(tables, part, locale)? {
                let why = match project.settings.scenario {
                    Some(_) => "Nobody said this line in your scenario, so this example uses another one.",
                    None => "This line is rare, so we set up a village for it.",
                };
                output::tell(plain(&format!("{why} See how: {explain}")));
                return Ok(vec![dialogue]);
            }
            let dead = project.analyse()?.why_dead(part).map(|why| format!("can never be said. {}", why.detail));
            let why = dead.unwrap_or("is very rare, or impossible.".into());
            return refuse(format!("{key} {why}\nSee what rules it out: {explain}"));
        }
        let searched = count(conversations, "conversation");
        if seeds.is_empty() {
            let check = self.packs.commands(&self.villages, project).check();
            return refuse(format!("We ran {searched}, and none had what you asked for. Look for a mistake: {check}"));
        } else if seeds.len() < wanted {
            output::tell(format!("We ran {searched}, and only {} had what you asked for.", seeds.len()));
        }
        let dialogues = seeds.par_iter().filter_map(|&seed| replay(tables, setup, seed, locale).transpose());
        Ok(dialogues.collect::<Result<_, _>>()?)
    }
}

fn filter(project: &Project, arguments: &Arguments) -> Result<Filter<'static>, CliError> {
    let catalog = &project.catalog;
    // The namespace may be left out.
    let find = |what, name: &str, known: Vec<Sym>| {
        let found = find_typed_id(name, known.iter().map(|&id| (id, catalog.name(id))));
        found.ok_or_else(|| CliError::unknown(what, name, known.iter().map(|&id| catalog.name(id))))
    };
    let topic = arguments.topic.as_deref().map(|it| find("topic", it, catalog.topics.iter().map(|it| it.id).collect()));
    let culture =
        arguments.culture.as_deref().map(|it| find("culture", it, catalog.cultures.keys().copied().collect()));
    Ok(Filter {
        topic: topic.transpose()?.and_then(|id| catalog.topics.find(catalog.name(id))),
        culture: culture.transpose()?,
        part: arguments.part.as_deref().map(|what| project.find_line(what)).transpose()?,
        any_of: None,
    })
}
