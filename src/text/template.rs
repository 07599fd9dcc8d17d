//! A part's text, with its placeholders.

use std::ops::Range;
use std::sync::Arc;

use super::{Language, Resolved};

/// Text with `{slot}`, `{slot/form}` and `{slot.fact:value=text|*=text}` in it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Template {
    source: Arc<str>,
    placeholders: Box<[Placeholder]>,
}

/// One pair of braces that the game fills in.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Placeholder {
    /// Its bytes in the text, braces included.
    pub range: Range<usize>,
    pub slot: String,
    /// The grammatical form asked of a translation.
    pub form: Option<String>,
    /// With one, the placeholder prints an option instead of the slot.
    pub selector: Option<Selector>,
}

/// A choice of words by one fact about a slot.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Selector {
    pub fact: String,
    /// Each value with its text. Options that lack a `=` are not here.
    pub options: Vec<(String, String)>,
}

/// What stands in a slot.
#[derive(Debug, Clone, Copy, Default)]
pub struct SlotValue<'a> {
    pub english: &'a str,
    /// Its translation key, if it has one.
    pub key: Option<&'a str>,
    pub gender: Option<&'a str>,
    pub number: Option<&'a str>,
}

impl Template {
    /// Reads any text: what is no placeholder stays as typed.
    pub fn parse(source: &str) -> Self {
        Self::sharing(source.into())
    }

    /// The same, without a copy of the text.
    pub fn sharing(source: Arc<str>) -> Self {
        let mut placeholders: Vec<Placeholder> = Vec::new();
        let mut close = 0;
        for (open, _) in source.match_indices('{') {
            if placeholders.last().is_some_and(|last| open < last.range.end) {
                continue;
            }
            if close <= open {
                let Some(length) = source[open..].find('}') else { break };
                close = open + length;
            }
            placeholders.extend(Placeholder::parse(&source[open + 1..close], open..close + 1));
        }
        Self { source, placeholders: placeholders.into() }
    }

    /// The text as written.
    pub fn source(&self) -> &str {
        &self.source
    }

    /// The placeholders, from left to right.
    pub fn placeholders(&self) -> &[Placeholder] {
        &self.placeholders
    }

    /// The byte ranges before, between and after the placeholders.
    pub fn literals(&self) -> impl Iterator<Item = Range<usize>> {
        let starts = std::iter::once(0).chain(self.placeholders.iter().map(|each| each.range.end));
        let ends = self.placeholders.iter().map(|each| each.range.start).chain([self.source.len()]);
        starts.zip(ends).map(|(start, end)| start..end)
    }

    /// The text as a player reads it, with a capital first letter. A missing slot prints as nothing.
    pub fn fill<'a>(&self, language: &Language, slot: impl Fn(&str) -> Option<SlotValue<'a>>) -> String {
        let mut filled = String::new();
        for (index, literal) in self.literals().enumerate() {
            filled.push_str(&self.source[literal]);
            let Some(placeholder) = self.placeholders.get(index) else { break };
            let value = slot(&placeholder.slot).unwrap_or_default();
            let translated = placeholder.selector.is_none().then(|| language.name(&value, placeholder.form.as_deref()));
            filled.push_str(translated.flatten().map_or_else(|| placeholder.english(&value), Resolved::text));
        }
        capitalized(&filled)
    }
}

/// The text with a capital first letter.
pub fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

impl Placeholder {
    fn parse(inside: &str, range: Range<usize>) -> Option<Self> {
        let (slot, rest) = split_name(inside)?;
        let mut placeholder = Self { range, slot: slot.to_owned(), form: None, selector: None };
        if let Some(form) = rest.strip_prefix('/') {
            let is_form = !form.is_empty() && form.bytes().all(|byte| is_name_byte(byte) || byte == b'.');
            placeholder.form = Some(is_form.then(|| form.to_owned())?);
        } else if !rest.is_empty() {
            let (fact, rest) = split_name(rest.strip_prefix('.')?)?;
            let options = rest.strip_prefix(':')?.split('|').filter_map(|option| option.split_once('='));
            let options = options.map(|(value, text)| (value.trim().to_owned(), text.to_owned())).collect();
            placeholder.selector = Some(Selector { fact: fact.to_owned(), options });
        }
        Some(placeholder)
    }

    /// What it prints for this value when nothing is translated.
    pub fn english<'a>(&'a self, value: &SlotValue<'a>) -> &'a str {
        let Some(selector) = &self.selector else { return value.english };
        let fact = match selector.fact.as_str() {
            "gender" => value.gender,
            "number" => value.number,
            _ => None,
        };
        let option = |wanted: &str| selector.options.iter().find(|(value, _)| value == wanted);
        fact.and_then(option).or_else(|| option("*")).map_or("", |(_, text)| text)
    }
}

fn is_name_byte(byte: u8) -> bool {
    matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_')
}

fn split_name(text: &str) -> Option<(&str, &str)> {
    let length = text.bytes().take_while(|&byte| is_name_byte(byte)).count();
    (length > 0).then(|| text.split_at(length))
}
