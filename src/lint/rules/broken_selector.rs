use crate::lint::TextProblemKind;
use crate::lint::prelude::*;
use crate::lint::support::texts::findings;

rule! {
    /// A selector shows nothing, or the wrong text, for some villagers. It may lack an option for some value, have an
    /// option without `=`, or name a fact or value that does not exist. People have a `gender` (`m`, `f` or `n`), and
    /// `biome` has a `number` (`singular` or `plural`).
    ///
    /// ```json data/mypack/dialogue_line/hello.json
    /// {
    ///   "schema": "townstead:dialogue_line/v1",
    ///   "pool": "greeting",
    ///   "lines": { "hail": "Hail, {other.gender:f=sister|m=brother}!" }
    /// }
    /// ```
    ///
    /// Add a last option for every other case, such as `|*=cousin`. A single option that is joined to a word, as in
    /// `ami{other.gender:f=e}`, does not need one.
    "broken-selector", Warning, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    findings(context, TextProblemKind::Selector, |text| text.contains('{') && text.contains(':'))
}
