use crate::lint::prelude::*;
use crate::lint::support::unmet_conditions::{UnmetCondition, unmet_condition};

rule! {
    /// A line has a condition that is never true where its pool is used. No villager will say it. For example, it needs
    /// another subject or register, or a state that nothing has set by then.
    ///
    /// ```json data/mypack/dialogue_line/jest.json
    /// { "schema": "townstead:dialogue_line/v1", "pool": "joke", "registers": "grief", "lines": { "a": "Alas, a pun." } }
    /// ```
    ///
    /// Jokes are never told in the register `grief`. Change or remove the condition, or move the line to another pool.
    /// `townstead explain POOL` shows what is true where a pool is used.
    "never-fits", Warning, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let findings = groups(context).filter_map(|(group, part)| match &group.cause {
        Cause::Blocked { check, unless, .. } => {
            let UnmetCondition { place, needs, instead, help } = unmet_condition(context, group.parts[0], check);
            // A dead line of the writer's own would have taken this one into its finding.
            if let Some(cue) = context.dead[&group.parts[0]].follows.map(|cue| &context.catalog.parts[cue]) {
                let why =
                    format!("The {needs}. Only lines such as {} lead up to that, and they are dead too.", cue.key);
                let found =
                    context.dead_part_finding(group, place, &why).related(context.at_text(cue), "the earlier line");
                return Some(found.help(format!("Fix the earlier line first. Run `townstead explain {}`.", cue.key)));
            }
            let Some(other) = unless.as_ref().map(|other| unmet_condition(context, group.parts[0], other)) else {
                return Some(
                    context.dead_part_finding(group, place, &format!("The {needs}, but {instead}.")).help(help),
                );
            };
            let why = format!("The {needs}. The {}. These two are never true at the same time.", other.needs);
            let found = context.dead_part_finding(group, place, &why).related(other.place, "the other condition");
            Some(found.help("Remove or change one of the two conditions."))
        }
        Cause::NotAReply(pool) => {
            let pool = pool_name(context, *pool);
            let why = format!("The pool {pool} is only used to reply to a pair, and \"responds\" does not list it.");
            let found = context.dead_part_finding(group, context.at_field(part, "responds", None), &why);
            Some(found.help(format!("List the pair under \"responds\". To find it, run `townstead explain {pool}`.")))
        }
        _ => None,
    });
    findings.collect()
}
