use rustc_hash::FxHashMap;

use crate::lint::prelude::*;

rule! {
    /// Two voices that list the same culture. The culture gets only one, and which one changes from one launch of the
    /// game to the next. townstead uses the first by id.
    ///
    /// ```json data/mypack/dialogue_voice/dale.json
    /// { "schema": "townstead:dialogue_voice/v1", "cultures": ["mypack:plain"] }
    /// ```
    ///
    /// ```json data/mypack/dialogue_voice/hill.json
    /// { "schema": "townstead:dialogue_voice/v1", "cultures": ["mypack:plain"] }
    /// ```
    ///
    /// List the culture in one voice, and name the other under its `extends`.
    "second-voice", Warning, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let (mut claims, mut findings) = (FxHashMap::default(), Vec::new());
    for voice in &context.catalog.documents.voices {
        for entry in NameRef::items(&voice.origin.key("cultures"), &voice.value.cultures) {
            let (first, first_entry) = claims.entry(entry.text).or_insert_with(|| (&voice.id, entry.clone()));
            if **first == voice.id || !entry.text.contains(':') {
                continue;
            }
            let (own, other) =
                if context.is_own(&entry.origin) { (&entry, &*first_entry) } else { (&*first_entry, &entry) };
            let message = format!(
                "{first} and {} both list {}, and which one it gets changes with each launch",
                voice.id, entry.text
            );
            let found = own.finding(context, message).related(other.place(context), "the other voice");
            findings.push(found.help("list the culture in one voice, and name the other under its \"extends\""));
        }
    }
    findings
}
