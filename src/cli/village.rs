//! `townstead village`.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use clap::{Args, value_parser};

use super::options::{Packs, PlainFormat, Villages, known_locale};
use super::write::{self, Reason, Target};
use super::{CliError, Disk, Outcome, output};
use crate::format::{Family, Mods};
use crate::project::{Project, Settings};
use crate::report::command::quoted;
use crate::report::json;
use crate::report::village::{human, page};
use crate::source::{Files, slashed};
use crate::text::ENGLISH;
use crate::village::{DetailDays, Save, SaveError, VillageRun};
use crate::world::{LAST_DAY, MADE_UP_NAMESPACE, MOST_POPULATION, Scenario};

#[derive(Debug, Args)]
pub(super) struct Arguments {
    /// How many days to follow the village. With --resume, these days are added
    #[arg(long, value_name = "N", default_value_t = 30, value_parser = value_parser!(i32).range(0..=i64::from(LAST_DAY)))]
    days: i32,
    /// How many villagers live there [default: 14 to 22]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(2..=i64::from(MOST_POPULATION)))]
    villagers: Option<u32>,
    /// Show the conversations that the player read on these days, such as 3 or 3-5
    #[arg(long, value_name = "DAYS", value_parser = parse_days)]
    transcript: Option<RangeInclusive<i32>>,
    /// Show who met, and how their feelings changed, on these days, such as 3 or 3-5
    #[arg(long, value_name = "DAYS", value_parser = parse_days)]
    log: Option<RangeInclusive<i32>>,
    /// The language in which to show the lines, such as de_de
    #[arg(long, default_value = ENGLISH)]
    locale: String,
    /// How many items to show in each list
    #[arg(long, value_name = "N", default_value_t = 3)]
    top: usize,
    /// How to print the report
    #[arg(long, default_value = "human")]
    format: PlainFormat,
    /// Also save a web page with pictures of the relationships and the repetition
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Save the village after the last day, so that you can continue later
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Continue with a village that --save wrote
    #[arg(long, value_name = "FILE", conflicts_with_all = ["scenario", "seed", "villagers"])]
    resume: Option<PathBuf>,
    /// Save even if that replaces another saved village, or if one of your files does not load
    #[arg(long, requires = "save")]
    force: bool,
    #[command(flatten)]
    village: Villages,
    #[command(flatten)]
    packs: Packs,
}

fn parse_days(text: &str) -> Result<RangeInclusive<i32>, String> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    match (first.trim().parse(), last.trim().parse()) {
        (Ok(first @ 1..), Ok(last)) if first <= last => Ok(first..=last),
        _ => Err("Write one day, such as 3, or several days, such as 3-5.".to_owned()),
    }
}

pub(super) fn run(arguments: Arguments) -> Result<Outcome, CliError> {
    let save = arguments.save.as_deref().map(|path| arguments.save_target(path)).transpose()?;
    let html = arguments.html.as_deref().map(Target::page).transpose()?;
    write::require_distinct(save.iter().chain(&html))?;
    let mut settings = arguments.packs.settings_for(&arguments.village)?;
    let resumed = arguments.resume.as_deref().map(|path| read_save(path).map(|save| (path, save))).transpose()?;
    let mut scenario = match &resumed {
        Some((_, save)) => {
            if !arguments.packs.lists_mods() {
                settings.mods = save.scenario.mods.clone().map_or(Mods::Any, Mods::Listed);
            }
            save.scenario.clone()
        }
        None => arguments.new_scenario(&mut settings)?,
    };
    scenario.mods = if let Mods::Listed(mods) = &settings.mods { Some(mods.clone()) } else { None };
    let project = Project::open(&settings)?;
    if resumed.is_some() && save.is_some() && !arguments.force {
        require_all_loaded(&project)?;
    }
    project.require_topics()?;
    let locale = known_locale(&project.catalog, &arguments.locale)?;
    let analysis = &project.analyse()?;
    let tables = &analysis.tables;
    let mut setup;
    let run = match resumed {
        Some((path, save)) => {
            setup = save.setup(&tables.world).map_err(cannot_resume(path))?;
            let known = setup.cultures_by_id.len();
            let run = VillageRun::resume(tables, &mut setup, save).map_err(cannot_resume(path))?;
            run.cultures().skip(known).filter(|id| !id.starts_with(MADE_UP_NAMESPACE)).for_each(tell_of_lost_culture);
            run
        }
        None => {
            setup = settings.setup(&tables.world)?;
            VillageRun::new(tables, &setup, arguments.village.seed)
        }
    };
    let mut run = run.in_locale(&locale);
    let detail_days = arguments.detail_days(run.days() + 1..=run.days() + arguments.days)?;
    output::with_progress(arguments.days as u64, "days", |progress| {
        (0..arguments.days).try_for_each(|_| run.run_day(&detail_days).map(|()| progress(1)))
    })?;
    let report = run.report(analysis);
    let failed = |error| CliError::Unavailable(format!("The village could not be saved: {error}"));
    let save =
        save.map(|target| run.save(scenario).to_json().map(|text| (target, text)).map_err(failed)).transpose()?;
    let html = html.map(|target| page(&project, &report).map(|text| (target, text))).transpose()?;
    write::all(save.into_iter().chain(html))?;
    let is_json = arguments.format == PlainFormat::Json;
    output::print(if is_json { json::document(&report) } else { human(&report, arguments.top) })?;
    Ok(Outcome::of(report.errors == 0))
}

fn read_save(path: &Path) -> Result<Save, CliError> {
    Save::parse(&Disk.text(path, write::MOST_BYTES)?).map_err(cannot_resume(path))
}

fn cannot_resume(path: &Path) -> impl Fn(SaveError) -> CliError {
    move |source| CliError::Resume { path: slashed(path), source }
}

fn tell_of_lost_culture(id: &str) {
    output::tell(format!(
        "warning: No pack has the culture {id:?} now, so its villagers speak without their voice. If you renamed it, \
         replace that name in the saved village too."
    ));
}

/// A village forgets the parts and topics that the packs lack, and lives its days without them.
fn require_all_loaded(project: &Project) -> Result<(), CliError> {
    let mut lost = project.load_report.lost.iter().filter(|lost| !lost.is_gated_off);
    lost.find(|lost| ![Family::Lang, Family::AssetLang].contains(&lost.family)).map_or(Ok(()), |lost| {
        Err(CliError::Unavailable(format!(
            "{} does not load, so the village would be saved without what that file holds. Nothing was saved. Run \
             `townstead check` to see the mistake. To continue without the file, add --force.",
            project.sources.display_path(lost.file)
        )))
    })
}

impl Arguments {
    /// A saved village gives way only to its own later days.
    fn save_target(&self, path: &Path) -> Result<Target, CliError> {
        let is_resumed = self.resume.as_deref().is_some_and(|resumed| Disk.is_same(resumed, path));
        Ok(Target::judged(path, |text| match Save::check_header(text) {
            // Resuming says what is wrong with it.
            _ if is_resumed => Ok(()),
            Err(_) => Err(Reason::NotOurs("a saved village that this release reads")),
            Ok(()) if self.force => Ok(()),
            Ok(()) => Err(Reason::HoldsWork(format!(
                "it holds another saved village, which would be lost. To continue with that village, use --resume {}. \
                 To keep it, choose another name. To replace it, add --force.",
                quoted(&slashed(path))
            ))),
        })?)
    }

    /// The user's scenario, with the flags that stand for parts of it.
    fn new_scenario(&self, settings: &mut Settings) -> Result<Scenario, CliError> {
        let refuse = |why: &str| Err(CliError::Unavailable(why.to_owned()));
        if self.days == 0 {
            return refuse("A new village needs at least one day. Use --days 0 only with --resume.");
        }
        let scenario = settings.scenario_mut();
        if scenario.frozen {
            return refuse("No days pass in a frozen scenario. Remove `frozen = true`, or use `townstead simulate`.");
        }
        if self.villagers.is_some() && !scenario.villager.is_empty() {
            return refuse("The scenario lists its villagers, so their number is fixed. Remove --villagers.");
        }
        scenario.life.population = self.villagers.or(scenario.life.population);
        Ok(scenario.clone())
    }

    fn detail_days(&self, lived: RangeInclusive<i32>) -> Result<DetailDays, CliError> {
        let (first, last) = lived.clone().into_inner();
        if last > LAST_DAY {
            return Err(CliError::Unavailable(format!("A village ends on day {LAST_DAY}. Lower --days.")));
        }
        for (flag, days) in [("--transcript", &self.transcript), ("--log", &self.log)] {
            let ends = days.iter().flat_map(|days| [days.start(), days.end()]);
            let Some(&day) = ends.into_iter().find(|day| !lived.contains(day)) else { continue };
            return Err(CliError::Unavailable(match day < first {
                true => format!("{flag} asks for day {day}, but old talk is not saved. Use day {first} or later."),
                false => format!("{flag} asks for day {day}, but this run ends on day {last}. Raise --days."),
            }));
        }
        Ok(DetailDays { transcript: self.transcript.clone(), log: self.log.clone() })
    }
}
