use crate::catalog::Context as Meeting;
use crate::lint::prelude::*;

rule! {
    /// Two encounters for one context. Only one is used, and which one changes from one launch of the game to the next.
    /// townstead uses the first by id.
    ///
    /// ```json data/village/conversation_encounter/street.json
    /// {
    ///   "schema": "townstead:conversation_encounter/v1",
    ///   "context": "idle",
    ///   "opening": [{ "sequence": ["greet"] }],
    ///   "closing": [{ "sequence": ["close"] }]
    /// }
    /// ```
    ///
    /// To change the mod's encounter, save yours at the same path as its file, which replaces it.
    "second-encounter", Warning, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let mut findings = Vec::new();
    for (meeting, word) in [(Meeting::Idle, "idle"), (Meeting::Hangout, "hangout")] {
        let mut rivals: Vec<_> = context.catalog.encounters.iter().filter(|it| it.context == meeting).collect();
        rivals.sort_by_key(|it| context.is_own(&it.origin));
        let Some((first, others)) = rivals.split_first() else { continue };
        findings.extend(others.iter().map(|second| {
            let message = format!(
                "{} is also the {word} encounter, and which one the game uses changes with each launch",
                first.id
            );
            Diagnostic::new(context.at(&second.origin.key("context")), message)
                .related(context.at(&first.origin.key("context")), "the other one")
                .help(format!("to replace it, save this file as {}", context.sources.file(first.origin.file).path))
        }));
    }
    findings
}
