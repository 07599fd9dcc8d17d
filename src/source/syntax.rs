//! Why a text is not JSON, in terms of the slip that its writer made.

use std::ops::Range;

use jsonc_parser::errors::{ParseError, ParseErrorKind as Kind};
use jsonc_parser::tokens::Token;
use jsonc_parser::{Scanner, ScannerOptions};

/// Why a file is not JSON, and where.
#[derive(Debug, Clone)]
pub struct SyntaxError {
    pub problem: SyntaxProblem,
    pub span: Range<usize>,
}

/// The kinds of bad JSON that a writer can be told something particular about.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum SyntaxProblem {
    Empty,
    TrailingComma,
    ExtraComma,
    /// The span is empty and stands where the comma belongs.
    MissingComma,
    MissingColon,
    CurlyQuote,
    /// A quote that ends a text too early.
    InnerQuote(char),
    /// What was typed, and what JSON has in its place.
    FullWidth(char, char),
    ConflictMarker,
    MarkdownFence,
    NoOuterBraces,
    /// The file ends before this bracket has come.
    MissingBracket(char),
    /// The file goes on after its outermost bracket is closed.
    EndsEarly,
    /// The span is the whole comment.
    Comment,
    /// Something else that only the lenient reader takes.
    NotStandard,
    UnknownEscape,
    /// A line ends inside quotes.
    UnclosedText,
    /// A space that JSON does not know, outside any text.
    OddSpace,
    /// These three are limits of ours. The game may well load the file.
    TooDeep,
    ListTooLong,
    KeyTooLong,
    /// In the parser's words.
    Other(String),
}

/// The JSON punctuation for which a Chinese or Japanese keyboard gives this character.
pub(super) fn narrow(letter: char) -> Option<char> {
    "，、：｛｝［］【】＂「」"
        .chars()
        .zip(",,:{}[][]\"\"\"".chars())
        .find_map(|(wide, narrow)| (wide == letter).then_some(narrow))
}

impl SyntaxError {
    pub(super) fn of(text: &str, error: &ParseError) -> Self {
        let start = text.floor_char_boundary(error.range().start);
        let span = start..text.ceil_char_boundary(error.range().end.max(start));
        let problem = match error.kind() {
            Kind::CommentsNotAllowed => SyntaxProblem::Comment,
            Kind::TrailingCommasNotAllowed => SyntaxProblem::TrailingComma,
            Kind::NestingDepthExceeded => SyntaxProblem::TooDeep,
            kind => match pasted_line(text).or_else(|| no_outer_braces(text)).or_else(|| slip_at(text, start)) {
                Some(slip) => return slip,
                None => match kind {
                    _ if text[start..].starts_with(['“', '”', '„', '‘', '’']) => SyntaxProblem::CurlyQuote,
                    Kind::String(_) if text[start..].starts_with(['\r', '\n']) => SyntaxProblem::UnclosedText,
                    Kind::ExpectedComma => SyntaxProblem::MissingComma,
                    Kind::ExpectedColonAfterObjectKey => SyntaxProblem::MissingColon,
                    Kind::MultipleRootJsonValues => SyntaxProblem::EndsEarly,
                    Kind::UnterminatedObject => SyntaxProblem::MissingBracket('}'),
                    Kind::UnterminatedArray => SyntaxProblem::MissingBracket(']'),
                    _ if text[start..].starts_with(',') => SyntaxProblem::ExtraComma,
                    other => SyntaxProblem::Other(other.to_string()),
                },
            },
        };
        Self { problem, span }
    }

    fn at(problem: SyntaxProblem, start: usize, length: usize) -> Option<Self> {
        Some(Self { problem, span: start..start + length })
    }
}

/// A line that git or a chat window has left behind.
fn pasted_line(text: &str) -> Option<SyntaxError> {
    let mut start = 0;
    for line in text.split_inclusive('\n') {
        if line.starts_with("<<<<<<<") || line.starts_with(">>>>>>>") || line.trim_end() == "=======" {
            return SyntaxError::at(SyntaxProblem::ConflictMarker, start, line.trim_end().len());
        }
        if line.trim_start().starts_with("```") {
            return SyntaxError::at(SyntaxProblem::MarkdownFence, start, line.trim_end().len());
        }
        start += line.len();
    }
    None
}

/// The tokens up to the first that cannot be read, without comments.
fn tokens(text: &str) -> impl Iterator<Item = (Token<'_>, Range<usize>)> {
    let mut scanner = Scanner::new(text, &ScannerOptions::default());
    let all = std::iter::from_fn(move || Some((scanner.scan().ok()??, scanner.token_start()..scanner.token_end())));
    all.filter(|(token, _)| !matches!(token, Token::CommentLine(_) | Token::CommentBlock(_)))
}

/// Whether a text that is not JSON stops before its end, so that nobody can tell what else it was to hold.
pub fn is_cut_short(text: &str) -> bool {
    let text = super::json::without_tabs(text);
    let (open, end) = tokens(&text).fold((0, 0), |(open, _), (token, span)| match token {
        Token::OpenBrace | Token::OpenBracket => (open + 1, span.end),
        Token::CloseBrace | Token::CloseBracket => (open - 1, span.end),
        _ => (open, span.end),
    });
    match text[end..].trim() {
        // The last brace alone is more likely forgotten.
        "" => end == 0 || open > i32::from(text[..end].ends_with(['}', ']'])),
        unfinished => open > 0 && !unfinished.contains('\n') && !unfinished.ends_with('}'),
    }
}

fn no_outer_braces(text: &str) -> Option<SyntaxError> {
    let mut tokens = tokens(text);
    let ((Token::String(_) | Token::Word(_), key), (Token::Colon, _)) = (tokens.next()?, tokens.next()?) else {
        return None;
    };
    SyntaxError::at(SyntaxProblem::NoOuterBraces, key.start, key.len())
}

/// Whether the rest of the line after a closing quote reads as more of the text, and not as punctuation or a next item.
fn text_goes_on(line: &str, quote: char, is_value: bool) -> bool {
    let words = line.trim_start();
    let is_punctuation = words.starts_with([',', ':', ';', '}', ']', '/', '#', '=', '，', '、', '：', '“', '"', quote]);
    let is_item = || words.starts_with(['{', '[']) || words.split(quote).next().is_some_and(|key| key.contains(':'));
    let is_punctuation = is_punctuation && !(is_value && line.starts_with("//"));
    line.contains(quote) && !is_punctuation && (words.len() == line.len() || is_value && !is_item())
}

/// A slip in the characters between the last good token and the place where the parser gave up.
fn slip_at(text: &str, gave_up: usize) -> Option<SyntaxError> {
    let read = tokens(text).take_while(|(_, span)| span.end <= gave_up);
    let (before_last, last) = read.fold((None, None), |(_, last), token| (last, Some(token)));
    let end = last.as_ref().map_or(0, |(_, span)| span.end);
    let rest = text[end..].trim_start();
    if let (Some((Token::String(inside), _)), Some(quote)) = (&last, text[..end].chars().next_back()) {
        let is_value = matches!(before_last, Some((Token::Colon, _)));
        let is_unclosed_key = !is_value && inside.trim_end().ends_with(':');
        if !is_unclosed_key && text_goes_on(text[end..].lines().next().unwrap_or(""), quote, is_value) {
            return SyntaxError::at(SyntaxProblem::InnerQuote(quote), end - 1, 1);
        }
    }
    let (start, wide) = [text.len() - rest.len(), gave_up]
        .into_iter()
        .find_map(|at| text[at..].chars().next().filter(|&it| narrow(it).is_some()).map(|wide| (at, wide)))?;
    SyntaxError::at(SyntaxProblem::FullWidth(wide, narrow(wide)?), start, wide.len_utf8())
}
