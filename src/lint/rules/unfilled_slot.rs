use crate::lint::prelude::*;

rule! {
    /// A line needs a slot that the game never fills, so no villager will say it. The subject's file lists the slot,
    /// but its `slots` are only a description. The subject's source decides which slots are filled.
    ///
    /// ```json data/mypack/dialogue_line/fright.json
    /// { "schema": "townstead:dialogue_line/v1", "pool": "mob_claim", "lines": { "near": "I met {a_mob} at {where}." } }
    /// ```
    ///
    /// Write the line without the slot, or keep it until a later version of the mod fills it.
    "unfilled-slot", Warning, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let findings = groups(context).filter_map(|(group, part)| {
        let Cause::UnfilledSlot(slot) = group.cause else { return None };
        let (name, mut subjects) = (context.name(slot), subjects_of(context, group));
        subjects
            .retain(|subject| subject.is_some_and(|it| context.catalog.subjects[it].declared_slots.contains(&slot)));
        let place = match part.traits.about.filter(|about| about.name == slot) {
            Some(_) => context.at_field(part, "about", None),
            None => context.sources.place_within(&context.catalog.text_origin(part), &format!("{{{name}}}")),
        };
        let (filled, subjects) = (slots_of(context, &subjects, false), subject_list(context, &subjects));
        let only = if filled.is_empty() { "no slots".to_owned() } else { format!("only {}", list(filled, "and")) };
        let why = format!("The game never fills {{{name}}}, although the subject {subjects} lists it.");
        let help = format!("Write the line without that slot. The subject's source fills {only}.");
        Some(context.dead_part_finding(group, place, &why).help(help))
    });
    findings.collect()
}
