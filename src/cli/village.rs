//! `townstead village`.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use clap::{Args, value_parser};

use super::options::{Packs, Villages, require_topics};
use super::simulate::page_target;
use super::write::{self, Reason, Target};
use super::{CliError, Disk, Outcome, output};
use crate::format::{Family, Mods};
use crate::project::{Analysis, Project, Settings};
use crate::report::village::{Format, page, render};
use crate::source::{Files, slashed};
use crate::village::{CloseUp, Save, SaveError, Stay};
use crate::world::{LAST_DAY, MOST_POPULATION, Scenario};

#[derive(Debug, Args)]
pub(super) struct Arguments {
    /// How many days to follow; with --resume, how many more
    #[arg(long, value_name = "N", default_value_t = 30, value_parser = value_parser!(i32).range(0..=i64::from(LAST_DAY)))]
    days: i32,
    /// How many villagers to draw [default: 14 to 22]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(2..=i64::from(MOST_POPULATION)))]
    villagers: Option<u32>,
    /// Show the conversations that the player read on a day, or on days such as 3-5
    #[arg(long, value_name = "DAYS", value_parser = parse_days)]
    transcript: Option<RangeInclusive<i32>>,
    /// Show the relationship log of a day, or of days such as 3-5
    #[arg(long, value_name = "DAYS", value_parser = parse_days)]
    log: Option<RangeInclusive<i32>>,
    /// How many rows each list shows
    #[arg(long, value_name = "N", default_value_t = 3)]
    top: usize,
    /// How to print the report
    #[arg(long, default_value = "human")]
    format: Format,
    /// Also write one page with the relationship graph and the freshness curve
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Save the village as it is after the last day
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Carry on with a saved village
    #[arg(long, value_name = "FILE", conflicts_with_all = ["scenario", "seed", "villagers"])]
    resume: Option<PathBuf>,
    /// Save even over another saved village, or while a file of the packs does not load
    #[arg(long, requires = "save")]
    force: bool,
    #[command(flatten)]
    village: Villages,
    #[command(flatten)]
    packs: Packs,
}

fn parse_days(text: &str) -> Result<RangeInclusive<i32>, String> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let days =
        first.trim().parse().ok().zip(last.trim().parse().ok()).filter(|(first, last)| 1 <= *first && first <= last);
    days.map(|(first, last)| first..=last).ok_or_else(|| "write a day, such as 3, or days, such as 3-5".to_owned())
}

pub(super) fn run(arguments: Arguments) -> Result<Outcome, CliError> {
    let save = arguments.save.as_deref().map(|path| arguments.save_target(path)).transpose()?;
    let html = arguments.html.as_deref().map(page_target).transpose()?;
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
    require_topics(&project.catalog)?;
    let analysis = &project.analyse()?;
    let tables = &analysis.tables;
    let mut setup;
    let stay = match resumed {
        Some((path, save)) => {
            setup = save.setup(&tables.world).map_err(cannot_resume(path))?;
            Stay::resume(tables, &mut setup, save).map_err(cannot_resume(path))?
        }
        None => {
            setup = settings.setup(&tables.world)?;
            Stay::new(tables, &setup, arguments.village.seed)
        }
    };
    arguments.follow(stay, scenario, analysis, [save, html])
}

fn read_save(path: &Path) -> Result<Save, CliError> {
    Save::parse(&Disk.text(path, write::MOST_BYTES)?).map_err(cannot_resume(path))
}

fn cannot_resume(path: &Path) -> impl Fn(SaveError) -> CliError {
    move |source| CliError::Resume { path: slashed(path), source }
}

/// A village forgets the parts and topics that the packs lack, and lives its days without them.
fn require_all_loaded(project: &Project) -> Result<(), CliError> {
    let mut lost = project.load_report.lost.iter().filter(|lost| !lost.is_gated_off);
    lost.find(|lost| ![Family::Lang, Family::AssetLang].contains(&lost.family)).map_or(Ok(()), |lost| {
        Err(CliError::Unavailable(format!(
            "{} does not load, so the village would be saved without what that file holds. Nothing was saved. Run \
             `townstead check` to see the mistake. To carry on without the file, add --force.",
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
                "it holds another saved village, which would be lost. To carry on with that village, use --resume {}. \
                 To keep it, choose another name. To replace it, add --force.",
                slashed(path)
            ))),
        })?)
    }

    /// The user's scenario, with the flags that stand for parts of it.
    fn new_scenario(&self, settings: &mut Settings) -> Result<Scenario, CliError> {
        let refuse = |why: &str| Err(CliError::Unavailable(why.to_owned()));
        if self.days == 0 {
            return refuse("a new village needs at least one day; --days 0 is for reading a saved one");
        }
        let scenario = settings.scenario_mut();
        if scenario.frozen {
            return refuse("no days pass in a frozen scenario; take out `frozen = true`, or use `townstead simulate`");
        }
        if self.villagers.is_some() && !scenario.villager.is_empty() {
            return refuse("the scenario lists its villagers, so --villagers cannot set their number");
        }
        scenario.life.population = self.villagers.or(scenario.life.population);
        Ok(scenario.clone())
    }

    fn follow(
        &self,
        mut stay: Stay,
        scenario: Scenario,
        analysis: &Analysis,
        [save, html]: [Option<Target>; 2],
    ) -> Result<Outcome, CliError> {
        let close_up = self.close_up(stay.days() + 1..=stay.days() + self.days)?;
        output::with_progress(self.days as u64, "days", |progress| {
            (0..self.days).try_for_each(|_| stay.live_a_day(&close_up).map(|()| progress(1)))
        })?;
        let (summary, mut files) = (stay.summary(analysis), Vec::new());
        if let Some(target) = save {
            let text = stay.save(scenario).to_json();
            files.push((
                target,
                text.map_err(|error| CliError::Unavailable(format!("cannot save the village: {error}")))?,
            ));
        }
        if let Some(target) = html {
            files.push((target, page(&analysis.project, &summary)?));
        }
        write::all(files)?;
        output::print(render(self.format, &summary, self.top))?;
        Ok(Outcome::of(summary.errors == 0))
    }

    fn close_up(&self, lived: RangeInclusive<i32>) -> Result<CloseUp, CliError> {
        let (first, last) = lived.clone().into_inner();
        if last > LAST_DAY {
            return Err(CliError::Unavailable(format!(
                "a village can be followed up to day {LAST_DAY}, not day {last}"
            )));
        }
        for (flag, days) in [("--transcript", &self.transcript), ("--log", &self.log)] {
            let ends = days.iter().flat_map(|days| [days.start(), days.end()]);
            let Some(&day) = ends.into_iter().find(|day| !lived.contains(day)) else { continue };
            return Err(CliError::Unavailable(match day < first {
                true => format!("{flag} asks for day {day}, and a saved village keeps no talk from before day {first}"),
                false => format!("{flag} asks for day {day}, and this run ends with day {last}; raise --days"),
            }));
        }
        Ok(CloseUp { transcript: self.transcript.clone(), log: self.log.clone() })
    }
}
