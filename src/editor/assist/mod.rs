//! What can be written at a place in a file, and what the text there means. The file may be half typed.

mod completion;
mod cursor;
mod help;
mod insertion;
mod known;
mod meaning;
mod names;
mod placeholders;
mod schema;
mod slots;
mod snippets;
mod words;

pub use completion::{Completion, Item, ItemKind};
pub use help::Help;
pub use insertion::Insertion;
pub use meaning::Meaning;

use crate::format::{Family, Placement};
use crate::project::Analysis;
use cursor::Cursor;
use schema::Expected;

/// A place in a file of a pack.
pub struct Site<'a> {
    /// It may be of an earlier text. Without one, only the format is known.
    analysis: Option<&'a Analysis>,
    family: Family,
    /// The file's.
    id: String,
    text: &'a str,
    offset: usize,
    cursor: Cursor,
    expected: Expected,
}

impl<'a> Site<'a> {
    /// `path` counts from the pack's folder. Gives nothing in a comment, or in a file that is not about dialogue.
    pub fn new(analysis: Option<&'a Analysis>, path: &str, text: &'a str, offset: usize) -> Option<Self> {
        let Placement::File(family, id) = Placement::of(path) else { return None };
        let offset = text.floor_char_boundary(offset);
        let cursor = Cursor::find(text, offset)?;
        Some(Self { analysis, expected: Expected::at(family, &cursor), family, id, text, offset, cursor })
    }

    /// Whether it is on the id or the text of a line.
    fn is_on_line(&self) -> bool {
        self.family == Family::Line
            && matches!(self.expected.path[..], [.., "lines", "*"] | [.., "lines", "*", "text"])
            && !(self.cursor.is_key && self.expected.path.last() == Some(&"text"))
    }

    /// The key or value here, without its quotes.
    fn written(&self) -> &'a str {
        &self.text[self.cursor.token.content.clone()]
    }
}
