use crate::lint::prelude::*;
use crate::lint::support::unmet_conditions::{Need, need};

rule! {
    /// A line with a condition that could hold somewhere, but never where its pool is used: another subject, register
    /// or person, a state that nothing has set by then, a question in a last word, and so on. The finding names the
    /// condition and what is true there instead.
    ///
    /// ```json data/mypack/dialogue_line/jest.json
    /// { "schema": "townstead:dialogue_line/v1", "pool": "joke", "registers": "grief", "lines": { "a": "Alas, a pun." } }
    /// ```
    ///
    /// Loosen the condition, or move the line. `townstead explain POOL` shows what holds where a pool is used.
    "never-fits", Warning, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let findings = groups(context).filter_map(|(group, part)| match &group.cause {
        Cause::Blocked { check, unless, .. } => {
            let Need { place, words, instead, help } = need(context, group.parts[0], check);
            Some(match unless.as_ref().map(|other| need(context, group.parts[0], other)) {
                Some(other) => {
                    let found = context.dead_part_finding(
                        group,
                        place,
                        &format!("it needs {words} and {}, which never go together", other.words),
                    );
                    found.related(other.place, "the other condition").help("remove or change one of the two")
                }
                None => context
                    .dead_part_finding(group, place, &format!("it needs {words}, but {instead}"))
                    .maybe_help(help),
            })
        }
        Cause::NotAReply(pool) => {
            let because = format!(
                "{} is only used when a reply is owed, and it does not give that reply",
                pool_name(context, *pool)
            );
            Some(
                context
                    .dead_part_finding(group, context.at_field(part, "responds", None), &because)
                    .help("list that pair under \"responds\""),
            )
        }
        _ => None,
    });
    findings.collect()
}
