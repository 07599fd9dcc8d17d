//! Waiting until something that a check reads has changed.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use notify::event::{MetadataKind, ModifyKind};
use notify::{
    Config, ErrorKind, Event, EventKind, EventKindMask, PollWatcher, RecommendedWatcher, RecursiveMode, Watcher,
};
use walkdir::WalkDir;

use super::Disk;
use crate::format::wanted;
use crate::project::{Combination, Settings};
use crate::source::limits::ENTRIES;
use crate::source::{FileRelevance, Files, Pack, slashed};

/// Windows' own watch holds each folder open, so that the user cannot rename or move those above it.
const USES_SYSTEM_WATCH: bool = !cfg!(windows);
/// We poll on every system, as its own watch misses saves on a network drive, or in a Windows folder under WSL.
const POLL_INTERVAL: Duration = Duration::from_millis(if USES_SYSTEM_WATCH { 2000 } else { 400 });
/// One save is often several events, so we wait for this much quiet.
const QUIET: Duration = Duration::from_millis(100);
const LONGEST_DELAY: Duration = Duration::from_secs(2);

/// What a check reads: some packs and some single files, none of which need exist yet.
pub(super) struct Watched {
    pub packs: Vec<PathBuf>,
    pub files: Vec<PathBuf>,
}

impl Watched {
    pub fn add(&mut self, settings: &Settings, combinations: &[Combination], baseline: Option<PathBuf>) {
        self.files.extend([settings.judgements_path(), settings.translation_record_path()].into_iter().chain(baseline));
        self.packs.extend(BTreeSet::from_iter(combinations.iter().flat_map(|it| settings.under(it).pack_paths())));
    }

    pub fn in_folder(self, folder: &Path) -> Self {
        let [packs, files] = [self.packs, self.files].map(|paths| paths.iter().map(|it| folder.join(it)).collect());
        Self { packs, files }
    }

    /// The files and folders.
    pub fn paths(&self) -> Vec<PathBuf> {
        let contents = self.packs.iter().flat_map(|pack| Pack::paths_read(&Disk, pack, wanted));
        contents.chain(self.files.iter().cloned()).collect()
    }
}

/// Serves for one change. The next needs a new watch, as folders and the configuration may have changed too.
pub(super) struct Watch {
    _watchers: Vec<Box<dyn Watcher + Send>>,
}

impl Watch {
    pub fn new(watched: &Watched, on_change: impl Fn() + Clone + Send + 'static) -> Result<Self, notify::Error> {
        let targets: Vec<_> = watched.paths().iter().flat_map(|path| places(path)).collect();
        // Editors save by renaming a new file over the old, which only a watch on the folder outlives.
        let around = targets.iter().flat_map(|(target, _)| target.ancestors().skip(1).filter(|it| it.is_dir()).take(2));
        let inside = targets.iter().map(|(target, _)| target).filter(|target| target.is_dir());
        let folders: BTreeMap<_, _> = around
            .map(|folder| (folder.to_owned(), RecursiveMode::NonRecursive))
            .chain(inside.map(|folder| (folder.clone(), RecursiveMode::Recursive)))
            .collect();
        let on_event = move |event: notify::Result<Event>| {
            if event.is_ok_and(|event| event.need_rescan() || targets.iter().any(|it| concerns(&event, it))) {
                on_change();
            }
        };
        // Without the mask, our own reading of the files would count as events.
        let config = Config::default().with_event_kinds(EventKindMask::CORE).with_poll_interval(POLL_INTERVAL);
        let mut watchers: Vec<Box<dyn Watcher + Send>> =
            vec![Box::new(PollWatcher::new(on_event.clone(), config.clone())?)];
        if USES_SYSTEM_WATCH {
            watchers.push(Box::new(RecommendedWatcher::new(on_event, config)?));
        }
        for watcher in &mut watchers {
            for (folder, &mode) in &folders {
                match watcher.watch(folder, mode) {
                    // A folder that is gone or closed to us is the check's to report.
                    Err(error) if !matches!(error.kind, ErrorKind::PathNotFound | ErrorKind::Io(_)) => Err(error)?,
                    _ => {}
                }
            }
        }
        Ok(Self { _watchers: watchers })
    }
}

/// Returns once something has changed and things have gone quiet.
pub(super) fn wait(changes: &Receiver<()>) {
    _ = changes.recv();
    let first = Instant::now();
    while first.elapsed() < LONGEST_DELAY && changes.recv_timeout(QUIET).is_ok() {}
}

fn concerns(event: &Event, (target, name): &(PathBuf, PathBuf)) -> bool {
    let comes_or_goes =
        matches!(event.kind, EventKind::Create(_) | EventKind::Remove(_) | EventKind::Modify(ModifyKind::Name(_)));
    // A folder's time also changes for files that we do not read, such as an editor's backup.
    let is_new_time = event.kind == EventKind::Modify(ModifyKind::Metadata(MetadataKind::WriteTime));
    event.paths.iter().filter(|path| !(is_new_time && path.is_dir())).any(|path| {
        let Ok(below) = path.strip_prefix(target) else { return comes_or_goes && target.starts_with(path) };
        let in_pack = slashed(&name.join(below));
        let may_be_folder = path.is_dir() || !in_pack.contains('.');
        path == target || wanted(&in_pack) != FileRelevance::Never || comes_or_goes && may_be_folder
    })
}

/// Where a file or folder is, and where each link in or below it leads; each with its path in the pack.
fn places(top: &Path) -> Vec<(PathBuf, PathBuf)> {
    let folder = top.parent().unwrap_or(top);
    // A link that leads nowhere yet comes as an error.
    let links = WalkDir::new(top).follow_links(true).into_iter().take(ENTRIES).filter_map(|entry| match entry {
        Ok(entry) => entry.path_is_symlink().then(|| entry.into_path()),
        Err(error) => error.path().filter(|_| error.loop_ancestor().is_none()).map(Path::to_owned),
    });
    let itself =
        top.file_name().and_then(|name| Some((Disk.real_path(&folder.join(".")).ok()?.join(name), name.into())));
    let led_to =
        links.filter_map(|link| Some((Disk.real_path(&link).ok()?, link.strip_prefix(folder).ok()?.to_owned())));
    itself.into_iter().chain(led_to).collect()
}
