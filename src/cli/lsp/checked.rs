//! What `check` found in one state of a project, and where its files are for the editor.

use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex};

use gen_lsp_types::{Location, Range, Uri};
use rustc_hash::FxHashMap;

use super::{Document, Documents, Root, Text, client, copies, locked};
use crate::lint::Fingerprints;
use crate::project::{Analysis, Combination, Settings};
use crate::source::{FileId, Place, Sources};

pub struct Checked {
    pub root: Root,
    /// As they were then.
    pub documents: Documents,
    /// Before the matrix has chosen a base and mods. They read the documents, and an edit cancels their work.
    pub settings: Settings,
    /// Never empty.
    pub combinations: Vec<Combination>,
    /// One for each combination.
    pub analyses: Vec<Analysis>,
    /// The findings that the baseline hides.
    pub known: Option<Arc<Fingerprints>>,
    /// The files that are open.
    open: FxHashMap<FileId, Uri>,
    texts: Mutex<FxHashMap<FileId, Arc<Text>>>,
    /// The read-only copies that were asked for, unless they could not be made.
    copies: Mutex<FxHashMap<FileId, Option<PathBuf>>>,
}

impl Checked {
    pub fn new(
        root: Root,
        documents: Documents,
        settings: Settings,
        combinations: Vec<Combination>,
        analyses: Vec<Analysis>,
        known: Option<Arc<Fingerprints>>,
    ) -> Self {
        let (open, texts, copies) = Default::default();
        let checked = Self { root, documents, settings, combinations, analyses, known, open, texts, copies };
        let open = checked
            .documents
            .values()
            .filter_map(|it| Some((it.file_in(&checked.analysis().project)?, it.uri.clone())))
            .collect();
        Self { open, ..checked }
    }

    /// That of the first combination, which answers all requests.
    pub fn analysis(&self) -> &Analysis {
        &self.analyses[0]
    }

    pub fn sources(&self) -> &Sources {
        &self.analysis().project.sources
    }

    /// The file that a document is, if the packs had it.
    pub fn file(&self, document: &Document) -> Option<FileId> {
        if document.is_copy {
            return self.original_of(document);
        }
        self.open
            .iter()
            .find(|(_, uri)| **uri == document.uri)
            .map(|(&id, _)| id)
            .or_else(|| document.file_in(&self.analysis().project))
    }

    /// For a file in an archive or in the built-in base, that of a read-only copy, which is made now.
    pub fn uri(&self, id: FileId) -> Option<Uri> {
        let path = || self.sources().disk_path(id).or_else(|| self.copy(id));
        self.open.get(&id).cloned().or_else(|| self.root.uri(&path()?, &self.documents))
    }

    fn copy_path(&self, id: FileId) -> Option<PathBuf> {
        copies::path(&self.root.folder, self.sources().pack_of(id)?, &self.sources().file(id).path)
    }

    fn copy(&self, id: FileId) -> Option<PathBuf> {
        let make = || {
            let path = self.copy_path(id)?;
            let tell = |error| client::log_error(format!("{} cannot be written: {error}", path.display()));
            copies::write(&path, &self.sources().file(id).text).map_err(tell).ok().map(|()| path)
        };
        locked(&self.copies).entry(id).or_insert_with(make).clone()
    }

    /// Nothing if the copy is out of date or was edited, as its positions would mean something else.
    fn original_of(&self, copy: &Document) -> Option<FileId> {
        let mut alike = self.sources().files().filter(|(_, file)| file.text == copy.text.contents).map(|(id, _)| id);
        let real_path = |id| self.settings.files.real_path(&self.copy_path(id)?).ok();
        alike.find(|&id| real_path(id).as_ref() == Some(&copy.real_path))
    }

    pub fn text(&self, id: FileId) -> Arc<Text> {
        let contents = &self.sources().file(id).text;
        let open = self.open.get(&id).map(|uri| &self.documents[uri].text).filter(|it| it.contents == *contents);
        open.cloned().unwrap_or_else(|| {
            let mut texts = locked(&self.texts);
            texts.entry(id).or_insert_with(|| Arc::new(Text::new(contents))).clone()
        })
    }

    pub fn range(&self, place: &Place) -> Range {
        self.text(place.file).range(place.span.clone())
    }

    pub fn location(&self, place: &Place) -> Option<Location> {
        Some(Location { uri: self.uri(place.file)?, range: self.range(place) })
    }

    pub fn lacks_a_document(&self) -> bool {
        self.rejected().next().is_some()
    }

    /// The open files that the game would leave out, as it does while one is half typed.
    pub fn rejected(&self) -> impl Iterator<Item = &Uri> {
        self.open.iter().filter(|(file, _)| self.analysis().project.load_report.rejects(**file)).map(|(_, uri)| uri)
    }
}

impl Root {
    /// The address of a path that counts from this folder; the editor's own, if the file is open.
    pub fn uri(&self, path: &Path, documents: &Documents) -> Option<Uri> {
        let mut whole = PathBuf::new();
        for step in self.folder.join(path).components() {
            if step == Component::ParentDir { _ = whole.pop() } else { whole.push(step) }
        }
        let open = documents.values().find(|document| document.path == whole);
        open.map(|document| document.uri.clone()).or_else(|| Uri::from_file_path(whole).ok())
    }
}
