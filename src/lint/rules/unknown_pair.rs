use crate::format::{DEFAULT_NAMESPACE, qualify};
use crate::lint::prelude::*;
use crate::lint::support::namespaces::map_key_hint;

rule! {
    /// A pair under `opens` or `responds` that no file defines. The game logs it and treats the pair as required, so
    /// the listener owes a reply that may not exist.
    ///
    /// ```json data/mypack/dialogue_line/grumble.json
    /// {
    ///   "schema": "townstead:dialogue_line/v1",
    ///   "pool": "weather_remark",
    ///   "lines": { "foul": { "text": "Foul sky.", "opens": "complain" } }
    /// }
    /// ```
    ///
    /// Correct the name (here `complaint`), or define the pair under `conversation_pair/`. A bare name means
    /// `townstead:`, so your own pairs need their namespace.
    "unknown-pair", Error, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let (catalog, pairs) = (&context.catalog, &context.catalog.documents.pairs);
    let name_refs = part_scopes(context, &|fields| fields.opens.is_some() || fields.responds.is_some()).flat_map(
        |(scope, fields)| {
            let opens = fields.opens.as_deref().map(|pair| scope.name_ref(scope.origin.key("opens"), pair));
            scope.listed("responds", &fields.responds).into_iter().chain(opens)
        },
    );
    let findings = name_refs.filter_map(|name_ref| {
        let id = qualify(name_ref.text, DEFAULT_NAMESPACE);
        let pair = catalog.pairs.find(&id);
        if pair.is_some_and(|pair| catalog.pairs[pair].origin.is_some())
            || context.may_be_unloaded(&[Family::Pair], &id)
        {
            return None;
        }
        let follows = |cause: &Cause| matches!(cause, Cause::NeverOpened(it) if Some(*it) == pair);
        let found = name_ref.dead_part_finding(context, format!("there is no pair {id}"), follows);
        let known = pairs.iter().map(|pair| pair.id.as_str());
        let found = name_ref.suggest(found, known, |_| "define it in a file under conversation_pair/".to_owned());
        Some(found.maybe_help(map_key_hint(pairs, &id)))
    });
    findings.collect()
}
