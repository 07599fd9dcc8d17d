use crate::lint::TextProblemKind;
use crate::lint::prelude::*;
use crate::lint::support::texts::findings;

rule! {
    /// A translation is blank, so players read nothing. The game shows the English only when the key is missing. The
    /// rule also finds a set piece whose English is blank.
    ///
    /// ```json data/mypack/dialogue_line/hello.json
    /// { "schema": "townstead:dialogue_line/v1", "pool": "greeting", "lines": { "hail": "Hail!" } }
    /// ```
    ///
    /// ```json data/mypack/lang/de_de.json
    /// { "dialogue.townstead.common.greeting.hail": "" }
    /// ```
    ///
    /// Translate the line, or delete the key.
    "blank-translation", Warning, |context| findings(context, TextProblemKind::Blank, |text| text.trim().is_empty())
}
