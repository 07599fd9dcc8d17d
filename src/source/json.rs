//! JSON as the game's two readers take it.

use std::borrow::Cow;
use std::ops::Range;

use jsonc_parser::ast;
use jsonc_parser::common::Ranged;
use jsonc_parser::tokens::Token;
use jsonc_parser::{CollectOptions, ParseOptions, Scanner, ScannerOptions, parse_to_ast};
use serde_json::{Map, Value};
use smallvec::SmallVec;

use super::limits::{KEY_BYTES, LIST_TEXTS, NESTING};
use super::{SyntaxError, SyntaxProblem};

/// Which reader a file goes through.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    /// The mod's: comments, single quotes, unquoted keys, `\'`, `=` for `:` and a line break in a text pass.
    Lenient,
    /// Minecraft's: standard JSON only.
    Strict,
}

/// A file's value.
#[derive(Debug)]
pub struct Parsed {
    pub value: Value,
    pub repeated_keys: Vec<RepeatedKey>,
    /// The opening bracket of the first list with over [`LIST_TEXTS`] texts.
    pub long_list: Option<Range<usize>>,
    /// The first line break that stands inside a text.
    pub line_break: Option<Range<usize>>,
}

/// A key that stands twice in one object. The last value wins.
#[derive(Debug, Clone)]
pub struct RepeatedKey {
    pub key: String,
    pub earlier: Range<usize>,
    pub later: Range<usize>,
}

/// The mod's reader takes a tab inside a text and our parser does not. A space in its place moves nothing.
pub(super) fn without_tabs(text: &str) -> Cow<'_, str> {
    if text.contains('\t') { text.replace('\t', " ").into() } else { text.into() }
}

/// The same for the rest that only the mod's reader takes: `#` comments, `=` for `:`, and line breaks inside a text.
/// Also gives the first of those line breaks.
fn respelt(text: &str) -> (String, Option<usize>) {
    let (mut out, mut line_break) = (String::with_capacity(text.len()), None);
    let blank = |text: &str| " ".repeat(text.len());
    while let Some(first) = text[out.len()..].chars().next() {
        let rest = &text[out.len()..];
        let through = |end: &str| &rest[..rest.find(end).map_or(rest.len(), |at| at + end.len())];
        match first {
            '"' | '\'' => {
                let mut is_escaped = true;
                let end = rest.find(|letter| {
                    let is_end = letter == first && !is_escaped;
                    is_escaped = letter == '\\' && !is_escaped;
                    is_end
                });
                let quoted = &rest[..end.map_or(rest.len(), |end| end + 1)];
                line_break = line_break.or(quoted.find(['\r', '\n']).map(|at| out.len() + at));
                out += &quoted.replace(['\r', '\n'], " ");
            }
            '#' => out += &blank(through("\n").trim_end_matches('\n')),
            '/' if rest.starts_with("//") => out += through("\n"),
            '/' if rest.starts_with("/*") => out += through("*/"),
            '=' => out.push(':'),
            other => out.push(other),
        }
    }
    (out, line_break)
}

/// Does something with a file's syntax tree, the text that it was read from, and the first line break in a text.
pub(super) fn with_tree<T>(
    text: &str,
    dialect: Dialect,
    work: impl FnOnce(ast::Value, &str, Option<usize>) -> T,
) -> Result<T, SyntaxError> {
    let text = &*if dialect == Dialect::Lenient { without_tabs(text) } else { text.into() };
    let error = match syntax_tree(text, dialect) {
        Ok(tree) => return Ok(work(tree, text, None)),
        Err(error) => error,
    };
    let (respelt, line_break) = respelt(text);
    let is_unnamed = matches!(error.problem, SyntaxProblem::Other(_) | SyntaxProblem::MissingColon);
    match (dialect, syntax_tree(&without_tabs(&respelt), Dialect::Lenient)) {
        (Dialect::Lenient, Ok(tree)) => Ok(work(tree, &respelt, line_break)),
        (Dialect::Strict, Ok(_)) if is_unnamed => Err(SyntaxError { problem: SyntaxProblem::NotStandard, ..error }),
        // A forgotten quote makes every later line look like a text, so then the first error is the true one.
        (Dialect::Lenient, Err(later)) if line_break.is_none() && error.problem != SyntaxProblem::ConflictMarker => {
            Err(later)
        }
        _ => Err(error),
    }
}

/// Whether our parser skips a character that the game's readers do not, such as a no-break space.
pub(super) fn is_odd_space(letter: char) -> bool {
    (letter.is_whitespace() || letter == '\u{feff}') && !matches!(letter, ' ' | '\t' | '\r' | '\n')
}

/// Short sums let the compiler count many bytes at once.
fn count_bytes(text: &str, such: impl Fn(u8) -> bool) -> usize {
    let count = |chunk: &[u8]| chunk.iter().fold(0, |sum: u8, &byte| sum + u8::from(such(byte)));
    text.as_bytes().chunks(224).map(|chunk| usize::from(count(chunk))).sum()
}

fn first_odd_space(text: &str) -> Option<Range<usize>> {
    // Most files have none, even inside their texts.
    let may_start_one = |byte: u8| matches!(byte, 0x0b | 0x0c | 0xc2 | 0xe1..=0xe3 | 0xef);
    (count_bytes(text, may_start_one) > 0).then(|| text.find(is_odd_space))??;
    let mut scanner = Scanner::new(text, &ScannerOptions::default());
    loop {
        let gap = scanner.token_end();
        let has_more = scanner.scan().ok()?.is_some();
        if let Some(start) = text[gap..scanner.token_start()].find(is_odd_space).map(|offset| gap + offset) {
            return Some(start..text.ceil_char_boundary(start + 1));
        }
        has_more.then_some(())?;
    }
}

/// Whether some texts hold more JSON values than this, found without building any.
pub(super) fn hold_more_values<'t>(texts: impl Iterator<Item = &'t str> + Clone, most: usize) -> bool {
    let marks = |text: &str| count_bytes(text, |byte| matches!(byte, b',' | b'[' | b'{'));
    let values = |text: &str| {
        let text = without_tabs(text);
        let mut scanner = Scanner::new(&text, &ScannerOptions::default());
        let tokens = std::iter::from_fn(|| scanner.scan().ok().flatten());
        tokens
            .filter(|token| matches!(token, Token::Comma | Token::OpenBracket | Token::OpenBrace))
            .take(most + 1)
            .count()
    };
    let exceeds = |count: &dyn Fn(&str) -> usize| {
        texts.clone().try_fold(0, |sum, text| Some(sum + count(text)).filter(|&sum| sum <= most)).is_none()
    };
    // Each count is dearer than the one before, and no higher.
    exceeds(&str::len) && exceeds(&marks) && exceeds(&values)
}

fn syntax_tree(text: &str, dialect: Dialect) -> Result<ast::Value<'_>, SyntaxError> {
    let lenient = dialect == Dialect::Lenient;
    let options = ParseOptions {
        allow_comments: lenient,
        allow_loose_object_property_names: lenient,
        allow_single_quoted_strings: lenient,
        // For `\'` alone; `check_escapes` refuses the others.
        allow_extended_string_escapes: lenient,
        allow_trailing_commas: false,
        allow_missing_commas: false,
        allow_hexadecimal_numbers: false,
        allow_unary_plus_numbers: false,
        allow_bare_decimal_point_numbers: false,
        allow_non_finite_numbers: false,
    };
    let parsed =
        parse_to_ast(text, &CollectOptions::default(), &options).map_err(|error| SyntaxError::of(text, &error));
    parsed?.value.ok_or(SyntaxError { problem: SyntaxProblem::Empty, span: 0..0 })
}

/// Reads a file's text.
pub fn parse(text: &str, dialect: Dialect) -> Result<Parsed, SyntaxError> {
    with_tree(text, dialect, |tree, text, line_break| {
        let mut reader = Reader { text, has_escapes: text.contains('\\'), repeated_keys: Vec::new(), long_list: None };
        let value = reader.value(tree, 0)?;
        let (Reader { repeated_keys, long_list, .. }, line_break) = (reader, line_break.map(|at| at..at));
        match first_odd_space(text) {
            Some(span) => Err(SyntaxError { problem: SyntaxProblem::OddSpace, span }),
            None => Ok(Parsed { value, repeated_keys, long_list, line_break }),
        }
    })?
}

struct Reader<'t> {
    text: &'t str,
    has_escapes: bool,
    repeated_keys: Vec<RepeatedKey>,
    long_list: Option<Range<usize>>,
}

impl Reader<'_> {
    fn value(&mut self, node: ast::Value, depth: usize) -> Result<Value, SyntaxError> {
        let span = node.start()..node.end();
        if depth > NESTING {
            return Err(SyntaxError { problem: SyntaxProblem::TooDeep, span: span.start..span.start });
        }
        Ok(match node {
            ast::Value::NullKeyword(_) => Value::Null,
            ast::Value::BooleanLit(boolean) => Value::Bool(boolean.value),
            ast::Value::StringLit(string) => {
                self.check_escapes(span).map(|()| Value::String(string.value.into_owned()))?
            }
            ast::Value::NumberLit(number) => Value::Number(number.value.parse().map_err(|_| SyntaxError {
                problem: SyntaxProblem::Other("This number cannot be read".to_owned()),
                span,
            })?),
            ast::Value::Array(array) => {
                if array.elements.iter().filter(|item| item.as_string_lit().is_some()).count() > LIST_TEXTS {
                    self.long_list.get_or_insert(span.start..span.start + 1);
                }
                Value::Array(
                    array.elements.into_iter().map(|item| self.value(item, depth + 1)).collect::<Result<_, _>>()?,
                )
            }
            ast::Value::Object(object) => Value::Object(self.object(object, depth)?),
        })
    }

    fn object(&mut self, object: ast::Object, depth: usize) -> Result<Map<String, Value>, SyntaxError> {
        let mut map = Map::with_capacity(object.properties.len());
        let mut repeats = Vec::<(String, Range<usize>)>::new();
        let mut first_spans = SmallVec::<[_; 8]>::new();
        for property in object.properties {
            let span = property.name.start()..property.name.end();
            if property.name.as_str().len() > KEY_BYTES {
                return Err(SyntaxError { problem: SyntaxProblem::KeyTooLong, span });
            }
            self.check_escapes(span.clone())?;
            let value = self.value(property.value, depth + 1)?;
            match map.entry(property.name.into_string()) {
                serde_json::map::Entry::Vacant(free) => {
                    free.insert(value);
                    first_spans.push(span);
                }
                serde_json::map::Entry::Occupied(mut taken) => {
                    taken.insert(value);
                    repeats.push((taken.key().clone(), span));
                }
            }
        }
        if !repeats.is_empty() {
            let firsts: rustc_hash::FxHashMap<_, _> = map.keys().zip(first_spans).collect();
            let found =
                repeats.into_iter().map(|(key, later)| RepeatedKey { earlier: firsts[&key].clone(), key, later });
            self.repeated_keys.extend(found);
        }
        Ok(map)
    }

    fn check_escapes(&self, span: Range<usize>) -> Result<(), SyntaxError> {
        let mut rest = if self.has_escapes { span.start } else { return Ok(()) };
        while let Some(at) = self.text[rest..span.end].find('\\').map(|offset| rest + offset) {
            rest = self.text.ceil_char_boundary(at + 2).min(span.end);
            if !self.text[at + 1..].starts_with(['"', '\'', '\\', '/', 'b', 'f', 'n', 'r', 't', 'u', '\n']) {
                return Err(SyntaxError { problem: SyntaxProblem::UnknownEscape, span: at..rest });
            }
        }
        Ok(())
    }
}
