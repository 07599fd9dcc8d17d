use crate::catalog::{MoveId, SubjectId, Topic, TopicId};
use crate::lint::prelude::*;
use crate::lint::support::failed_slots::failed_slot;
use crate::reach::{Proof, Reached, TurnCause};

rule! {
    /// A turn or an expansion of a topic is never said. Usually its move has no frame for the topic's subject. If it is
    /// the first turn, players never hear the topic at all. A reply is also never said if its conditions rule out those
    /// of its topic.
    ///
    /// ```json data/mypack/conversation/sky.json
    /// {
    ///   "schema": "townstead:conversation/v1",
    ///   "subjects": ["townstead:weather"],
    ///   "turns": { "open": { "speaker": "initiator", "move": "townstead:tell_joke" } }
    /// }
    /// ```
    ///
    /// The move `tell_joke` has no frame for the weather. Add one, or use another move.
    "dead-turn", Warning, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let catalog = &context.catalog;
    let mut subjects = catalog.topics.map(|_| Vec::new());
    for (topic, subject) in context.proof.scopes.iter().filter_map(|it| Some((it.topic?, it.subject()))) {
        subjects[topic].push(subject);
    }
    let topics =
        catalog.topics.entries().filter(|(id, topic)| context.is_own(&topic.origin) && !subjects[*id].is_empty());
    topics.flat_map(|(id, topic)| of_topic(context, id, topic, &distinct(subjects[id].iter().copied()))).collect()
}

fn of_topic(context: &Context, id: TopicId, topic: &Topic, subjects: &[Option<SubjectId>]) -> Vec<Diagnostic> {
    let (catalog, mut findings) = (&context.catalog, Vec::new());
    let tried = topic.turns.iter().enumerate().filter(|(index, _)| context.proof.turn(id, *index) == Reached::Tried);
    for (index, turn) in tried {
        let failure =
            without_frame(context, turn.makes, subjects).or_else(|| unfinished(context, turn.makes, subjects));
        let Some((why, help)) = failure else { continue };
        let outcome = if index == topic.start { "This topic can never start." } else { "This turn is never said." };
        let moves = topic.turns.iter().map(|turn| turn.makes).chain(topic.expansions.iter().copied());
        let pools = moves.flat_map(|makes| &catalog.moves[makes].frames).flat_map(|&it| catalog.frames[it].pools());
        let found = context.finding(&topic.turn_origin(index).key("move"), why).outcome(outcome);
        findings.push(found.help(help).explains_dead(unreached(context, pools)));
    }
    for (index, turn) in topic.turns.iter().enumerate() {
        let is_closed = context.proof.turn(id, index) == Reached::Never
            && context.proof.turn_cause(id, index) == TurnCause::Closed(index);
        // Conditions that are impossible by themselves are a finding of their own.
        if is_closed && turn.gate.is_some() && Proof::impossibility(&context.setup, &[], turn.gate).is_none() {
            let why = "Its conditions are never true together with those of its topic and the topic's subjects.";
            let found = context.finding(&topic.turn_origin(index), why).outcome("This turn is never said.");
            findings.push(found.help("Compare their \"requires\" and \"context\", and remove a condition."));
        }
    }
    for (index, &makes) in topic.expansions.iter().enumerate() {
        let Some((why, help)) = without_frame(context, makes, subjects) else { continue };
        let found = context.finding(&topic.origin.key("expansions").key("moves").item(index), why);
        findings.push(found.outcome("This expansion is never said.").help(help));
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
    let served = makes.frames.iter().flat_map(|&frame| catalog.frames[frame].subjects.0.iter().flatten());
    let add = "Add a frame for it in a file under dialogue_frame/, or use another move.";
    let help = match &distinct(served.copied().map(Some))[..] {
        _ if makes.id == "townstead:say" => "Add \"lines\" to the turn. This move is for set pieces.".to_owned(),
        [] => add.to_owned(),
        served => format!("{add} Its frames are for {}.", subject_list(context, served)),
    };
    Some((format!("The move {} has no frame for {}.", short_id(&makes.id), subject_list(context, subjects)), help))
}

/// Nothing if the frames are the writer's and dead everywhere: that is reported there.
fn unfinished(context: &Context, makes: MoveId, subjects: &[Option<SubjectId>]) -> Option<(String, String)> {
    let catalog = &context.catalog;
    let frames = distinct(subjects.iter().flat_map(|&subject| catalog.moves[makes].frames_about(subject)).copied());
    let is_unreported =
        |&it: &_| context.proof.frame(it) == Reached::Spoken || !context.is_own(&catalog.frames[it].origin);
    let frame = frames.into_iter().find(is_unreported)?;
    let (because, help) = failed_slot(context, frame)?;
    if context.proof.frame(frame) == Reached::Tried {
        return Some((because, help));
    }
    let pools = list(catalog.frames[frame].pools().map(|pool| short_id(&catalog.pools[pool].id)), "and");
    let why = format!("The lines for the turn's frame do not fit {} there.", subject_list(context, subjects));
    Some((why, format!("Add lines for this topic to {pools}.")))
}
