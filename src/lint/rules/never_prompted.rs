use crate::lint::prelude::*;

rule! {
    /// A line answers a question that is never asked, or replies to a pair that is never opened. No villager will say
    /// it. The name of a question must match exactly: `how` is not the same as `townstead:how`.
    ///
    /// ```json data/mypack/dialogue_line/since.json
    /// {
    ///   "schema": "townstead:dialogue_line/v1",
    ///   "pool": "answer",
    ///   "lines": { "spring": { "text": "Since spring.", "answers": "mypack:since" } }
    /// }
    /// ```
    ///
    /// Correct the name, or write a line that has it under `asks` or `opens`.
    "never-prompted", Warning, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let catalog = &context.catalog;
    let asked = distinct(catalog.parts.iter().filter_map(|part| Some(context.name(part.traits.asks?))));
    let findings = groups(context).filter_map(|(group, part)| match group.cause {
        Cause::NeverAsked(question) => {
            let name = context.name(question);
            let why = format!("No line that can be said asks the question {name}.");
            let found = context.dead_part_finding(group, context.at_field(part, "answers", None), &why);
            let others = if asked.contains(&name) { &[][..] } else { &asked };
            let found =
                with_spelling_fix(context, found, others).maybe_help(did_you_mean(name, others.iter().copied()));
            Some(found.help(format!("To ask this question, write a line with \"asks\": \"{name}\".")))
        }
        Cause::NeverOpened(pair) => {
            let name = short_id(context.name(catalog.pairs[pair].id));
            let why = format!("No line ever opens the pair {name} and waits for a reply.");
            let help = format!("Write a line with \"opens\": \"{name}\". An optional pair needs a \"chance\" above 0.");
            Some(context.dead_part_finding(group, context.at_field(part, "responds", None), &why).help(help))
        }
        _ => None,
    });
    findings.collect()
}
