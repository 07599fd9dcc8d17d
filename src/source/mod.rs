//! Folders, zips and jars as one stack of files, with positions. Knows nothing of what a file means.

mod origin;

pub use origin::{FileId, Origin};

/// Every file of the stacked packs, the base first.
#[derive(Debug, Default)]
pub struct Sources {
    files: Vec<SourceFile>,
}

/// One file of a pack.
#[derive(Debug)]
pub struct SourceFile {
    /// The path inside the pack, such as `data/mypack/dialogue_line/rain.json`.
    pub path: String,
    /// The contents, less any byte-order mark.
    pub text: String,
}

impl Sources {
    /// The file with this id.
    pub fn file(&self, id: FileId) -> &SourceFile {
        &self.files[id.0 as usize]
    }
}
