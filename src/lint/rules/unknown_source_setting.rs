use serde_json::Value;

use crate::format::family::SubjectFile;
use crate::format::{DEFAULT_NAMESPACE, Document, SETTINGS_BY_SOURCE, qualify};
use crate::lint::prelude::*;

rule! {
    /// A subject's source does not read this setting. The game does not check names inside `source`, so it uses the
    /// default value without a warning. The rule also finds a `symmetric` that does not name two slots of an event.
    ///
    /// ```json data/mypack/conversation_subject/feast.json
    /// {
    ///   "schema": "townstead:conversation_subject/v1",
    ///   "source": { "type": "townstead:chronicle_account", "max_age": 3, "events": {} }
    /// }
    /// ```
    ///
    /// Correct the name (here `max_age_days`). If the name is not close to a known setting, you get only a note.
    "unknown-source-setting", Warning, check
}

fn names(settings: &'static Value) -> Vec<&'static str> {
    settings.as_object().into_iter().flat_map(|it| it.keys()).map(String::as_str).collect()
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let own = context.catalog.documents.subjects.iter().filter(|it| context.is_own(&it.origin));
    own.flat_map(|it| of_subject(context, it)).collect()
}

fn of_subject(context: &Context, file: &Document<SubjectFile>) -> Vec<Diagnostic> {
    let (source, origin) = (&file.value.source, file.origin.key("source"));
    let id = qualify(&source.r#type, DEFAULT_NAMESPACE);
    let Some(settings) = SETTINGS_BY_SOURCE.get(short_id(&id)) else { return Vec::new() };
    let (known, of_event) = (&names(settings), &names(&settings["events"]["additionalProperties"]["properties"]));
    let events = source.settings.get("events").and_then(|it| it.as_object()).filter(|_| known.contains(&"events"));
    let mut keys: Vec<_> = NameRef::keys(&origin, source.settings.keys()).into_iter().map(|key| (key, known)).collect();
    for (id, event) in events.into_iter().flatten() {
        let written =
            NameRef::keys(&origin.key("events").key(id), event.as_object().into_iter().flat_map(|it| it.keys()));
        keys.extend(written.into_iter().map(|key| (key, of_event)));
    }
    let findings = keys.into_iter().filter(|(key, known)| !known.contains(&key.text)).map(|(key, known)| {
        let found =
            key.finding(context, format!("\"{}\" does nothing, because this source has no such setting.", key.text));
        match nearest(key.text, known.iter().copied()) {
            Some(meant) => found.help(suggestion(key.text, meant)),
            None if known.is_empty() => found.help("Remove it. This source has no settings.").severity(Severity::Note),
            None => found.help(format!("Remove it, or use {}.", list(known, "or"))).severity(Severity::Note),
        }
    });
    let has_both = |slots: &[String], event: &Value| {
        slots.len() >= 2 && slots[..2].iter().all(|slot| event["roles"].get(slot).is_some())
    };
    let symmetric = file.value.symmetric.as_deref().filter(|slots| !slots.is_empty());
    let unswapped = symmetric.filter(|slots| !events.into_iter().flatten().any(|(_, event)| has_both(slots, event)));
    let unswapped = unswapped.map(|_| {
        let why = "\"symmetric\" does nothing, because no event has its first two slots.";
        let help = "Name two slots that one of the source's \"events\" has under \"roles\".";
        context.finding(&file.origin.key("symmetric"), why).help(help)
    });
    let further = symmetric.filter(|slots| slots.len() > 2 && unswapped.is_none()).map(|slots| {
        let why = format!("The game swaps only {} and {}. It ignores the other names here.", slots[0], slots[1]);
        let found = context.finding(&file.origin.key("symmetric").item(2), why);
        found.help("Keep only the first two names.").severity(Severity::Note)
    });
    findings.chain(unswapped).chain(further).collect()
}
