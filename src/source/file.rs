//! One file's text, and positions in it.

use std::ops::Range;
use std::sync::OnceLock;

use super::FileId;
use super::json::hold_more_values;
use super::limits::FILE_VALUES;
use super::outline::Outline;

const BYTE_ORDER_MARK: char = '\u{feff}';

/// One file of a pack.
#[derive(Debug, Clone)]
pub struct SourceFile {
    /// The path inside the pack, such as `data/mypack/dialogue_line/rain.json`, after its overlay's folder if it has one.
    pub path: String,
    /// The contents, less any byte-order mark.
    pub text: String,
    pub has_byte_order_mark: bool,
    pub read_error: Option<ReadError>,
    /// The file at the same path in an overlay or a pack above, or the `pack.mcmeta` whose filter hides it.
    pub replaced_by: Option<FileId>,
    pub(super) pack: Option<usize>,
    outline: OnceLock<Outline>,
    line_starts: OnceLock<Vec<usize>>,
}

/// Why a file's text is not what its writer meant.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ReadError {
    /// With the system's reason. The text is empty.
    Unreadable(String),
    /// In bytes or in values. The text is empty.
    TooLarge,
    /// The text is garbled from this byte on, as it is in the game.
    NotUtf8(usize),
}

/// Some bytes of a file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Place {
    pub file: FileId,
    pub span: Range<usize>,
}

impl SourceFile {
    pub(super) fn new(path: String, contents: Result<Vec<u8>, ReadError>) -> Self {
        let (mut text, mut read_error) = match contents.map(String::from_utf8) {
            Ok(Ok(text)) => (text, None),
            Ok(Err(garbled)) => {
                let text = String::from_utf8_lossy(garbled.as_bytes()).into_owned();
                let first_bad = text.trim_start_matches(BYTE_ORDER_MARK).find(char::REPLACEMENT_CHARACTER);
                (text, Some(ReadError::NotUtf8(first_bad.unwrap_or(0))))
            }
            Err(read_error) => (String::new(), Some(read_error)),
        };
        let has_byte_order_mark = text.starts_with(BYTE_ORDER_MARK);
        if has_byte_order_mark {
            text.remove(0);
        }
        if hold_more_values([text.as_str()].into_iter(), FILE_VALUES) {
            (text, read_error) = (String::new(), Some(ReadError::TooLarge));
        }
        let (outline, line_starts) = Default::default();
        Self { path, text, has_byte_order_mark, read_error, replaced_by: None, pack: None, outline, line_starts }
    }

    /// A file that is in no pack.
    pub fn loose(path: String, text: &str) -> Self {
        Self::new(path, Ok(text.into()))
    }

    pub(super) fn set_text(&mut self, text: String) {
        (self.text, self.outline, self.line_starts) = (text, OnceLock::new(), OnceLock::new());
    }

    pub(super) fn outline(&self) -> &Outline {
        self.outline.get_or_init(|| Outline::of(&self.text))
    }

    fn line_starts(&self) -> &[usize] {
        self.line_starts
            .get_or_init(|| [0].into_iter().chain(self.text.match_indices('\n').map(|it| it.0 + 1)).collect())
    }

    /// The line and column of a byte, counted from 1; columns count characters.
    pub fn line_and_column(&self, offset: usize) -> (usize, usize) {
        let line = self.line_starts().partition_point(|&start| start <= offset);
        let before = self.text.get(self.line_starts()[line - 1]..offset).unwrap_or_default();
        (line, before.chars().count() + 1)
    }

    /// The bytes of a line, counted from 1, without its line end.
    pub fn line_span(&self, line: usize) -> Option<Range<usize>> {
        let start = *self.line_starts().get(line.checked_sub(1)?)?;
        let end = self.line_starts().get(line).copied().unwrap_or(self.text.len());
        Some(start..start + self.text[start..end].trim_end_matches(['\r', '\n']).len())
    }
}
