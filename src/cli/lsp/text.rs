//! A text, and the editor's positions in it: lines and UTF-16 columns, counted from 0.

use std::ops::Range as Span;

use gen_lsp_types::{Position, Range};
use line_index::{LineIndex, TextSize, WideEncoding, WideLineCol};

const BYTE_ORDER_MARK: char = '\u{feff}';

#[derive(Debug)]
pub struct Text {
    /// Less any byte-order mark, as a `SourceFile` has it. Offsets count its bytes.
    pub contents: String,
    /// Few editors send the mark, and those count it as a column.
    has_mark: bool,
    lines: LineIndex,
}

impl Text {
    pub fn new(whole: &str) -> Self {
        let contents = whole.strip_prefix(BYTE_ORDER_MARK).unwrap_or(whole).to_owned();
        // For an editor, a carriage return by itself ends a line too.
        let lines = LineIndex::new(&contents.replace("\r\n", " \n").replace('\r', "\n"));
        Self { has_mark: contents.len() < whole.len(), contents, lines }
    }

    /// The text after an edit.
    pub fn with(&self, range: Range, new: &str) -> Self {
        let Span { start, end } = self.span(range);
        let keeps_mark = self.has_mark && (range.start.line, range.start.character) != (0, 0);
        let mark = if keeps_mark { "\u{feff}" } else { "" };
        Self::new(&[mark, &self.contents[..start], new, &self.contents[end..]].concat())
    }

    /// A position past the end of its line or of the text stands for that end.
    pub fn offset(&self, Position { line, character }: Position) -> usize {
        let Some(whole_line) = self.lines.line(line) else { return self.contents.len() };
        let start = usize::from(whole_line.start());
        let length = self.contents[Span::<usize>::from(whole_line)].trim_end_matches(['\r', '\n']).len();
        let col = character.saturating_sub(self.mark_on(line)).min(length as u32);
        let column = self.lines.to_utf8(WideEncoding::Utf16, WideLineCol { line, col }).map_or(0, |it| it.col as usize);
        self.contents.floor_char_boundary(start + column.min(length))
    }

    pub fn span(&self, range: Range) -> Span<usize> {
        let start = self.offset(range.start);
        start..self.offset(range.end).max(start)
    }

    pub fn position(&self, offset: usize) -> Position {
        let offset = self.contents.floor_char_boundary(offset);
        let is_inside_line_end = self.contents[..offset].ends_with('\r') && self.contents[offset..].starts_with('\n');
        let at = self.lines.try_line_col(TextSize::new((offset - usize::from(is_inside_line_end)) as u32));
        let at = at.and_then(|at| self.lines.to_wide(WideEncoding::Utf16, at));
        at.map_or_else(Position::default, |at| Position { line: at.line, character: at.col + self.mark_on(at.line) })
    }

    pub fn range(&self, span: Span<usize>) -> Range {
        Range { start: self.position(span.start), end: self.position(span.end) }
    }

    /// Says where a range of an earlier text is now, taking all that differs for one edit.
    pub fn follow<'t>(&'t self, earlier: &'t Self) -> impl Fn(Range) -> Range + 't {
        let (old, new) = (earlier.contents.as_bytes(), self.contents.as_bytes());
        let before = old.iter().zip(new).take_while(|(old, new)| old == new).count();
        let after = old[before..].iter().rev().zip(new[before..].iter().rev()).take_while(|(old, new)| old == new);
        let after = after.count();
        let moved = move |at: usize| if at >= old.len() - after { at + new.len() - old.len() } else { at.min(before) };
        move |range| {
            let span = earlier.span(range);
            self.range(moved(span.start)..moved(span.end))
        }
    }

    fn mark_on(&self, line: u32) -> u32 {
        (self.has_mark && line == 0).into()
    }
}
