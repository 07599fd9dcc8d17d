//! Findings, as the editor gets them.

use std::collections::BTreeMap;
use std::sync::Arc;

use gen_lsp_types::{Code, Diagnostic, DiagnosticRelatedInformation, DiagnosticSeverity, Message, Range, Uri};

use super::{Checked, Document, Documents, Root, Text};
use crate::config::ConfigError;
use crate::lint::{self, Severity};
use crate::project::ProjectError;
use crate::report::check::Merged;
use crate::source::{Medium, Place};

/// An editor shows no more than this for one file, and takes long to drop the rest.
const MOST_IN_A_FILE: usize = 1000;

pub type ByFile = BTreeMap<Uri, Vec<Diagnostic>>;

fn diagnostic(rule: &str, severity: Severity, range: Range, message: &str, help: Option<&str>) -> Diagnostic {
    let severities = [DiagnosticSeverity::Error, DiagnosticSeverity::Warning, DiagnosticSeverity::Information];
    Diagnostic {
        range,
        severity: Some(severities[severity as usize]),
        code: Some(Code::String(rule.to_owned())),
        code_description: None,
        source: Some("townstead".to_owned()),
        message: Message::String(Vec::from_iter([message].into_iter().chain(help)).join("\n")),
        tags: None,
        related_information: None,
        data: None,
    }
}

impl Checked {
    /// The findings that `check` would print.
    pub fn findings(&self) -> Merged<'_> {
        let mut merged = Merged::of_each(&self.combinations, &self.analyses);
        self.known.iter().for_each(|known| _ = merged.hide(known));
        merged
    }

    /// The finding's place must be in `range`'s file.
    pub fn diagnostic(&self, finding: &lint::Diagnostic, message: &str, range: Range) -> Diagnostic {
        let related = finding.related.iter().filter(|(place, _)| self.sources().has(place.file));
        let related = related.filter_map(|(place, words)| {
            Some(DiagnosticRelatedInformation { location: self.location(place)?, message: words.clone() })
        });
        Diagnostic {
            related_information: Some(Vec::from_iter(related)).filter(|all| !all.is_empty()),
            ..diagnostic(finding.rule, finding.severity, range, message, finding.help.as_deref())
        }
    }

    pub fn diagnostics(&self) -> ByFile {
        let mut all = ByFile::new();
        for found in self.findings().findings {
            let (finding, sources) = (found.diagnostic, &found.analysis.project.sources);
            let Place { file, .. } = finding.place;
            let (uri, range, message) = match sources.pack_of(file) {
                // An editor cannot open a file in an archive, so the finding stands on the archive.
                Some(pack) if pack.medium == Medium::Archive => {
                    let message = format!("{}: {}", sources.locate(&finding.place), found.message());
                    (self.root.uri(pack.label.as_ref(), &self.documents), Range::default(), message)
                }
                _ => (self.uri(file), self.range(&finding.place), found.message()),
            };
            if let Some(in_file) = uri.map(|uri| all.entry(uri).or_default()).filter(|it| it.len() < MOST_IN_A_FILE) {
                in_file.push(self.diagnostic(finding, &message, range));
            }
        }
        all
    }

    /// The findings that a document's text gives by itself, and the rules that were asked. They need no proof.
    pub fn diagnostics_alone(&self, document: &Document) -> Option<(Vec<Diagnostic>, &'static [&'static str])> {
        let project = &self.analysis().project;
        let (alone, rules) = project.analyse_alone(self.file(document)?, &document.text.contents)?;
        let mut merged = Merged::of_one(&alone, &alone.findings.diagnostics);
        self.known.iter().for_each(|known| _ = merged.hide(known));
        let findings = merged.findings.iter().take(MOST_IN_A_FILE).map(|found| {
            let lint::Diagnostic { rule, severity, place, message, help, .. } = found.diagnostic;
            diagnostic(rule, *severity, document.text.range(place.span.clone()), message, help.as_deref())
        });
        Some((findings.collect(), rules))
    }
}

/// A mistake in one of the project's own files, at its place.
pub fn of_error(root: &Root, documents: &Documents, error: &ProjectError) -> Option<ByFile> {
    let ProjectError::Config(ConfigError::Mistake { message, help, file, span }) = error else { return None };
    let uri = root.uri(&file.path, documents)?;
    let text = documents.get(&uri).map_or_else(|| Arc::new(Text::new(&file.text)), |it| it.text.clone());
    Some([(uri, vec![of_configuration(text.range(span.clone()), message, help.as_deref())])].into())
}

pub fn of_configuration(range: Range, message: &str, help: Option<&str>) -> Diagnostic {
    diagnostic("configuration", Severity::Error, range, message, help)
}
