use crate::catalog::Duplicate;
use crate::lint::prelude::*;

rule! {
    /// Two lines have the same id in the same pool and voice, so players hear only one. Both get the same translation
    /// key, and the game keeps the one that it loads first. The pool's namespace is not part of the key.
    ///
    /// ```json data/mypack/dialogue_line/hello.json
    /// {
    ///   "schema": "townstead:dialogue_line/v1",
    ///   "pool": "greeting",
    ///   "lines": { "hail": "Hail!" },
    ///   "groups": [{ "stages": "child", "lines": { "hail": "Hiya!" } }]
    /// }
    /// ```
    ///
    /// Give one of them another id.
    "duplicate-line-id", Error, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let findings = context.catalog.duplicates.iter().map(|Duplicate { dropped, kept: kept_id }| {
        let (kept, id) = (&context.catalog.parts[*kept_id], dropped.line_id());
        let found = if context.sources.is_base(dropped.file) {
            let message =
                format!("The game drops one of the mod's lines, because this line has the same id, \"{id}\".");
            Diagnostic::new(context.at_text(kept), message).related(context.at_text(dropped), "the mod's line")
        } else {
            let message = format!("The game drops this line, because an earlier line also has the id \"{id}\".");
            Diagnostic::new(context.at_text(dropped), message).related(context.at_text(kept), "the line that is kept")
        };
        found.help(format!("Give this line another id. Both now have the key {}.", kept.key)).about([*kept_id])
    });
    findings.collect()
}
