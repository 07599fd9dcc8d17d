//! What the user chose for this run, with the configuration behind it.

use std::path::PathBuf;
use std::sync::Arc;

use super::{Config, ProjectError, TomlFile, discover};
use crate::cancel::Cancel;
use crate::english::list;
use crate::format::Mods;
use crate::suggest::did_you_mean;
use crate::world::{Scenario, VillageSetup, WorldModel};

/// What the user said for this run; each wins over the configuration.
#[derive(Debug, Clone, Default)]
pub struct Choices {
    pub packs: Vec<PathBuf>,
    pub base: Option<String>,
    pub mods: Option<Vec<String>>,
    pub config: Option<PathBuf>,
    pub scenario: Option<PathBuf>,
}

/// The choices and the configuration together.
#[derive(Debug, Clone, Default)]
pub struct Settings {
    pub packs: Vec<PathBuf>,
    /// Some of the packs were not named, but found in a folder that was.
    pub has_found_packs: bool,
    /// The command reports each file that was not read, so it can go on without them. Others stop.
    pub reports_unread: bool,
    pub base: Base,
    pub mods: Mods,
    pub scenario: Option<ScenarioFile>,
    pub config: Config,
    pub cancel: Cancel,
}

/// What lies under the given packs.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum Base {
    /// The built-in one, unless a given pack is itself a base.
    #[default]
    Auto,
    BuiltIn,
    None,
    Path(PathBuf),
}

/// A scenario, with the file that it stands in.
#[derive(Debug, Clone)]
pub struct ScenarioFile {
    pub scenario: Scenario,
    pub file: TomlFile,
    /// The keys under which it stands there.
    root: &'static [&'static str],
}

impl Base {
    fn parse(text: &str, path: impl FnOnce(&str) -> PathBuf) -> Self {
        match text {
            "builtin" => Self::BuiltIn,
            "none" => Self::None,
            _ => Self::Path(path(text)),
        }
    }
}

impl Settings {
    /// Reads the configuration and the scenario.
    pub fn resolve(choices: Choices) -> Result<Self, ProjectError> {
        let config = Config::find(choices.config.as_deref())?;
        let scenario = match choices.scenario.as_deref().map(TomlFile::read).transpose()? {
            Some(file) => Some(ScenarioFile { scenario: file.parse()?, file, root: &[] }),
            None => config.scenario.clone().map(|scenario| ScenarioFile {
                scenario,
                file: config.file.clone(),
                root: &["scenario"],
            }),
        };
        let configured = config.packs.iter().map(|pack| config.resolve(pack)).collect();
        let packs = [choices.packs, configured].into_iter().find(|packs| !packs.is_empty());
        let named = packs.unwrap_or_else(|| vec![".".into()]);
        let packs = discover::expand(&named);
        let chosen_base = choices.base.map(|base| Base::parse(&base, |path| path.into()));
        let base = chosen_base.or_else(|| Some(Base::parse(config.base.as_ref()?, |path| config.resolve(path))));
        let mods = choices.mods.or_else(|| scenario.as_ref()?.scenario.mods.clone()).or_else(|| config.mods.clone());
        Ok(Self {
            has_found_packs: packs != named,
            reports_unread: false,
            packs,
            base: base.unwrap_or_default(),
            mods: mods.map_or(Mods::Any, Mods::Listed),
            scenario,
            config,
            cancel: Cancel::default(),
        })
    }

    /// The packs, and the base if it is on disk.
    pub fn pack_paths(&self) -> Vec<PathBuf> {
        let base = if let Base::Path(base) = &self.base { Some(base) } else { None };
        self.packs.iter().chain(base).cloned().collect()
    }

    /// The user's scenario, or else an empty one, for a flag to change.
    pub fn scenario_mut(&mut self) -> &mut Scenario {
        let empty = || ScenarioFile { scenario: Scenario::default(), file: TomlFile::default(), root: &[] };
        &mut self.scenario.get_or_insert_with(empty).scenario
    }

    /// The setup of the user's scenario, or the one that pins nothing.
    pub fn setup(&self, world: &Arc<WorldModel>) -> Result<VillageSetup, ProjectError> {
        let Some(ScenarioFile { scenario, file, root }) = &self.scenario else {
            return Ok(VillageSetup::unpinned(world));
        };
        VillageSetup::new(world, scenario).map_err(|error| {
            let help = error.unknown.as_ref().filter(|(_, known)| !known.is_empty()).map(|(name, known)| {
                did_you_mean(name, known.iter().map(String::as_str))
                    .unwrap_or_else(|| format!("it can be {}", list(known, "or")))
            });
            file.error(error.span(&file.text, root).unwrap_or_default(), error.message, help)
        })
    }
}
