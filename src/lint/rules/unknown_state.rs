use rustc_hash::{FxHashMap, FxHashSet};

use crate::catalog::word;
use crate::engine::{Check, LineCheck};
use crate::lint::prelude::*;
use crate::lint::support::unmet_conditions::how_to_set;

rule! {
    /// A `state` condition tests a key that nothing sets, or a value that the key never has. The condition is then
    /// never true, or always true if it has a `!`. Values must match exactly, so write the full id of a question or a
    /// pair.
    ///
    /// ```json data/mypack/dialogue_line/bye.json
    /// {
    ///   "schema": "townstead:dialogue_line/v1",
    ///   "pool": "farewell",
    ///   "lines": { "glad": { "text": "That was lovely.", "state": { "mood": "happy" } } }
    /// }
    /// ```
    ///
    /// Correct it: `mood` can be `tense`, `warm` or `flat`. For a key of your own, add `sets` to an earlier line.
    "unknown-state", Warning, check
}

/// The values that the engine gives its own keys, whatever the packs say.
const FIXED: [(&str, &[&str]); 11] = [
    ("stance", &["+", "-", "0"]),
    ("thread", &[]),
    ("form", &["claim"]),
    ("pending", &[]),
    ("answered", &[]),
    ("expects", &[]),
    ("expects.required", &["true"]),
    ("mood", &["tense", "warm", "flat"]),
    ("venue", &["cafe", "tavern", "outdoors"]),
    ("assoc", &["true"]),
    ("is_initiator", &["true", "false"]),
];

/// Keys whose values cannot be listed here; another rule judges variants.
const OPEN: [&str; 3] = ["lines", "variant", "expects.by"];

fn check(context: &Context) -> Vec<Diagnostic> {
    let (values_of, mut findings) = (values_of(context), Vec::new());
    let may_be_unloaded =
        |name: &str| context.may_be_unloaded(&[Family::Line, Family::Pool, Family::Topic, Family::Pair], name);
    let revealed = FxHashSet::from_iter(["true"]);
    for (scope, fields) in part_scopes(context, |fields| fields.state.is_some()) {
        for (key, wanted) in
            fields.state.iter().flatten().filter(|(key, _)| !OPEN.contains(&key.as_str()) && !key.starts_with("held."))
        {
            let origin = scope.origin.key("state").key(key);
            let known = values_of.get(key.as_str()).or(key.starts_with("revealed.").then_some(&revealed));
            let can_be_met =
                wanted.iter().any(|it| it.starts_with('!') || known.is_some_and(|known| known.contains(it.as_str())));
            let follows = |cause: &Cause| {
                !can_be_met
                    && matches!(cause, Cause::Blocked { check: Check::Line(LineCheck::State(it)), .. } if context.name(it.key) == key)
            };
            let Some(known) = known else {
                let name_ref = NameRef { is_key: true, ..NameRef::in_scope(&scope, origin, key) };
                let found = name_ref.dead_part_finding(
                    context,
                    format!("The state key \"{key}\" never has a value, because no line sets it."),
                    follows,
                );
                let keys = values_of.keys().copied().chain(OPEN);
                let found = name_ref.suggest(found, keys, |_| how_to_set(key));
                findings.extend((!may_be_unloaded(key)).then_some(found));
                continue;
            };
            for (index, written) in wanted.iter().enumerate() {
                let value = written.strip_prefix('!').unwrap_or(written);
                if known.contains(value) || may_be_unloaded(value) {
                    continue;
                }
                let name_ref = NameRef::in_scope(&scope, origin.item(index), written);
                let found = name_ref.dead_part_finding(
                    context,
                    format!("The state \"{key}\" is never \"{value}\" in any conversation."),
                    follows,
                );
                findings.push(match value {
                    "false" if known.contains("true") => {
                        found.help("Write \"!true\". Until the key is set, it has no value at all.")
                    }
                    _ if known.is_empty() => found.help("Remove this condition. No line gives the key a value."),
                    _ => {
                        let spelt: Vec<_> =
                            known.iter().map(|it| [&written[..written.len() - value.len()], it].concat()).collect();
                        name_ref.suggest(found, spelt.iter().map(String::as_str), choices)
                    }
                });
            }
        }
    }
    findings
}

/// Each key that can be set, with its values.
fn values_of(context: &Context) -> FxHashMap<&str, FxHashSet<&str>> {
    let (catalog, mut written) = (&context.catalog, FxHashSet::default());
    for traits in catalog.parts.iter().map(|part| &part.traits) {
        written.extend(traits.sets.iter().copied().chain([(word::FORM, traits.form)]));
        written.extend(traits.thread.map(|thread| (word::THREAD, thread)));
        written.extend(traits.asks.into_iter().flat_map(|kind| [(word::PENDING, kind), (word::ANSWERED, kind)]));
    }
    written.extend(catalog.pairs.iter().map(|pair| (word::EXPECTS, pair.id)));
    written
        .extend(catalog.topics.iter().map(|topic| topic.register).chain([word::AMBIENT]).map(|it| (word::AFTER, it)));
    let mut values: FxHashMap<_, FxHashSet<_>> =
        FIXED.into_iter().map(|(key, all)| (key, all.iter().copied().collect())).collect();
    written
        .into_iter()
        .for_each(|(key, value)| _ = values.entry(context.name(key)).or_default().insert(context.name(value)));
    values
}
