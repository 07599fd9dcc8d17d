//! One side of a comparison: a checkout, a bare pack or a git revision, with the settings that it has itself.

use std::io::ErrorKind;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use super::Disk;
use super::git::Repository;
use crate::config::{CONFIG_FILE, Config};
use crate::diff::{Absence, DiffError, Gaps, GitError};
use crate::format::wanted;
use crate::project::{Base, Choices, ProjectError, Settings};
use crate::source::{Files, Memory, Mounted, Pack, PackError, enclosing_pack, slashed};

/// Where a side is read from.
#[derive(Clone)]
pub(super) struct Side {
    pub files: Arc<dyn Files>,
    /// They name packs only if the side is a bare pack.
    pub choices: Choices,
    /// The folder of a checkout that is not the one around the current folder.
    pub checkout: Option<PathBuf>,
    pub revision: Option<String>,
}

impl Side {
    /// The project around the current folder.
    pub fn here(choices: &Choices) -> Self {
        Self { files: Arc::new(Disk), choices: choices.clone(), checkout: None, revision: None }
    }

    /// A folder with a configuration is a checkout. A bare pack has the nearest one above it, or else today's.
    pub fn at(path: &Path, today: &Settings, choices: &Choices) -> Self {
        let mut side = Self::here(choices);
        if Disk.is_same(path, &home(today)) {
            return side;
        }
        if choices.config.is_none() && path.join(CONFIG_FILE).is_file() {
            return Self::checkout(path, choices);
        }
        side.choices.packs = vec![path.to_owned()];
        if choices.config.is_none() {
            let real = Disk.real_path(path).unwrap_or_default();
            let nearest = real.ancestors().enumerate().find(|(_, folder)| folder.join(CONFIG_FILE).is_file());
            // Spelt as the user spelt the pack, where that is possible.
            side.choices.config =
                nearest.filter(|(_, folder)| !Disk.is_same(folder, &home(today))).map(|(up, real)| {
                    let spelt = path.ancestors().nth(up).filter(|spelt| Disk.is_same(spelt, real));
                    spelt.unwrap_or(real).join(CONFIG_FILE)
                });
        }
        side
    }

    /// A folder as a checkout, even if it has no configuration yet.
    pub fn checkout(folder: &Path, choices: &Choices) -> Self {
        let choices = Choices { config: Some(folder.join(CONFIG_FILE)), ..choices.clone() };
        Self { checkout: Some(folder.to_owned()), ..Self::here(&choices) }
    }

    /// The same side at a revision. What git does not keep, and what `flags` name, stays as it is now.
    pub fn at_revision(&self, name: &str, flags: &Choices, gaps: &mut Gaps) -> Result<Self, DiffError> {
        let now = self.settings()?;
        let repository = repository(&now)
            .map_err(|reason| DiffError::NoRepository { name: name.to_owned(), reason: reason.to_string() })?;
        let tree = repository.tree(name).ok_or_else(|| DiffError::NoSuchSide(name.to_owned()))?;
        let revision = repository.files(&tree, name)?;
        let is_outside = |path: &&PathBuf| !revision.has(path) && !repository.keeps(path);
        let outside = Vec::from_iter(now.packs.iter().filter(is_outside));
        if outside.len() == now.packs.len() {
            return Err(DiffError::NothingInGit(name.to_owned()));
        }
        gaps.outside_git.extend(outside.iter().map(|pack| slashed(pack)));
        let base = if let Base::Path(base) = &now.base { Some(base.clone()) } else { None };
        let others =
            [base.clone(), now.config.baseline(), Some(now.config.file.path.clone()), Some(now.judgements_path())];
        let in_matrix = Vec::from_iter(now.config.matrix.bases.iter().map(|base| now.config.resolve(base)));
        let others = others.iter().flatten().chain(&in_matrix).filter(|path| path.exists()).filter(is_outside);
        let named = [flags.config.clone(), flags.scenario.clone(), base.filter(|_| flags.base.is_some())];
        let as_now = outside.into_iter().chain(others).chain(named.iter().flatten()).chain(&revision.submodules);
        let as_now = Vec::from_iter(as_now.filter(|path| path.exists()).cloned());
        let files = Arc::new(Mounted::new(&as_now, Arc::new(Disk), Arc::new(revision)));
        Ok(Self { files, revision: Some(name.to_owned()), ..self.clone() })
    }

    pub fn has_config(&self) -> bool {
        Config::places(&*self.files, self.choices.config.as_deref()).iter().any(|path| self.files.is_file(path))
    }

    /// The same side, as if its configuration were this text.
    pub fn with_config(&self, path: &Path, text: &str) -> Self {
        let path = self.choices.config.as_deref().unwrap_or(path);
        Self { files: Arc::new(Memory::over(self.files.clone()).with(path, text)), ..self.clone() }
    }

    pub fn settings(&self) -> Result<Settings, ProjectError> {
        let (mut choices, mut files) = (self.choices.clone(), self.files.clone());
        if let Some(absent) = choices.config.as_ref().filter(|_| !self.has_config()) {
            files = Arc::new(Memory::over(files).with(absent, ""));
        }
        if Config::find(&*files, choices.config.as_deref())?.packs.is_empty() {
            choices.packs.extend(self.checkout.clone());
        }
        Settings::resolve(files, choices)
    }

    /// Whether it is a whole project, whose packs its configuration chooses.
    pub fn is_project(&self) -> bool {
        self.choices.packs.is_empty()
    }

    /// The folder from which its packs are compared with those of the other side.
    pub fn root(&self, today: &Settings) -> PathBuf {
        without_dots(&self.checkout.clone().unwrap_or_else(|| home(today)))
    }

    /// Reads the packs that the side has, and passes over the others.
    pub fn packs_present(&self, settings: &Settings, gaps: &mut Gaps) -> Result<Vec<Pack>, ProjectError> {
        let mut packs = Vec::new();
        for path in &settings.packs {
            match settings.read_packs(std::slice::from_ref(path)) {
                Err(ProjectError::Pack(PackError::NoData(_)) | ProjectError::PacksBelow { .. }) => {}
                Err(ProjectError::Pack(PackError::Unreadable(it))) if it.source.kind() == ErrorKind::NotFound => {}
                read => {
                    packs.extend(read?);
                    continue;
                }
            }
            gaps.absent.extend(self.revision.clone().map(|revision| Absence { pack: slashed(path), revision }));
            packs.push(Pack { label: slashed(path), ..Pack::default() });
        }
        Ok(packs)
    }

    /// The folder of the pack that the side is, or is a part of.
    pub fn lone_pack(&self) -> Option<PathBuf> {
        let named = self.choices.packs.first()?;
        enclosing_pack(&Disk, named, wanted).map(|(root, _)| root).or_else(|| named.is_dir().then(|| named.clone()))
    }
}

/// The configuration's folder, else the current one.
pub(super) fn home(settings: &Settings) -> PathBuf {
    Path::new(".").join(settings.config.resolve("."))
}

pub(super) fn without_dots(path: &Path) -> PathBuf {
    path.components().filter(|step| *step != Component::CurDir).collect()
}

/// That of a lone pack; of several, that of the configuration, else that of the topmost.
fn repository(settings: &Settings) -> Result<Repository, GitError> {
    let home = home(settings);
    match &settings.packs[..] {
        [only] => Repository::around(only),
        packs => Repository::around(&home).or_else(|_| Repository::around(packs.last().unwrap_or(&home))),
    }
}
