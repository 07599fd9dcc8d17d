//! What a rule is, and the macro that declares one.

use indexmap::IndexMap;
use indexmap::map::Entry;

use super::{Context, Diagnostic, Severity};

/// One kind of finding.
#[derive(Debug)]
pub struct Rule {
    pub name: &'static str,
    /// Its usual severity.
    pub severity: Severity,
    /// The lines of its doc comment.
    pub(super) doc_lines: &'static [&'static str],
    pub(super) check: fn(&Context) -> Vec<Diagnostic>,
}

/// Declares this file's rule. The doc comment is the user's documentation: what it finds and why that matters, an
/// example, and the fix. In the example, each file is a fenced block whose first line is `json` and the file's path.
macro_rules! rule {
    ($(#[doc = $doc:literal])+ $name:literal, $severity:ident, $check:expr) => {
        pub(super) static RULE: $crate::lint::Rule = $crate::lint::Rule {
            name: $name,
            severity: $crate::lint::Severity::$severity,
            doc_lines: &[$($doc),+],
            check: $check,
        };
    };
}
pub(super) use rule;

impl Rule {
    /// The rule with this name.
    pub fn named(name: &str) -> Option<&'static Self> {
        super::RULES.iter().copied().find(|rule| rule.name == name)
    }

    /// Its documentation, in Markdown.
    pub fn documentation(&self) -> String {
        self.doc_lines.iter().flat_map(|line| [line.strip_prefix(' ').unwrap_or(line), "\n"]).collect()
    }

    /// The first sentence of its documentation.
    pub fn summary(&self) -> String {
        let paragraph = self.doc_lines.iter().map(|line| line.trim()).take_while(|line| !line.is_empty());
        let paragraph = paragraph.collect::<Vec<_>>().join(" ");
        paragraph.split_inclusive(". ").next().unwrap_or_default().trim_end().to_owned()
    }

    pub(super) fn run(&self, context: &Context) -> impl Iterator<Item = Diagnostic> {
        // Many parts can inherit one mistake; it is reported once, about all of them.
        let mut distinct = IndexMap::<_, Diagnostic>::new();
        for found in (self.check)(context) {
            match distinct.entry((found.place.file, found.place.span.clone(), found.message.clone())) {
                Entry::Vacant(free) => _ = free.insert(found),
                Entry::Occupied(mut first) => {
                    first.get_mut().about.extend(found.about);
                    first.get_mut().dead.extend(found.dead);
                }
            }
        }
        distinct.into_values().map(|found| self.with_name(found))
    }

    pub(super) fn with_name(&self, found: Diagnostic) -> Diagnostic {
        debug_assert!(found.help.is_some(), "{} gave no help with: {}", self.name, found.message);
        Diagnostic { rule: self.name, severity: found.unusual_severity.unwrap_or(self.severity), ..found }
    }
}
