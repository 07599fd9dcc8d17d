use crate::lint::prelude::*;

rule! {
    /// An answer to a question that is never asked, or a reply to a pair that is never opened. Kinds of question are
    /// compared exactly: `how` is not `townstead:how`.
    ///
    /// ```json data/mypack/dialogue_line/since.json
    /// {
    ///   "schema": "townstead:dialogue_line/v1",
    ///   "pool": "answer",
    ///   "lines": { "spring": { "text": "Since spring.", "answers": "mypack:since" } }
    /// }
    /// ```
    ///
    /// Correct the name, or write a line that `asks` or `opens` it.
    "never-prompted", Warning, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let catalog = &context.catalog;
    let asked = distinct(catalog.parts.iter().filter_map(|part| Some(context.name(part.traits.asks?))));
    let findings = groups(context).filter_map(|(group, part)| match group.cause {
        Cause::NeverAsked(question) => {
            let name = context.name(question);
            let found = context.dead_part_finding(
                group,
                context.at_field(part, "answers", None),
                &format!("no line that can be said asks {name}"),
            );
            let others = if asked.contains(&name) { &[][..] } else { &asked };
            let (found, near) = (with_spelling_fix(context, found, others), did_you_mean(name, others.iter().copied()));
            let write = format!("write a question with \"asks\": \"{name}\"");
            Some(found.help(match near {
                Some(near) => format!("{near} If not, {write}"),
                None => write,
            }))
        }
        Cause::NeverOpened(pair) => {
            let name = short_id(context.name(catalog.pairs[pair].id));
            let found = context.dead_part_finding(
                group,
                context.at_field(part, "responds", None),
                &format!("the pair {name} is never left open for a reply"),
            );
            Some(found.help(format!(
                "write a line with \"opens\": \"{name}\"; an optional pair also needs a \"chance\" above 0"
            )))
        }
        _ => None,
    });
    findings.collect()
}
