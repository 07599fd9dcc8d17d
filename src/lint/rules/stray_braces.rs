use crate::lint::TextProblemKind;
use crate::lint::prelude::*;
use crate::lint::support::texts::findings;

rule! {
    /// A line or a translation has braces that are not a placeholder. Players see them as you typed them. A slot's name
    /// must be in lower case with no spaces, and every `{` needs its `}`. A selector cannot have another placeholder
    /// inside it.
    ///
    /// ```json data/mypack/dialogue_line/hello.json
    /// { "schema": "townstead:dialogue_line/v1", "pool": "greeting", "lines": { "hail": "Hail, {Other}!" } }
    /// ```
    ///
    /// Write `{other}`. If it starts the text, the game adds the capital letter for you.
    "stray-braces", Error, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    findings(context, TextProblemKind::Braces, |text| text.contains(['{', '}', '｛', '｝']))
}
