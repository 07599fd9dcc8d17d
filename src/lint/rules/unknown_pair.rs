use crate::format::{DEFAULT_NAMESPACE, qualify};
use crate::lint::prelude::*;
use crate::lint::support::namespaces::map_key_hint;

rule! {
    /// `opens` or `responds` names a pair that no file defines. The game logs an error and treats the pair as required.
    /// The listener must then reply, and may have nothing to say.
    ///
    /// ```json data/mypack/dialogue_line/grumble.json
    /// {
    ///   "schema": "townstead:dialogue_line/v1",
    ///   "pool": "weather_remark",
    ///   "lines": { "foul": { "text": "Foul sky.", "opens": "complain" } }
    /// }
    /// ```
    ///
    /// Correct the name (here `complaint`), or define the pair under `conversation_pair/`. A name without a namespace
    /// means `townstead:`, so write your own pairs in full.
    "unknown-pair", Error, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let (catalog, pairs) = (&context.catalog, &context.catalog.documents.pairs);
    let findings = own_names(context, NameKind::Pair).filter_map(|name_ref| {
        let id = qualify(name_ref.text, DEFAULT_NAMESPACE);
        let pair = catalog.pairs.find(&id);
        if pair.is_some_and(|pair| catalog.pairs[pair].origin.is_some())
            || context.may_be_unloaded(&[Family::Pair], &id)
        {
            return None;
        }
        let follows = |cause: &Cause| matches!(cause, Cause::NeverOpened(it) if Some(*it) == pair);
        let found = name_ref.dead_part_finding(context, format!("There is no pair called {id}."), follows);
        let found = found.outcome("Players may hear no reply.");
        let known = pairs.iter().map(|pair| pair.id.as_str());
        let found = name_ref.suggest(found, known, |_| "Define it in a file under conversation_pair/.".to_owned());
        Some(found.maybe_help(map_key_hint(pairs, &id)))
    });
    findings.collect()
}
