//! The thread that checks one project and watches its files.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender};
use std::time::Duration;

use super::diagnostics::{self, ByFile};
use super::files::CachedDisk;
use super::{Checked, Documents, Event, RequestError, Revision, Root, client};
use crate::cli::watch::{Watch, Watched};
use crate::config::{Config, ConfigError, read_baseline};
use crate::lint::Fingerprints;
use crate::project::{Choices, Project, ProjectError, Settings};
use crate::source::{Files, PackError};

/// One save is several events, from the editor and from our watch, and a file may be empty between them.
const QUIET: Duration = Duration::from_millis(50);

/// Asks for a check.
pub struct Job {
    pub revision: Arc<Revision>,
    pub documents: Documents,
    pub has_disk_changed: bool,
}

/// The end of a check that was not cancelled.
pub struct Finished {
    pub root: Root,
    pub revision: Arc<Revision>,
    pub diagnostics: ByFile,
    /// What the writer must hear of, because nothing is checked until it is fixed.
    pub error: Option<String>,
    /// The real paths of the files and folders that the project reads.
    pub reads: Arc<[PathBuf]>,
}

/// What holds until something changes on the disk.
struct DiskState {
    disk: Arc<CachedDisk>,
    reads: Arc<[PathBuf]>,
    known: Option<(PathBuf, Arc<Fingerprints>)>,
    _watch: Option<Watch>,
}

/// Works until nobody can send it a job.
pub fn work(root: &Root, jobs: &Receiver<Job>, events: &Sender<Event>) {
    let (mut state, mut was_watch_refused) = (None::<DiskState>, false);
    while let Ok(mut job) = jobs.recv() {
        if job.has_disk_changed {
            std::thread::sleep(QUIET);
            state = None;
        }
        for later in jobs.try_iter() {
            state = state.filter(|_| !later.has_disk_changed);
            job = later;
        }
        let state = state.get_or_insert_with(|| DiskState::new(root, events, &mut was_watch_refused));
        let Job { revision, documents, .. } = job;
        let (result, diagnostics, error) = match check(root, state, &documents, &revision) {
            Ok(checked) => {
                let diagnostics = checked.diagnostics();
                (Ok(Arc::new(checked)), diagnostics, None)
            }
            Err(ProjectError::Cancelled(_)) => continue,
            Err(error) if has_no_dialogue(&error, &*state.disk) => (Err(RequestError::NotInPack), ByFile::new(), None),
            Err(error) => {
                let files = state.disk.with_documents(documents.values());
                let error = in_configuration(&*files, &error).map_or(error, ProjectError::from);
                let placed = diagnostics::of_error(root, &documents, &error);
                let message = match placed.iter().flat_map(ByFile::keys).next().and_then(|it| it.path_segments()) {
                    Some(mut steps) => format!("{} has a mistake. {error}", steps.next_back().unwrap_or_default()),
                    None => error.to_string(),
                };
                (Err(RequestError::Failed(message.clone())), placed.unwrap_or_default(), Some(message))
            }
        };
        revision.finish(result);
        let finished = Finished { root: root.clone(), revision, diagnostics, error, reads: state.reads.clone() };
        _ = events.send(Event::Finished(finished));
    }
}

/// An editor may start us in any folder, so one without dialogue is an error only if it is set up for some.
fn has_no_dialogue(error: &ProjectError, files: &dyn Files) -> bool {
    match error {
        ProjectError::NothingToRead(_) => true,
        ProjectError::PacksBelow { .. } | ProjectError::Pack(PackError::NoData(_)) => {
            Config::find(files, None).is_ok_and(|config| config.packs.is_empty())
        }
        _ => false,
    }
}

/// An error about a path that the configuration names, as a mistake at that place.
fn in_configuration(files: &dyn Files, error: &ProjectError) -> Option<ConfigError> {
    let path = match error {
        ProjectError::Pack(PackError::Unreadable(error)) | ProjectError::Config(ConfigError::Unreadable(error)) => {
            &error.path
        }
        ProjectError::Pack(PackError::NoData(path) | PackError::BadArchive { path, .. })
        | ProjectError::NotABase(path) => path,
        _ => return None,
    };
    let (file, name) = (Config::find(files, None).ok()?.file, path.rsplit('/').next()?);
    let is_commented_out =
        |at: usize| file.text[..at].rsplit('\n').next().is_some_and(|it| it.trim_start().starts_with('#'));
    let start = file.text.match_indices(name).map(|(at, _)| at).find(|&at| !is_commented_out(at))?;
    Some(file.error(start..start + name.len(), error.to_string(), None))
}

impl Root {
    fn settings(&self, files: Arc<dyn Files>) -> Result<Settings, ProjectError> {
        let packs = Vec::from_iter(self.is_pack.then(|| ".".into()));
        Ok(Settings { reports_unread: true, ..Settings::resolve(files, Choices { packs, ..Choices::default() })? })
    }
}

impl DiskState {
    fn new(root: &Root, events: &Sender<Event>, was_watch_refused: &mut bool) -> Self {
        let disk = CachedDisk::new(&root.folder);
        let mut watched = Watched { packs: Vec::new(), files: Config::places(&*disk, None) };
        let settings = root.settings(disk.clone());
        if let Ok(settings) = &settings {
            watched.add(settings, &settings.combinations(&settings.config.matrix), settings.config.baseline());
        }
        let watched = watched.in_folder(&root.folder);
        // A broken configuration could mean any file here.
        let reads = watched.paths().into_iter().chain(settings.is_err().then(|| root.folder.clone()));
        let reads = reads.filter_map(|path| disk.real_path(&path).ok()).collect();
        let (changed, events) = (root.clone(), events.clone());
        let watch = Watch::new(&watched, move || _ = events.send(Event::DiskChanged(changed.clone())));
        if let Err(error) = &watch
            && !std::mem::replace(was_watch_refused, true)
        {
            let advice = "Changes that other programs make are noticed when you next save a file.";
            client::show_error(format!("Your files cannot be watched. {advice} The system says: {error}"));
        }
        // The watch begins before the packs are read, so that a save in between is not missed.
        Self { disk: CachedDisk::new(&root.folder), reads, known: None, _watch: watch.ok() }
    }

    /// A large baseline takes longer to parse than the packs.
    fn baseline(&mut self, settings: &Settings) -> Result<Option<Arc<Fingerprints>>, ProjectError> {
        let Some(path) = settings.config.baseline() else { return Ok(None) };
        if self.known.as_ref().is_none_or(|(read, _)| *read != path) {
            self.known = Some((path.clone(), read_baseline(&*self.disk, &path)?.into()));
        }
        Ok(self.known.as_ref().map(|(_, known)| known.clone()))
    }
}

fn check(
    root: &Root,
    state: &mut DiskState,
    documents: &Documents,
    revision: &Revision,
) -> Result<Checked, ProjectError> {
    let settings = root.settings(state.disk.with_documents(documents.values()))?;
    let settings = Settings { cancel: revision.cancel.clone(), ..settings };
    let known = state.baseline(&settings)?;
    let combinations = settings.combinations(&settings.config.matrix);
    let analyses = combinations.iter().map(|combination| {
        let project = Project::open(&settings.under(combination))?;
        revision.cancel.check()?;
        let earlier = documents.values().filter_map(|document| document.earlier_text(&project)).collect();
        Ok(project.analyse_while_typing(earlier)?)
    });
    let analyses = analyses.collect::<Result<_, ProjectError>>()?;
    Ok(Checked::new(root.clone(), documents.clone(), settings, combinations, analyses, known))
}
