use crate::lint::TextProblemKind;
use crate::lint::prelude::*;
use crate::lint::support::texts::findings;

rule! {
    /// A translation of a line with no text in it. Only a missing key falls back to English, so players read nothing.
    ///
    /// ```json data/mypack/dialogue_line/hello.json
    /// { "schema": "townstead:dialogue_line/v1", "pool": "greeting", "lines": { "hail": "Hail!" } }
    /// ```
    ///
    /// ```json data/mypack/lang/de_de.json
    /// { "dialogue.townstead.common.greeting.hail": "" }
    /// ```
    ///
    /// Translate it, or delete the key.
    "blank-translation", Warning, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    findings(context, TextProblemKind::Blank, |text| text.trim().is_empty())
}
