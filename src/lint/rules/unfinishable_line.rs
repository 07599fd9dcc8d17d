use crate::lint::prelude::*;

rule! {
    /// A part fits its own slot, but then nothing fits a later slot of the frame. The game throws the whole line away.
    /// Even a pool's `empty` part may not fit, because it inherits the pool's conditions.
    ///
    /// ```json data/mypack/dialogue_line/cured.json
    /// {
    ///   "schema": "townstead:dialogue_line/v1",
    ///   "pool": "infection_news_claim",
    ///   "lines": { "well": { "text": "I am well again!", "variant": "cured", "persp": { "who": "me" } } }
    /// }
    /// ```
    ///
    /// Add a line or an `empty` for the same case to the later pool.
    "unfinishable-line", Warning, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let findings = groups(context).filter_map(|(group, part)| {
        let Cause::Unfinishable { later, .. } = group.cause else { return None };
        let later = short_id(&later.name(&context.catalog)).to_owned();
        let why = format!("The frame's next part must come from {later}, and nothing there fits the same case.");
        let persp = part.traits.persp.first();
        let persp = persp.map(|(slot, it)| format!(", where \"{}\" is \"{}\"", context.name(slot.name), it.word()));
        let help = format!("Give {later} a line or an \"empty\" for this case{}.", persp.unwrap_or_default());
        Some(context.dead_part_finding(group, context.at_text(part), &why).help(help))
    });
    findings.collect()
}
