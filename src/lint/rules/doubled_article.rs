use crate::lint::prelude::*;

rule! {
    /// A line has "a" or "the" before a placeholder that brings its own. Players read "the the dark forest" or "a
    /// enderman". `{biome}` starts with "the", and `{a_mob}` starts with "a" or "an".
    ///
    /// ```json data/mypack/dialogue_line/land.json
    /// { "schema": "townstead:dialogue_line/v1", "pool": "biome_remark", "lines": { "fond": "I am fond of the {biome}." } }
    /// ```
    ///
    /// Remove the article. In place of `a {mob}`, write `{a_mob}`.
    "doubled-article", Warning, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let texts = context.own_parts().filter_map(|(id, part)| Some((id, part, part.text.as_ref()?)));
    let findings = texts.flat_map(|(id, part, text)| {
        text.placeholders().iter().filter(|it| it.selector.is_none()).filter_map(move |placeholder| {
            let before = text.source()[..placeholder.range.start].strip_suffix(' ')?;
            let article = before.rsplit([' ', '"', '(']).next()?;
            let (example, help) = match (article.to_lowercase().as_str(), placeholder.slot.as_str()) {
                ("a" | "an" | "the" | "this", "biome") => {
                    ("the plains", "Remove the article. {biome} already starts with \"the\".")
                }
                ("a" | "an" | "the", "a_mob") => ("a zombie", "Write {a_mob} alone, or write \"the {mob}\"."),
                ("a", "mob") => ("enderman", "Write {a_mob}. It chooses \"a\" or \"an\" for you."),
                ("an", "mob") => ("zombie", "Write {a_mob}. It chooses \"a\" or \"an\" for you."),
                _ => return None,
            };
            let typed = &text.source()[before.len() - article.len()..placeholder.range.end];
            let place = context.sources.place_within(&context.catalog.text_origin(part), typed);
            Some(Diagnostic::new(place, format!("Players may read \"{article} {example}\".")).help(help).about([id]))
        })
    });
    findings.collect()
}
