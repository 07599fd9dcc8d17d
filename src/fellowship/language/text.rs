//! Pieces of a condition or an effect that remember where they came from.

use std::ops::Range;

use super::{LanguageError, LanguageProblem};

/// A trimmed part of the parsed text.
#[derive(Clone, Copy)]
pub(super) struct Piece<'a> {
    pub text: &'a str,
    start: usize,
}

impl<'a> Piece<'a> {
    pub fn whole(text: &'a str) -> Self {
        Self { text, start: 0 }.slice(0..text.len())
    }

    pub fn span(self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    pub fn error(self, problem: LanguageProblem) -> LanguageError {
        problem.at(&self.span())
    }

    pub fn after(self, bytes: usize) -> Self {
        self.slice(bytes..self.text.len())
    }

    pub fn split_once(self, separator: char) -> (Self, Option<Self>) {
        match self.text.find(separator) {
            Some(at) => (self.slice(0..at), Some(self.after(at + separator.len_utf8()))),
            None => (self, None),
        }
    }

    /// The term, the operator and the operand. The last two are empty if there is no operator.
    pub fn split_at_operator(self) -> [Self; 3] {
        let is_operator = |letter: char| "<>=!".contains(letter);
        let rest = self.text.trim_start_matches(|letter| !is_operator(letter));
        let mut start = self.text.len() - rest.len();
        let end = self.text.len() - rest.trim_start_matches(is_operator).len();
        // A name may hold a hyphen, so a sign belongs to the operator only just before `=`.
        if rest.starts_with('=') && self.text[..start].ends_with(['+', '-', '*', '/']) {
            start -= 1;
        }
        [self.slice(0..start), self.slice(start..end), self.after(end)]
    }

    pub fn number(self) -> Result<f64, LanguageError> {
        let number = self.text.parse().ok().filter(|number: &f64| number.is_finite());
        number.ok_or_else(|| self.error(LanguageProblem::BadNumber))
    }

    fn slice(self, range: Range<usize>) -> Self {
        let text = self.text[range.clone()].trim_start();
        Self { text: text.trim_end(), start: self.start + range.end - text.len() }
    }
}
