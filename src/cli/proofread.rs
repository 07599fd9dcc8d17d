//! `townstead proofread`.

use std::path::{Path, PathBuf};

use clap::{ArgGroup, Args};

use super::judgements::store;
use super::options::{Packs, PlainFormat, Villages, parse_conversations};
use super::write::{self, Target};
use super::{CliError, Disk, Outcome, fix, output, proofread_keys};
use crate::catalog::{PartId, Sayable};
use crate::config::read_judgements;
use crate::english::count;
use crate::follows::{Judgement, Judgements, Status, group_of};
use crate::format::find_typed_id;
use crate::project::{Project, ProjectError};
use crate::proofread::{self, CONVERSATIONS, CONVERSATIONS_A_TRIAL, Options, Report};
use crate::report::terminal::plain;
use crate::report::{json, proofread as render};
use crate::run::Run;
use crate::source::slashed;

const UNHEARD: &str = "This line was not heard there, so there is nothing to accept. See what it follows with --part.";

#[derive(Debug, Args)]
#[command(group = ArgGroup::new("action").args(["accept", "reject", "ask", "import", "apply"]))]
#[command(group = ArgGroup::new("judgement").args(["accept", "reject"]))]
pub(super) struct Arguments {
    /// Only this line. Give its key, its id, or a few of its words
    #[arg(long, value_name = "LINE", conflicts_with_all = ["accept", "reject", "import", "apply"])]
    part: Option<String>,
    /// Also show the pairs that you have judged
    #[arg(long, conflicts_with = "action")]
    all: bool,
    /// How many pools to show for each line, and how many lines for each pool [default: 4, or all with --part]
    #[arg(long, value_name = "N")]
    top: Option<usize>,
    /// Go through the new pairs, and judge each with one key
    #[arg(long, conflicts_with = "format")]
    ask: bool,
    /// Save a web page on which to judge the pairs, such as proofread.html
    #[arg(long, value_name = "FILE", conflicts_with = "action")]
    html: Option<PathBuf>,
    /// Say that this line makes sense: after all that you have not judged yet, or only after what --after names
    #[arg(long, value_name = "LINE")]
    accept: Option<String>,
    /// Say that this line makes no sense after what --after names
    #[arg(long, value_name = "LINE", requires = "after")]
    reject: Option<String>,
    /// The earlier line, or a whole pool. You can give this several times
    #[arg(long, value_name = "LINE|POOL", requires = "judgement")]
    after: Vec<String>,
    /// Take in the judgements that you downloaded from the page
    #[arg(long, value_name = "FILE")]
    import: Option<PathBuf>,
    /// Add conditions to your lines, so that rejected pairs are no longer said. This changes your files
    #[arg(long)]
    apply: bool,
    /// With --apply: show what would change, and change nothing
    #[arg(long, requires = "apply", conflicts_with = "format")]
    diff: bool,
    /// With --apply: also add conditions that make a line far rarer
    #[arg(long, requires = "apply")]
    allow_rarer: bool,
    /// How many conversations to listen to. More of them find rarer pairs [default: 350000, or 50000 for each trial of --apply]
    #[arg(long, value_name = "N", value_parser = parse_conversations)]
    conversations: Option<u64>,
    /// How to print the result
    #[arg(long, default_value = "human")]
    format: PlainFormat,
    #[command(flatten)]
    villages: Villages,
    #[command(flatten)]
    packs: Packs,
}

/// What `--after` names.
enum After {
    Line(Sayable),
    Group(String),
}

pub(super) fn run(arguments: Arguments) -> Result<Outcome, CliError> {
    let html = arguments.html.as_deref().map(Target::page).transpose()?;
    let settings = arguments.packs.settings_for(&arguments.villages)?;
    let named = [&arguments.part, &arguments.accept, &arguments.reject].into_iter().flatten().next();
    let project = Project::open(&settings)?;
    let project = &named.map_or(Ok(project.clone()), |line| project.with_mods_for(line))?;
    project.require_topics()?;
    let reply = named.map(|line| own_part(project, line)).transpose()?;
    let commands = &arguments.packs.commands(&arguments.villages, project);
    if project.has_load_errors() && arguments.apply {
        let check = commands.check();
        return Err(CliError::Unavailable(format!(
            "Nothing was changed, because some files do not load. Run `{check}` first."
        )));
    } else if project.has_load_errors() {
        output::tell(plain(&format!(
            "Some files do not load, so their lines are left out. Run `{}`.",
            commands.check()
        )));
    }
    match (reply, &arguments.import) {
        _ if arguments.apply => arguments.apply(project)?,
        (_, Some(path)) => import(project, path)?,
        (Some(reply), _) if arguments.part.is_none() => {
            let named = arguments.after.iter().map(|what| find_after(project, what).map(Some));
            let named: Vec<_> =
                named.chain(arguments.after.is_empty().then_some(Ok(None))).collect::<Result<_, _>>()?;
            named.into_iter().try_for_each(|after| arguments.judge(project, reply, after))?;
            output::tell(plain(&format!("Your judgements are in {}.", slashed(&settings.judgements_path()))));
        }
        _ if arguments.ask => {
            let keys = proofread_keys::terminal()?;
            proofread_keys::ask(&keys, project, arguments.listen(project, reply)?, commands)?;
        }
        _ => {
            let report = arguments.listen(project, reply)?;
            if let Some((path, target)) = arguments.html.as_ref().zip(html) {
                write::all([(target, render::page(project, &report, commands)?)])?;
                output::tell(plain(&format!("Saved the page as {}. Open it in a web browser.", path.display())));
            }
            let top = arguments.top.unwrap_or(if reply.is_some() { usize::MAX } else { 4 });
            let (catalog, all) = (&project.catalog, arguments.all || reply.is_some());
            match arguments.format {
                PlainFormat::Json => render::json(catalog, &report).try_for_each(output::print)?,
                _ if arguments.html.is_some() => output::print(render::summary(catalog, &report, commands))?,
                PlainFormat::Human => output::print(render::pairs(catalog, &report, commands, all, top))?,
            }
        }
    }
    Ok(Outcome::of(!project.has_load_errors()))
}

impl Arguments {
    fn listen(&self, project: &Project, only: Option<PartId>) -> Result<Report, CliError> {
        let analysis = &project.analyse()?;
        let setup = project.settings.setup(&analysis.tables.world)?;
        let (seed, conversations) = (self.villages.seed, self.conversations.unwrap_or(CONVERSATIONS));
        let run = Run { tables: &analysis.tables, setup: &setup, seed, conversations };
        Ok(output::with_progress(conversations, "conversations", |progress| {
            Report::new(analysis, &run, only, progress)
        })?)
    }

    fn judge(&self, project: &Project, reply: PartId, after: Option<After>) -> Result<(), CliError> {
        let (catalog, is_accepted) = (&project.catalog, self.accept.is_some());
        let (new, what) = match &after {
            Some(After::Line(cue)) => {
                (vec![Judgement::of_pair(catalog, is_accepted, reply, *cue)], format!("\"{}\"", catalog.english(*cue)))
            }
            Some(After::Group(group)) if !is_accepted => {
                (vec![Judgement::of_group(catalog, false, reply, group)], format!("every line of {group}"))
            }
            _ => {
                let mut report = self.listen(project, Some(reply))?;
                // Accepting a pool by name takes back what was rejected in it.
                if let Some(After::Group(group)) = &after {
                    report.lines.iter_mut().for_each(|line| line.after.retain(|cue| cue.pool(catalog) == group));
                    report.judge(project, &Judgements::default());
                }
                let Some(line) = report.lines.first().filter(|line| !line.after.is_empty()) else {
                    return Err(CliError::Unavailable(UNHEARD.to_owned()));
                };
                let cues = line.after.iter().filter(|cue| cue.status == Status::New);
                (line.accepting(project, cues.clone()), count(cues.count(), "line"))
            }
        };
        store(project.settings.judgements_path(), |judgements| {
            if let Some(After::Group(group)) = &after {
                judgements.clear_group(catalog, &catalog.parts[reply].key, group);
            }
            new.into_iter().for_each(|judgement| judgements.set(catalog, judgement));
        })?;
        let verb = if is_accepted { "Accepted" } else { "Rejected" };
        output::tell(plain(&format!("{verb} \"{}\" after {what}.", catalog.parts[reply].source())));
        Ok(())
    }

    fn apply(&self, project: &Project) -> Result<(), CliError> {
        let conversations = self.conversations.unwrap_or(CONVERSATIONS_A_TRIAL);
        let options = Options { seed: self.villages.seed, conversations, allow_rarer: self.allow_rarer };
        let applied = proofread::apply(project, options, |it| write::inside_pack(&it.path, &it.pack).is_ok())?;
        let (changes, total) =
            (render::changes(&applied, &project.catalog), |is_written| render::total(&applied, is_written));
        if self.diff {
            output::tell(changes + &total(false));
            return fix::print_patch(&applied.edits);
        }
        if self.format == PlainFormat::Json {
            write::edits(&applied.edits)?;
            return output::print(json::document(&applied));
        }
        output::print(changes)?;
        if !applied.edits.is_empty() && !proofread_keys::agrees("Change your files in this way?")? {
            return output::print("Nothing was changed.\n");
        }
        write::edits(&applied.edits)?;
        output::print(total(true))
    }
}

fn own_part(project: &Project, what: &str) -> Result<PartId, CliError> {
    let line = project.find_line(what)?;
    line.part().filter(|&part| project.own_parts()[part]).ok_or_else(|| {
        let kind = if line.part().is_some() { "a line of the base" } else { "a line of a set piece" };
        let key = project.catalog.key(line);
        CliError::Unavailable(format!(
            "{key} is {kind}. Name one of your own parts, and put what comes before it in --after."
        ))
    })
}

fn find_after(project: &Project, what: &str) -> Result<After, CliError> {
    let catalog = &project.catalog;
    let group = find_typed_id(what, catalog.sayables().map(|line| group_of(catalog, line)).map(|id| (id, id)));
    match group.filter(|_| catalog.sayable_by_key(what).is_none()) {
        Some(group) => Ok(After::Group(group.to_owned())),
        None => Ok(After::Line(project.find_line(what)?)),
    }
}

fn import(project: &Project, path: &Path) -> Result<(), CliError> {
    let read = read_judgements(&Disk, path).map_err(ProjectError::from)?;
    let catalog = &project.catalog;
    let (all, unknown) =
        (read.iter().count(), read.iter().filter(|it| catalog.part_by_key(&it.part).is_none()).count());
    if all > 0 && unknown == all {
        let path = slashed(path);
        return Err(CliError::Unavailable(format!(
            "These packs have none of the lines in {path}. Is it for another pack?"
        )));
    }
    store(project.settings.judgements_path(), |judgements| judgements.import(catalog, &read))?;
    let (kept, from) = (slashed(&project.settings.judgements_path()), slashed(path));
    output::tell(plain(&format!("{kept} now has the {} from {from}.", count(all, "judgement"))));
    Ok(())
}
