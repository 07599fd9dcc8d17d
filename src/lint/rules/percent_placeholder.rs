use crate::lint::TextProblemKind;
use crate::lint::prelude::*;
use crate::lint::support::texts::findings;

rule! {
    /// `%s` or `%1$s` in a line or its translation. Minecraft's own texts use these, but dialogue does not, so players
    /// see them as typed.
    ///
    /// ```json data/mypack/dialogue_line/hello.json
    /// { "schema": "townstead:dialogue_line/v1", "pool": "greeting", "lines": { "hail": "Hail, %s!" } }
    /// ```
    ///
    /// Name the slot in braces, such as `{other}`.
    "percent-placeholder", Warning, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    findings(context, TextProblemKind::Percent, |text| text.contains('%'))
}
