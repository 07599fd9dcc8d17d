use rustc_hash::FxHashSet;

use crate::catalog::{Catalog, Frame, MoveId, SubjectId};
use crate::lint::prelude::*;
use crate::lint::support::failed_slots::failed_slot;
use crate::reach::Reached;

rule! {
    /// A frame never gives a line. Either nothing uses its move, or one of its slots can never be filled. The second is
    /// worse: the game picks one frame and tries no other, so the villager says nothing each time.
    ///
    /// ```json data/mypack/dialogue_frame/hello.json
    /// { "schema": "townstead:dialogue_frame/v1", "frames": [{ "move": "greet", "slots": ["greeting", "greeting"] }] }
    /// ```
    ///
    /// A villager greets only once in a line, so the second slot is never filled. Change the slots, or delete the
    /// frame.
    "dead-frame", Warning, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let (catalog, unused_subjects) = (&context.catalog, context.proof.unused_subjects());
    let (calls, own) = (calls(catalog), catalog.frames.entries().filter(|(_, frame)| context.is_own(&frame.origin)));
    let frames = own.filter(|(_, frame)| catalog.moves[frame.serves].origin.is_some());
    let findings = frames.filter_map(|(id, frame)| {
        let (makes, subjects) = (&catalog.moves[frame.serves], frame.subjects.0.as_deref());
        let name = short_id(&makes.id);
        let found = match context.proof.frame(id) {
            Reached::Spoken => return None,
            Reached::Tried => {
                let (why, help) = failed_slot(context, id)?;
                let rivals = makes.frames_about(subjects.and_then(|it| it.first().copied()));
                let share = 100.0 * frame.weight / rivals.iter().map(|&it| catalog.frames[it].weight).sum::<f32>();
                let outcome =
                    format!("This frame always fails, so {share:.0}% of the lines for the move {name} are lost.");
                context.finding(&frame.origin.key("slots"), why).outcome(&outcome).help(help)
            }
            // What keeps a subject silent, or a topic from its turns, is reported there.
            _ if subjects.is_some_and(|all| all.iter().all(|&it| unused_subjects[it].is_some())) => return None,
            _ if is_called(context, &calls, frame) => return None,
            Reached::Never => {
                let subjects =
                    subjects.map(|all| subject_list(context, &Vec::from_iter(all.iter().copied().map(Some))));
                let about = subjects.map(|names| format!(" about {names}")).unwrap_or_default();
                let why = format!("No topic or encounter uses the move {name}{about}.");
                let found = context.finding(&frame.origin.key("move"), why).outcome("The game never uses this frame.");
                found.help("Name the move in a topic's \"turns\" or \"expansions\", or in an encounter.")
            }
        };
        Some(found.explains_dead(unreached(context, frame.pools())))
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
