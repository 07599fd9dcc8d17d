use crate::catalog::{EventType, Filled};
use crate::lint::prelude::*;

rule! {
    /// An event does not have this role, or the role holds no person. Villagers still tell the news, but the slot is
    /// empty, so no line that uses the slot is said. Every event also has the role `witness`, for a bystander.
    ///
    /// ```json data/mypack/conversation_subject/crop.json
    /// {
    ///   "schema": "townstead:conversation_subject/v1",
    ///   "source": {
    ///     "type": "townstead:chronicle_account",
    ///     "events": { "townstead:first_harvest": { "roles": { "who": "grower" } } }
    ///   }
    /// }
    /// ```
    ///
    /// Use one of the event's roles (here `farmer`).
    "unknown-role", Warning, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let findings = own_names(context, NameKind::Role).filter_map(|role| {
        let steps: Vec<_> = role.origin.steps().collect();
        let [.., id, _, slot] = &steps[..] else { return None };
        let event = context.catalog.events.get(&**id)?;
        if EventType::fills(Some(event), role.text) != Filled::Never {
            return None;
        }
        let why = match event.holder(role.text) {
            Some(_) => format!("The role \"{}\" of the event {id} is not a person.", role.text),
            None => format!("The event {id} has no role \"{}\".", role.text),
        };
        let dead =
            dead_of(context, |cause| matches!(cause, Cause::UnknownSlot { slot: it, .. } if context.name(*it) == slot));
        let found = role.finding(context, why).outcome(&format!("The slot \"{slot}\" stays empty."));
        Some(role.suggest(found.explains_dead(dead), event.people(), choices))
    });
    findings.collect()
}
