use crate::lint::prelude::*;
use crate::reach::SlotUse;

rule! {
    /// A `persp` key that is no person slot of any subject within the line's reach. `persp` says whether a person in
    /// the story is the speaker, the listener or someone else, so without such a person the line is never said.
    ///
    /// ```json data/mypack/dialogue_line/fright.json
    /// {
    ///   "schema": "townstead:dialogue_line/v1",
    ///   "pool": "mob_react",
    ///   "lines": { "poor": { "text": "Poor you.", "persp": { "victim": "you" } } }
    /// }
    /// ```
    ///
    /// Use a person slot that the subject has (here `who`), or remove `persp`.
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
            Cause::NotAPerson { .. } => format!("\"persp\" needs a person, and \"{name}\" is a thing"),
            _ => format!("{} slot \"{name}\" for \"persp\"", lacking(context, &subjects, pool)),
        };
        let people = slots_of(context, &subjects, true);
        let help = match people[..] {
            [] => "there is no person slot here, so remove \"persp\"".to_owned(),
            _ => did_you_mean(name, people.iter().copied())
                .unwrap_or_else(|| format!("the person here is {}", list(&people, "or"))),
        };
        Some(context.dead_part_finding(group, context.at_key(part, "persp", name), &because).help(help))
    });
    findings.collect()
}
