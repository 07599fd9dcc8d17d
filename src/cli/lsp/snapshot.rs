//! What a request may look at. It is taken when the request comes, and answered on a thread of its own.

use std::sync::Arc;
use std::sync::mpsc::Sender;

use gen_lsp_types::{ClientCapabilities, Uri};

use super::project::ProjectState;
use super::simulations::Simulations;
use super::{Checked, Document, Documents, Event, RequestError};

pub struct Snapshot {
    pub documents: Documents,
    pub projects: Vec<ProjectState>,
    pub capabilities: Arc<ClientCapabilities>,
    pub simulations: Arc<Simulations>,
    /// A later request has a higher one.
    pub number: u64,
    pub events: Sender<Event>,
}

impl Snapshot {
    pub fn document(&self, uri: &Uri) -> Result<&Document, RequestError> {
        self.documents.get(uri).ok_or(RequestError::NotInPack)
    }

    /// The check of the text as it is now, when that is done. An edit before then gives `Changed`.
    pub fn current(&self, document: &Document) -> Result<Arc<Checked>, RequestError> {
        self.first_of(document, |project| project.revision.wait())
    }

    /// The last check in which this file loaded, so it knows the names in it while it is half typed. Its places may
    /// be in an earlier text. This waits only if there has been no check yet.
    pub fn recent(&self, document: &Document) -> Result<Arc<Checked>, RequestError> {
        self.first_of(document, |project| {
            let recent = project.last_with.get(&document.uri).or(project.last.as_ref());
            recent.cloned().map_or_else(|| project.revision.wait(), Ok)
        })
    }

    /// The checks that are kept, some of which may know a file that is half typed now.
    pub fn earlier(&self) -> impl Iterator<Item = &Checked> {
        self.projects.iter().flat_map(|project| project.last_with.values().chain(&project.last)).map(|it| &**it)
    }

    /// The check of each project as it is now.
    pub fn all(&self) -> Vec<Arc<Checked>> {
        self.projects.iter().filter_map(|project| project.revision.wait().ok()).collect()
    }

    fn first_of(
        &self,
        document: &Document,
        checked: impl Fn(&ProjectState) -> Result<Arc<Checked>, RequestError>,
    ) -> Result<Arc<Checked>, RequestError> {
        let mut result = Err(RequestError::NotInPack);
        for project in self.projects.iter().filter(|project| document.is_copy || project.may_read(document)) {
            match checked(project) {
                Ok(checked) if checked.file(document).is_some() => return Ok(checked),
                Ok(_) if document.is_copy || project.reads(&document.real_path).is_none() => {}
                Err(RequestError::NotInPack) => {}
                other => result = other,
            }
        }
        result
    }
}
