use super::faults::finding;
use crate::format::Problem;
use crate::lint::rule::rule;
use crate::lint::words::did_you_mean;
use crate::lint::{Context, Diagnostic};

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
    let findings = context.faults().filter_map(|fault| match &fault.problem {
        Problem::BadValue { field, expected, options } => {
            let written =
                context.sources.file(fault.place.file).text[fault.place.span.clone()].trim_matches(['"', '\'']);
            let what = if field == "the file" { field.clone() } else { format!("\"{field}\"") };
            let help = did_you_mean(written, options.iter().map(String::as_str)).filter(|_| options.len() > 1);
            Some(finding(fault, &format!("{what} must be {expected}")).maybe_help(help))
        }
        Problem::MalformedMods => Some(finding(fault, "its \"mods\" cannot be understood").help(
            "write a mod's id, a list of ids, or an object with all, any, not, mod, namespace, minecraft or block",
        )),
        _ => None,
    });
    findings.collect()
}
