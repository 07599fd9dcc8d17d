use crate::lint::Allowance;
use crate::lint::prelude::*;

rule! {
    /// An `[[allow]]` entry in `townstead.toml` hides no finding. Either you have fixed the problem, or the entry has a
    /// typo in its `path` or `part`.
    ///
    /// ```toml townstead.toml
    /// [[allow]]
    /// rule = "unknown-field"
    /// path = "data/mypack/dialogue_line/gone.json"
    /// ```
    ///
    /// Delete the entry, or correct it.
    "unused-allowance", Note, |_| Vec::new()
}

/// Only the policy knows which entries were used, so it makes this rule's findings.
pub(in crate::lint) fn finding(allowance: &Allowance) -> Diagnostic {
    let message = format!("This entry does nothing, because it matches no finding of the rule {}.", allowance.rule);
    RULE.with_name(Diagnostic::new(allowance.place.clone(), message).help("Delete it, or correct its path or part."))
}

impl Diagnostic {
    /// Whether it is this rule's. An entry is needed if any base or set of mods uses it.
    pub fn is_unused_allowance(&self) -> bool {
        self.rule == RULE.name
    }
}
