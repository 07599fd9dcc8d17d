use crate::format::LoadErrorKind;
use crate::lint::prelude::*;
use crate::lint::support::load_errors::finding;

rule! {
    /// The game refuses a value, a line id or a `mods` gate, and ignores the whole file. If the value is in a pool
    /// file, the game ignores every line file that inherits it. A bad key under `moves` or `pairs`, or an object among
    /// a tag's `values`, crashes the game.
    ///
    /// ```json data/mypack/dialogue_line/sky.json
    /// { "schema": "townstead:dialogue_line/v1", "pool": "weather_remark", "stance": "good", "lines": { "a": "Ah!" } }
    /// ```
    ///
    /// The finding says what the value can be. Here, write `"stance": "+"`.
    "invalid-value", Error, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let findings = context.load_errors().filter_map(|load_error| match &load_error.problem {
        LoadErrorKind::BadValue { field, expected, options } => {
            let text = &context.sources.file(load_error.place.file).text[load_error.place.span.clone()];
            let near = did_you_mean(text.trim_matches(['"', '\'']), options.iter().map(String::as_str));
            let what = field.as_deref().map_or("the file".to_owned(), quoted);
            let found = finding(load_error, &format!("There is a mistake in {what}."));
            Some(found.maybe_help(near.filter(|_| options.len() > 1)).help(format!("It must be {expected}.")))
        }
        LoadErrorKind::MalformedMods => Some(finding(load_error, "The game cannot understand \"mods\".").help(
            "Write a mod's id, a list of ids, or an object with all, any, not, mod, namespace, minecraft or block.",
        )),
        _ => None,
    });
    findings.collect()
}
