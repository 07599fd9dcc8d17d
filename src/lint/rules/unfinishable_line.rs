use crate::lint::prelude::*;

rule! {
    /// A part that fits its own slot, but only in cases for which a later slot of the frame has nothing. The game then
    /// throws the whole line away. A pool's empty part inherits the pool's conditions, so it may not fit either.
    ///
    /// ```json data/mypack/dialogue_line/cured.json
    /// {
    ///   "schema": "townstead:dialogue_line/v1",
    ///   "pool": "infection_news_claim",
    ///   "lines": { "well": { "text": "I am well again!", "variant": "cured", "persp": { "who": "me" } } }
    /// }
    /// ```
    ///
    /// Add a line, or an `empty`, to the later pool for the same case.
    "unfinishable-line", Warning, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let findings = groups(context).filter_map(|(group, part)| {
        let Cause::Unfinishable { later, .. } = group.cause else { return None };
        let later = later.name(&context.catalog);
        let because = format!("the next part must come from {}, which then has nothing that fits", short_id(&later));
        let persp = part
            .traits
            .persp
            .first()
            .map(|(slot, it)| format!(" (\"{}\" as \"{}\")", context.name(slot.name), it.word()));
        let help =
            format!("give {} a line or an \"empty\" for the same case{}", short_id(&later), persp.unwrap_or_default());
        Some(context.dead_part_finding(group, context.at_text(part), &because).help(help))
    });
    findings.collect()
}
