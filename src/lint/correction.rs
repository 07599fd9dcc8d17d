//! The change that takes up a finding's "did you mean".

use std::ops::Range;

use super::support::name_ref::quoted;
use super::{Diagnostic, Edit};
use crate::format::DEFAULT_NAMESPACE;
use crate::source::Sources;
use crate::suggest::Suggestion;

/// A change to the finding's file. It is a guess, so only the writer can choose it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Correction {
    Edit(Edit),
    /// Another name for the file, in the same folder.
    FileName(String),
}

impl Diagnostic {
    /// Nothing if it suggests nothing, or if the wrong name is not written at its place.
    pub fn correction(&self, sources: &Sources) -> Option<Correction> {
        let (suggestion @ Suggestion { wrong, meant }, file) =
            (self.suggestion.as_deref()?, sources.file(self.place.file));
        let Some(wrong) = wrong else { return Some(Correction::FileName(meant.clone())) };
        let (text, span, json) = (&file.text, self.place.span.clone(), quoted(meant));
        let written = text.get(span.clone())?;
        let has_no_quotes = written == wrong && !text[..span.start].ends_with(['"', '\'', '!', ':']);
        let has_escapes =
            written.contains('\\') && serde_json::from_str::<String>(written).is_ok_and(|it| it == *wrong);
        if has_no_quotes || has_escapes {
            return Some(Correction::Edit(Edit { span, text: json }));
        }
        // A finding about a map's key may stand at its value.
        let as_key = || {
            let start = text[..span.start].rfind(wrong)?;
            (sources.keys_to(&self.place).last() == Some(&Some(wrong))).then_some(start..start + wrong.len())
        };
        let span = suggestion.find(text, span.clone()).or_else(as_key)?;
        Some(Correction::Edit(Edit { span, text: json[1..json.len() - 1].to_owned() }))
    }
}

impl Suggestion {
    /// Where the wrong name stands in some bytes of a text, with or without the namespace that may be left out.
    pub fn find(&self, text: &str, within: Range<usize>) -> Option<Range<usize>> {
        // Pheno reads some names in lower case.
        let (wrong, part) = (self.wrong.as_ref()?.to_ascii_lowercase(), text.get(within.clone())?.to_ascii_lowercase());
        let bare = wrong.strip_prefix(DEFAULT_NAMESPACE).and_then(|it| it.strip_prefix(':')).unwrap_or(&wrong);
        let spellings = [&format!("{DEFAULT_NAMESPACE}:{bare}"), bare];
        let found = spellings.into_iter().flat_map(|name| part.match_indices(name));
        let spans = found.map(|(at, name)| within.start + at..within.start + at + name.len());
        let is_in_name = |letter: char| letter.is_alphanumeric() || letter == '_';
        let whole =
            spans.filter(|it| !text[..it.start].ends_with(is_in_name) && !text[it.end..].starts_with(is_in_name));
        whole.min_by_key(|it| !(text[..it.start].ends_with(['"', '\'']) && text[it.end..].starts_with(['"', '\''])))
    }
}
