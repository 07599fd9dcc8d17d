//! From settings to loaded packs. Every command comes this way, so this is where we refuse what cannot be judged.

use std::path::PathBuf;

use super::{Base, Project, ProjectError, Settings, discover};
use crate::english::list;
use crate::format::{self, Consequence, Family, LoadError, LoadErrorKind, LoadReport, ModSet, Placement, defines_base};
use crate::lint::Level;
use crate::source::{Pack, PackError, Sources, slashed};

impl Settings {
    /// Reads packs. Several paths into one folder give one pack.
    pub fn read_packs(&self, paths: &[PathBuf]) -> Result<Vec<Pack>, ProjectError> {
        let (files, mut packs) = (&*self.files, Vec::<Pack>::new());
        for path in paths {
            if packs.iter_mut().any(|pack| pack.absorb(files, path, format::wanted)) {
                continue;
            }
            let pack = match Pack::open(files, path, format::wanted) {
                Err(error @ PackError::NoData(_)) => match &discover::packs_near(files, path)[..] {
                    [] if self.has_found_packs && files.is_folder(path) => {
                        Pack::from_folder(files, path, format::wanted)?
                    }
                    [] => return Err(error.into()),
                    near => {
                        let packs = list(near.iter().map(|pack| format!("\"{}\"", slashed(pack))), "and");
                        return Err(ProjectError::PacksBelow { path: slashed(path), packs });
                    }
                },
                opened => opened?,
            };
            let misplacement = discover::misplacement(files, path, self.has_found_packs);
            packs.push(Pack { misplacement: misplacement.filter(|_| pack.focus.is_empty()), ..pack });
        }
        Ok(packs)
    }
}

impl Project {
    /// Reads and loads the packs that the settings name.
    pub fn open(settings: &Settings) -> Result<Self, ProjectError> {
        Self::of(settings, settings.read_packs(&settings.packs)?)
    }

    /// Loads these packs on the base that the settings call for.
    pub fn of(settings: &Settings, packs: Vec<Pack>) -> Result<Self, ProjectError> {
        let project = Self::of_perhaps_nothing(settings, packs)?;
        let Self { sources, load_report, .. } = &project;
        let is_dialogue =
            |path: &str| matches!(Placement::of(path), Placement::File(family, _) if family != Family::AssetLang);
        // A pack may do nothing but filter out some of the dialogue below it.
        let has_dialogue = (sources.files().filter(|(_, file)| is_dialogue(&file.path)))
            .any(|(id, file)| [id].into_iter().chain(file.replaced_by).any(|id| sources.is_own(id)));
        let has_fault = load_report.load_errors.iter().any(|load_error| sources.is_own(load_error.place.file))
            || sources.given().iter().any(|pack| !pack.mcmeta.errors.is_empty());
        if !has_dialogue && !has_fault {
            return Err(ProjectError::NothingToRead(list(sources.given().iter().map(Pack::named_as), "or")));
        }
        Ok(project)
    }

    /// Reads and loads packs that may hold no dialogue.
    pub fn open_perhaps_nothing(settings: &Settings) -> Result<Self, ProjectError> {
        Self::of_perhaps_nothing(settings, settings.read_packs(&settings.packs)?)
    }

    /// Loads packs that may hold no dialogue, as one that is about to be written or did not exist yet.
    pub fn of_perhaps_nothing(settings: &Settings, packs: Vec<Pack>) -> Result<Self, ProjectError> {
        let base = match &settings.base {
            Base::Auto if packs.iter().any(|pack| defines_base(&pack.files)) => None,
            Base::Auto | Base::BuiltIn => Some(Pack::built_in()),
            Base::None => None,
            Base::Path(path) => match Pack::open(&*settings.files, path, format::wanted) {
                Ok(base) if defines_base(&base.files) => Some(base),
                Ok(_) | Err(PackError::NoData(_)) => return Err(ProjectError::NotABase(slashed(path))),
                Err(error) => return Err(error.into()),
            },
        };
        base.iter().chain(&packs).try_for_each(|pack| pack.check_size(format::wanted))?;
        let mut sources = Sources::stack(base, packs);
        let policy = settings.config.policy(&mut sources);
        let project = Self::load(settings.clone().into(), sources.into(), policy.into(), &ModSet::new(&settings.mods));
        settings.cancel.check()?;
        require_readable(settings, &project.sources, &project.load_report)?;
        Ok(project)
    }

    /// Refuses packs in which nothing can be talked about.
    pub fn require_topics(&self) -> Result<(), ProjectError> {
        if self.catalog.topics.is_empty() { Err(ProjectError::NoTopic) } else { Ok(()) }
    }

    /// Whether the game leaves out any of the user's packs, files or entries.
    pub fn has_load_errors(&self) -> bool {
        let sources = &self.sources;
        let needs_mcmeta = self.policy.levels.get("missing-pack-mcmeta").is_none_or(|level| *level == Level::Error);
        let is_refused = |pack: &Pack| {
            let is_unseen = pack.extra_folder.is_some() || pack.has_backslashes || pack.misplacement.is_some();
            is_unseen || !pack.mcmeta.errors.is_empty() || needs_mcmeta && sources.lacks_mcmeta(pack)
        };
        let is_loss = |load_error: &LoadError| {
            load_error.consequence != Consequence::Nothing && sources.is_own(load_error.place.file)
        };
        sources.given().iter().any(is_refused) || self.load_report.load_errors.iter().any(is_loss)
    }
}

/// Any verdict may depend on a file that we did not read, or on one that the base has lost.
fn require_readable(settings: &Settings, sources: &Sources, load_report: &LoadReport) -> Result<(), ProjectError> {
    let damages_base = |load_error: &&LoadError| {
        let is_lost =
            load_error.consequence == Consequence::File && !matches!(load_error.problem, LoadErrorKind::Misplaced(_));
        is_lost && load_error.family != Family::AssetLang && sources.is_base(load_error.place.file)
    };
    if let Some(load_error) = load_report.load_errors.iter().find(damages_base) {
        return Err(ProjectError::DamagedBase(sources.display_path(load_error.place.file)));
    }
    let mut unread =
        load_report.load_errors.iter().filter_map(|load_error| Some((load_error.place.file, load_error.why_unread()?)));
    match unread.next().filter(|_| !settings.reports_unread) {
        Some((file, why)) => {
            Err(ProjectError::Unread { path: sources.display_path(file), why, others: unread.count() })
        }
        None => Ok(()),
    }
}
