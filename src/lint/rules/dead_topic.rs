use rustc_hash::FxHashSet;

use crate::lint::prelude::*;
use crate::reach::Proof;

rule! {
    /// A topic that is never picked: the game has no data for its subjects, or they never come up at a moment that
    /// the topic allows.
    ///
    /// ```json data/mypack/conversation/works.json
    /// {
    ///   "schema": "townstead:conversation/v1",
    ///   "subjects": ["townstead:project"],
    ///   "turns": { "open": { "speaker": "initiator", "move": "townstead:share_account" } }
    /// }
    /// ```
    ///
    /// Give it a subject that the game has data for, or loosen its conditions.
    "dead-topic", Warning, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let catalog = &context.catalog;
    let picked: FxHashSet<_> = context.proof.scopes.iter().filter_map(|scope| scope.topic).collect();
    let is_reported = |subject| {
        let (with_parts, its) = (
            |it: &crate::lint::DeadGroup| matches!(it.cause, Cause::Subject(id, _) if id == subject),
            &catalog.subjects[subject],
        );
        let has_known_source = crate::world::source_ids().any(|id| id == its.source);
        context.dead_groups().iter().any(with_parts)
            || context.is_own(&its.origin) && (!has_known_source || is_impossible(context, &its.requires, its.gate))
    };
    let findings =
        catalog.topics.entries().filter(|(id, it)| !picked.contains(id) && context.is_own(&it.origin)).filter_map(
            |(_, topic)| {
                let subjects = topic.subjects.0.as_deref().unwrap_or(&[]);
                let lacks_data = !subjects.is_empty()
                    && subjects.iter().all(|&subject| context.world.source_outputs[subject].cases.is_empty());
                let is_closed = is_impossible(context, &topic.requires, topic.gate)
                    || is_impossible(context, &[], topic.turns[topic.start].gate);
                if topic.subjects.0.is_some() && subjects.iter().copied().all(is_reported) || is_closed && !lacks_data {
                    return None;
                }
                let subjects = subject_list(context, &subjects.iter().copied().map(Some).collect::<Vec<_>>());
                let because = if lacks_data {
                    format!("the game has no data for {subjects}")
                } else {
                    "its conditions, its first turn's and its subjects' never hold together".to_owned()
                };
                Some(Diagnostic::new(
                    context.at(&topic.origin.key("subjects")),
                    format!("this topic is never picked: {because}"),
                ))
            },
        );
    findings.collect()
}

fn is_impossible(
    context: &Context,
    requires: &[crate::catalog::Requirement],
    gate: Option<crate::catalog::GateId>,
) -> bool {
    Proof::impossibility(&context.setup, requires, gate).is_some()
}
