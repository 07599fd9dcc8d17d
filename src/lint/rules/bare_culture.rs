use crate::format::id_namespace;
use crate::lint::prelude::*;
use crate::lint::support::namespaces::lacks_voice;

rule! {
    /// A voice lists a culture without its namespace. The game compares each entry of `cultures` with a culture's full
    /// id, so no villager gets the voice.
    ///
    /// ```json data/mypack/dialogue_voice/plain.json
    /// { "schema": "townstead:dialogue_voice/v1", "cultures": ["plain"] }
    /// ```
    ///
    /// Write the full id. Here that is `mypack:plain`.
    "bare-culture", Error, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let (documents, mut findings) = (&context.catalog.documents, Vec::new());
    for voice in &documents.voices {
        let entries = all_names(context, NameKind::Culture).filter(|it| it.origin.file == voice.origin.file);
        for entry in entries.filter(|it| !it.text.contains(':')) {
            let why =
                format!("No villager gets the voice {}. The culture \"{}\" needs its namespace.", voice.id, entry.text);
            let found = entry.finding(context, why);
            let found = found.explains_dead(dead_of(context, |cause| lacks_voice(context, cause, &voice.id)));
            findings.push(entry.suggest(found, documents.cultures.iter().map(|it| it.id.as_str()), |_| {
                suggestion(entry.text, &format!("{}:{}", id_namespace(&voice.id), entry.text))
            }));
        }
    }
    findings
}
