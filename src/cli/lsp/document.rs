//! A file that is open in the editor.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use gen_lsp_types::{TextDocumentContentChangeEvent as Change, TextDocumentItem, Uri};

use super::{Text, locked};
use crate::cli::Disk;
use crate::format::wanted;
use crate::project::Project;
use crate::source::limits::FILE_BYTES;
use crate::source::{FileId, Files, enclosing_pack};

#[derive(Debug, Clone)]
pub struct Document {
    pub uri: Uri,
    /// As the editor spells it.
    pub path: PathBuf,
    pub real_path: PathBuf,
    /// The folder of its pack, and its path in there.
    pub in_pack: Option<(PathBuf, String)>,
    /// It is the read-only copy of a file in an archive or the built-in base, and no project reads it.
    pub is_copy: bool,
    pub version: i32,
    pub text: Arc<Text>,
    /// It was edited after it was opened or saved.
    pub is_edited: bool,
    /// The text that the editor last saved.
    saved: Option<Arc<Text>>,
    /// The last text of it that the game would load; at first, the one that it was opened with.
    last_loaded: Arc<Mutex<Arc<Text>>>,
}

impl Document {
    /// Nothing if it is not a file.
    pub fn open(TextDocumentItem { uri, version, text, .. }: TextDocumentItem) -> Option<Self> {
        let (path, text) = (file_path(&uri)?, Arc::new(Text::new(&text)));
        let (real_path, last_loaded) = (path.clone(), Arc::new(text.clone().into()));
        Some(
            Self {
                uri,
                path,
                real_path,
                in_pack: None,
                is_copy: false,
                version,
                text,
                is_edited: false,
                saved: None,
                last_loaded,
            }
            .located(),
        )
    }

    /// Looks on the disk for where it lies.
    pub fn located(self) -> Self {
        let real_path = Disk.real_path(&self.path).unwrap_or_else(|_| self.path.clone());
        Self {
            is_copy: super::copies::is_copy(&real_path),
            real_path,
            in_pack: enclosing_pack(&Disk, &self.path, wanted),
            ..self
        }
    }

    /// Which of the packs' files it is.
    pub fn file_in(&self, Project { sources, settings, .. }: &Project) -> Option<FileId> {
        let name = self.path.file_name()?;
        let has_name = |path: &str| Path::new(path).file_name().is_some_and(|it| it.eq_ignore_ascii_case(name));
        let real_path = |id| settings.files.real_path(&sources.disk_path(id)?).ok();
        let mut namesakes = sources.files().filter(|(_, file)| has_name(&file.path)).map(|(id, _)| id);
        namesakes.find(|&id| real_path(id).as_ref() == Some(&self.real_path))
    }

    /// If it is half typed, its file and the last text that loaded. If it loads, notes this text for later.
    pub fn earlier_text(&self, project: &Project) -> Option<(FileId, String)> {
        let (file, mut last) = (self.file_in(project)?, locked(&self.last_loaded));
        if !project.load_report.rejects(file) {
            *last = self.text.clone();
        }
        (self.is_edited && last.contents != self.text.contents).then(|| (file, last.contents.clone()))
    }

    pub fn save(&mut self) {
        (self.saved, self.is_edited) = (Some(self.text.clone()), false);
    }

    /// Whether the disk still has what the editor last saved.
    pub fn is_as_saved(&self) -> bool {
        let on_disk = || Disk.text(&self.path, FILE_BYTES).ok();
        self.saved.as_ref().is_some_and(|saved| on_disk().as_ref() == Some(&saved.contents))
    }

    pub fn edit(&mut self, version: i32, changes: Vec<Change>) {
        for change in changes {
            self.text = Arc::new(match change {
                Change::TextDocumentContentChangePartial(it) => self.text.with(it.range, &it.text),
                Change::TextDocumentContentChangeWholeDocument(it) => Text::new(&it.text),
            });
        }
        (self.version, self.is_edited) = (version, true);
    }
}

pub fn file_path(uri: &Uri) -> Option<PathBuf> {
    uri.to_file_path().ok().filter(|_| uri.scheme() == "file")
}
