use crate::format::LoadErrorKind;
use crate::lint::prelude::*;

rule! {
    /// One key twice in the same object. The game keeps the last value and says nothing, so a line or a field is lost.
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
        let found = Diagnostic::new(
            load_error.place.clone(),
            format!("\"{key}\" stands here twice, and the game keeps only the last"),
        );
        Some(
            found
                .label("this one wins")
                .related(earlier.clone(), "this one is lost")
                .help("rename one of them, or delete it"),
        )
    });
    findings.collect()
}
