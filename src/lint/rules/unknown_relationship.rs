use crate::lint::prelude::*;

rule! {
    /// A tag under `relationship` or `relationship_weights` that nobody holds. The first shuts the gate for good, and
    /// the second does nothing. There is no `!` for tags.
    ///
    /// ```json data/mypack/dialogue_line/hello.json
    /// {
    ///   "schema": "townstead:dialogue_line/v1",
    ///   "pool": "greeting",
    ///   "lines": { "dear": { "text": "There you are!", "relationship": "friends" } }
    /// }
    /// ```
    ///
    /// Correct the tag (here `friend`). If it comes from a pack or mod that is not here, list it under `[vocabulary]`
    /// in `townstead.toml`.
    "unknown-relationship", Warning, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let known: rustc_hash::FxHashSet<_> =
        context.catalog.relationship_tags.iter().map(|&tag| context.name(tag)).collect();
    let field_scopes = gate_holders(context, &|fields| {
        fields.gate.relationship.is_some() || fields.gate.relationship_weights.is_some()
    });
    let name_refs = field_scopes.iter().flat_map(|it| {
        [
            it.listed("relationship", &it.gate.relationship),
            it.keys("relationship_weights", &it.gate.relationship_weights),
        ]
        .concat()
    });
    let findings = name_refs.filter_map(|name_ref| {
        let tag = if name_ref.is_key { name_ref.text.to_lowercase() } else { name_ref.text.to_owned() };
        if known.contains(&*tag)
            || name_ref.is_key && tag == "default"
            || context.may_be_unloaded(&[Family::Descriptor], &tag)
        {
            return None;
        }
        let message = format!("nobody holds the relationship tag \"{tag}\"");
        let found = match name_ref.is_key {
            true => name_ref.finding(context, format!("this weight does nothing: {message}")),
            false => name_ref.dead_part_finding(context, format!("this gate never opens: {message}"), |cause| {
                matches!(cause, Cause::Impossible(Impossibility::Tag(_)))
            }),
        };
        Some(match tag.starts_with('!') {
            true => {
                found.help("there is no ! for tags; give the tag a small weight under \"relationship_weights\" instead")
            }
            false => name_ref.suggest(found, known.iter().copied(), choices),
        })
    });
    findings.collect()
}
