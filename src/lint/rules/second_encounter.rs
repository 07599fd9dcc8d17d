use crate::catalog::Context as Meeting;
use crate::lint::prelude::*;

rule! {
    /// There are two encounters for the same `context`. The game uses only one, and may pick another each time it
    /// starts. townstead uses the one whose id comes first.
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
    /// To change the mod's encounter, save yours with the same path as the mod's file. Yours then replaces it.
    "second-encounter", Warning, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let mut findings = Vec::new();
    for (meeting, word) in [(Meeting::Idle, "idle"), (Meeting::Hangout, "hangout")] {
        let mut rivals: Vec<_> = context.catalog.encounters.iter().filter(|it| it.context == meeting).collect();
        rivals.sort_by_key(|it| context.is_own(&it.origin));
        let Some((first, others)) = rivals.split_first() else { continue };
        findings.extend(others.iter().map(|second| {
            let why = format!("The encounter {} is also for \"{word}\". The game picks one at each start.", first.id);
            let found = context.finding(&second.origin.key("context"), why).outcome("This encounter may not be used.");
            let help = format!("To replace it, save this file as {}.", context.sources.file(first.origin.file).path);
            found.related(context.at(&first.origin.key("context")), "the other one").help(help)
        }));
    }
    findings
}
