use crate::lint::prelude::*;
use crate::reach::SlotUse;

rule! {
    /// A question whose `about` names a slot that no subject within its reach has. The game asks such a question only
    /// while that slot exists and has not been said, which is never.
    ///
    /// ```json data/mypack/dialogue_line/ask.json
    /// {
    ///   "schema": "townstead:dialogue_line/v1",
    ///   "pool": "ask_detail",
    ///   "lines": { "many": { "text": "How many?", "asks": "townstead:more", "about": "count" } }
    /// }
    /// ```
    ///
    /// Name one of the subject's slots, or remove `about`.
    "unknown-about-slot", Error, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let findings = groups(context).filter_map(|(group, part)| {
        let Cause::UnknownSlot { slot, usage: SlotUse::About, pool } = group.cause else { return None };
        let (name, subjects) = (context.name(slot), subjects_of(context, group));
        let slots = slots_of(context, &subjects, false);
        let choices =
            (!slots.is_empty()).then(|| format!("it can be about {}, or have no \"about\"", list(&slots, "or")));
        let help = did_you_mean(name, slots).or(choices).unwrap_or_else(|| "remove \"about\"".to_owned());
        let because = format!("{} slot \"{name}\" to ask about", lacking(context, &subjects, pool));
        Some(context.dead_part_finding(group, context.at_field(part, "about", None), &because).help(help))
    });
    findings.collect()
}
