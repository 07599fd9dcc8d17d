use crate::lint::prelude::*;
use crate::reach::SlotUse;

rule! {
    /// `persp` names a slot that is not a person in any of the line's subjects. No villager will say the line. `persp`
    /// says whether a person in the story is the speaker, the listener or someone else.
    ///
    /// ```json data/mypack/dialogue_line/fright.json
    /// {
    ///   "schema": "townstead:dialogue_line/v1",
    ///   "pool": "mob_react",
    ///   "lines": { "poor": { "text": "Poor you.", "persp": { "victim": "you" } } }
    /// }
    /// ```
    ///
    /// Use a slot of the subject that is a person (here `who`), or remove `persp`.
    "unknown-persp-slot", Error, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let findings = groups(context).filter_map(|(group, part)| {
        let (Cause::UnknownSlot { slot, usage: SlotUse::Persp, pool } | Cause::NotAPerson { slot, pool }) = group.cause
        else {
            return None;
        };
        let (name, subjects) = (context.name(slot), subjects_of(context, group));
        let because = match group.cause {
            Cause::NotAPerson { .. } => format!("\"persp\" needs a person, but \"{name}\" is a thing."),
            _ => lacking(context, &subjects, pool, &format!("slot \"{name}\" for \"persp\"")),
        };
        let people = slots_of(context, &subjects, true);
        let help = match people[..] {
            [] => "Remove \"persp\". No slot here is a person.".into(),
            _ => did_you_mean(name, people.iter().copied()).unwrap_or_else(|| {
                format!("Write {}, or remove \"persp\".", list(people.iter().map(|it| quoted(it)), "or")).into()
            }),
        };
        Some(context.dead_part_finding(group, context.at_key(part, "persp", name), &because).help(help))
    });
    findings.collect()
}
