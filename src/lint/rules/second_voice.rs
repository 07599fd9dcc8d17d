use rustc_hash::FxHashMap;

use crate::lint::prelude::*;

rule! {
    /// Two voices list the same culture. The culture gets only one of them, and the game may pick another each time it
    /// starts. townstead uses the one whose id comes first.
    ///
    /// ```json data/mypack/dialogue_voice/dale.json
    /// { "schema": "townstead:dialogue_voice/v1", "cultures": ["mypack:plain"] }
    /// ```
    ///
    /// ```json data/mypack/dialogue_voice/hill.json
    /// { "schema": "townstead:dialogue_voice/v1", "cultures": ["mypack:plain"] }
    /// ```
    ///
    /// List the culture in only one voice. Name the other voice under its `extends`.
    "second-voice", Warning, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let (mut claims, mut findings) = (FxHashMap::default(), Vec::new());
    for voice in &context.catalog.documents.voices {
        for entry in all_names(context, NameKind::Culture).filter(|it| it.origin.file == voice.origin.file) {
            let (first, first_entry) = claims.entry(entry.text).or_insert_with(|| (&voice.id, entry.clone()));
            if **first == voice.id || !entry.text.contains(':') {
                continue;
            }
            let (own, other) =
                if context.is_own(&entry.origin) { (&entry, &*first_entry) } else { (&*first_entry, &entry) };
            let why =
                format!("Both {first} and {} list {}, and the game picks one at each start.", voice.id, entry.text);
            let found = own.finding(context, why).outcome("Villagers may get the wrong voice.");
            let found = found.related(other.place(context), "the other voice");
            findings.push(found.help("List the culture in only one voice. Name the other under its \"extends\"."));
        }
    }
    findings
}
