use crate::lint::prelude::*;

rule! {
    /// A line that needs a slot which the subject's file describes but its source never fills. A subject's `slots` are
    /// only a description: the source decides what exists.
    ///
    /// ```json data/mypack/dialogue_line/fright.json
    /// { "schema": "townstead:dialogue_line/v1", "pool": "mob_claim", "lines": { "near": "I met {a_mob} at {where}." } }
    /// ```
    ///
    /// Reword the line without the slot, or keep it for a release of the mod that fills it.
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
        let filled = slots_of(context, &subjects, false);
        let only =
            if filled.is_empty() { "no slot at all".to_owned() } else { format!("only {}", list(filled, "and")) };
        let found = context.dead_part_finding(group, place, &format!("the game never fills {{{name}}}"));
        Some(found.help(format!(
            "the {} subject describes it, but its source gives {only}; reword without it",
            subject_list(context, &subjects)
        )))
    });
    findings.collect()
}
