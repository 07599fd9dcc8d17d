//! Fixing the commas, quotes and spaces of a file that is nearly JSON.

use std::ops::Range;

use jsonc_parser::tokens::Token;
use jsonc_parser::{Scanner, ScannerOptions};

use super::json::{is_odd_space, without_tabs};
use super::{Dialect, SyntaxError, SyntaxProblem, parse};

/// How many slips [`guess_meant`] takes on, besides those that are fixed. Each costs a parse.
const MOST_GUESSES: usize = 8;
const OPENING_QUOTES: [char; 3] = ['“', '”', '„'];
const CLOSING_QUOTES: [char; 3] = ['“', '”', '"'];

/// Some bytes to replace.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Edit {
    pub span: Range<usize>,
    pub text: String,
}

impl Edit {
    /// The text after some edits, which must be in order and must not overlap.
    pub fn apply<'e>(text: &str, edits: impl IntoIterator<Item = &'e Self>) -> String {
        let (mut edited, mut copied) = (String::with_capacity(text.len()), 0);
        for edit in edits {
            edited.extend([&text[copied..edit.span.start], &edit.text]);
            copied = edit.span.end;
        }
        edited + &text[copied..]
    }
}

/// The edits, in order, for trailing commas, commas missing between lines, odd spaces, full-width commas and colons, and
/// curly quotes around keys and text. They stop short of the first mistake of any other kind, after which nothing is sure.
///
/// A parser names one mistake at a time, so asking it again after each edit would take quadratic time.
pub fn fix_punctuation(text: &str, dialect: Dialect) -> Vec<Edit> {
    let mut fixes = SyntaxFixer { text: &without_tabs(text), fixes: Vec::new() }.scan();
    let edits = in_order(&fixes);
    let Err(error) = parse(&Edit::apply(text, &edits), dialect) else { return edits };
    let mut growth = 0;
    let is_passed = |edit: &&Edit| {
        growth += edit.text.len() as isize - edit.span.len() as isize;
        edit.span.end.saturating_add_signed(growth) <= error.span.start
    };
    let sure_until = edits.iter().take_while(is_passed).last().map_or(0, |edit| edit.span.end);
    // The two quotes of a string change together or not at all.
    fixes.retain(|fix| fix.iter().all(|edit| edit.span.end <= sure_until));
    in_order(&fixes)
}

/// The JSON that a text with a few slips was probably meant to be. It is too unsure to be written to the file.
pub fn guess_meant(text: &str, dialect: Dialect) -> Option<String> {
    let mut text = Edit::apply(text, &fix_punctuation(text, Dialect::Lenient));
    for _ in 0..MOST_GUESSES {
        let SyntaxError { problem, span } = match parse(&text, Dialect::Lenient) {
            Ok(parsed) => return Some(parsed.value.to_string()).filter(|text| parse(text, dialect).is_ok()),
            Err(error) => error,
        };
        match problem {
            SyntaxProblem::TrailingComma | SyntaxProblem::ExtraComma | SyntaxProblem::ConflictMarker => {
                text.replace_range(span, "")
            }
            SyntaxProblem::MissingComma => text.insert(span.start, ','),
            SyntaxProblem::InnerQuote(_) | SyntaxProblem::UnknownEscape => text.insert(span.start, '\\'),
            SyntaxProblem::FullWidth(_, narrow) => text.replace_range(span, &narrow.to_string()),
            SyntaxProblem::MissingBracket(bracket) => text.extend(['\n', bracket]),
            SyntaxProblem::NoOuterBraces => text = format!("{{{text}\n}}"),
            SyntaxProblem::MarkdownFence => text = text.get(text.find('{')?..=text.rfind('}')?)?.to_owned(),
            SyntaxProblem::EndsEarly => text.truncate(span.start),
            _ => return None,
        }
    }
    None
}

fn in_order(fixes: &[Vec<Edit>]) -> Vec<Edit> {
    let mut edits = fixes.concat();
    edits.sort_by_key(|edit| (edit.span.start, edit.span.end, edit.text.len()));
    // A full-width comma after the last item is removed, not replaced.
    edits.dedup_by(|later, earlier| later.span == earlier.span);
    edits
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Piece {
    Open { is_object: bool },
    Close,
    Comma,
    Colon,
    Scalar,
    Comment,
}

struct SyntaxFixer<'t> {
    text: &'t str,
    fixes: Vec<Vec<Edit>>,
}

impl SyntaxFixer<'_> {
    fn scan(mut self) -> Vec<Vec<Edit>> {
        let (mut in_object, mut at) = (Vec::new(), 0);
        let (mut last, mut before_last) = ((Piece::Comment, 0..0), Piece::Comment);
        let mut gap_before_key = None;
        let ends_value = |piece| matches!(piece, Piece::Scalar | Piece::Close);
        while let Some((piece, span)) = self.piece_from(at) {
            at = span.end;
            if piece == Piece::Comment {
                continue;
            }
            // With no colon after it, that was no key: more likely a text that runs over two lines.
            if let Some(gap) = gap_before_key.take().filter(|_| piece == Piece::Colon) {
                self.fix([(gap, ",")]);
            }
            let gap = last.1.end..last.1.end;
            let after = &self.text[gap.start..span.start];
            match piece {
                // What looks like a comment may be the rest of a text that has a quote in it.
                _ if (last.0 != Piece::Comma || after.starts_with('/')) && hides_quote(self.text, gap.start, after) => {
                }
                Piece::Close if last.0 == Piece::Comma && ends_value(before_last) => self.fix([(last.1, "")]),
                // Within one line, the cause may as well be a quote inside the text.
                Piece::Scalar | Piece::Open { .. } if ends_value(last.0) && after.contains('\n') => {
                    match in_object.last() {
                        Some(true) if before_last == Piece::Colon || last.0 == Piece::Close => {
                            gap_before_key = Some(gap)
                        }
                        Some(false) => self.fix([(gap, ",")]),
                        _ => {}
                    }
                }
                _ => {}
            }
            match piece {
                Piece::Open { is_object } => in_object.push(is_object),
                Piece::Close => _ = in_object.pop(),
                _ => {}
            }
            (before_last, last) = (last.0, (piece, span));
        }
        self.fixes
    }

    fn fix(&mut self, edits: impl IntoIterator<Item = (Range<usize>, &'static str)>) {
        self.fixes.push(edits.into_iter().map(|(span, text)| Edit { span, text: text.to_owned() }).collect());
    }

    fn piece_from(&mut self, at: usize) -> Option<(Piece, Range<usize>)> {
        let rest = self.text[at..].trim_start_matches(|letter: char| letter.is_whitespace() || is_odd_space(letter));
        let start = self.text.len() - rest.len();
        for (offset, space) in self.text[at..start].match_indices(is_odd_space) {
            self.fix([(at + offset..at + offset + space.len(), " ")]);
        }
        if rest.starts_with(OPENING_QUOTES) {
            let [opening, closing] =
                [start, closing_quote(self.text, start)?].map(|quote| quote..self.text.ceil_char_boundary(quote + 1));
            let end = closing.end;
            self.fix([(opening, "\""), (closing, "\"")]);
            return Some((Piece::Scalar, start..end));
        }
        for (wide, narrow, piece) in [("，", ",", Piece::Comma), ("：", ":", Piece::Colon)] {
            if rest.starts_with(wide) {
                let span = start..start + wide.len();
                self.fix([(span.clone(), narrow)]);
                return Some((piece, span));
            }
        }
        let mut scanner = Scanner::new(rest, &ScannerOptions::default());
        let piece = match scanner.scan().ok()?? {
            Token::OpenBrace => Piece::Open { is_object: true },
            Token::OpenBracket => Piece::Open { is_object: false },
            Token::CloseBrace | Token::CloseBracket => Piece::Close,
            Token::Comma => Piece::Comma,
            Token::Colon => Piece::Colon,
            Token::CommentLine(_) | Token::CommentBlock(_) => Piece::Comment,
            _ => Piece::Scalar,
        };
        Some((piece, start..start + scanner.token_end()))
    }
}

fn first_line(text: &str) -> &str {
    text.split('\n').next().unwrap_or(text)
}

/// Whether a text ends at `end`, and its kind of quote comes again in the comment that follows on its line.
fn hides_quote(text: &str, end: usize, after: &str) -> bool {
    let quote = text[..end].trim_end_matches(',').chars().next_back().filter(|it| "\"'“”".contains(*it));
    quote.is_some_and(|quote| first_line(after).contains(quote))
}

/// The quote that ends the string opened at `start`, if no other quote on the way leaves room for doubt.
fn closing_quote(text: &str, start: usize) -> Option<usize> {
    let inside = text[start..].strip_prefix(OPENING_QUOTES)?;
    let length = inside.find(['“', '”', '„', '"', '\n']).filter(|&length| !inside[..length].ends_with('\\'))?;
    let after = inside[length..].strip_prefix(CLOSING_QUOTES)?.trim_start_matches([' ', '\t']);
    let ends_line = |rest: &str| {
        ["\r", "\n", "//", "/*"].iter().any(|end| rest.starts_with(end)) && !first_line(rest).contains(CLOSING_QUOTES)
    };
    let starts_item = |rest: &str| {
        let rest = rest.trim_start_matches([' ', '\t']);
        rest.starts_with(OPENING_QUOTES) || rest.starts_with(['"', '}', ']', '{', '[']) || ends_line(rest)
    };
    (after.starts_with([':', '}', ']']) || ends_line(after) || after.strip_prefix(',').is_some_and(starts_item))
        .then(|| text.len() - inside.len() + length)
}
