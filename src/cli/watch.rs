//! Waiting until something that a check reads has changed.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use notify::event::ModifyKind;
use notify::{Config, ErrorKind, Event, EventKind, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher};
use walkdir::WalkDir;

use super::{CliError, Disk};
use crate::format::wanted;
use crate::source::limits::ENTRIES;
use crate::source::{FileRelevance, Files, Pack, slashed};

/// One save is often several events, so we wait for this much quiet.
const QUIET: Duration = Duration::from_millis(100);
const LONGEST_DELAY: Duration = Duration::from_secs(2);

/// Serves for one change. The next needs a new watch, as folders and the configuration may have changed too.
pub(super) struct Watch {
    _watcher: RecommendedWatcher,
    changes: Receiver<()>,
}

impl Watch {
    /// Watches some packs and some single files, none of which need exist yet.
    pub fn new(packs: &[PathBuf], files: &[PathBuf]) -> Result<Self, CliError> {
        let contents = packs.iter().flat_map(|pack| Pack::paths_read(&Disk, pack, wanted));
        let targets: Vec<_> = contents.chain(files.iter().cloned()).flat_map(|path| places(&path)).collect();
        // Editors save by renaming a new file over the old, which only a watch on the folder outlives.
        let around = targets.iter().flat_map(|(target, _)| target.ancestors().skip(1).filter(|it| it.is_dir()).take(2));
        let inside = targets.iter().map(|(target, _)| target).filter(|target| target.is_dir());
        let folders: BTreeMap<_, _> = around
            .map(|folder| (folder.to_owned(), RecursiveMode::NonRecursive))
            .chain(inside.map(|folder| (folder.clone(), RecursiveMode::Recursive)))
            .collect();
        let (sender, changes) = channel();
        let on_event = move |event: notify::Result<Event>| {
            if event.is_ok_and(|event| event.need_rescan() || targets.iter().any(|it| concerns(&event, it))) {
                _ = sender.send(());
            }
        };
        // Without the mask, our own reading of the files would count as events.
        let mut watcher = RecommendedWatcher::new(on_event, Config::default().with_event_kinds(EventKindMask::CORE))?;
        for (folder, mode) in folders {
            match watcher.watch(&folder, mode) {
                // A folder that is gone or closed to us is the check's to report.
                Err(error) if !matches!(error.kind, ErrorKind::PathNotFound | ErrorKind::Io(_)) => Err(error)?,
                _ => {}
            }
        }
        Ok(Self { _watcher: watcher, changes })
    }

    /// Returns once something has changed and things have gone quiet.
    pub fn wait(self) {
        _ = self.changes.recv();
        let first = Instant::now();
        while first.elapsed() < LONGEST_DELAY && self.changes.recv_timeout(QUIET).is_ok() {}
    }
}

fn concerns(event: &Event, (target, name): &(PathBuf, PathBuf)) -> bool {
    let comes_or_goes =
        matches!(event.kind, EventKind::Create(_) | EventKind::Remove(_) | EventKind::Modify(ModifyKind::Name(_)));
    event.paths.iter().any(|path| {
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
