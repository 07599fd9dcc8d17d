use crate::lint::TextProblemKind;
use crate::lint::prelude::*;
use crate::lint::support::texts::findings;

rule! {
    /// The text of a set piece has a placeholder, a selector or a mark such as `%1$s`. The game fills in nothing in a
    /// set piece, in any language, so players see these as you typed them.
    ///
    /// ```json data/mypack/conversation/toast.json
    /// {
    ///   "schema": "townstead:conversation/v1",
    ///   "turns": { "open": { "speaker": "initiator", "move": "townstead:say", "lines": ["dialogue.mypack.toast"] } }
    /// }
    /// ```
    ///
    /// ```json data/mypack/lang/en_us.json
    /// { "dialogue.mypack.toast": "To your health, {other}!" }
    /// ```
    ///
    /// Write the line without it, such as `To your health, friend!`. Only a line in a pool can say a name.
    "placeholder-in-set-piece", Warning, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    findings(context, TextProblemKind::Unfilled, |text| text.contains(['{', '}', '｛', '｝', '%']))
}
