use crate::lint::TextProblemKind;
use crate::lint::prelude::*;
use crate::lint::support::texts::findings;

rule! {
    /// Braces that are no placeholder, in a line or a translation. Players see them as typed. Slot names are in lower
    /// case with no spaces, every brace needs its partner, and a selector cannot hold another placeholder.
    ///
    /// ```json data/mypack/dialogue_line/hello.json
    /// { "schema": "townstead:dialogue_line/v1", "pool": "greeting", "lines": { "hail": "Hail, {Other}!" } }
    /// ```
    ///
    /// Write `{other}`. The game gives a part its capital first letter by itself.
    "stray-braces", Error, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    findings(context, TextProblemKind::Braces, |text| text.contains(['{', '}', '｛', '｝']))
}
