//! The rules, one a file, and the findings that they make. Knows nothing of output formats.

mod context;
mod diagnostic;
mod fingerprint;
mod misprints;
mod policy;
mod rule;
mod rules;
pub mod words;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

pub use context::{Context, DeadGroup};
pub use diagnostic::{Diagnostic, Edit, Fix, Severity};
pub use fingerprint::{Fingerprint, Fingerprints};
pub use misprints::{Misprint, MisprintKind, check_translation};
pub use policy::{Allowance, Level, Policy};
pub use rule::Rule;
pub use rules::RULES;

use crate::catalog::PartId;
use crate::source::Medium;

/// What the lint has to say.
#[derive(Debug)]
pub struct Findings {
    /// Errors first, then warnings, then notes; each in order of place.
    pub diagnostics: Vec<Diagnostic>,
    /// The findings that say why parts are dead, whether or not the user has silenced them.
    pub obituaries: Vec<Diagnostic>,
    obituary_of: FxHashMap<PartId, usize>,
}

impl Findings {
    /// The number of findings of one severity.
    pub fn count(&self, severity: Severity) -> usize {
        self.diagnostics.iter().filter(|diagnostic| diagnostic.severity == severity).count()
    }

    /// Why a dead part is dead, to follow "it can never be said: ".
    pub fn why_dead(&self, part: PartId) -> &str {
        let message = self.obituary(part).map_or("it depends on a file that does not load", |it| &it.message);
        message.split_once("can never be said: ").map_or(message, |(_, because)| because)
    }

    /// The finding that says why a part is dead. There is none when it is dead only because some file does not load.
    pub fn obituary(&self, part: PartId) -> Option<&Diagnostic> {
        self.obituary_of.get(&part).map(|&index| &self.obituaries[index])
    }
}

/// Runs every rule.
pub fn run(context: &Context, policy: &Policy) -> Findings {
    let mut diagnostics: Vec<_> = RULES.par_iter().flat_map_iter(|rule| rule.run(context)).collect();
    diagnostics.retain(|diagnostic| context.sources.is_own(diagnostic.place.file));
    add_followers(context, &mut diagnostics);
    // One cause gives one finding: the prover's account gives way to a rule that names the very mistake.
    let explained: FxHashSet<_> =
        diagnostics.iter().filter(|it| !it.is_from_prover).flat_map(|it| it.dead.clone()).collect();
    diagnostics.retain(|it| !it.is_from_prover || !it.dead.iter().all(|part| explained.contains(part)));
    let mut obituaries: Vec<_> = diagnostics.iter().filter(|it| !it.dead.is_empty()).cloned().collect();
    obituaries.sort_by_key(|obituary| !obituary.is_from_prover);
    let obituary_of =
        obituaries.iter().enumerate().flat_map(|(index, it)| it.dead.iter().map(move |&part| (part, index))).collect();
    policy.apply(context, &mut diagnostics);
    diagnostics.extend(rules::unreadable_file::unread(context));
    let is_in_archive =
        |it: &Diagnostic| context.sources.pack_of(it.place.file).is_some_and(|it| it.medium == Medium::Archive);
    diagnostics.iter_mut().filter(|it| is_in_archive(it)).for_each(|diagnostic| diagnostic.fix = None);
    diagnostics.sort_by_key(|it| (it.severity, it.place.file, it.place.span.start, it.rule));
    Findings { diagnostics, obituaries, obituary_of }
}

/// A mistake that kills a question also accounts for the answers that are dead only for want of it.
fn add_followers(context: &Context, diagnostics: &mut [Diagnostic]) {
    let mut followers = FxHashMap::<PartId, Vec<PartId>>::default();
    for (&id, verdict) in &context.dead {
        verdict.follows.into_iter().for_each(|leader| followers.entry(leader).or_default().push(id));
    }
    for diagnostic in diagnostics.iter_mut().filter(|it| !it.is_from_prover) {
        let more: Vec<_> = diagnostic.dead.iter().filter_map(|part| followers.remove(part)).flatten().collect();
        diagnostic.dead.extend(more);
    }
}
