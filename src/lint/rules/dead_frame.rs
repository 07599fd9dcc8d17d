use rustc_hash::FxHashSet;

use crate::catalog::{Catalog, Frame, MoveId, SubjectId};
use crate::lint::prelude::*;
use crate::lint::support::failed_slots::failed_slot;
use crate::reach::Reached;

rule! {
    /// A frame that never gives a line. If it cannot be finished, that is worse than useless: the game draws one frame
    /// and tries no other, so the villager says nothing each time that this one is drawn. Or else nothing calls for
    /// its move.
    ///
    /// ```json data/mypack/dialogue_frame/hello.json
    /// { "schema": "townstead:dialogue_frame/v1", "frames": [{ "move": "greet", "slots": ["greeting", "greeting"] }] }
    /// ```
    ///
    /// Change its slots (here, a line may hold only one greeting), or delete it.
    "dead-frame", Warning, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let (catalog, calls, unused_subjects) =
        (&context.catalog, calls(&context.catalog), context.proof.unused_subjects());
    let frames = catalog
        .frames
        .entries()
        .filter(|(_, frame)| context.is_own(&frame.origin) && catalog.moves[frame.serves].origin.is_some());
    let findings = frames.filter_map(|(id, frame)| {
        let (makes, subjects) = (&catalog.moves[frame.serves], frame.subjects.0.as_deref());
        let found = match context.proof.frame(id) {
            Reached::Spoken => return None,
            Reached::Tried => {
                let (because, help) = failed_slot(context, id)?;
                let rivals = makes
                    .frames_about(subjects.and_then(|it| it.first().copied()))
                    .iter()
                    .map(|&it| catalog.frames[it].weight);
                let share = frame.weight / rivals.sum::<f32>();
                let loss = if share < 1.0 {
                    format!(", so {:.0}% of {} lines are lost", share * 100.0, short_id(&makes.id))
                } else {
                    String::new()
                };
                Diagnostic::new(
                    context.at(&frame.origin.key("slots")),
                    format!("this frame can never be finished{loss}: {because}"),
                )
                .help(help)
            }
            // What keeps a subject silent, or a topic from its turns, is reported there.
            Reached::Never
                if subjects.is_some_and(|all| all.iter().all(|&it| unused_subjects[it].is_some()))
                    || is_called(context, &calls, frame) =>
            {
                return None;
            }
            Reached::Never => {
                let about = subjects.map(|all| {
                    format!(" about {}", subject_list(context, &all.iter().copied().map(Some).collect::<Vec<_>>()))
                });
                let message = format!(
                    "this frame is never used: nothing makes the move {}{}",
                    short_id(&makes.id),
                    about.unwrap_or_default()
                );
                Diagnostic::new(context.at(&frame.origin.key("move")), message)
                    .help("use the move in a topic's turns or expansions, or in an encounter")
            }
        };
        let is_behind =
            |cause: &Cause| matches!(cause, Cause::UnreachedPool(pool) if frame.pools().any(|it| it == *pool));
        Some(found.explains_dead(
            context.dead_groups().iter().filter(|group| is_behind(&group.cause)).flat_map(|group| group.parts.clone()),
        ))
    });
    findings.collect()
}

/// Each move that something names, with the subject that it would be about.
fn calls(catalog: &Catalog) -> FxHashSet<(MoveId, Option<SubjectId>)> {
    let sequences =
        catalog.encounters.iter().flat_map(|it| it.opening.iter().chain(&it.opening_again).chain(&it.closing));
    let mut calls: FxHashSet<_> = sequences.flat_map(|sequence| &sequence.moves).map(|&makes| (makes, None)).collect();
    for topic in catalog.topics.iter() {
        let follow_ups = topic.expansions.iter().filter_map(|&makes| catalog.moves[makes].follow_up);
        let moves = topic.turns.iter().map(|turn| turn.makes).chain(topic.expansions.iter().copied()).chain(follow_ups);
        for makes in moves.chain([MoveId::ANSWER, MoveId::ACKNOWLEDGE]) {
            calls.extend(
                topic.subjects.0.iter().flatten().map(|&subject| (makes, Some(subject))).chain([(makes, None)]),
            );
        }
    }
    calls
}

fn is_called(context: &Context, calls: &FxHashSet<(MoveId, Option<SubjectId>)>, frame: &Frame) -> bool {
    let (moves, id) = (&context.catalog.moves, &context.catalog.moves[frame.serves].id);
    let is_misspelt_somewhere = moves.iter().any(|it| it.origin.is_none() && id_path(&it.id) == id_path(id));
    let named = match &frame.subjects.0 {
        Some(subjects) => subjects.iter().any(|&subject| calls.contains(&(frame.serves, Some(subject)))),
        None => calls.contains(&(frame.serves, None)),
    };
    named || is_misspelt_somewhere || context.may_be_unloaded(&[Family::Topic, Family::Encounter, Family::Move], id)
}
