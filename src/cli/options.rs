//! The flags that several commands share.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};

use super::{CliError, Disk, output};
use crate::catalog::Catalog;
use crate::config::{Config, Matrix};
use crate::english::list;
use crate::project::{Choices, Combination, Project, Settings};
use crate::report::command::Commands;
use crate::report::terminal::plain;
use crate::source::slashed;
use crate::text::{ENGLISH, locale_code};

/// The most conversations in one run.
const MOST_CONVERSATIONS: u64 = 10_000_000_000;
const MOST_THREADS: i64 = 512;

/// The formats of a command that has only these two.
#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum PlainFormat {
    Human,
    Json,
}

/// What the packs are loaded with.
#[derive(Debug, Clone, Args)]
#[command(next_help_heading = "What to load")]
pub(super) struct Loading {
    /// The dialogue that your packs add to. Give the path of the mod's jar, `builtin` or `none` [default: the base in townstead.toml, or `builtin`]
    #[arg(long, value_name = "BASE", value_hint = ValueHint::AnyPath)]
    base: Option<String>,
    /// The other mods that players have, or `none` [default: players may have any mod, or not have it]
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    mods: Option<Vec<String>>,
    /// The settings file [default: townstead.toml in this folder, or in a folder above it]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
}

/// The packs, and what they are loaded with.
#[derive(Debug, Clone, Args)]
pub(super) struct Packs {
    /// A pack's folder, zip or jar, or one file in a pack. If two packs have the same file, the later pack wins [default: the packs in townstead.toml, or this folder]
    #[arg(value_name = "PACK")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    pub loading: Loading,
}

/// The villages that a command simulates.
#[derive(Debug, Clone, Args)]
#[command(next_help_heading = "Which villages to simulate")]
pub(super) struct Villages {
    /// A TOML file in which you choose the place, the time or the villagers
    #[arg(long, value_name = "FILE")]
    pub scenario: Option<PathBuf>,
    /// A number, or `random`. The same number always gives the same villages
    #[arg(long, default_value = "1", value_parser = parse_seed)]
    pub seed: u64,
    /// How many processor cores to use. This changes only the speed [default: all of them]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=MOST_THREADS))]
    threads: Option<u16>,
}

impl Loading {
    pub fn with_packs(self, paths: Vec<PathBuf>) -> Packs {
        Packs { paths, loading: self }
    }

    /// Those of the configuration's matrix. A flag replaces one of its lists.
    pub fn combinations(&self, settings: &Settings) -> Vec<Combination> {
        let Matrix { bases, mods } = settings.config.matrix.clone();
        let bases = if self.base.is_some() { Vec::new() } else { bases };
        settings.combinations(&Matrix { bases, mods: if self.mods.is_some() { Vec::new() } else { mods } })
    }

    pub fn choices(&self, packs: Vec<PathBuf>, scenario: Option<PathBuf>) -> Choices {
        let is_mod = |id: &&str| !id.is_empty() && *id != "none";
        let mods =
            self.mods.as_ref().map(|ids| ids.iter().map(|id| id.trim()).filter(is_mod).map(str::to_owned).collect());
        Choices { packs, base: self.base.clone(), mods, config: self.config.clone(), scenario }
    }

    pub fn settings(&self, packs: Vec<PathBuf>, scenario: Option<PathBuf>) -> Result<Settings, CliError> {
        let choices = self.choices(packs, scenario);
        let checkout = std::env::var_os("GITHUB_WORKSPACE").map(PathBuf::from);
        let settings = Settings { checkout, ..Settings::resolve(std::sync::Arc::new(Disk), choices)? };
        if settings.has_found_packs {
            let packs = list(settings.packs.iter().map(|pack| slashed(pack)), "and");
            output::tell(plain(&format!("Found dialogue in {packs}.")));
        }
        Ok(settings)
    }
}

impl Packs {
    /// Whether `--mods` was given.
    pub fn lists_mods(&self) -> bool {
        self.loading.mods.is_some()
    }

    /// The settings for a command that does not simulate.
    pub fn settings(&self) -> Result<Settings, CliError> {
        self.loading.settings(self.paths.clone(), None)
    }

    /// For printing other commands that load the same. The mods are the project's, as it may have chosen its own.
    pub fn commands(&self, villages: &Villages, project: &Project) -> Commands {
        // A name that starts with a hyphen would be read as a flag.
        let path = |path: &Path| format!("{}{}", if slashed(path).starts_with('-') { "./" } else { "" }, slashed(path));
        let mods = project.catalog.documents.mods.listed.as_ref();
        let flags = [
            ("--base", self.loading.base.as_ref().map(|base| path(base.as_ref()))),
            ("--mods", mods.map(|ids| if ids.is_empty() { "none".to_owned() } else { ids.join(",") })),
            ("--config", self.loading.config.as_deref().map(path)),
            ("--scenario", villages.scenario.as_deref().map(path)),
        ];
        let flags = flags.into_iter().filter_map(|(flag, value)| Some([flag.to_owned(), value?])).flatten();
        Commands(self.paths.iter().map(|pack| path(pack)).chain(flags).collect())
    }

    /// The paths at which a change can alter the configuration.
    pub fn config_paths(&self) -> Vec<PathBuf> {
        Config::places(&Disk, self.loading.config.as_deref())
    }

    /// The settings for a command that does; this also starts its threads.
    pub fn settings_for(&self, villages: &Villages) -> Result<Settings, CliError> {
        villages.start_threads()?;
        self.loading.settings(self.paths.clone(), villages.scenario.clone())
    }
}

impl Villages {
    pub fn start_threads(&self) -> Result<(), CliError> {
        self.threads
            .map_or(Ok(()), |threads| Ok(rayon::ThreadPoolBuilder::new().num_threads(threads.into()).build_global()?))
    }
}

/// The code of a locale that the packs have.
pub(super) fn known_locale(Catalog { translations, .. }: &Catalog, typed: &str) -> Result<String, CliError> {
    let name = locale_code(typed);
    if name == ENGLISH || translations.has_locale(&name) {
        return Ok(name);
    }
    let known = list([ENGLISH].into_iter().chain(translations.locales().filter(|&it| it != ENGLISH)), "and");
    Err(CliError::Unknown { what: "locale", name, hint: Some(format!("These packs have {known}.")) })
}

pub(super) fn parse_conversations(text: &str) -> Result<u64, String> {
    let count = text.parse().ok().filter(|count| (1..=MOST_CONVERSATIONS).contains(count));
    count.ok_or_else(|| format!("Write a whole number from 1 to {MOST_CONVERSATIONS}, with no commas."))
}

fn parse_seed(text: &str) -> Result<u64, String> {
    if text != "random" {
        return text.parse().map_err(|_| {
            "Write a whole number, or `random`. To see one conversation again, use `sample --replay`.".to_owned()
        });
    }
    let seed = RandomState::new().hash_one(()) as u32;
    output::tell(format!("To get the same result again, use --seed {seed}"));
    Ok(seed.into())
}

/// Reads `0.9` or `90%`.
pub(super) fn parse_share(text: &str) -> Result<f64, String> {
    let (digits, whole) = text.strip_suffix('%').map_or((text, 1.0), |digits| (digits, 100.0));
    let share =
        digits.trim().parse::<f64>().ok().map(|number| number / whole).filter(|share| (0.0..=1.0).contains(share));
    share.ok_or_else(|| "Write a percentage such as 90%, or a number from 0 to 1 such as 0.9.".to_owned())
}
