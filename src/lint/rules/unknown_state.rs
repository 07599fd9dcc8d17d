use rustc_hash::FxHashSet;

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

fn check(context: &Context) -> Vec<Diagnostic> {
    let (values_of, mut findings) = (context.state_values(), Vec::new());
    let may_be_unloaded =
        |name: &str| context.may_be_unloaded(&[Family::Line, Family::Pool, Family::Topic, Family::Pair], name);
    let revealed = FxHashSet::from_iter(["true"]);
    for (scope, fields) in part_scopes(context, |fields| fields.state.is_some()) {
        for (key, wanted) in fields
            .state
            .iter()
            .flatten()
            .filter(|(key, _)| !Context::OPEN_STATE_KEYS.contains(&key.as_str()) && !key.starts_with("held."))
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
                let keys = values_of.keys().copied().chain(Context::OPEN_STATE_KEYS);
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
