//! A guide for someone who double-clicks the program, or drops a pack on it. The window closes when the program ends.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, io};

use super::system::was_started_by;
use crate::cli::{CliError, Outcome, output};
use crate::report::terminal::plain;
use crate::source::slashed;

const WELCOME: &str = "\
townstead finds mistakes in dialogue packs for the Townstead mod, and shows what villagers will say.
This window does the first steps. For everything else, run townstead in PowerShell.
";
const WITHOUT_PACK: &str = "
Drag a pack's folder or zip into this window, or type a letter. Then press Enter.
  n  start a new pack
  q  close this window
> ";
const WITH_PACK: &str = "
Type a letter, or drag another pack into this window. Then press Enter.
  c  check again, after you have saved a change
  s  show some conversations
  r  open the report in your browser
  n  start a new pack
  q  close this window
> ";
const REPORT: &str = "townstead-report.html";

/// What was dropped on the program, if Explorer started it with nothing else. A terminal or a script never does.
pub fn dropped_paths(arguments: &[OsString]) -> Option<Vec<PathBuf>> {
    let paths = Vec::from_iter(arguments.iter().skip(1).map(PathBuf::from));
    (paths.iter().all(|path| path.is_absolute()) && was_started_by(&["explorer.exe"])).then_some(paths)
}

/// Goes on until the user ends it.
pub fn guide(dropped: Vec<PathBuf>) -> Result<Outcome, CliError> {
    let (mut chosen, mut paths) = (Chosen::default(), dropped);
    output::print(WELCOME)?;
    loop {
        if !paths.is_empty() {
            chosen.take(std::mem::take(&mut paths));
            chosen.check()?;
        }
        let has_pack = !chosen.packs.is_empty();
        let Some(answer) = ask(if has_pack { WITH_PACK } else { WITHOUT_PACK })? else { break };
        match answer.to_lowercase().as_str() {
            "q" => break,
            "" | "c" => chosen.check()?,
            "s" if has_pack => _ = chosen.run(&["sample".as_ref()]),
            "r" if has_pack => chosen.open_report(),
            "n" => paths.extend(new_pack()?),
            _ => match std::path::absolute(answer.trim_matches('"')) {
                Ok(path) if path.exists() => paths.push(path),
                _ => output::print("That is not one of the letters, and there is no such folder or file.\n")?,
            },
        }
    }
    Ok(Outcome::AllWell)
}

/// Nothing once the input has ended.
fn ask(question: &str) -> Result<Option<String>, CliError> {
    output::print(question)?;
    Ok(io::stdin().lines().next().and_then(Result::ok).map(|line| line.trim().to_owned()))
}

fn new_pack() -> Result<Option<PathBuf>, CliError> {
    let name = ask("Type a name for its folder, such as mypack, and press Enter.\n> ")?;
    let Some(folder) = name.and_then(|name| std::path::absolute(name.trim_matches('"')).ok()) else { return Ok(None) };
    if run(Path::new("."), [OsStr::new("init"), folder.as_ref()]) != Some(0) {
        return Ok(None);
    }
    output::print(format!("\nYour lines are in {}/data. Any text editor opens them.\n", plain(&slashed(&folder))))?;
    Ok(Some(folder))
}

/// The absolute paths that the user gave.
#[derive(Default)]
struct Chosen {
    packs: Vec<PathBuf>,
    /// The mod's own jar.
    base: Option<PathBuf>,
}

impl Chosen {
    fn take(&mut self, paths: Vec<PathBuf>) {
        let is_the_mod = |path: &PathBuf| {
            let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
            name.starts_with("townstead") && name.ends_with(".jar")
        };
        let (mut jars, packs): (Vec<_>, Vec<_>) = paths.into_iter().partition(is_the_mod);
        self.base = jars.pop().or(self.base.take());
        if !packs.is_empty() {
            self.packs = packs;
        }
    }

    fn check(&self) -> Result<(), CliError> {
        if !self.packs.is_empty() {
            output::print(format!("\nChecking {}...\n", plain(&slashed(&self.packs[0]))))?;
            self.run(&["check".as_ref()]);
        }
        Ok(())
    }

    /// Runs a command where the user would, so that it finds the pack's `townstead.toml` and prints short paths.
    fn run(&self, command: &[&OsStr]) -> Option<i32> {
        let first = self.packs.first()?;
        let folder = if first.is_dir() { first } else { first.parent()? };
        let packs = if self.packs == [folder] { &[][..] } else { &self.packs };
        let packs = packs.iter().map(|it| Path::new(".").join(it.strip_prefix(folder).unwrap_or(it)).into_os_string());
        let base = self.base.iter().flat_map(|jar| ["--base".into(), jar.into()]);
        run(folder, command.iter().map(OsString::from).chain(packs).chain(base))
    }

    fn open_report(&self) {
        let (folder, page) = (env::temp_dir(), env::temp_dir().join(REPORT));
        if !matches!(self.run(&["simulate".as_ref(), "--html".as_ref(), page.as_ref()]), Some(0 | 1)) {
            return;
        }
        // Where this fails, the user has just been told where the page is.
        _ = match env::var_os("BROWSER") {
            Some(browser) => Command::new(browser).arg(page).spawn(),
            None => Command::new("cmd").args(["/d", "/c", "start", REPORT]).current_dir(folder).spawn(),
        };
    }
}

/// The exit status of a command. It has a process of its own, so the window stays whatever becomes of it.
fn run(folder: &Path, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Option<i32> {
    let ran = env::current_exe().and_then(|program| Command::new(program).args(arguments).current_dir(folder).status());
    let tell = |error| output::tell(plain(&format!("That could not be started. The system says: {error}")));
    ran.map_err(tell).ok()?.code()
}
