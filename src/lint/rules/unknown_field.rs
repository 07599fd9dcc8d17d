use crate::format::LoadErrorKind;
use crate::lint::prelude::*;
use crate::lint::support::load_errors::finding;

rule! {
    /// A file has a field that the game does not know, so the game ignores the whole file. This happens even for
    /// `$schema` and `_comment`.
    ///
    /// ```json data/mypack/dialogue_line/hello.json
    /// { "schema": "townstead:dialogue_line/v1", "pool": "greeting", "stage": "child", "lines": { "hi": "Hi hi!" } }
    /// ```
    ///
    /// Correct the name (here `stages`), or remove the field.
    "unknown-field", Error, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let findings = context.load_errors().filter_map(|load_error| {
        let LoadErrorKind::UnknownField { name, known } = &load_error.problem else { return None };
        let help = match name.trim_start_matches(['_', '$', '/']) {
            "schema" if name != "schema" => {
                "Remove it. `townstead init` sets up your editor to find the schema without it.".into()
            }
            "comment" | "comments" | "" => "Remove it. You can write a // comment, except in a topic.".into(),
            "time" | "weather" | "mood" if known.iter().any(|field| field == "context") => {
                r#"Put conditions under "context", as in "context": ["time:night", "weather:rain"]."#.into()
            }
            _ => did_you_mean(name, known.iter().map(String::as_str))
                .unwrap_or_else(|| format!("Remove it, or use one of these fields: {}.", known.join(", ")).into()),
        };
        Some(
            finding(load_error, &format!("There is no field called \"{name}\" here."))
                .label("unknown field")
                .help(help),
        )
    });
    findings.collect()
}
