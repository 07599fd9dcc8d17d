//! `townstead translate`.

use std::path::PathBuf;

use clap::{Args, Subcommand};

use super::options::{Packs, PlainFormat, Villages, parse_conversations};
use super::write::{self, Reason, Target};
use super::{CliError, Outcome, output};
use crate::project::{Analysis, Project};
use crate::report::terminal::plain;
use crate::report::{self, json};
use crate::run::Run;
use crate::source::slashed;
use crate::translate::{
    self, EnglishFile, Export, Import, Locale, Scope, Separator, Sheet, Status, TranslateError, UnsavedWork,
};

#[derive(Debug, Args)]
pub(super) struct Arguments {
    #[command(subcommand)]
    action: Action,
}

#[derive(Debug, Subcommand)]
enum Action {
    /// Show how much is translated, and which missing lines players see most often
    Status(StatusArguments),
    /// Make a sheet (a CSV file) for a translator to fill in
    Export(ExportArguments),
    /// Copy the translations from a finished sheet, or from a translation site's file, into your lang files
    Import(ImportArguments),
    /// Write your English lines as one lang file, for a site such as Crowdin or Weblate
    English(EnglishArguments),
    /// Note which English your translations were made from, after you edit lang files by hand
    Record(RecordArguments),
}

#[derive(Debug, Args)]
struct EnglishArguments {
    /// The folder to write en_us.json into [default: translations]
    #[arg(long, short, value_name = "FOLDER")]
    out: Option<PathBuf>,
    /// Write nothing, and fail if the file is out of date
    #[arg(long)]
    check: bool,
    /// Include the mod's own lines too. This needs --base path/to/townstead.jar
    #[arg(long)]
    include_base: bool,
    #[command(flatten)]
    packs: Packs,
}

#[derive(Debug, Args)]
struct RecordArguments {
    /// Lines whose translation fits today's English as it is. Give each one's key, or the end of it
    #[arg(long, value_name = "KEY", value_delimiter = ',', requires = "locale")]
    accept: Vec<String>,
    /// The language of those translations
    #[arg(long, requires = "accept")]
    locale: Option<Locale>,
    #[command(flatten)]
    packs: Packs,
}

#[derive(Debug, Args)]
struct StatusArguments {
    /// The languages to report on, such as de_de [default: all that have a lang file]
    #[arg(long, value_delimiter = ',')]
    locale: Vec<Locale>,
    /// How many missing translations to show for each language
    #[arg(long, value_name = "N", default_value_t = 5)]
    top: usize,
    /// How to print the report
    #[arg(long, default_value = "human")]
    format: PlainFormat,
    #[command(flatten)]
    simulation: Simulation,
}

#[derive(Debug, Args)]
struct ExportArguments {
    /// The language to translate into, such as de_de
    #[arg(long)]
    locale: Locale,
    /// Use that name even if it looks like a mistake for one of Minecraft's languages
    #[arg(long)]
    custom_locale: bool,
    /// The file to write [default: LOCALE.csv]
    #[arg(long, short, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Leave out the lines whose translation needs no work
    #[arg(long)]
    missing: bool,
    /// The character between cells. If Excel shows each row in one cell, use semicolon
    #[arg(long, default_value = "comma")]
    separator: Separator,
    /// Replace an existing sheet, even if it has work that you have not imported. That work is lost
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    simulation: Simulation,
}

#[derive(Debug, Args)]
struct ImportArguments {
    /// The translator's CSV file, or a JSON file from a translation site
    sheet: PathBuf,
    /// The sheet's language [default: the one that it was exported for, or that a JSON file is named after]
    #[arg(long)]
    locale: Option<Locale>,
    /// Use the sheet's translation even if someone also changed that line in the lang file
    #[arg(long)]
    force: bool,
    /// Show what would happen, and change no file
    #[arg(long)]
    dry_run: bool,
    /// How to print the report
    #[arg(long, default_value = "human")]
    format: PlainFormat,
    #[command(flatten)]
    packs: Packs,
}

/// The run that counts how often each key is said.
#[derive(Debug, Args)]
struct Simulation {
    /// Include the mod's own lines too. This needs --base path/to/townstead.jar
    #[arg(long)]
    include_base: bool,
    /// How many conversations to run, to find out which lines are said most often
    #[arg(long, value_name = "N", default_value_t = 20_000, value_parser = parse_conversations)]
    conversations: u64,
    #[command(flatten)]
    villages: Villages,
    #[command(flatten)]
    packs: Packs,
}

pub(super) fn run(arguments: Arguments) -> Result<Outcome, CliError> {
    match arguments.action {
        Action::Status(arguments) => status(&arguments),
        Action::Export(arguments) => export(&arguments),
        Action::Import(arguments) => import(&arguments),
        Action::English(arguments) => english(&arguments),
        Action::Record(arguments) => record(&arguments),
    }
}

impl Simulation {
    fn run<T>(
        &self,
        project: &Project,
        work: impl FnOnce(&Analysis, &Run, Scope, &(dyn Fn(u64) + Sync)) -> Result<T, TranslateError>,
    ) -> Result<T, CliError> {
        let scope = Scope::new(project, self.include_base)?;
        project.require_topics()?;
        let analysis = &project.analyse()?;
        let (tables, conversations) = (&analysis.tables, self.conversations);
        let run =
            Run { tables, setup: &project.settings.setup(&tables.world)?, seed: self.villages.seed, conversations };
        Ok(output::with_progress(conversations, "conversations", |progress| work(analysis, &run, scope, progress))?)
    }
}

fn status(arguments: &StatusArguments) -> Result<Outcome, CliError> {
    let simulation = &arguments.simulation;
    let settings = simulation.packs.settings_for(&simulation.villages)?;
    let status = simulation.run(&translate::open(&settings)?, |analysis, run, scope, progress| {
        Status::new(analysis, run, scope, &arguments.locale, progress)
    })?;
    output::print(match arguments.format {
        PlainFormat::Human => report::translate::status(&status, arguments.top),
        PlainFormat::Json => json::document(&status),
    })?;
    Ok(Outcome::of(status.unloaded_files.is_empty()))
}

fn export(arguments: &ExportArguments) -> Result<Outcome, CliError> {
    let (simulation, locale) = (&arguments.simulation, &arguments.locale);
    let settings = simulation.packs.settings_for(&simulation.villages)?;
    let project = translate::open(&settings)?;
    if !arguments.custom_locale {
        locale.require_no_slip(&project)?;
    }
    let path = arguments.out.clone().unwrap_or_else(|| format!("{}.csv", locale.code()).into());
    let is_named_as_a_sheet =
        path.extension().is_some_and(|it| it.eq_ignore_ascii_case("csv") || it.eq_ignore_ascii_case("tsv"));
    let target = Target::judged(&path, |text| match Sheet::parse(text, "") {
        Err(TranslateError::NoHeadings(_)) if !is_named_as_a_sheet => Err(Reason::NotOurs("a sheet")),
        _ if arguments.force => Ok(()),
        sheet => UnsavedWork::find(&project, locale, sheet.ok().as_ref())
            .map_or(Ok(()), |work| Err(Reason::HoldsWork(report::translate::unsaved_work(&work)))),
    })?;
    let (export, record) = simulation.run(&project, |analysis, run, scope, progress| {
        let export =
            Export::new(analysis, run, scope, locale, arguments.missing, report::translate::sheet_notes, progress)?;
        Ok((export, translate::record(analysis, None)?))
    })?;
    write::all([(target, export.bytes(arguments.separator)?)])?;
    // A translator may export from packs that they cannot write to.
    if let Err(error) = write::edits(record.as_slice()) {
        output::tell(plain(&format!("Your translations were not recorded. {error}")));
    }
    let commands = simulation.packs.commands(&simulation.villages, &project);
    output::print(report::translate::export(&export, locale, &slashed(&path), project.base_name(), &commands))?;
    Ok(Outcome::of(export.unloaded_files.is_empty()))
}

fn import(arguments: &ImportArguments) -> Result<Outcome, CliError> {
    let settings = arguments.packs.settings()?;
    let sheet = Sheet::read(&settings, &arguments.sheet)?;
    let analysis = translate::open(&settings)?.analyse()?;
    let import = Import::new(&analysis, &sheet, arguments.locale.as_ref(), arguments.force)?;
    if !arguments.dry_run {
        write::edits(&import.edits)?;
    }
    output::print(match arguments.format {
        PlainFormat::Human => report::translate::import(&import, arguments.dry_run),
        PlainFormat::Json => json::document(&import),
    })?;
    Ok(Outcome::of(import.refused() == 0))
}

fn english(arguments: &EnglishArguments) -> Result<Outcome, CliError> {
    let settings = arguments.packs.settings()?;
    let (project, path) = (translate::open(&settings)?, EnglishFile::path(&settings, arguments.out.as_deref()));
    // There it would win over the lines' own text, and hide every later edit.
    write::require_outside_data(&path)?;
    let (analysis, name) = (project.analyse()?, slashed(&path));
    let english = EnglishFile::new(&analysis, Scope::new(&project, arguments.include_base)?)?;
    if arguments.check {
        let stored = EnglishFile::read(&settings, &path).unwrap_or_default();
        let keys = english.differences(&stored);
        output::print(match keys[..] {
            [] => format!("{} is up to date.\n", plain(&name)),
            _ => report::translate::stale_english(&name, &keys),
        })?;
        return Ok(Outcome::of(keys.is_empty()));
    }
    let is_a_source = |(id, _)| project.sources.writable_path(id).is_some_and(|it| settings.files.is_same(&it, &path));
    let is_ours = |text: &str| english.may_replace(text) && !project.sources.files().any(is_a_source);
    let target = Target::own(&path, "one that this command wrote", is_ours)?;
    write::edits(translate::record(&analysis, None)?.as_slice())?;
    write::all([(target, english.text())])?;
    output::print(format!("Wrote {}, with {}.\n", plain(&name), crate::english::count(english.0.len(), "line")))?;
    Ok(Outcome::AllWell)
}

fn record(arguments: &RecordArguments) -> Result<Outcome, CliError> {
    let settings = arguments.packs.settings()?;
    let accepted = arguments.locale.as_ref().map(|locale| (locale, arguments.accept.as_slice()));
    let edit = translate::record(&translate::open(&settings)?.analyse()?, accepted)?;
    write::edits(edit.as_slice())?;
    output::print(edit.map_or_else(
        || "There is nothing new to record.\n".to_owned(),
        |it| format!("Wrote {}. Keep it with your pack.\n", plain(&slashed(&it.path))),
    ))?;
    Ok(Outcome::AllWell)
}
