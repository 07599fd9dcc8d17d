use crate::format::LoadErrorKind;
use crate::lint::prelude::*;

rule! {
    /// The same key is written twice inside one pair of braces. The game keeps only the last value, without a warning,
    /// so a line or a field is lost.
    ///
    /// ```json data/mypack/dialogue_line/hello.json
    /// { "schema": "townstead:dialogue_line/v1", "pool": "greeting", "lines": { "hail": "Hail!", "hail": "Well met!" } }
    /// ```
    ///
    /// Rename one of the two, or delete it.
    "repeated-key", Warning, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let findings = context.load_errors().filter_map(|load_error| {
        let LoadErrorKind::RepeatedKey { key, earlier } = &load_error.problem else { return None };
        let message = format!("The key \"{key}\" is written twice, and the game keeps only the last one.");
        let found = Diagnostic::new(load_error.place.clone(), message).label("this one is kept");
        Some(found.related(earlier.clone(), "this one is lost").help("Rename one of them, or delete it."))
    });
    findings.collect()
}
