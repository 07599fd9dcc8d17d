//! Waiting until something that a check reads has changed.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use notify::event::ModifyKind;
use notify::{Config, ErrorKind, Event, EventKind, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher};

use super::CliError;
use crate::format::wanted;
use crate::source::{Pack, Want, slashed};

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
        let contents = packs.iter().flat_map(|pack| Pack::contents_on_disk(pack, wanted));
        let targets: Vec<_> = contents.chain(files.iter().cloned()).filter_map(|path| real_path(&path)).collect();
        // Editors save by renaming a new file over the old, which only a watch on the folder outlives.
        let around = targets.iter().flat_map(|target| target.ancestors().skip(1).filter(|it| it.is_dir()).take(2));
        let inside = targets.iter().filter(|target| target.is_dir());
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

fn concerns(event: &Event, target: &Path) -> bool {
    let comes_or_goes =
        matches!(event.kind, EventKind::Create(_) | EventKind::Remove(_) | EventKind::Modify(ModifyKind::Name(_)));
    event.paths.iter().any(|path| {
        if !path.starts_with(target) {
            return comes_or_goes && target.starts_with(path);
        }
        let in_pack = target.parent().and_then(|pack| path.strip_prefix(pack).ok()).unwrap_or(path);
        let may_be_folder = path.is_dir() || !slashed(in_pack).contains('.');
        path == target || wanted(&slashed(in_pack)) != Want::Never || comes_or_goes && may_be_folder
    })
}

/// A path without links or `..`, as far as it exists.
fn real_path(path: &Path) -> Option<PathBuf> {
    let path = std::path::absolute(path).ok()?;
    path.ancestors().find_map(|start| {
        let rest = path.strip_prefix(start).ok()?.components();
        Some(start.canonicalize().ok()?.components().chain(rest).collect())
    })
}
