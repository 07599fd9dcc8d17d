use crate::lint::prelude::*;
use crate::reach::SlotUse;

rule! {
    /// A question is `about` a slot that its subjects do not have, so no villager will ask it. The game asks such a
    /// question only when the slot exists and nobody has mentioned it yet.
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
        let remove = match slots[..] {
            [] => "Remove \"about\".".to_owned(),
            _ => format!("Write {}, or remove \"about\".", list(slots.iter().map(|it| quoted(it)), "or")),
        };
        let help = did_you_mean(name, slots).unwrap_or(remove.into());
        let because = lacking(context, &subjects, pool, &format!("slot \"{name}\" to ask about"));
        Some(context.dead_part_finding(group, context.at_field(part, "about", None), &because).help(help))
    });
    findings.collect()
}
