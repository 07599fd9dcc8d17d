use crate::lint::TextProblemKind;
use crate::lint::prelude::*;
use crate::lint::support::texts::findings;

rule! {
    /// A selector that does not choose as it seems to: it has no fallback for some value, an option without `=`, or a
    /// fact or value that does not exist. The facts are `gender` (`m`, `f`, `n`) for people and `number` (`singular`,
    /// `plural`) for `biome`. A single option that follows a word directly, as in `ami{other.gender:f=e}`, needs no
    /// fallback.
    ///
    /// ```json data/mypack/dialogue_line/hello.json
    /// {
    ///   "schema": "townstead:dialogue_line/v1",
    ///   "pool": "greeting",
    ///   "lines": { "hail": "Hail, {other.gender:f=sister|m=brother}!" }
    /// }
    /// ```
    ///
    /// End it with a fallback such as `|*=cousin`.
    "broken-selector", Warning, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    findings(context, TextProblemKind::Selector, |text| text.contains('{') && text.contains(':'))
}
