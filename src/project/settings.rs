//! What the user chose for this run, with the configuration behind it.

use std::path::PathBuf;
use std::sync::Arc;

use super::{FileEdit, ProjectError, discover};
use crate::cancel::Cancel;
use crate::config::{Config, JUDGEMENTS_FILE, TomlFile, choices, read_judgements};
use crate::follows::Judgements;
use crate::format::{Mods, wanted};
use crate::source::{Files, Memory, enclosing_pack};
use crate::text::TranslationRecord;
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
#[derive(Debug, Clone)]
pub struct Settings {
    /// Where everything is read from.
    pub files: Arc<dyn Files>,
    pub packs: Vec<PathBuf>,
    /// Some of the packs were not named, but found in a folder that was.
    pub has_found_packs: bool,
    /// The command reports each file that was not read, so it can go on without them. Others stop.
    pub reports_unread: bool,
    pub base: Base,
    pub mods: Mods,
    pub scenario: Option<ScenarioFile>,
    pub config: Config,
    pub judgements: Arc<Judgements>,
    pub translation_record: Arc<TranslationRecord>,
    pub cancel: Cancel,
    /// In CI, the top of the repository.
    pub checkout: Option<PathBuf>,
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
    pub(super) fn parse(text: &str, path: impl FnOnce(&str) -> PathBuf) -> Self {
        match text {
            "builtin" => Self::BuiltIn,
            "none" => Self::None,
            _ => Self::Path(path(text)),
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            files: Arc::new(Memory::default()),
            packs: Vec::new(),
            has_found_packs: false,
            reports_unread: false,
            base: Base::Auto,
            mods: Mods::Any,
            scenario: None,
            config: Config::default(),
            judgements: Arc::default(),
            translation_record: Arc::default(),
            cancel: Cancel::default(),
            checkout: None,
        }
    }
}

impl Settings {
    /// Reads the configuration and the scenario.
    pub fn resolve(files: Arc<dyn Files>, choices: Choices) -> Result<Self, ProjectError> {
        let config = Config::find(&*files, choices.config.as_deref())?;
        let scenario = match choices.scenario.as_deref().map(|path| TomlFile::read(&*files, path)).transpose()? {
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
        let packs = discover::expand(&*files, &named);
        let chosen_base = choices.base.map(|base| Base::parse(&base, |path| path.into()));
        let base = chosen_base.or_else(|| Some(Base::parse(config.base.as_ref()?, |path| config.resolve(path))));
        let mods = choices.mods.or_else(|| scenario.as_ref()?.scenario.mods.clone()).or_else(|| config.mods.clone());
        let mut settings = Self {
            has_found_packs: packs != named,
            files,
            packs,
            base: base.unwrap_or_default(),
            mods: mods.map_or(Mods::Any, Mods::Listed),
            scenario,
            config,
            ..Self::default()
        };
        settings.translation_record = Arc::new(settings.read_translation_record()?);
        let path = settings.judgements_path();
        if settings.files.is_file(&path) {
            settings.judgements = Arc::new(read_judgements(&*settings.files, &path)?);
        }
        Ok(settings)
    }

    /// Beside the configuration; without one, in the first pack's folder, or here if that pack is a zip.
    pub fn judgements_path(&self) -> PathBuf {
        let pack = self.packs.first().filter(|_| self.config.file.path.as_os_str().is_empty());
        let around = pack.and_then(|pack| enclosing_pack(&*self.files, pack, wanted)).map(|(root, _)| root);
        let folder = around.or_else(|| pack.filter(|pack| self.files.is_folder(pack) && *pack != ".").cloned());
        folder.map_or_else(|| self.config.resolve(JUDGEMENTS_FILE), |folder| folder.join(JUDGEMENTS_FILE))
    }

    /// The same, as if these edits had been written.
    pub fn with_edits<'e>(&self, edits: impl IntoIterator<Item = &'e FileEdit>) -> Self {
        let files = edits.into_iter().fold(Memory::over(self.files.clone()), |files, it| {
            it.moved_from.iter().fold(files, |files, from| files.without(from)).with(&it.path, &it.after)
        });
        Self { files: Arc::new(files), ..self.clone() }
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
            let help = error
                .unknown
                .as_ref()
                .and_then(|(name, known)| choices(name, &Vec::from_iter(known.iter().map(String::as_str))));
            file.error(error.span(&file.text, root).unwrap_or_default(), error.message, help).into()
        })
    }
}
