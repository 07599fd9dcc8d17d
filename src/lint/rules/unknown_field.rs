use crate::format::LoadErrorKind;
use crate::lint::prelude::*;
use crate::lint::support::load_errors::finding;

rule! {
    /// A field that the game does not know. One is enough for it to reject the whole file, even `$schema` or
    /// `_comment`.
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
                "remove it; `townstead init` sets the editor up to find the schema by the file's path".to_owned()
            }
            "comment" | "comments" | "" => "remove it; outside topics, a // comment does no harm".to_owned(),
            _ => did_you_mean(name, known.iter().map(String::as_str))
                .unwrap_or_else(|| format!("the fields here are {}", known.join(", "))),
        };
        Some(finding(load_error, &format!("there is no field \"{name}\" here")).label("unknown field").help(help))
    });
    findings.collect()
}
