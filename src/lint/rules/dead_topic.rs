use rustc_hash::FxHashSet;

use crate::lint::prelude::*;
use crate::reach::Proof;
use crate::world::source_ids;

rule! {
    /// Villagers never talk about a topic. Either the game has no data for its subjects, or they never come up when the
    /// topic's conditions are true.
    ///
    /// ```json data/mypack/conversation/works.json
    /// {
    ///   "schema": "townstead:conversation/v1",
    ///   "subjects": ["townstead:project"],
    ///   "turns": { "open": { "speaker": "initiator", "move": "townstead:share_account" } }
    /// }
    /// ```
    ///
    /// The game has no data about projects yet. Choose another subject, or remove a condition.
    "dead-topic", Warning, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let catalog = &context.catalog;
    let picked: FxHashSet<_> = context.proof.scopes.iter().filter_map(|scope| scope.topic).collect();
    let is_impossible = |requires: &[_], gate| Proof::impossibility(&context.setup, requires, gate).is_some();
    let is_reported = |subject| {
        let its = &catalog.subjects[subject];
        let has_known_source = source_ids().any(|id| id == its.source);
        let mut events = own_names(context, NameKind::Event).filter(|it| it.owner == Owner::Subject(subject));
        let has_only_wrong_events = context.world.source_outputs[subject].cases.is_empty() && events.next().is_some();
        has_only_wrong_events
            || context.dead_groups().iter().any(|it| matches!(it.cause, Cause::Subject(id, _) if id == subject))
            || context.is_own(&its.origin) && (!has_known_source || is_impossible(&its.requires, its.gate))
    };
    let unpicked = catalog.topics.entries().filter(|(id, it)| !picked.contains(id) && context.is_own(&it.origin));
    let findings = unpicked.filter_map(|(_, topic)| {
        let subjects = topic.subjects.0.as_deref().unwrap_or(&[]);
        let lacks_data =
            !subjects.is_empty() && subjects.iter().all(|&it| context.world.source_outputs[it].cases.is_empty());
        let is_closed = is_impossible(&topic.requires, topic.gate) || is_impossible(&[], topic.turns[topic.start].gate);
        if topic.subjects.0.is_some() && subjects.iter().copied().all(is_reported) || is_closed && !lacks_data {
            return None;
        }
        let subjects = subject_list(context, &subjects.iter().copied().map(Some).collect::<Vec<_>>());
        let no_data = format!("The game has no data for {subjects}.");
        let (why, help) = match lacks_data {
            true => (no_data.as_str(), "Write another subject under \"subjects\"."),
            false => (
                "The conditions of the topic, its first turn and its subjects are never all true.",
                "Compare their \"requires\" and \"context\", and remove a condition.",
            ),
        };
        let found = context.finding(&topic.origin.key("subjects"), why).help(help);
        Some(found.outcome("Villagers never talk about this topic."))
    });
    findings.collect()
}
