use crate::lint::TextProblemKind;
use crate::lint::prelude::*;
use crate::lint::support::texts::findings;

rule! {
    /// A line or a translation has `%s` or `%1$s` in it. Minecraft's own texts use these marks, but dialogue does not,
    /// so players see them as you typed them.
    ///
    /// ```json data/mypack/dialogue_line/hello.json
    /// { "schema": "townstead:dialogue_line/v1", "pool": "greeting", "lines": { "hail": "Hail, %s!" } }
    /// ```
    ///
    /// Write a slot's name in braces, such as `{other}`.
    "percent-placeholder", Warning, |context| findings(context, TextProblemKind::Percent, |text| text.contains('%'))
}
