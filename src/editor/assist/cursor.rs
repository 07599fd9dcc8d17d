//! Where a cursor is in JSON that is being typed. The game's readers stop at the first mistake, and this one never does.

use std::ops::Range;

use serde_json::{Value, json};

use crate::source::limits::NESTING;

#[derive(Debug)]
pub struct Cursor {
    /// The objects and lists around it, from the outside in.
    pub levels: Vec<Level>,
    /// Empty where nothing is typed yet.
    pub token: Token,
    pub is_key: bool,
    /// For a key, one follows. For a value, one stands before it or none is needed.
    pub has_colon: bool,
    /// The end of the member before, if no comma follows that.
    pub missing_comma: Option<usize>,
    /// Another member follows, with no comma between.
    pub needs_comma: bool,
}

#[derive(Debug)]
pub struct Level {
    /// The object or list. The member with the cursor is left out.
    pub others: Value,
    /// That member's key.
    pub key: Option<String>,
}

/// A key, or a value that is no object or list.
#[derive(Debug, Clone)]
pub struct Token {
    pub span: Range<usize>,
    /// Less the quotes.
    pub content: Range<usize>,
    pub quote: Option<char>,
}

impl Token {
    fn bare(span: Range<usize>) -> Self {
        Self { content: span.clone(), span, quote: None }
    }

    pub fn is_closed(&self) -> bool {
        self.content.end < self.span.end
    }
}

impl Cursor {
    /// Gives nothing in a comment, or where no key or value can stand.
    pub fn find(text: &str, offset: usize) -> Option<Self> {
        let (cursor, is_balanced) = Scanner::scan(text, offset, false);
        if is_balanced { cursor } else { Scanner::scan(text, offset, true).0 }
    }

    /// The key of the level this many steps out from the innermost.
    pub fn key(&self, steps_out: usize) -> Option<&str> {
        self.levels.iter().rev().nth(steps_out)?.key.as_deref()
    }

    /// The innermost object or list.
    pub fn others(&self) -> &Value {
        self.levels.last().map_or(&Value::Null, |level| &level.others)
    }

    pub fn root(&self) -> &Value {
        self.levels.first().map_or(&Value::Null, |level| &level.others)
    }
}

/// An object or list whose end has not come yet.
struct Open {
    value: Value,
    /// That of the line on which it starts.
    indent: usize,
    /// One that waits for its value.
    key: Option<String>,
    has_colon: bool,
    /// Of the last member, until a comma comes.
    last_end: Option<usize>,
    holds_cursor: bool,
}

struct Scanner<'t> {
    text: &'t str,
    offset: usize,
    at: usize,
    open: Vec<Open>,
    indent: usize,
    starts_line: bool,
    has_begun: bool,
    /// No later token can be the cursor's.
    is_past: bool,
    cursor: Option<Cursor>,
}

impl<'t> Scanner<'t> {
    /// Also says whether all brackets were closed. `by_indent` closes them where the indentation says.
    fn scan(text: &'t str, offset: usize, by_indent: bool) -> (Option<Cursor>, bool) {
        let mut it = Self {
            text,
            offset,
            at: 0,
            open: Vec::new(),
            indent: 0,
            starts_line: true,
            has_begun: false,
            is_past: false,
            cursor: None,
        };
        let mut was_cursor = false;
        loop {
            let end_of_last = it.at;
            let is_in_gap = it.skip_blanks();
            let next = it.rest().chars().next();
            if is_in_gap && !(it.at == offset && next.is_some_and(|it| !",:}]".contains(it))) {
                it.note_gap(by_indent);
                was_cursor = true;
            }
            if let Some(cursor) = it.cursor.as_mut().filter(|_| was_cursor) {
                cursor.needs_comma = next.is_some_and(|it| !",:}]".contains(it));
            }
            was_cursor = false;
            let Some(next) = next else { break };
            if by_indent && it.starts_line {
                it.close_outdented(it.indent + usize::from("}]".contains(next)), end_of_last);
            }
            match next {
                '{' | '[' if it.open.len() > NESTING => return (None, true),
                '{' | '[' | '}' | ']' | ',' | ':' => it.punctuation(next),
                '=' if it.open.last().is_some_and(|it| it.key.is_some() && !it.has_colon) => it.punctuation(':'),
                _ => was_cursor = it.token(next),
            }
            (it.starts_line, it.has_begun) = (false, true);
        }
        let is_balanced = it.open.is_empty();
        while !it.open.is_empty() {
            it.close(text.len());
        }
        (it.cursor, is_balanced)
    }

    fn rest(&self) -> &'t str {
        &self.text[self.at..]
    }

    fn rest_of_line(&self) -> &'t str {
        self.rest().split(['\r', '\n']).next().unwrap_or_default()
    }

    /// Skips space and comments, and says whether the cursor is in that space.
    fn skip_blanks(&mut self) -> bool {
        loop {
            let blank = &self.rest()[..self.rest().len() - self.rest().trim_start().len()];
            if let Some(line_end) = blank.rfind(['\r', '\n']) {
                (self.starts_line, self.indent) = (true, blank.len() - line_end - 1);
            }
            self.at += blank.len();
            let (length, is_ended) = match self.rest().as_bytes() {
                [b'/', b'/', ..] | [b'#', ..] => (self.rest_of_line().len(), false),
                [b'/', b'*', ..] => self.rest()[2..].find("*/").map_or((self.rest().len(), false), |it| (it + 4, true)),
                _ => return !self.is_past && self.offset <= self.at,
            };
            self.is_past |= self.at < self.offset && self.offset + usize::from(is_ended) <= self.at + length;
            self.at += length;
        }
    }

    fn note_gap(&mut self, by_indent: bool) {
        let before = &self.text[..self.offset];
        let last_end = before.trim_end().len();
        let indent = before[last_end..].rfind(['\r', '\n']).map(|line_end| self.offset - last_end - line_end - 1);
        if let Some(indent) = indent.filter(|&indent| by_indent && indent > 0) {
            self.close_outdented(indent, last_end);
        }
        let is_key = self.expects_key(indent.is_some());
        let is_at_an_end = self.open.last().is_some_and(|it| it.last_end == Some(self.offset));
        let is_outside = self.open.is_empty() && (self.at < self.text.len() || self.has_begun);
        // A key's colon or value may stand after the cursor already.
        let is_taken = self.open.last().is_some_and(|it| it.key.is_some())
            && !is_key
            && !self.rest().starts_with([',', '}', ']'])
            && self.at < self.text.len()
            && !self.text[self.offset..self.at].contains(['\r', '\n']);
        if !(is_at_an_end || is_outside || is_taken) {
            self.note(Token::bare(self.offset..self.offset), is_key, false);
            self.add(Value::Null, self.offset, true);
        }
        self.is_past = true;
    }

    fn expects_key(&self, starts_line: bool) -> bool {
        self.open.last().is_some_and(|it| it.value.is_object() && (it.key.is_none() || starts_line && !it.has_colon))
    }

    fn note(&mut self, token: Token, is_key: bool, colon_follows: bool) {
        let own_key = is_key.then(|| unescaped(&self.text[token.content.clone()]));
        self.open.iter_mut().for_each(|open| open.holds_cursor = true);
        let mut levels = Vec::from_iter(self.open.iter().map(|it| Level { others: Value::Null, key: it.key.clone() }));
        if let Some(level) = levels.last_mut().filter(|_| is_key) {
            level.key = own_key;
        }
        let open = self.open.last();
        let has_colon = if is_key { colon_follows } else { open.is_none_or(|it| it.has_colon || it.value.is_array()) };
        let missing_comma = open.and_then(|it| it.last_end);
        self.cursor = Some(Cursor { levels, token, is_key, has_colon, missing_comma, needs_comma: false });
        self.is_past = true;
    }

    fn punctuation(&mut self, mark: char) {
        self.at += 1;
        self.is_past |= self.offset < self.at;
        match (mark, self.open.last_mut()) {
            ('{' | '[', _) => {
                let (value, indent) = (if mark == '{' { json!({}) } else { json!([]) }, self.indent);
                self.open.push(Open {
                    value,
                    indent,
                    key: None,
                    has_colon: false,
                    last_end: None,
                    holds_cursor: false,
                });
            }
            (':', Some(open)) => open.has_colon = true,
            (',', Some(open)) => (open.key, open.has_colon, open.last_end) = (None, false, None),
            ('}', _) => {
                while self.open.last().is_some_and(|it| it.value.is_array()) {
                    self.close(self.at);
                }
                self.close(self.at);
            }
            (']', _) => {
                let list = self.open.iter().rposition(|it| it.value.is_array()).unwrap_or(self.open.len());
                (list..self.open.len()).for_each(|_| self.close(self.at));
            }
            _ => {}
        }
    }

    fn close_outdented(&mut self, indent: usize, end: usize) {
        // A file that has no indentation says nothing by it.
        while self.open.last().is_some_and(|it| it.indent > 0 && it.indent >= indent) {
            self.close(end);
        }
    }

    fn close(&mut self, end: usize) {
        let Some(Open { mut value, holds_cursor, .. }) = self.open.pop() else { return };
        if let Some(cursor) = self.cursor.as_mut().filter(|_| holds_cursor) {
            cursor.levels[self.open.len()].others = value.take();
        }
        self.add(value, end, holds_cursor);
    }

    /// Ends a member of the innermost object or list.
    fn add(&mut self, value: Value, end: usize, holds_cursor: bool) {
        let Some(open) = self.open.last_mut() else { return };
        match (&mut open.value, open.key.take()) {
            _ if holds_cursor => {}
            (Value::Object(members), Some(key)) => _ = members.insert(key, value),
            (Value::Array(items), _) => items.push(value),
            _ => {}
        }
        (open.has_colon, open.last_end) = (false, Some(end));
    }

    /// Reads a key or a value, and says whether the cursor is on it.
    fn token(&mut self, first: char) -> bool {
        let token = if matches!(first, '"' | '\'') { self.quoted(first) } else { self.word(first) };
        self.at = token.span.end;
        let colon_follows = self.rest().trim_start().starts_with(':');
        let is_in_object = self.open.last().is_some_and(|it| it.value.is_object());
        let is_key = self.expects_key(self.starts_line) || is_in_object && colon_follows;
        let (written, is_cursor) =
            (unescaped(&self.text[token.content.clone()]), !self.is_past && self.offset <= self.at);
        if is_cursor {
            self.note(token, is_key, colon_follows);
        }
        match self.open.last_mut().filter(|_| is_key) {
            Some(open) => {
                (open.key, open.has_colon, open.last_end) = (Some(written).filter(|_| !is_cursor), false, None)
            }
            None => self.add(written.into(), self.at, is_cursor),
        }
        is_cursor
    }

    fn word(&self, first: char) -> Token {
        // An id has a colon of its own.
        let is_value =
            !self.starts_line && !self.expects_key(false) || self.open.last().is_some_and(|it| it.value.is_array());
        let ends = |it: char| it.is_whitespace() || "{}[],\"'".contains(it) || !is_value && it == ':';
        let after = self.at + first.len_utf8();
        Token::bare(self.at..self.text[after..].find(ends).map_or(self.text.len(), |length| after + length))
    }

    fn quoted(&self, quote: char) -> Token {
        let (start, mut is_escaped) = (self.at + 1, false);
        let inside = &self.text[start..];
        let length = inside.find(|letter| {
            let is_end = letter == quote && !is_escaped || matches!(letter, '\r' | '\n');
            is_escaped = letter == '\\' && !is_escaped;
            is_end
        });
        let (inside, after) = inside.split_at(length.unwrap_or(inside.len()));
        let has_cursor = (start..=start + inside.len()).contains(&self.offset);
        let token = |length: usize, closing: usize| Token {
            span: self.at..start + length + closing,
            content: start..start + length,
            quote: Some(quote),
        };
        // When other text follows the quote directly, that quote starts the next string.
        let can_end = |next: &str| next.chars().next().is_none_or(|it| it.is_whitespace() || ",:=}]/#".contains(it));
        let next = after.strip_prefix(quote);
        if next.is_some_and(|next| can_end(next) || !has_cursor) {
            return token(inside.len(), 1);
        }
        // Brackets and commas at the end of the line are likely the file's own.
        let trimmed = inside.trim_end_matches([' ', '\t', ',', ']', '}']).len();
        let later = inside.get(self.offset.saturating_sub(start)..).filter(|_| has_cursor);
        let word = later.map(|it| inside.len() - it.trim_start_matches(|it: char| !" \t,]}".contains(it)).len());
        let is_prose = next.is_none() && inside.contains('{');
        let (typed, rest) =
            inside.split_at(word.map_or(trimmed, |word| if is_prose { word.max(trimmed) } else { word }));
        let ends_placeholder = rest.starts_with('}') && typed.rfind('{') > typed.rfind('}');
        token(typed.len() + usize::from(ends_placeholder), 0)
    }
}

fn unescaped(written: &str) -> String {
    let read = written.contains('\\').then(|| serde_json::from_str(&format!("\"{written}\"")).ok());
    read.flatten().unwrap_or_else(|| written.to_owned())
}

/// The texts of a field that takes one or a list.
pub fn strings(value: &Value) -> impl Iterator<Item = &str> {
    value.as_array().into_iter().flatten().chain([value]).filter_map(Value::as_str)
}
