//! One project that the server keeps checked: what `townstead check` reads when it is run in some folder.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, OnceLock};

use gen_lsp_types::Uri;

use super::diagnostics::ByFile;
use super::worker::{Finished, Job, work};
use super::{Checked, Document, Documents, Event, RequestError, client};
use crate::cancel::Cancel;

/// Where the command would be run.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Root {
    pub folder: PathBuf,
    /// The command would name this folder as the pack, whatever the configuration lists.
    pub is_pack: bool,
}

/// One state of the files, and its check once that is done.
#[derive(Default)]
pub struct Revision {
    /// Set by the next change.
    pub cancel: Cancel,
    result: OnceLock<Result<Arc<Checked>, RequestError>>,
}

impl Revision {
    /// Only the first call counts.
    pub fn finish(&self, result: Result<Arc<Checked>, RequestError>) {
        _ = self.result.set(result);
    }

    pub fn wait(&self) -> Result<Arc<Checked>, RequestError> {
        self.result.wait().clone()
    }

    fn abandon(&self) {
        self.cancel.cancel();
        self.finish(Err(RequestError::Changed));
    }
}

/// What requests may know of a project.
#[derive(Clone, Default)]
pub struct ProjectState {
    pub revision: Arc<Revision>,
    /// The last check that got as far as findings.
    pub last: Option<Arc<Checked>>,
    /// For each open file that it left out, the last check that did not.
    pub last_with: BTreeMap<Uri, Arc<Checked>>,
    /// The real paths that it reads; not known until the first check ends.
    reads: Option<Arc<[PathBuf]>>,
}

impl ProjectState {
    pub fn reads(&self, real_path: &Path) -> Option<bool> {
        Some(self.reads.as_ref()?.iter().any(|read| real_path.starts_with(read)))
    }

    pub fn may_read(&self, document: &Document) -> bool {
        !document.is_copy && self.reads(&document.real_path) != Some(false)
    }
}

pub struct OpenProject {
    pub state: ProjectState,
    pub is_checking: bool,
    pub diagnostics: ByFile,
    pub error: Option<String>,
    jobs: Sender<Job>,
}

impl OpenProject {
    pub fn start(root: Root, documents: &Documents, events: Sender<Event>) -> Self {
        let (jobs, waiting) = channel();
        std::thread::spawn(move || work(&root, &waiting, &events));
        let mut project =
            Self { state: ProjectState::default(), is_checking: true, diagnostics: ByFile::new(), error: None, jobs };
        project.check(documents, false);
        project
    }

    /// Stops the check that is running, and starts another.
    pub fn check(&mut self, documents: &Documents, has_disk_changed: bool) {
        std::mem::take(&mut self.state.revision).abandon();
        self.is_checking = true;
        _ = self.jobs.send(Job {
            revision: self.state.revision.clone(),
            documents: documents.clone(),
            has_disk_changed,
        });
    }

    /// Takes in a check. Its findings count only if nothing has changed since it began.
    pub fn take(&mut self, Finished { revision, diagnostics, error, reads, .. }: Finished) {
        let earlier = self.state.clone();
        self.state.reads = Some(reads);
        if let Ok(checked) = revision.wait() {
            let before = earlier.last.as_ref();
            let had = |uri: &Uri| before.filter(|it| it.rejected().all(|rejected| rejected != uri));
            let last_with = |uri: &Uri| Some((uri.clone(), earlier.last_with.get(uri).or(had(uri))?.clone()));
            self.state.last_with = checked.rejected().filter_map(last_with).collect();
            self.state.last = Some(checked);
        }
        if Arc::ptr_eq(&revision, &self.state.revision) {
            // A mistake in a file that is being typed in is plain to see there.
            let is_in_view = error.is_some() && self.error.is_some() && !diagnostics.is_empty();
            error.iter().filter(|_| error != self.error && !is_in_view).for_each(|it| client::show_error(it.clone()));
            (self.diagnostics, self.error, self.is_checking) = (diagnostics, error, false);
        }
        // Freeing a large analysis would hold up the next keystroke.
        std::thread::spawn(move || drop(earlier));
    }
}

impl Drop for OpenProject {
    fn drop(&mut self) {
        self.state.revision.abandon();
    }
}
