//! A file that is open in the editor.

use std::path::PathBuf;
use std::sync::Arc;

use gen_lsp_types::{TextDocumentContentChangeEvent as Change, TextDocumentItem, Uri};

use super::Text;
use crate::cli::Disk;
use crate::format::wanted;
use crate::source::{Files, enclosing_pack};

#[derive(Debug, Clone)]
pub struct Document {
    pub uri: Uri,
    /// As the editor spells it.
    pub path: PathBuf,
    pub real_path: PathBuf,
    /// The folder of its pack, and its path in there.
    pub in_pack: Option<(PathBuf, String)>,
    pub version: i32,
    pub text: Arc<Text>,
    /// It was edited after it was opened or saved.
    pub is_edited: bool,
}

impl Document {
    /// Nothing if it is not a file.
    pub fn open(TextDocumentItem { uri, version, text, .. }: TextDocumentItem) -> Option<Self> {
        let (path, text) = (file_path(&uri)?, Arc::new(Text::new(&text)));
        Some(Self { uri, real_path: path.clone(), path, in_pack: None, version, text, is_edited: false }.located())
    }

    /// Looks on the disk for where it lies.
    pub fn located(self) -> Self {
        let real_path = Disk.real_path(&self.path).unwrap_or_else(|_| self.path.clone());
        Self { real_path, in_pack: enclosing_pack(&Disk, &self.path, wanted), ..self }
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
