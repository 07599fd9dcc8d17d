//! The project's own files: `townstead.toml`, scenarios, baselines and judgements.

mod baseline;
mod gates;
mod judgements;
mod matrix;
mod records;
mod toml_file;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use toml::Spanned;

pub use baseline::{baseline_text, is_baseline, read_baseline};
pub use gates::{Gates, Limit, Limited, Measure};
pub use judgements::{JUDGEMENTS_FILE, judgements_text, parse_judgements, read_judgements};
pub use matrix::Matrix;
pub use records::{MOST_RECORD_BYTES, read_records, top_lines};
pub use toml_file::{ConfigError, TomlFile, choices};

use crate::catalog::Vocabulary;
use crate::lint::{Allowance, Level, Policy, RULES, Rule};
use crate::source::{Files, Place, Sources, slashed};
use crate::suggest::did_you_mean;
use crate::world::Scenario;

/// The baseline's name, unless the user gives another.
pub const DEFAULT_BASELINE: &str = "townstead-baseline.toml";
/// The configuration's name, unless the user gives another.
pub const CONFIG_FILE: &str = "townstead.toml";
const FORMAT: u32 = 1;

/// The configuration as written; all of it is optional.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    #[serde(rename = "format")]
    _format: Option<u32>,
    pub packs: Vec<String>,
    pub base: Option<String>,
    baseline: Option<String>,
    pub mods: Option<Vec<String>>,
    pub matrix: Matrix,
    pub scenario: Option<Scenario>,
    pub gates: Gates,
    rules: BTreeMap<Spanned<String>, Level>,
    allow: Vec<AllowEntry>,
    pub vocabulary: Vocabulary,
    /// Empty if there is none.
    #[serde(skip)]
    pub file: TomlFile,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
struct AllowEntry {
    rule: Spanned<String>,
    path: Option<String>,
    part: Option<String>,
    /// For whoever reads the file.
    #[serde(rename = "reason")]
    _reason: Option<String>,
}

impl Config {
    /// Where the configuration is looked for, in order: at `path`, else from the current folder up to the first one.
    pub fn places(files: &dyn Files, path: Option<&Path>) -> Vec<PathBuf> {
        let depth = files.real_path(Path::new(".")).map_or(1, |here| here.ancestors().count());
        let mut upwards: Vec<PathBuf> =
            (0..depth).map(|up| std::iter::repeat_n("..", up).chain([CONFIG_FILE]).collect()).collect();
        upwards.truncate(upwards.iter().position(|path| files.is_file(path)).unwrap_or(0) + 1);
        path.map_or(upwards, |path| vec![path.to_owned()])
    }

    /// The file at `path`, else the nearest one, else the defaults.
    pub fn find(files: &dyn Files, path: Option<&Path>) -> Result<Self, ConfigError> {
        let Some(path) = Self::places(files, path).pop().filter(|found| path.is_some() || files.is_file(found)) else {
            return Ok(Self::default());
        };
        Self::parse(TomlFile::read(files, &path)?)
    }

    /// The configuration that a file holds.
    pub fn parse(file: TomlFile) -> Result<Self, ConfigError> {
        let config = Self { file: file.clone(), ..file.parse_format(FORMAT)? };
        config.check().map(|()| config)
    }

    /// The baseline that it names.
    pub fn baseline(&self) -> Option<PathBuf> {
        self.baseline.as_deref().filter(|path| *path != "none").map(|path| self.resolve(path))
    }

    fn check(&self) -> Result<(), ConfigError> {
        self.gates.check(&self.file)?;
        // The \t of "mods\townstead.jar" is valid TOML, and means a tab.
        let mut paths = self.packs.iter().chain(&self.base).chain(&self.baseline).chain(&self.matrix.bases);
        if let Some((before, _)) = paths.find_map(|path| path.split_once(char::is_control)) {
            let (start, (message, help)) = (self.file.text.find(&format!("\"{before}\\")), toml_file::BACKSLASH);
            let span = start.map_or(0..0, |start| start..start + before.len() + 2);
            return Err(self.file.error(span, message.to_owned(), Some(help.into())));
        }
        let mut names = self.rules.keys().chain(self.allow.iter().map(|entry| &entry.rule));
        if let Some(unknown) = names.find(|name| Rule::named(name.get_ref()).is_none()) {
            let help = did_you_mean(unknown.get_ref(), RULES.iter().map(|rule| rule.name));
            return Err(self.file.error(unknown.span(), format!("There is no rule called \"{unknown}\"."), help));
        }
        self.allow.iter().find(|entry| entry.path.is_none() && entry.part.is_none()).map_or(Ok(()), |entry| {
            let help = Some("To switch a rule off everywhere, set it to \"off\" under [rules].".into());
            Err(self.file.error(entry.rule.span(), "This [[allow]] needs a path or a part.".to_owned(), help))
        })
    }

    /// A path in the file, which counts from the file's own folder and may be written with either slash.
    pub fn resolve(&self, path: &str) -> PathBuf {
        let (folder, path) = (self.file.path.parent().unwrap_or(Path::new("")), path.replace('\\', "/"));
        if path == "." && !folder.as_os_str().is_empty() { folder.to_owned() } else { folder.join(path) }
    }

    /// Its rule levels and allowances. The file joins `sources`, so that findings can point into it.
    pub fn policy(&self, sources: &mut Sources) -> Policy {
        let file = sources.add_loose(slashed(&self.file.path), &self.file.text);
        let name = |rule: &Spanned<String>| Rule::named(rule.get_ref()).map(|rule| rule.name);
        let allowances = self.allow.iter().filter_map(|entry| {
            let place = Place { file, span: entry.rule.span() };
            Some(Allowance { rule: name(&entry.rule)?, path: entry.path.clone(), part: entry.part.clone(), place })
        });
        Policy {
            levels: self.rules.iter().filter_map(|(rule, &level)| Some((name(rule)?, level))).collect(),
            allowances: allowances.collect(),
        }
    }
}
