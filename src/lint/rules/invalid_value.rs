use crate::format::LoadErrorKind;
use crate::lint::prelude::*;
use crate::lint::support::load_errors::finding;

rule! {
    /// A value, line id or `mods` gate that the game refuses. It then rejects the file; for a bad value in a pool
    /// file, every line file that inherits it. A bad key in a `moves` or `pairs` map, or an object among a tag's
    /// `values`, crashes the game instead.
    ///
    /// ```json data/mypack/dialogue_line/sky.json
    /// { "schema": "townstead:dialogue_line/v1", "pool": "weather_remark", "stance": "good", "lines": { "a": "Ah!" } }
    /// ```
    ///
    /// The finding says what the value may be.
    "invalid-value", Error, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let findings = context.load_errors().filter_map(|load_error| match &load_error.problem {
        LoadErrorKind::BadValue { field, expected, options } => {
            let written = context.sources.file(load_error.place.file).text[load_error.place.span.clone()]
                .trim_matches(['"', '\'']);
            let what = if field == "the file" { field.clone() } else { format!("\"{field}\"") };
            let help = did_you_mean(written, options.iter().map(String::as_str)).filter(|_| options.len() > 1);
            Some(finding(load_error, &format!("{what} must be {expected}")).maybe_help(help))
        }
        LoadErrorKind::MalformedMods => Some(finding(load_error, "its \"mods\" cannot be understood").help(
            "write a mod's id, a list of ids, or an object with all, any, not, mod, namespace, minecraft or block",
        )),
        _ => None,
    });
    findings.collect()
}
