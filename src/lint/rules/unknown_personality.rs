use crate::engine::SpeakerCheck;
use crate::lint::prelude::*;
use crate::lint::support::personalities::bare_name;

rule! {
    /// No villager has this personality. The rule checks `personalities`, `personality_weights` and an encounter's
    /// `chattiness`. Under `personalities`, write each name in lower case, without a namespace. You cannot use `!`
    /// there.
    ///
    /// ```json data/mypack/dialogue_line/hello.json
    /// {
    ///   "schema": "townstead:dialogue_line/v1",
    ///   "pool": "greeting",
    ///   "lines": { "sigh": { "text": "Another day, then.", "personalities": "glomy" } }
    /// }
    /// ```
    ///
    /// Correct the name (here `gloomy`). If another mod adds it, list it under `[vocabulary]` in `townstead.toml`.
    "unknown-personality", Warning, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let known: Vec<_> = context.catalog.personalities.iter().map(|&name| context.name(name)).collect();
    let findings = own_names(context, NameKind::Personality).filter_map(|name_ref| {
        let name = bare_name(&name_ref);
        if known.contains(&&*name) || name_ref.is_key && name == "default" {
            return None;
        }
        let message = format!("The game has no personality called \"{}\", so it matches no villager.", name_ref.text);
        let found = match name_ref.is_key {
            true => name_ref.finding(context, message),
            false => name_ref.dead_part_finding(context, message, |cause| {
                matches!(cause, Cause::Impossible(Impossibility::Speaker(SpeakerCheck::Personalities(_))))
            }),
        };
        Some(match name.starts_with('!') {
            true => found.help("You cannot use ! here. List the personalities that may say it."),
            false => name_ref.suggest(found, known.iter().copied(), choices),
        })
    });
    findings.collect()
}
