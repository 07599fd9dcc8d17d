use crate::lint::prelude::*;

rule! {
    /// The game has no relationship with this name. Under `relationship`, the condition is then never true. Under
    /// `relationship_weights`, the weight does nothing. You cannot use `!` with relationships.
    ///
    /// ```json data/mypack/dialogue_line/hello.json
    /// {
    ///   "schema": "townstead:dialogue_line/v1",
    ///   "pool": "greeting",
    ///   "lines": { "dear": { "text": "There you are!", "relationship": "friends" } }
    /// }
    /// ```
    ///
    /// Correct the name (here `friend`). If it comes from a pack or mod that you are not checking, list it under
    /// `[vocabulary]` in `townstead.toml`.
    "unknown-relationship", Warning, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let known: rustc_hash::FxHashSet<_> =
        context.catalog.relationship_tags.iter().map(|&tag| context.name(tag)).collect();
    let findings = own_names(context, NameKind::Relationship).filter_map(|name_ref| {
        let tag = if name_ref.is_key { name_ref.text.to_lowercase() } else { name_ref.text.to_owned() };
        let is_known = known.contains(&*tag) || name_ref.is_key && tag == "default";
        if is_known || context.may_be_unloaded(&[Family::Descriptor], &tag) {
            return None;
        }
        let why = |so: &str| format!("The game has no relationship called \"{tag}\", so this {so}.");
        let follows = |cause: &Cause| matches!(cause, Cause::Impossible(Impossibility::Tag(_)));
        let found = match name_ref.is_key {
            true => name_ref.finding(context, why("weight does nothing")),
            false => name_ref.dead_part_finding(context, why("condition is never true"), follows),
        };
        Some(match &*tag {
            "wife" | "husband" | "spouse" | "married" => found.help("For a married couple, write \"partner\"."),
            _ if tag.starts_with('!') => {
                found.help("You cannot use ! here. Use a small \"relationship_weights\" entry.")
            }
            _ => name_ref.suggest(found, known.iter().copied(), choices),
        })
    });
    findings.collect()
}
