//! The user's say in the findings: each rule's level, and what is allowed where.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::rules::unused_allowance;
use super::{Context, Diagnostic, PartRef, Severity};
use crate::source::{FileId, Place};

/// What the configuration says about the rules.
#[derive(Debug, Clone, Default)]
pub struct Policy {
    pub levels: BTreeMap<&'static str, Level>,
    pub allowances: Vec<Allowance>,
}

/// What a rule's findings count as.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Off,
    Note,
    Warning,
    Error,
}

/// A rule that is silent for some files or parts.
#[derive(Debug, Clone)]
pub struct Allowance {
    pub rule: &'static str,
    /// A file or folder, by the last steps of its path.
    pub path: Option<String>,
    /// A part's key, or the start of one followed by `*`.
    pub part: Option<String>,
    /// Where it is written.
    pub place: Place,
}

impl Allowance {
    fn covers_file(&self, context: &Context, file: FileId) -> bool {
        let steps = |path: &str| format!("/{}/", path.replace('\\', "/").trim_start_matches("./").trim_matches('/'));
        let (sources, inside) = (&context.sources, &context.sources.file(file).path);
        let full = match sources.pack_of(file).filter(|_| sources.writable_path(file).is_some()) {
            Some(pack) => crate::source::slashed(&pack.full_path.join(inside)),
            None => sources.display_path(file),
        };
        self.path.as_deref().is_none_or(|path| steps(&full).contains(&steps(path)))
    }

    fn covers_part(&self, context: &Context, part: &PartRef) -> bool {
        let names_it = |key: &str| key.strip_suffix('*').map_or(part.key == key, |start| part.key.starts_with(start));
        self.part.as_deref().is_none_or(names_it) && self.covers_file(context, part.file)
    }
}

impl Policy {
    pub(super) fn apply(&self, context: &Context, diagnostics: &mut Vec<Diagnostic>) {
        let mut used = vec![false; self.allowances.len()];
        diagnostics.retain(|diagnostic| !self.allows(context, diagnostic, &mut used));
        // With only some files named, an allowance may well be for the others.
        let sees_everything = context.sources.sees_everything();
        let unused = self.allowances.iter().zip(used).filter(|(_, used)| !used && sees_everything);
        diagnostics.extend(unused.map(|(allowance, _)| unused_allowance::finding(allowance)));
        diagnostics.retain_mut(|diagnostic| {
            diagnostic.severity = match self.levels.get(diagnostic.rule) {
                Some(Level::Off) => return false,
                Some(Level::Note) => Severity::Note,
                Some(Level::Warning) => Severity::Warning,
                Some(Level::Error) => Severity::Error,
                None => diagnostic.severity,
            };
            true
        });
    }

    /// Whether the user has chosen that a rule is no error in a file.
    pub fn excuses(&self, context: &Context, rule: &str, file: FileId) -> bool {
        self.levels.get(rule).is_some_and(|level| *level != Level::Error)
            || self.allowances.iter().any(|it| it.rule == rule && it.part.is_none() && it.covers_file(context, file))
    }

    /// A finding about several parts stays until each of them is allowed.
    fn allows(&self, context: &Context, diagnostic: &Diagnostic, used: &mut [bool]) -> bool {
        let mut any = |covers: &dyn Fn(&Allowance) -> bool| {
            let matching =
                self.allowances.iter().zip(&mut *used).filter(|(it, _)| it.rule == diagnostic.rule && covers(it));
            matching.map(|(_, used)| *used = true).count() > 0
        };
        let stands_apart = || diagnostic.parts.iter().all(|part| part.file != diagnostic.place.file);
        let at_place = any(&|it| it.part.is_none() && stands_apart() && it.covers_file(context, diagnostic.place.file));
        let allowed = diagnostic.parts.iter().filter(|part| any(&|it| it.covers_part(context, part))).count();
        at_place || allowed > 0 && allowed == diagnostic.parts.len()
    }
}
