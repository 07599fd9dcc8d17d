use crate::format::id_namespace;
use crate::lint::prelude::*;
use crate::lint::support::namespaces::lacks_voice;

rule! {
    /// An entry of a voice's `cultures` with no namespace. Entries are compared exactly with a culture's full id, so it
    /// matches nobody.
    ///
    /// ```json data/mypack/dialogue_voice/plain.json
    /// { "schema": "townstead:dialogue_voice/v1", "cultures": ["plain"] }
    /// ```
    ///
    /// Write the full id (here `mypack:plain`).
    "bare-culture", Error, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let (documents, mut findings) = (&context.catalog.documents, Vec::new());
    for voice in &documents.voices {
        let entries = NameRef::items(&voice.origin.key("cultures"), &voice.value.cultures);
        for entry in entries.iter().filter(|it| !it.text.contains(':')) {
            let found = entry
                .finding(context, format!("\"{}\" matches no culture: an id here needs its namespace", entry.text));
            let found = found.explains_dead(dead_of(context, |cause| lacks_voice(context, cause, &voice.id)));
            findings.push(entry.suggest(found, documents.cultures.iter().map(|it| it.id.as_str()), |_| {
                format!("did you mean \"{}:{}\"?", id_namespace(&voice.id), entry.text)
            }));
        }
    }
    findings
}
