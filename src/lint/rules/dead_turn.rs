use crate::catalog::{MoveId, SubjectId, Topic, TopicId};
use crate::lint::prelude::*;
use crate::lint::support::failed_slots::failed_slot;
use crate::reach::Reached;

rule! {
    /// A topic's turn or expansion whose line can never be composed, mostly because its move has no frame for the
    /// topic's subject. If it is the first turn, the whole topic is never heard.
    ///
    /// ```json data/mypack/conversation/sky.json
    /// {
    ///   "schema": "townstead:conversation/v1",
    ///   "subjects": ["townstead:weather"],
    ///   "turns": { "open": { "speaker": "initiator", "move": "townstead:tell_joke" } }
    /// }
    /// ```
    ///
    /// Add a frame for the move and the subject, or use another move.
    "dead-turn", Warning, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let catalog = &context.catalog;
    let mut subjects = catalog.topics.map(|_| Vec::new());
    context
        .proof
        .scopes
        .iter()
        .filter_map(|it| Some((it.topic?, it.subject())))
        .for_each(|(topic, it)| subjects[topic].push(it));
    let topics =
        catalog.topics.entries().filter(|(id, topic)| context.is_own(&topic.origin) && !subjects[*id].is_empty());
    topics.flat_map(|(id, topic)| of_topic(context, id, topic, &distinct(subjects[id].iter().copied()))).collect()
}

fn of_topic(context: &Context, id: TopicId, topic: &Topic, subjects: &[Option<SubjectId>]) -> Vec<Diagnostic> {
    let (catalog, mut findings) = (&context.catalog, Vec::new());
    for (index, turn) in
        topic.turns.iter().enumerate().filter(|(index, _)| context.proof.turn(id, *index) == Reached::Tried)
    {
        let what = if index == topic.start { "this topic can never start" } else { "this turn is never spoken" };
        let Some((because, help)) =
            without_frame(context, turn.makes, subjects).or_else(|| unfinished(context, turn.makes, subjects))
        else {
            continue;
        };
        let later_moves = topic.turns.iter().map(|turn| turn.makes).chain(topic.expansions.iter().copied());
        let pools: Vec<_> = later_moves
            .flat_map(|makes| &catalog.moves[makes].frames)
            .flat_map(|&it| catalog.frames[it].pools())
            .collect();
        let behind = context
            .dead_groups()
            .iter()
            .filter(|group| matches!(group.cause, Cause::UnreachedPool(pool) if pools.contains(&pool)));
        let found = Diagnostic::new(context.at(&topic.turn_origin(index).key("move")), format!("{what}: {because}"));
        findings.push(found.help(help).explains_dead(behind.flat_map(|group| group.parts.clone())));
    }
    for (index, &makes) in topic.expansions.iter().enumerate() {
        let place = || context.at(&topic.origin.key("expansions").key("moves").item(index));
        let lacking = without_frame(context, makes, subjects);
        findings.extend(lacking.map(|(because, help)| {
            Diagnostic::new(place(), format!("this expansion is never spoken: {because}")).help(help)
        }));
    }
    findings
}

fn without_frame(context: &Context, id: MoveId, subjects: &[Option<SubjectId>]) -> Option<(String, String)> {
    let (catalog, makes) = (&context.catalog, &context.catalog.moves[id]);
    let has_frame = subjects.iter().any(|&subject| !makes.frames_about(subject).is_empty());
    // An undefined move is a finding of its own.
    if has_frame || makes.origin.is_none() || context.may_be_unloaded(&[Family::Frame], &makes.id) {
        return None;
    }
    let served = distinct(
        makes.frames.iter().flat_map(|&frame| catalog.frames[frame].subjects.0.iter().flatten().copied().map(Some)),
    );
    let only = if served.is_empty() {
        String::new()
    } else {
        format!("; its frames are for {}", subject_list(context, &served))
    };
    let help = if makes.id == "townstead:say" {
        "townstead:say is for set pieces: give the turn \"lines\"".to_owned()
    } else {
        format!("add one under dialogue_frame/{only}")
    };
    Some((format!("the move {} has no frame for {}", short_id(&makes.id), subject_list(context, subjects)), help))
}

/// Nothing if the frames are the writer's and dead everywhere: that is reported there.
fn unfinished(context: &Context, makes: MoveId, subjects: &[Option<SubjectId>]) -> Option<(String, String)> {
    let catalog = &context.catalog;
    let frames = distinct(subjects.iter().flat_map(|&subject| catalog.moves[makes].frames_about(subject)).copied());
    let frame = *frames
        .iter()
        .find(|&&it| context.proof.frame(it) == Reached::Spoken || !context.is_own(&catalog.frames[it].origin))?;
    let (because, help) = failed_slot(context, frame)?;
    if context.proof.frame(frame) == Reached::Tried {
        return Some((because, help));
    }
    let pools = list(catalog.frames[frame].pools().map(|pool| short_id(&catalog.pools[pool].id)), "and");
    Some((
        format!("its frame's lines do not fit {} here", subject_list(context, subjects)),
        format!("add lines for this topic to {pools}"),
    ))
}
