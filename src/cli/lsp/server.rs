//! The open files and projects, and what each notification does to them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::Sender;

use gen_lsp_types::{self as lsp, ClientCapabilities, InitializeParams, Uri, WorkspaceFolders};
use serde_json::{Value, from_value};

use super::diagnostics::ByFile;
use super::document::file_path;
use super::project::OpenProject;
use super::published::Published;
use super::simulations::Simulations;
use super::status::Status;
use super::worker::Finished;
use super::{Document, Documents, Event, RequestError, Root, Snapshot, client};
use crate::config::CONFIG_FILE;

const EDITED_COPY: &str = "This is a copy of a file in a zip, a jar or the built-in base. Changing it changes nothing in \
                           the game. Write in your own pack instead.";

pub struct Server {
    capabilities: Arc<ClientCapabilities>,
    folders: Vec<PathBuf>,
    documents: Documents,
    projects: BTreeMap<Root, OpenProject>,
    published: Published,
    simulations: Arc<Simulations>,
    status: Option<Status>,
    events: Sender<Event>,
    /// For a keystroke's own findings, which must not wait behind a proof or a simulation.
    own_thread: rayon::ThreadPool,
}

impl Server {
    pub fn new(params: InitializeParams, events: Sender<Event>) -> Result<Self, RequestError> {
        let simulations = Simulations::new(&params);
        let folders = match params.workspace_folders_initialize_params.workspace_folders {
            Some(WorkspaceFolders::WorkspaceFolderList(all)) => all.into_iter().map(|folder| folder.uri).collect(),
            #[expect(deprecated, reason = "some editors send nothing else")]
            _ => Vec::from_iter(params.root_uri),
        };
        Ok(Self {
            capabilities: params.capabilities.into(),
            folders: folders.iter().filter_map(file_path).collect(),
            documents: Documents::new(),
            projects: BTreeMap::new(),
            published: Published::default(),
            simulations,
            status: None,
            events,
            own_thread: rayon::ThreadPoolBuilder::new().num_threads(1).build().map_err(RequestError::failed)?,
        })
    }

    pub fn snapshot(&self) -> Snapshot {
        let projects = self.projects.values().map(|project| project.state.clone()).collect();
        Snapshot {
            documents: self.documents.clone(),
            projects,
            capabilities: self.capabilities.clone(),
            simulations: self.simulations.clone(),
            number: self.simulations.number_request(),
            events: self.events.clone(),
        }
    }

    pub fn notified(&mut self, method: &str, params: Value) -> Result<(), RequestError> {
        match method {
            "textDocument/didOpen" => {
                let params: lsp::DidOpenTextDocumentParams = from_value(params)?;
                let Some(document) = Document::open(params.text_document) else { return Ok(()) };
                self.documents.insert(document.uri.clone(), document.clone());
                self.check_readers_of(&document);
            }
            "textDocument/didChange" => {
                self.edit(from_value(params)?);
                self.tell_status();
                return Ok(());
            }
            "textDocument/didSave" => {
                let uri = from_value::<lsp::DidSaveTextDocumentParams>(params)?.text_document.uri;
                self.documents.entry(uri).and_modify(Document::save);
                self.disk_changed(None);
            }
            "textDocument/didClose" => {
                let uri = from_value::<lsp::DidCloseTextDocumentParams>(params)?.text_document.uri;
                let Some(document) = self.documents.remove(&uri) else { return Ok(()) };
                self.check_readers_of(&document);
            }
            "workspace/didChangeWatchedFiles" => {
                let changes =
                    from_value::<lsp::DidChangeWatchedFilesParams>(params).map(|it| it.changes).unwrap_or_default();
                if changes.is_empty() || !changes.iter().all(|change| self.is_own_save(change)) {
                    self.disk_changed(None);
                }
            }
            "workspace/didChangeWorkspaceFolders" => {
                let event = from_value::<lsp::DidChangeWorkspaceFoldersParams>(params)?.event;
                self.folders
                    .retain(|folder| event.removed.iter().all(|it| file_path(&it.uri).as_ref() != Some(folder)));
                self.folders.extend(event.added.iter().filter_map(|folder| file_path(&folder.uri)));
            }
            "initialized" => {}
            _ => return Ok(()),
        }
        self.update();
        Ok(())
    }

    fn edit(&mut self, params: lsp::DidChangeTextDocumentParams) {
        let Some(document) = self.documents.get_mut(&params.text_document.text_document_identifier.uri) else { return };
        if document.is_copy && !document.is_edited {
            client::show_warning(EDITED_COPY.to_owned());
        }
        document.edit(params.text_document.version, params.content_changes);
        if document.is_copy {
            return;
        }
        let document = document.clone();
        self.check_readers_of(&document);
        let mut checks = self.projects.values().filter(|it| it.error.is_none()).filter_map(|it| it.state.last.clone());
        let checked = checks.find(|checked| checked.file(&document).is_some());
        if let Some((found, rules)) = self.own_thread.install(|| checked?.diagnostics_alone(&document)) {
            self.published.show_some(&document, found, rules);
        }
    }

    /// The editor's watcher also tells of each save, too late to share the fresh read that `didSave` began.
    fn is_own_save(&self, change: &lsp::FileEvent) -> bool {
        self.documents.get(&change.uri).is_some_and(Document::is_as_saved)
    }

    fn check_readers_of(&mut self, document: &Document) {
        for project in self.projects.values_mut().filter(|project| project.state.may_read(document)) {
            project.check(&self.documents, false);
        }
    }

    /// For one project, or for all.
    pub fn disk_changed(&mut self, only: Option<&Root>) {
        self.documents.values_mut().for_each(|document| *document = document.clone().located());
        for (_, project) in self.projects.iter_mut().filter(|(root, _)| only.is_none_or(|only| only == *root)) {
            project.check(&self.documents, true);
        }
        self.tell_status();
    }

    pub fn finished(&mut self, finished: Finished) {
        if let Some(project) = self.projects.get_mut(&finished.root) {
            project.take(finished);
            project.state.last.iter().for_each(|checked| self.simulations.checked(checked));
            self.update();
        }
    }

    /// Starts and ends projects, and shows the findings of those that are checked.
    fn update(&mut self) {
        let wanted = self.wanted_roots();
        self.projects.retain(|root, _| wanted.contains(root));
        self.simulations.keep_only(&wanted);
        for root in wanted {
            let start = |root: &Root| OpenProject::start(root.clone(), &self.documents, self.events.clone());
            self.projects.entry(root).or_insert_with_key(start);
        }
        let mut all = ByFile::new();
        for (uri, found) in self.projects.values().flat_map(|project| &project.diagnostics) {
            // Two projects can share a pack.
            all.entry(uri.clone()).or_insert_with(|| found.clone());
        }
        let waiting = |uri: &Uri| {
            let reads = |it: &OpenProject| self.documents.get(uri).is_some_and(|open| it.state.may_read(open));
            self.projects.values().any(|it| it.is_checking && (it.diagnostics.contains_key(uri) || reads(it)))
        };
        self.published.show_all(all, &self.documents, waiting);
        self.tell_status();
    }

    /// Each folder of the workspace. For a file that none of those reads: the folder of its nearest configuration,
    /// and if that does not read it either, its pack.
    fn wanted_roots(&self) -> Vec<Root> {
        let root = |folder: &Path, is_pack| Root { folder: folder.to_owned(), is_pack };
        let mut wanted: Vec<_> = self.folders.iter().map(|folder| root(folder, false)).collect();
        for document in self.documents.values().filter(|document| !document.is_copy) {
            let pack = document.in_pack.as_ref().map(|(folder, _)| folder);
            let from =
                pack.map(PathBuf::as_path).or(document.path.parent().filter(|_| document.path.ends_with(CONFIG_FILE)));
            let configured = from.into_iter().flat_map(Path::ancestors).find(|it| it.join(CONFIG_FILE).is_file());
            for next in configured.map(|it| root(it, false)).into_iter().chain(pack.map(|it| root(it, true))) {
                let reads = |root: &Root| {
                    let known = self.projects.get(root).and_then(|it| it.state.reads(&document.real_path));
                    known.unwrap_or(document.path.starts_with(&root.folder))
                };
                if !wanted.iter().any(reads) && !wanted.contains(&next) {
                    wanted.push(next);
                }
            }
        }
        wanted
    }

    fn tell_status(&mut self) {
        let checks = self.projects.values().filter_map(|project| project.state.last.as_ref());
        let status = Status {
            checking: self.projects.values().any(|project| project.is_checking),
            error: self.projects.values().find_map(|project| project.error.clone()),
            bases: checks.map(|checked| checked.analysis().project.base_name().to_owned()).collect(),
        };
        if self.status.replace(status.clone()).as_ref() != Some(&status) {
            client::notify::<Status>(status);
        }
    }
}
