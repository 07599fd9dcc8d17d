//! One finding.

use std::ops::Range;

use serde::Serialize;

use crate::catalog::{PartId, Sayable};
pub use crate::source::Edit;
use crate::source::{FileId, Place};
use crate::suggest::{Help, Suggestion};

/// The rules whose errors say that the game cannot read a file or a pack.
const LOAD_RULES: [&str; 12] = [
    "broken-topic",
    "invalid-json",
    "invalid-pack-mcmeta",
    "invalid-pheno",
    "invalid-value",
    "missing-field",
    "missing-pack-mcmeta",
    "unknown-field",
    "unreadable-file",
    "unseen-file",
    "zipped-with-backslashes",
    "zipped-with-folder",
];

/// How much a finding matters, the worst first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// The game rejects, ignores or logs it, or it is a plain mistake.
    Error,
    /// It loads, but is dead or misbehaves.
    Warning,
    /// Advice.
    Note,
}

/// Something that a writer should hear of.
#[derive(Debug, Clone)]
pub struct Diagnostic {
    pub rule: &'static str,
    pub severity: Severity,
    /// What players will see and why, in whole sentences.
    pub message: String,
    /// The message without its outcome: sentences that also make sense away from the finding's place.
    pub(super) why: String,
    /// What to type, one piece of advice a line. Every rule gives some.
    pub help: Option<String>,
    /// What the help's "did you mean" offers.
    pub suggestion: Option<Box<Suggestion>>,
    pub place: Place,
    /// A few words to stand under the place.
    pub label: Option<String>,
    /// Other places that bear on it, each with a few words.
    pub related: Vec<(Place, String)>,
    /// The parts and set piece lines that it is about.
    pub parts: Vec<PartRef>,
    /// The same, as a rule gives them.
    pub(super) about: Vec<Sayable>,
    /// Those of them that are dead because of it.
    pub dead: Vec<PartId>,
    pub fix: Option<Fix>,
    /// It says that a file was not read, which nothing excuses.
    pub is_unread: bool,
    /// The severity, where it is not the rule's usual one.
    pub(super) unusual_severity: Option<Severity>,
    pub(super) is_from_prover: bool,
}

/// A part or a line of a set piece, whichever mods it is loaded with.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct PartRef {
    pub key: String,
    pub file: FileId,
}

/// A fix that cannot change what the writer meant. Its edits are in the finding's file.
#[derive(Debug, Clone)]
pub struct Fix {
    pub edits: Vec<Edit>,
}

impl Severity {
    /// As reports spell it.
    pub fn word(self) -> &'static str {
        ["error", "warning", "note"][self as usize]
    }
}

impl Diagnostic {
    /// A finding that says what is wrong; the rule that returns it fills in its name and severity.
    pub(super) fn new(place: Place, why: impl Into<String>) -> Self {
        let why = why.into();
        Self {
            rule: "",
            severity: Severity::Note,
            message: why.clone(),
            why,
            help: None,
            suggestion: None,
            place,
            label: None,
            related: Vec::new(),
            parts: Vec::new(),
            about: Vec::new(),
            dead: Vec::new(),
            fix: None,
            is_unread: false,
            unusual_severity: None,
            is_from_prover: false,
        }
    }

    /// Whether it is an error that keeps the game from reading a file or a pack.
    pub fn is_load_error(&self) -> bool {
        self.severity == Severity::Error && LOAD_RULES.contains(&self.rule)
    }

    /// Begins the message with what players will see.
    pub(super) fn outcome(self, outcome: &str) -> Self {
        Self { message: format!("{outcome} {}", self.why), ..self }
    }

    /// Adds a line of help.
    pub(super) fn help(self, help: impl Into<Help>) -> Self {
        let Help { text, suggestion } = help.into();
        let help = self.help.iter().cloned().chain([text]).collect::<Vec<_>>().join("\n");
        Self { help: Some(help), suggestion: self.suggestion.or(suggestion), ..self }
    }

    /// Adds a line of help, if there is one.
    pub(super) fn maybe_help(self, help: Option<impl Into<Help>>) -> Self {
        help.into_iter().fold(self, Self::help)
    }

    pub(super) fn label(self, label: impl Into<String>) -> Self {
        Self { label: Some(label.into()), ..self }
    }

    pub(super) fn related(mut self, place: Place, words: impl Into<String>) -> Self {
        self.related.push((place, words.into()));
        self
    }

    pub(super) fn about(mut self, lines: impl IntoIterator<Item: Into<Sayable>>) -> Self {
        self.about.extend(lines.into_iter().map(Into::into));
        self
    }

    /// Says that this is why these parts are dead, so that no other finding says it again.
    pub(super) fn explains_dead(mut self, parts: impl IntoIterator<Item = PartId> + Clone) -> Self {
        self.dead.extend(parts.clone());
        self.about(parts)
    }

    pub(super) fn severity(self, severity: Severity) -> Self {
        Self { unusual_severity: Some(severity), ..self }
    }

    /// Adds a safe edit.
    pub(super) fn fix(mut self, span: Range<usize>, text: impl Into<String>) -> Self {
        self.fix.get_or_insert(Fix { edits: Vec::new() }).edits.push(Edit { span, text: text.into() });
        self
    }
}
