use crate::lint::Allowance;
use crate::lint::prelude::*;

rule! {
    /// An `[[allow]]` entry in `townstead.toml` that silences nothing. Either the finding was fixed, or the path or
    /// part key is misspelt and the entry never worked.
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
    let message = format!("this allowance matches no finding of {}", allowance.rule);
    RULE.with_name(Diagnostic::new(allowance.place.clone(), message).help("delete it, or check its path and part"))
}
