use crate::lint::prelude::*;

rule! {
    /// An article in front of a slot that brings its own, or that needs one to be chosen for it. `{biome}` reads "the
    /// dark forest" and `{a_mob}` "a zombie" or "an enderman".
    ///
    /// ```json data/mypack/dialogue_line/land.json
    /// { "schema": "townstead:dialogue_line/v1", "pool": "biome_remark", "lines": { "fond": "I am fond of the {biome}." } }
    /// ```
    ///
    /// Drop the article; in place of `a {mob}`, write `{a_mob}`.
    "doubled-article", Warning, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let texts = context.own_parts().filter_map(|(id, part)| Some((id, part, part.text.as_ref()?)));
    let findings = texts.flat_map(|(id, part, text)| {
        text.placeholders().iter().filter(|it| it.selector.is_none()).filter_map(move |placeholder| {
            let before = text.source()[..placeholder.range.start].strip_suffix(' ')?;
            let article = before.rsplit([' ', '"', '(']).next()?;
            let (example, help) = match (article.to_lowercase().as_str(), placeholder.slot.as_str()) {
                ("a" | "an" | "the" | "this", "biome") => ("the plains", "{biome} begins with \"the\" already"),
                ("a" | "an" | "the", "a_mob") => ("a zombie", "write {a_mob} alone, or \"the {mob}\""),
                ("a", "mob") => ("enderman", "write {a_mob}, which picks the article"),
                ("an", "mob") => ("zombie", "write {a_mob}, which picks the article"),
                _ => return None,
            };
            let typed = &text.source()[before.len() - article.len()..placeholder.range.end];
            let place = context.sources.place_within(&context.catalog.text_origin(part), typed);
            Some(Diagnostic::new(place, format!("players may read \"{article} {example}\"")).help(help).about([id]))
        })
    });
    findings.collect()
}
