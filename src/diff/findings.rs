//! The findings that only one version has.

use rustc_hash::{FxHashMap, FxHashSet};

use super::lines::Comparison;
use crate::lint::{Diagnostic, Finding, Fingerprints, Severity};
use crate::project::Analysis;

/// The fixed ones, and the new ones.
pub(super) fn compare(keys: &Comparison) -> [Vec<Finding>; 2] {
    let (old, new) = (keys.old.analysis, keys.new.analysis);
    // Fixing one of a dead line's two faults uncovers the other, which is no new damage.
    let were_dead: FxHashSet<_> = keys.kept().filter(|[old, _]| old.is_dead).map(|[_, new]| new.key).collect();
    let is_of_the_dead = |finding: &Diagnostic| {
        let mut dead = finding.dead.iter().map(|&part| new.project.catalog.parts[part].key.as_str());
        finding.severity != Severity::Error && !finding.dead.is_empty() && dead.all(|key| were_dead.contains(key))
    };
    let [fixed, mut found] = [only_in(old, new, &keys.old_keys), only_in(new, old, &keys.renamed)];
    found.retain(|finding| !is_of_the_dead(finding));
    [(old, fixed), (new, found)]
        .map(|(side, all)| all.into_iter().map(|it| Finding::of(&side.project.sources, it)).collect())
}

/// One whose severity has risen counts; one whose has fallen does not. `renamed` leads from the other side's keys to this one's.
fn only_in<'s>(side: &'s Analysis, other: &Analysis, renamed: &FxHashMap<&str, &str>) -> Vec<&'s Diagnostic> {
    let mut found = Vec::new();
    for severity in [Severity::Error, Severity::Warning, Severity::Note] {
        let [here, there] = [side, other].map(|it| Fingerprints::of(&it.context, at_least(it, severity)));
        let surplus = here.beyond(&there.with_keys(|key| renamed.get(key).copied()));
        let own = side.findings.diagnostics.iter().filter(|it| it.severity == severity);
        found.extend(own.filter(|it| surplus.touches(&side.context, it)));
    }
    found
}

fn at_least(side: &Analysis, severity: Severity) -> &[Diagnostic] {
    let diagnostics = &side.findings.diagnostics;
    &diagnostics[..diagnostics.partition_point(|it| it.severity <= severity)]
}
