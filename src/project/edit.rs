//! A change to a pack's file, worked out and not yet written.

use std::path::PathBuf;

use crate::source::{FileId, Medium, SourceFile, Sources};

/// The whole text of a file, with any byte-order mark, as it was read and as it is to be.
#[derive(Debug, Clone)]
pub struct FileEdit {
    /// The pack's folder, which the file must not leave.
    pub pack: PathBuf,
    pub path: PathBuf,
    /// Where the file is now, if it moves to `path`.
    pub moved_from: Option<PathBuf>,
    /// `None` for a new file.
    pub before: Option<String>,
    pub after: String,
}

impl FileEdit {
    /// An edit that changes nothing yet, if the file is the user's own, lies in a folder and was read whole.
    pub fn of(sources: &Sources, id: FileId) -> Option<Self> {
        let Medium::Folder(pack) = &sources.pack_of(id)?.medium else { return None };
        let file = Some(sources.file(id)).filter(|file| file.read_error.is_none())?;
        let text = whole(file, &file.text);
        Some(Self {
            pack: pack.clone(),
            path: sources.writable_path(id)?,
            moved_from: None,
            before: Some(text.clone()),
            after: text,
        })
    }

    /// Gives the file this text, and keeps its byte-order mark.
    pub fn to(self, file: &SourceFile, text: &str) -> Self {
        Self { after: whole(file, text), ..self }
    }
}

fn whole(file: &SourceFile, text: &str) -> String {
    [if file.has_byte_order_mark { "\u{feff}" } else { "" }, text].concat()
}
