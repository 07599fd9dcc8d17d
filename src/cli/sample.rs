//! `townstead sample`.

use std::sync::Arc;

use clap::{Args, value_parser};
use rayon::prelude::*;
use serde_json::json;

use super::options::{Packs, PlainFormat, Villages, known_locale};
use super::{CliError, Outcome, output};
use crate::catalog::Sym;
use crate::engine::Tables;
use crate::english::count;
use crate::explain::WhyReport;
use crate::format::find_typed_id;
use crate::project::Project;
use crate::report::terminal::{Page, plain};
use crate::report::{dialogue, json, why};
use crate::run::Run;
use crate::simulate::{
    Dialogue, Filter, Likeness, Replayable, SEARCHED, SEARCHED_FOR_A_LINE, SceneChoice, example_dialogue, find_to_read,
    replay,
};
use crate::text::ENGLISH;
use crate::world::VillageSetup;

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
    /// Say what kept this line out of each conversation. Name it as for --part
    #[arg(long, value_name = "KEY")]
    why: Option<String>,
    /// How to print the conversations
    #[arg(long, default_value = "human")]
    format: PlainFormat,
    #[command(flatten)]
    scene: Scene,
    #[command(flatten)]
    villages: Villages,
    #[command(flatten)]
    packs: Packs,
}

/// Each of these wins over the scenario.
#[derive(Debug, Args)]
#[command(next_help_heading = "Which scene to read")]
struct Scene {
    /// Who starts the talk, such as senior,hungry. Give a stage, gender, personality, culture, profession, need or persona, with commas between
    #[arg(long, value_name = "TRAITS")]
    speaker: Option<String>,
    /// Whom they talk to, in the same words
    #[arg(long, value_name = "TRAITS")]
    listener: Option<String>,
    /// clear, rain, snow or thunder
    #[arg(long)]
    weather: Option<String>,
    /// day or night
    #[arg(long)]
    time: Option<String>,
    /// The venue at which they meet
    #[arg(long, value_name = "ID")]
    venue: Option<String>,
}

impl Scene {
    fn choice(&self) -> SceneChoice {
        let [speaker, listener, weather, time, venue] =
            [&self.speaker, &self.listener, &self.weather, &self.time, &self.venue].map(Clone::clone);
        SceneChoice { speaker, listener, weather, time, venue }
    }
}

pub(super) fn run(mut arguments: Arguments) -> Result<Outcome, CliError> {
    let settings = arguments.packs.settings_for(&arguments.villages)?;
    let mut lines = arguments.part.iter().chain(&arguments.why);
    let project = lines.try_fold(Project::open(&settings)?, |all, part| all.with_mods_for(part))?;
    let catalog = &project.catalog;
    project.require_topics()?;
    arguments.locale = known_locale(catalog, &arguments.locale)?;
    let has_load_errors = project.has_load_errors();
    let (tables, mut commands) = (&project.tables(), arguments.packs.commands(&arguments.villages, &project));
    if has_load_errors {
        let check = commands.check();
        output::tell(plain(&format!("The game skips some of your files, so lines are missing. See why: {check}")));
    }
    let scene = arguments.scene.choice();
    let setup = &scene.setup(&settings, &tables.world)?;
    let asked_about = arguments.why.as_deref().map(|what| project.find_line(what)).transpose()?;
    let dialogues = arguments.choose(&project, tables, setup)?;
    let likeness = arguments.replay.as_ref().zip(dialogues.first()).map(|(seed, it)| seed.likeness(it));
    likeness.and_then(warning).into_iter().for_each(output::tell);
    let run = Run { tables, setup, seed: arguments.villages.seed, conversations: SEARCHED };
    let why = asked_about.map(|line| WhyReport::new(&project, &run, line, &dialogues)).transpose()?;
    let explain_it = why.as_ref().map(|why| commands.explain(&why.part));
    commands.0.extend(scene.entries().flat_map(|(name, value)| [format!("--{name}"), value.to_owned()]));
    if arguments.locale != ENGLISH {
        commands.0.extend(["--locale".to_owned(), arguments.locale]);
    }
    let mut page = Page::default();
    for (index, it) in dialogues.iter().enumerate() {
        dialogue::script(&mut page, it, &commands.replay(&it.seed), arguments.trace);
        why.iter().for_each(|why| why::answer(&mut page, why, "In this conversation:", &why.dialogues[index]));
    }
    if let Some(why @ WhyReport { elsewhere: Some(elsewhere), .. }) = &why {
        why::answer(&mut page, why, "In other conversations of this scene:", elsewhere);
    }
    page.raw("");
    explain_it.iter().for_each(|command| page.aside(format!("See when it can be said: {command}")));
    let mut document = dialogue::document(project.base_name(), &dialogues);
    likeness.iter().for_each(|likeness| document["replay"] = json!(likeness));
    why.iter().for_each(|why| document["why"] = json!(why));
    page.aside(crate::report::check::base_note(project.base_name()));
    output::print(match arguments.format {
        PlainFormat::Json => json::document(&document),
        PlainFormat::Human => page.finish(),
    })?;
    Ok(Outcome::of(!has_load_errors))
}

fn warning(likeness: Likeness) -> Option<&'static str> {
    match likeness {
        Likeness::Same => None,
        Likeness::Different => Some(
            "This is a different conversation from the one that had this seed. The packs, the scene or the version of townstead have changed since then. To find one with a certain line, use --part.",
        ),
        Likeness::Unchecked => Some(
            "This seed is cut short, or is from townstead 0.1.0, so it cannot be checked. This may be a different conversation from the one that had it.",
        ),
    }
}

impl Arguments {
    fn choose(&self, project: &Project, tables: &Arc<Tables>, setup: &VillageSetup) -> Result<Vec<Dialogue>, CliError> {
        let (refuse, locale) = (|why: String| Err(CliError::Unavailable(why)), &self.locale);
        if let Some(seed) = &self.replay {
            let missing = "No conversation has this seed. Use the same packs and scenario as when it was printed.";
            return seed
                .replay(tables, setup, locale, &mut ())?
                .map_or_else(|| refuse(missing.into()), |it| Ok(vec![it]));
        }
        let (wanted, filter) = (usize::from(self.count), filter(project, self)?);
        let conversations = if filter.part.is_some() { SEARCHED_FOR_A_LINE } else { SEARCHED };
        let run = Run { tables, setup, seed: self.villages.seed, conversations };
        let seeds = find_to_read(project, &run, filter, &self.scene.choice(), wanted)?;
        if let Filter { part: Some(part), topic: None, culture: None, .. } = filter
            && seeds.is_empty()
        {
            let key = project.catalog.key(part);
            let explain = self.packs.commands(&self.villages, project).explain(key);
            if !self.scene.choice().is_empty() {
                return refuse(format!("Nobody said {key} in this scene. To see why, write --why in place of --part."));
            }
            if let Some(dialogue) = example_dialogue(tables, part, locale)? {
                let why = dialogue::why_an_example(project.settings.scenario.is_some());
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
        ..Filter::default()
    })
}
